//! The types that hold a numerator or a denominator.

use std::borrow::Cow;
use std::cmp::Ordering;

use make24_rational::{BigInt, Rational};

use super::Fraction;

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

    /// Exact if the word is small enough.
    fn to_f32(&self) -> f32 {
        self.to_rational().to_f64() as f32
    }

    /// The word as an integer, if the whole search is sure to fit one.
    fn to_u64(&self) -> Option<u64> {
        None
    }

    /// The value of a fraction, if it is defined and whole.
    fn quotient(value: &Fraction<Self>) -> Option<Self>;

    /// A key that equal fractions share, reduced or not. Unequal ones may share it too.
    fn key(value: &Fraction<Self>) -> u64;

    /// Compares `a * b` with `c * d` exactly. Two values of one set use the same cards, so their
    /// cross products can pass the bound of the search: in `f64`, those of `17 + 1/90000000` and
    /// `17 + 1/90000001` round to the same number.
    fn compare_products(left: [&Self; 2], right: [&Self; 2]) -> Ordering;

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

ring!(f32, f64, i128, BigInt);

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
    fn to_f32(&self) -> f32 {
        *self as f32
    }

    #[inline]
    fn to_u64(&self) -> Option<u64> {
        (*self >= 0.0).then_some(*self as u64)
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

    // Rounding never swaps two numbers, so only a tie between large products is in doubt.
    #[inline]
    fn compare_products([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Ordering {
        const EXACT_BELOW: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let wide = |word: &Self| i128::from(*word as i64);
        match (a * b, c * d) {
            (left, right) if left < right => Ordering::Less,
            (left, right) if left > right => Ordering::Greater,
            (left, _) if left.abs() < EXACT_BELOW => Ordering::Equal,
            _ => (wide(a) * wide(b)).cmp(&(wide(c) * wide(d))),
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

    fn quotient(value: &Fraction<Self>) -> Option<Self> {
        (value.numer.checked_rem(value.denom)? == 0).then(|| value.numer / value.denom)
    }

    // These numbers would round before a float could divide them. But odd numbers can be divided
    // modulo 2^64, where a common factor cancels as it does anywhere; twos are counted apart.
    #[inline]
    fn key(value: &Fraction<Self>) -> u64 {
        if value.numer == 0 || value.denom == 0 {
            return 0;
        }
        let odd = |n: Self| (n >> n.trailing_zeros()) as u64;
        let twos = (value.numer.trailing_zeros()).wrapping_sub(value.denom.trailing_zeros());
        let denom = odd(value.denom);
        // Newton's iteration: the first guess has five right bits, and each round doubles them.
        let inverse = (0..4).fold(denom.wrapping_mul(3) ^ 2, |x, _| {
            x.wrapping_mul(2_u64.wrapping_sub(denom.wrapping_mul(x)))
        });
        odd(value.numer).wrapping_mul(inverse) ^ u64::from(twos) << 32
    }

    fn compare_products([&a, &b]: [&Self; 2], [&c, &d]: [&Self; 2]) -> Ordering {
        match (a.checked_mul(b), c.checked_mul(d)) {
            (Some(left), Some(right)) => left.cmp(&right),
            _ => (BigInt::from(a) * b).cmp(&(BigInt::from(c) * d)),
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

    fn compare_products([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Ordering {
        (a * b).cmp(&(c * d))
    }

    fn heap_bytes(&self) -> usize {
        const ALLOCATOR_OVERHEAD: usize = 32;
        self.iter_u64_digits().len() * size_of::<u64>() + ALLOCATOR_OVERHEAD
    }
}
