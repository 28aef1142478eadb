//! Powers, forwards and backwards: from a want, the base is a root and the exponent a logarithm.

use make24_expr::Exact;
use make24_expr::extended::{Higher, Item, bits};
use make24_rational::Rational;

use super::arithmetic::{Arithmetic, Sink};
use super::operation::Binary;
use crate::Extra;

const POWER: Item = Item::Higher(Higher::Power);
const PLAIN: Binary = Binary::Power { roots: 0 };

impl Arithmetic {
    /// The power with the fewest roots over its base that fits. More roots can be taken of it later.
    pub(super) fn power(&self, base: &Exact, exponent: &Exact, sink: Sink<'_>) {
        if base.is_zero() && exponent.is_zero() && !self.may_use_zero_to_the_zero()
            || base.is_negative() && !exponent.is_integer()
        {
            return;
        }
        if base.is_zero() || is_unit(base) || exponent.is_zero() {
            return sink(PLAIN, self.work_out(&POWER, &[base, exponent]));
        }
        let Some((numer, denom)) = exponent.as_rational().and_then(Rational::to_i64_pair) else {
            return;
        };
        let len = bits(base.radicand());
        // Only an exact root can take the odd part of a denominator away.
        if denom.unsigned_abs() >> denom.trailing_zeros() > len {
            return;
        }
        let most = match base.is_negative() {
            true => 0,
            false => self.most_roots(),
        };
        for roots in 0..=numer.trailing_zeros().min(most) {
            let numer = numer >> roots;
            let least_len = (len - 1).saturating_mul(numer.unsigned_abs())
                / denom.unsigned_abs()
                / base.index();
            if self.has_room(least_len)
                && let Some(result) = self.raised(base, numer, denom)
            {
                return sink(Binary::Power { roots: roots as u8 }, Some(result));
            }
        }
    }

    /// The bases whose power is `want`.
    pub(super) fn bases(&self, want: &Exact, exponent: &Exact, sink: Sink<'_>) {
        let Some((numer, denom)) = (exponent.as_rational().and_then(Rational::to_i64_pair))
            .filter(|_| !exponent.is_zero() && !want.is_zero())
        else {
            // Only 0 and 1 come of such powers: of themselves, or as the zeroth power of anything.
            if self.makes(want, PLAIN, exponent, want) {
                sink(PLAIN, (!exponent.is_zero()).then(|| want.clone()));
            }
            return;
        };
        let (twos, len) = (numer.trailing_zeros(), bits(want.radicand()));
        if !is_unit(want) && numer.unsigned_abs() >> twos > len
            || want.is_negative() && (twos > 0 || denom > 1)
        {
            return;
        }
        // No number this short has more exact square roots than that, and the bounds allow two more.
        let fewest = match is_unit(want) {
            true => 0,
            false => twos.saturating_sub(len.ilog2() + 2),
        };
        for roots in fewest..=twos.min(self.most_roots()) {
            if let Some(size) = self.raised(&want.abs(), denom, numer >> roots) {
                if want.is_negative() || roots == 0 && twos > 0 && denom == 1 {
                    sink(PLAIN, Some(-&size));
                }
                if !want.is_negative() {
                    sink(Binary::Power { roots: roots as u8 }, Some(size));
                }
                return;
            }
        }
    }

    /// The exponents that make `want` of `base`.
    pub(super) fn exponents(&self, want: &Exact, base: &Exact, sink: Sink<'_>) {
        if want.radicand().is_one() && (!base.is_zero() || self.may_use_zero_to_the_zero()) {
            sink(PLAIN, Some(Rational::ZERO.into()));
        }
        if base.is_zero() && want.is_zero() || is_unit(base) && is_unit(want) {
            return sink(PLAIN, None);
        }
        let Some(log) = logarithm(want.radicand(), base.radicand()) else {
            return;
        };
        let mut exponent =
            Exact::from(log * Rational::from(base.index()) / Rational::from(want.index()));
        if base.is_negative() || want.is_negative() {
            if self.makes(base, PLAIN, &exponent, want) {
                sink(PLAIN, Some(exponent));
            }
            return;
        }
        for roots in 0..=self.most_roots() {
            if !self.fits(&exponent) {
                break;
            }
            let doubled = (exponent.radicand() + exponent.radicand()).into();
            sink(Binary::Power { roots: roots as u8 }, Some(exponent));
            exponent = doubled;
        }
    }

    fn raised(&self, base: &Exact, numer: i64, denom: i64) -> Option<Exact> {
        let exponent = Rational::new(numer, denom).ok()?.into();
        self.work_out(&POWER, &[base, &exponent])
            .filter(|result| self.fits(result))
    }

    /// The roots over a base are steps too, and are seldom whole.
    fn most_roots(&self) -> u32 {
        let has_roots = self.allows(Extra::Roots) && self.rules.allows_fractions();
        if has_roots { 24 } else { 0 }
    }

    /// Not everyone agrees that it is 1, so `0!` is preferred.
    fn may_use_zero_to_the_zero(&self) -> bool {
        !self.allows(Extra::Factorials)
    }
}

/// Whether this is 1 or −1.
fn is_unit(value: &Exact) -> bool {
    matches!(value.radicand().to_i64(), Some(1 | -1))
}

/// The fraction to which the size of `base` must be raised to make the size of `number`, if neither
/// is 0 or 1. This is Euclid's algorithm with division in place of subtraction.
fn logarithm(number: &Rational, base: &Rational) -> Option<Rational> {
    // Each is a fraction above 1, with the powers of `number` and `base` whose product it is.
    let above_one = |value: &Rational, [of_number, of_base]: [i64; 2]| {
        let (numer, denom) = value.to_i64_pair()?;
        match (numer.unsigned_abs(), denom.unsigned_abs()) {
            (0, _) | (1, 1) => None,
            (numer, denom) if numer > denom => Some((numer, denom, [of_number, of_base])),
            (numer, denom) => Some((denom, numer, [-of_number, -of_base])),
        }
    };
    let (mut large, mut small) = (above_one(number, [1, 0])?, above_one(base, [0, 1])?);
    loop {
        if large.0 < small.0 {
            (large, small) = (small, large);
        }
        if !large.0.is_multiple_of(small.0) || !large.1.is_multiple_of(small.1) {
            return None;
        }
        let powers = [0, 1].map(|index| large.2[index] - small.2[index]);
        large = (large.0 / small.0, large.1 / small.1, powers);
        if large.0 <= large.1 {
            // numberᵃ × baseᵇ = 1
            return Rational::new(-powers[1], powers[0])
                .ok()
                .filter(|_| large.0 == large.1);
        }
    }
}
