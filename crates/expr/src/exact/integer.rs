//! Whole powers and roots, and the limit on their size.

use std::f64::consts::LOG2_10;
use std::iter;

use make24_rational::{BigInt, Rational};
use num_integer::Roots;

use super::{Exact, LARGEST_PRIME, Refusal, Worked};

/// How much more may be worked out, in bits. Sizes are estimated first, so a tower costs nothing.
///
/// It is shared by a whole formula, or a long product of large powers could outgrow any machine.
#[derive(Debug)]
pub struct Quota(f64);

impl Quota {
    /// Room for this many digits.
    #[inline]
    pub fn of_digits(digits: usize) -> Self {
        Self(digits as f64 * LOG2_10)
    }

    /// What one formula gets.
    #[inline]
    pub fn full() -> Self {
        Self::of_digits(Exact::MAX_DIGITS)
    }

    pub(crate) fn exceeded() -> Refusal {
        Refusal::TooLarge {
            digits: Exact::MAX_DIGITS,
        }
    }

    /// What fits a machine word is free.
    pub(crate) fn spend(&mut self, bits: f64) -> Worked<()> {
        if bits > 64.0 {
            self.0 -= bits;
        }
        if self.0 < 0.0 {
            Err(Self::exceeded())
        } else {
            Ok(())
        }
    }
}

/// The length of the numerator or the denominator, whichever is longer.
#[inline]
pub fn bits(number: &Rational) -> u64 {
    match number.to_i64_pair() {
        Some((numer, denom)) => {
            u64::from((numer.unsigned_abs() | denom.unsigned_abs()).ilog2()) + 1
        }
        None => number.numer().bits().max(number.denom().bits()),
    }
}

/// `base` must not be negative, nor `exponent` 0.
pub(super) fn power(base: &Rational, exponent: u64, quota: &mut Quota) -> Worked<Rational> {
    let len = bits(base);
    if exponent == 1 || len == 1 {
        return Ok(base.clone());
    }
    if len.saturating_mul(exponent) > 64 {
        let log = match base.to_i64_pair() {
            Some((numer, denom)) => (numer as f64 * denom as f64).log2(),
            None => (base.numer().bits() + base.denom().bits() - 1) as f64,
        };
        quota.spend(log * exponent as f64)?;
    }
    let exponent = exponent.try_into().map_err(|_| Quota::exceeded())?;
    base.pow(exponent).map_err(|_| Refusal::DivisionByZero)
}

/// The root of a positive fraction, if that is a fraction too.
pub(super) fn exact_root(
    number: &Rational,
    index: u32,
    quota: &mut Quota,
) -> Worked<Option<Rational>> {
    /// A long formula cannot hold enough roots of numbers this short for their time to matter.
    const FREE_BITS: u64 = 3322;

    if let Some((numer, denom)) = number.to_i64_pair() {
        let root = |whole: i64| {
            let root = if index == 2 {
                whole.isqrt()
            } else {
                whole.nth_root(index)
            };
            (root.pow(index) == whole).then_some(root)
        };
        return Ok(root(denom).and_then(|denom| Rational::new(root(numer)?, denom).ok()));
    }
    if bits(number) > FREE_BITS {
        quota.spend(bits(number) as f64)?;
    }
    let root =
        |whole: BigInt| Some(floor_root(&whole, index)).filter(|root| root.pow(index) == whole);
    Ok(root(number.denom()).and_then(|denom| Rational::new(root(number.numer())?, denom).ok()))
}

/// The whole part of a root.
///
/// num-bigint's own starts from a guess so poor that a high index takes hundreds of rounds.
pub(super) fn floor_root(number: &BigInt, index: u32) -> BigInt {
    let len = number.bits().div_ceil(index.into());
    if len <= 32 {
        return (0..len).rev().fold(BigInt::ZERO, |root, bit| {
            let more = &root + (1_u64 << bit);
            if more.pow(index) <= *number {
                more
            } else {
                root
            }
        });
    }
    // The root of the leading digits is the leading half of the root. Newton's steps descend from there.
    let shift = len / 2;
    let mut root = (floor_root(&(number >> (shift * u64::from(index))), index) + 1_u32) << shift;
    loop {
        let next = (&root * (index - 1) + number / root.pow(index - 1)) / index;
        if next >= root {
            return root;
        }
        root = next;
    }
}

/// Each prime factor with its count, or `None` if one is above [`LARGEST_PRIME`].
pub(super) fn prime_factors(number: u64) -> Option<impl Iterator<Item = (u32, u32)>> {
    let factors = |mut rest: u64| {
        let mut divisors = 2..=LARGEST_PRIME;
        iter::from_fn(move || {
            let prime =
                (rest > 1).then(|| divisors.find(|&divisor| rest.is_multiple_of(divisor)))??;
            let mut count = 0;
            while rest.is_multiple_of(prime) {
                (rest, count) = (rest / prime, count + 1);
            }
            Some((prime as u32, count))
        })
    };
    let is_whole = number <= LARGEST_PRIME
        || factors(number)
            .map(|(prime, count)| u64::from(prime).pow(count))
            .product::<u64>()
            == number;
    is_whole.then(|| factors(number))
}
