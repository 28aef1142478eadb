//! The types that hold a numerator or a denominator.

use std::borrow::Cow;
use std::num::Wrapping;

use make24_rational::{BigInt, Rational};

use super::Fraction;
use super::fingerprint::inverse;

/// The arithmetic that a [`Fraction`] needs: of one word, or of a vector of them.
pub(crate) trait Ring: Clone {
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
}

/// A type that holds whole numbers exactly, up to a size.
pub(crate) trait Word: Ring + PartialOrd + Send + Sync {
    const ZERO: Self;

    fn one() -> Self;

    /// The number, which must fit.
    fn fraction(number: &Rational) -> Fraction<Self>;

    fn to_rational(&self) -> Rational;

    /// The nearest float, which is exact if the word is small enough.
    fn to_f64(&self) -> f64 {
        self.to_rational().to_f64()
    }

    /// The word's odd part modulo 2⁶⁴, which is zero for zero, and how many twos it has besides.
    fn odd_part(&self) -> (u64, i64);

    /// The value of a fraction, if it is defined and whole.
    fn quotient(value: &Fraction<Self>) -> Option<Self>;

    /// A key that equal fractions share, reduced or not. Unequal ones may share it too.
    fn key(value: &Fraction<Self>) -> u64;

    /// Whether `a * b` is exactly `c * d`. Two values of one set use the same cards, so their
    /// cross products can pass the bound of the search: in `f64`, those of `17 + 1/90000000` and
    /// `17 + 1/90000001` round to the same number.
    fn equal_products(left: [&Self; 2], right: [&Self; 2]) -> bool;

    fn heap_bytes(&self) -> usize {
        0
    }
}

macro_rules! ring {
    ($($word:ty),*) => {$(
        impl Ring for $word {
            #[inline(always)]
            fn plus(&self, other: &Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn minus(&self, other: &Self) -> Self {
                self - other
            }

            #[inline(always)]
            fn times(&self, other: &Self) -> Self {
                self * other
            }
        }
    )*};
}

ring!(f64, i128, BigInt, Wrapping<u64>);

impl Word for f64 {
    const ZERO: Self = 0.0;

    #[inline(always)]
    fn one() -> Self {
        1.0
    }

    #[inline]
    fn fraction(number: &Rational) -> Fraction<Self> {
        let (numer, denom) = number.to_i64_pair().expect("the width was checked");
        Fraction::new(numer as Self, denom as Self)
    }

    #[inline]
    fn to_rational(&self) -> Rational {
        Rational::from(*self as i64)
    }

    #[inline(always)]
    fn to_f64(&self) -> f64 {
        *self
    }

    #[inline(always)]
    fn odd_part(&self) -> (u64, i64) {
        let word = *self as i64;
        let twos = word.trailing_zeros();
        (word.wrapping_shr(twos) as u64, twos.into())
    }

    // A quotient that is not whole lies at least 1/d from a whole number, and rounding moves it by
    // less than that. Adding 2^52 and taking it away rounds a number below 2^52 to a whole one, on
    // any processor and without a call; `Width` keeps words below that.
    #[inline(always)]
    fn quotient(value: &Fraction<Self>) -> Option<Self> {
        const ROUND: f64 = (1_u64 << 52) as f64;
        let quotient = value.numer / value.denom;
        (quotient.abs() + ROUND - ROUND - quotient.abs() == 0.0).then_some(quotient)
    }

    // Division is correctly rounded, so equal fractions have the same quotient. Adding zero turns
    // the -0.0 of `0 / -3` into 0.0.
    #[inline(always)]
    fn key(value: &Fraction<Self>) -> u64 {
        (value.numer / value.denom + 0.0).to_bits()
    }

    #[inline(always)]
    fn equal_products([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> bool {
        const EXACT_BELOW: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let wide = |word: &Self| i128::from(*word as i64);
        match (a * b).abs() < EXACT_BELOW {
            true => a * b == c * d,
            false => wide(a) * wide(b) == wide(c) * wide(d),
        }
    }
}

impl Word for i128 {
    const ZERO: Self = 0;

    fn one() -> Self {
        1
    }

    fn fraction(number: &Rational) -> Fraction<Self> {
        let word = |n: BigInt| Self::try_from(n).expect("the width was checked");
        match number.to_i64_pair() {
            Some((numer, denom)) => Fraction::new(numer.into(), denom.into()),
            None => Fraction::new(word(number.numer()), word(number.denom())),
        }
    }

    fn to_rational(&self) -> Rational {
        Rational::from(*self)
    }

    fn to_f64(&self) -> f64 {
        *self as f64
    }

    fn quotient(value: &Fraction<Self>) -> Option<Self> {
        (value.numer.checked_rem(value.denom)? == 0).then(|| value.numer / value.denom)
    }

    #[inline]
    fn odd_part(&self) -> (u64, i64) {
        let twos = self.trailing_zeros();
        (self.wrapping_shr(twos) as u64, twos.into())
    }

    // These numbers would round before a float could divide them, so divide them as a
    // `Fingerprint` does.
    #[inline]
    fn key(value: &Fraction<Self>) -> u64 {
        if value.numer == 0 || value.denom == 0 {
            return 0;
        }
        let ((numer, above), (denom, below)) = (value.numer.odd_part(), value.denom.odd_part());
        numer.wrapping_mul(inverse(denom)) ^ ((above - below) as u64) << 32
    }

    fn equal_products([&a, &b]: [&Self; 2], [&c, &d]: [&Self; 2]) -> bool {
        match (a.checked_mul(b), c.checked_mul(d)) {
            (Some(left), Some(right)) => left == right,
            _ => BigInt::from(a) * b == BigInt::from(c) * d,
        }
    }
}

impl Word for BigInt {
    const ZERO: Self = Self::ZERO;

    fn one() -> Self {
        Self::from(1)
    }

    fn fraction(number: &Rational) -> Fraction<Self> {
        Fraction::new(number.numer(), number.denom())
    }

    fn to_rational(&self) -> Rational {
        Rational::from(self.clone())
    }

    fn odd_part(&self) -> (u64, i64) {
        let twos = self.trailing_zeros().unwrap_or(0);
        let low = (self >> twos).iter_u64_digits().next().unwrap_or(0);
        let is_negative = *self < Self::ZERO;
        (
            if is_negative { low.wrapping_neg() } else { low },
            twos as i64,
        )
    }

    fn quotient(value: &Fraction<Self>) -> Option<Self> {
        let quotient = value.numer.checked_div(&value.denom)?;
        (&quotient * &value.denom == value.numer).then_some(quotient)
    }

    // Residues modulo a prime, because the values of a hand such as 2^100 + 1, 2^200 + 1, ... share
    // their low bits. A factor of the prime itself is divided out first, so that it can cancel.
    fn key(value: &Fraction<Self>) -> u64 {
        const PRIME: u64 = 4_294_967_291;
        let residue = |n: &Self| {
            let mut n = Cow::Borrowed(n);
            while *n != Self::ZERO {
                let digits = n.iter_u32_digits().rev();
                match digits.fold(0, |high, low| (high << 32 | u64::from(low)) % PRIME) {
                    0 => n = Cow::Owned(&*n / PRIME),
                    residue if *n < Self::ZERO => return PRIME - residue,
                    residue => return residue,
                }
            }
            0
        };
        // Fermat: dividing by d is multiplying by d to the power p - 2.
        let (mut key, mut power) = (residue(&value.numer), residue(&value.denom));
        for bit in 0..32 {
            if (PRIME - 2) >> bit & 1 == 1 {
                key = key * power % PRIME;
            }
            power = power * power % PRIME;
        }
        key
    }

    fn equal_products([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> bool {
        a * b == c * d
    }

    fn heap_bytes(&self) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 32;
        self.iter_u64_digits().len() * size_of::<u64>() + ALLOCATOR_OVERHEAD
    }
}
