//! Arithmetic on fractions that outgrow machine words.
//!
//! Common factors are taken out of the operands and not out of the result. When one operand is
//! small, as in a long sum or product, every gcd then has a small side and a step takes linear time.

use std::cmp::Ordering;
use std::mem;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::Rational;
use crate::rational::Repr;

/// A fraction in lowest terms with a positive denominator.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Big {
    pub(crate) numer: BigInt,
    pub(crate) denom: BigInt,
}

impl Big {
    /// With g = gcd(b, d): a/b + c/d = (a·d/g + c·b/g) / (b/g·d), and only factors of g can cancel.
    pub(crate) fn sum(&self, other: &Self) -> Self {
        let shared = gcd(&self.denom, &other.denom);
        let (b, d) = (&self.denom / &shared, &other.denom / &shared);
        let numer = &self.numer * d + &other.numer * &b;
        let common = gcd(&numer, &shared);
        Self {
            numer: numer / &common,
            denom: b * (&other.denom / common),
        }
    }

    /// a/b × c/d = ac / bd, where only a and d, or c and b, can share a factor.
    pub(crate) fn product(&self, other: &Self) -> Self {
        let (ad, cb) = (
            gcd(&self.numer, &other.denom),
            gcd(&other.numer, &self.denom),
        );
        Self {
            numer: (&self.numer / &ad) * (&other.numer / &cb),
            denom: (&self.denom / cb) * (&other.denom / ad),
        }
    }

    pub(crate) fn negated(&self) -> Self {
        Self {
            numer: -&self.numer,
            denom: self.denom.clone(),
        }
    }

    /// The value must not be 0.
    pub(crate) fn recip(&self) -> Self {
        Self {
            numer: &self.denom * self.numer.signum(),
            denom: self.numer.abs(),
        }
    }

    pub(crate) fn pow(&self, exponent: u32) -> Self {
        Self {
            numer: self.numer.pow(exponent),
            denom: self.denom.pow(exponent),
        }
    }

    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        (&self.numer * &other.denom).cmp(&(&other.numer * &self.denom))
    }
}

impl From<Big> for Rational {
    fn from(big: Big) -> Self {
        match (big.numer.to_i64(), big.denom.to_i64()) {
            (Some(numer), Some(denom)) => Self::small(numer, denom),
            _ => Self(Repr::Big(Arc::new(big))),
        }
    }
}

/// Lehmer's gcd.
///
/// num-bigint's own takes a pass over the larger number for each of its bits, however small the
/// other is, which turns a sum of a few thousand fractions from milliseconds into minutes.
fn gcd(x: &BigInt, y: &BigInt) -> BigInt {
    let (mut large, mut small) = (x.abs(), y.abs());
    if large < small {
        mem::swap(&mut large, &mut small);
    }
    while !small.is_zero() {
        if let (Some(large), Some(small)) = (large.to_u64(), small.to_u64()) {
            return large.gcd(&small).into();
        }
        (large, small) = match leading_steps(large.magnitude(), small.magnitude()) {
            Some([a, b, c, d]) => (&large * a + &small * b, large * c + small * d),
            None => {
                let rest = large % &small;
                (small, rest)
            }
        };
    }
    large
}

/// The matrix of as many steps of Euclid's algorithm as the leading bits alone decide, if any.
fn leading_steps(large: &BigUint, small: &BigUint) -> Option<[i64; 4]> {
    // Two spare bits keep the sums below from overflowing.
    let shift = large.bits().saturating_sub(61);
    let (mut x, mut y) = ((large >> shift).to_i64()?, (small >> shift).to_i64()?);
    let [mut a, mut b, mut c, mut d] = [1, 0, 0, 1];
    // The true quotient lies between these two, so it is known for as long as they agree.
    while y + c != 0 && y + d != 0 {
        let quotient = (x + a) / (y + c);
        if quotient != (x + b) / (y + d) {
            break;
        }
        (a, b, x, c, d, y) = (
            c,
            d,
            y,
            a - quotient * c,
            b - quotient * d,
            x - quotient * y,
        );
    }
    (b != 0).then_some([a, b, c, d])
}
