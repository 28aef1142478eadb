//! Exact arithmetic without a gcd, in the narrowest word that a puzzle fits.
//!
//! Call `|n| + |d|` the *weight* of the fraction `n/d`. Any of the six operators gives an unreduced
//! result no heavier than the product of its operands' weights. So the product of the weights of
//! the cards and the target bounds every numerator and denominator in a search, and every cross
//! product of two values that share no card. [`Width`] compares that bound with each word's range
//! once, and the search then needs no check for overflow or rounding.

mod fraction;
mod word;

use make24_rational::Rational;

pub(crate) use fraction::Fraction;
pub(crate) use word::{Ring, Word};

/// The number of bits that the numbers of one search can need.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Width(u64);

impl Width {
    /// The width for a search that uses each of `numbers` once.
    pub(crate) fn of<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Self {
        let (mut product, mut spilled) = (1_u64, 0);
        for number in numbers {
            let Some((numer, denom)) = number.to_i64_pair() else {
                spilled += number.numer().bits().max(number.denom().bits()) + 1;
                continue;
            };
            let weight = numer.unsigned_abs() + denom.unsigned_abs();
            product = product.checked_mul(weight).unwrap_or_else(|| {
                spilled += bits(weight);
                product
            });
        }
        Self(bits(product) + spilled)
    }

    /// Whether every number of the search is below two to the power `bits`.
    pub(crate) fn fits(self, bits: u32) -> bool {
        self.0 <= bits.into()
    }

    /// Roughly how many times slower than in a machine word one operation is.
    pub(crate) fn cost(self) -> usize {
        let limbs = usize::try_from(self.0 / 64).unwrap_or(usize::MAX);
        limbs.saturating_mul(limbs).saturating_mul(4).max(1)
    }
}

fn bits(n: u64) -> u64 {
    u64::from(u64::BITS - n.leading_zeros())
}

/// Evaluates `$body` with `$word` naming the narrowest [`Word`] that fits `$width`.
macro_rules! with_word {
    ($width:expr, |$word:ident| $body:expr) => {
        match $width {
            width if width.fits(f64::MANTISSA_DIGITS - 1) => {
                type $word = f64;
                $body
            }
            width if width.fits(i128::BITS - 1) => {
                type $word = i128;
                $body
            }
            _ => {
                type $word = make24_rational::BigInt;
                $body
            }
        }
    };
}

pub(crate) use with_word;
