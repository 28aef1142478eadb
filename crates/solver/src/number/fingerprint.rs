//! Hashes that can be added and multiplied.
//!
//! Write a fraction as `2^e × n/d`, with `n` and `d` odd. Odd numbers can be divided modulo 2⁶⁴,
//! where a common factor cancels as it does anywhere, so `e` and that quotient depend on the value
//! alone. They give one hash that respects sums, and another that respects products. The hash of
//! `a + b` or `a × b` then costs one machine instruction, and the fraction is never worked out.

use super::{Fraction, Word};

/// Spreads small numbers over a word. It is odd, so nothing is lost.
const SCATTER: u32 = 0x9e37_79b9;

/// The hashes of one value.
#[derive(Clone, Copy)]
pub(crate) struct Fingerprint {
    /// The value times 2³² and `SCATTER`, modulo 2⁶⁴.
    term: u64,
    /// `n/d × TWO^e`, modulo 2³². Zero only for [`Fingerprint::WILD`].
    factor: u32,
    /// The `factor` of the reciprocal.
    divisor: u32,
}

impl Fingerprint {
    /// For a value with more than 32 twos in its denominator, which has no `term`. All its
    /// products have the hash [`Fingerprint::WILD_HASH`].
    const WILD: Self = Self::new(0, 0, 0);

    /// Zero in a sum, and one in a product.
    const NEUTRAL: Self = Self::new(0, 1, 1);

    /// What a filter must always pass.
    pub(crate) const WILD_HASH: u32 = 0;

    const fn new(term: u64, factor: u32, divisor: u32) -> Self {
        Self {
            term,
            factor,
            divisor,
        }
    }

    /// The fingerprint of a defined value. Zero has no factor that products respect, and takes
    /// that of one.
    #[inline]
    pub(crate) fn of<W: Word>(value: &Fraction<W>) -> Self {
        if value.is_zero() {
            return Self::NEUTRAL;
        }
        let ((n, above), (d, below)) = (value.numer.odd_part(), value.denom.odd_part());
        let twos = above - below;
        if twos < -32 {
            return Self::WILD;
        }
        let both = inverse(n.wrapping_mul(d));
        let [odd, reciprocal] = [n, d].map(|it| it.wrapping_mul(it).wrapping_mul(both));
        let shift = (twos + 32).min(64) as u32;
        Self::new(
            odd.wrapping_mul(SCATTER.into()).unbounded_shl(shift),
            (odd as u32).wrapping_mul(power_of_two(twos)),
            (reciprocal as u32).wrapping_mul(power_of_two(-twos)),
        )
    }

    /// The hashes of `±self` and of `self^±1`, or `None` for a wild value.
    #[inline]
    pub(crate) fn hashes(self) -> Option<[u32; 4]> {
        (self.factor != 0).then(|| Self::NEUTRAL.hashes_with(self))
    }

    /// The hashes of `self ± other` and of `self × other^±1`.
    ///
    /// If any step joins two values to give a third, and is not a product or quotient that is
    /// zero, then one of these is among the [`Fingerprint::hashes`] of the third or is wild.
    #[inline(always)]
    pub(crate) fn hashes_with(self, other: Self) -> [u32; 4] {
        let factor = self.factor.wrapping_mul(SCATTER);
        [
            (self.term.wrapping_add(other.term) >> 32) as u32,
            (self.term.wrapping_sub(other.term) >> 32) as u32,
            factor.wrapping_mul(other.factor),
            factor.wrapping_mul(other.divisor),
        ]
    }
}

/// `TWO^exponent` modulo 2³², where `TWO`, which stands in for 2, is `1 + SCATTER × 2¹⁶`. The
/// higher terms of the binomial expansion vanish.
#[inline]
fn power_of_two(exponent: i64) -> u32 {
    (exponent as u32).wrapping_mul(SCATTER << 16) | 1
}

/// The inverse of an odd number modulo 2⁶⁴, by Newton's iteration: the first guess has five right
/// bits, and each round doubles them.
#[inline]
pub(super) fn inverse(odd: u64) -> u64 {
    (0..4).fold(odd.wrapping_mul(3) ^ 2, |x, _| {
        x.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(x)))
    })
}

#[cfg(test)]
mod tests {
    use make24_rational::BigInt;

    use super::*;

    fn check<W: Word>(most_twos: u32) {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut word = || {
            let twos = rng.u32(..=most_twos) * rng.u32(..2);
            (0..twos).fold(W::fraction(&rng.i32(-40..40).into()).numer, |word: W, _| {
                word.plus(&word)
            })
        };
        for _ in 0..5000 {
            let [a, b] = [(); 2].map(|()| Fraction::new(word(), word()));
            if !a.is_defined() || !b.is_defined() {
                continue;
            }
            let of_pair = Fingerprint::of(&a).hashes_with(Fingerprint::of(&b));
            for (result, op) in a.results(&b).iter().zip(make24_expr::Op::ALL) {
                let is_absorbed = result.is_zero() && !crate::operators::is_additive(op);
                if result.is_defined()
                    && !is_absorbed
                    && let Some(hashes) = Fingerprint::of(result).hashes()
                {
                    let passes =
                        |hash: &u32| *hash == Fingerprint::WILD_HASH || hashes.contains(hash);
                    let (a, b) = (a.to_rational(), b.to_rational());
                    assert!(of_pair.iter().any(passes), "{a} {op} {b}");
                }
            }
        }
    }

    #[test]
    fn no_step_is_missed() {
        check::<f64>(18);
        check::<i128>(50);
        check::<BigInt>(140);
    }
}
