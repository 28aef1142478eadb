//! Rounding and comparing roots, by closing in on them with decimals.

use std::cmp::Ordering;
use std::iter;

use make24_rational::{BigInt, Rational, Rounded};

use super::Exact;
use super::integer::{floor_root, prime_factors};

impl Exact {
    /// The nearest decimal with exactly `places` digits after the point, marked if anything is lost.
    ///
    /// `None` if a root would take more than [`Exact::MAX_DIGITS`] digits to work out that far. A
    /// square root or a cube root has room for any `places`.
    pub fn rounded(&self, places: u16) -> Option<Rounded> {
        if let Some(fraction) = self.as_rational() {
            return Some(fraction.rounded(places));
        }
        guard_digits().find_map(|guard| {
            let Some([low, high]) = self.between(u32::from(places) + guard) else {
                return Some(None);
            };
            let [low, high] = [low, high].map(|bound| bound.rounded(places));
            (low == high).then_some(Some(low))
        })?
    }

    /// `None` if the two agree in more digits than can be worked out.
    pub(crate) fn compare(&self, other: &Self) -> Option<Ordering> {
        if self.index == other.index || self.radicand.signum() != other.radicand.signum() {
            return Some(self.radicand.cmp(&other.radicand));
        }
        for digits in guard_digits() {
            let ([low, high], [other_low, other_high]) =
                (self.between(digits)?, other.between(digits)?);
            if high < other_low || other_high < low {
                return Some(low.cmp(&other_low));
            }
        }
        None
    }

    /// A fraction on each side of the value. Each ends in a 5 just after `places` places, so no
    /// rounding of it is exact.
    fn between(&self, places: u32) -> Option<[Rational; 2]> {
        let scale = BigInt::from(10).pow(places);
        let mut low = self.radicand.abs().numer() * &scale / self.radicand.denom();
        let mut high = &low + 1_u32;
        for (prime, count) in prime_factors(self.index)? {
            if prime as usize * places as usize > Self::MAX_DIGITS {
                return None;
            }
            let rescale = scale.pow(prime - 1);
            for _ in 0..count {
                low = floor_root(&(low * &rescale), prime);
                high = floor_root(&(high * &rescale), prime) + 1_u32;
            }
        }
        let [low, high] = [low * 2 - 1, high * 2 + 1]
            .map(|halves: BigInt| Rational::from(halves) / Rational::from(&scale * 2));
        Some(if self.is_negative() {
            [-high, -low]
        } else {
            [low, high]
        })
    }
}

fn guard_digits() -> impl Iterator<Item = u32> {
    iter::successors(Some(8), |digits| Some(digits * 2))
        .take_while(|&digits| digits as usize <= Exact::MAX_DIGITS)
}
