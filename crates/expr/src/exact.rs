//! Exact values: fractions and their roots.

mod decimal;
mod integer;
mod written;

use std::ops::Neg;

use make24_rational::{BigInt, Rational};
use num_integer::Integer;

pub use self::integer::{Quota, bits};
use crate::{ExprErrorKind as Refusal, Op};

/// The largest prime that may divide the index of a root.
const LARGEST_PRIME: u64 = 997;

type Worked<T = Exact> = Result<T, Refusal>;

/// A fraction, or a root of one with either sign, such as −∛2 or 2√2. Nothing is ever rounded.
///
/// These multiply, divide and take powers and roots among themselves. They add only where one is a
/// fraction of the other, so √2 + √8 has a value and √2 + 1 has none.
///
/// ```
/// use make24_expr::{Formula, Rational, Style};
///
/// let value = "√2 + √18".parse::<Formula>()?.eval()?;
/// assert_eq!(value.to_string(), "4 * sqrt(2)");
/// assert_eq!(value.display(Style::School).to_string(), "4 × √2");
/// assert_eq!(value.rounded(3).unwrap().to_string(), "≈5.657");
/// assert_eq!("√2 * √8".parse::<Formula>()?.eval()?.as_rational(), Some(&Rational::from(4)));
/// # Ok::<(), make24_expr::ExprError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Exact {
    radicand: Rational,
    /// As small as it can be, so that each value has one representation.
    index: u64,
}

impl Exact {
    /// The most digits that the powers, roots and factorials of one formula may take to work out.
    pub const MAX_DIGITS: usize = 200_000;

    /// The value, unless it is irrational.
    #[inline]
    pub fn as_rational(&self) -> Option<&Rational> {
        (self.index == 1).then_some(&self.radicand)
    }

    /// What is under the root, with the sign of the whole: −8 for −2√2.
    #[inline]
    pub fn radicand(&self) -> &Rational {
        &self.radicand
    }

    /// Which root it is: 2 for a square root, and 1 for a fraction.
    #[inline]
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Whether this is a whole number.
    #[inline]
    pub fn is_integer(&self) -> bool {
        self.index == 1 && self.radicand.is_integer()
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.radicand.is_zero()
    }

    /// Whether this is below 0.
    #[inline]
    pub fn is_negative(&self) -> bool {
        self.radicand.is_negative()
    }

    /// The distance from 0.
    #[must_use]
    pub fn abs(&self) -> Self {
        self.with_radicand(self.radicand.abs())
    }

    /// The value times itself.
    #[must_use]
    pub fn squared(&self) -> Self {
        match self.index % 2 {
            0 => Self {
                radicand: self.radicand.abs(),
                index: self.index / 2,
            },
            _ => self.with_radicand(&self.radicand * &self.radicand),
        }
    }

    #[inline]
    pub(crate) fn apply(&self, op: Op, right: &Self, quota: &mut Quota) -> Worked {
        if self.index == 1 && right.index == 1 {
            let result = op.apply(&self.radicand, &right.radicand);
            return result.map(Self::from).map_err(|_| Refusal::DivisionByZero);
        }
        self.apply_to_roots(op, right, quota)
    }

    fn apply_to_roots(&self, op: Op, right: &Self, quota: &mut Quota) -> Worked {
        match op {
            Op::Add => self.sum(right, quota),
            Op::Sub => self.sum(&-right, quota),
            Op::Mul => self.product(right, quota),
            Op::Div => self.product(&right.recip()?, quota),
            Op::RevSub | Op::RevDiv => right.apply(op.unreversed(), self, quota),
        }
    }

    /// 0⁰ is 1, and an odd root of a negative number is the real one.
    pub(crate) fn pow(&self, exponent: &Self, quota: &mut Quota) -> Worked {
        if exponent.is_zero() || self.radicand.is_one() {
            return Ok(Rational::ONE.into());
        }
        let base = match exponent.is_negative() {
            true => self.recip()?,
            false => self.clone(),
        };
        if base.is_zero() {
            return Ok(base);
        }
        let exponent = exponent.as_rational().ok_or(Refusal::IrrationalExponent)?;
        let (is_numer_odd, is_denom_odd) = match exponent.to_i64_pair() {
            Some((numer, denom)) => (numer.is_odd(), denom.is_odd()),
            None => (exponent.numer().is_odd(), exponent.denom().is_odd()),
        };
        if base.is_negative() && !is_denom_odd {
            return Err(Refusal::NotReal);
        }
        let size = match base.radicand.abs().is_one() {
            true => base.abs(),
            false => base.abs().raised(&exponent.abs(), quota)?,
        };
        Ok(size.signed(base.is_negative() && is_numer_odd))
    }

    pub(crate) fn root(&self, index: &Self, quota: &mut Quota) -> Worked {
        self.pow(&index.recip()?, quota)
    }

    pub(crate) fn sqrt(&self, quota: &mut Quota) -> Worked {
        if self.is_negative() {
            return Err(Refusal::NotReal);
        }
        let index = self.index.checked_mul(2).ok_or(Refusal::RootTooDeep)?;
        Self::reduced(self.radicand.clone(), index, quota)
    }

    /// n × (n − `step`) × …
    pub(crate) fn factorial(&self, step: u8, quota: &mut Quota) -> Worked {
        if !self.is_integer() || self.is_negative() {
            return Err(Refusal::NoFactorial);
        }
        // Stirling: n! is about (n/e)^n.
        let n = self.radicand.to_f64();
        quota.spend(n * (n / std::f64::consts::E).log2() / f64::from(step))?;
        let factors = (2..=n as u32).rev().step_by(step.into());
        Ok(Rational::from(factors.product::<BigInt>()).into())
    }

    fn recip(&self) -> Worked {
        let recip = self.radicand.recip().map_err(|_| Refusal::DivisionByZero)?;
        Ok(self.with_radicand(recip))
    }

    /// a + b = (a/b + 1) × b
    fn sum(&self, other: &Self, quota: &mut Quota) -> Worked {
        if self.is_zero() || other.is_zero() {
            return Ok(if self.is_zero() { other } else { self }.clone());
        }
        if self.index != other.index {
            return Err(Refusal::IrrationalSum);
        }
        let ratio = self.product(&other.recip()?, quota)?;
        let ratio = ratio.as_rational().ok_or(Refusal::IrrationalSum)?;
        other.product(&(ratio + Rational::ONE).into(), quota)
    }

    /// Both go under a root whose index is a multiple of theirs.
    fn product(&self, other: &Self, quota: &mut Quota) -> Worked {
        let index = (self.index / self.index.gcd(&other.index)).checked_mul(other.index);
        let index = index.ok_or(Refusal::RootTooDeep)?;
        let radicand = integer::power(&self.radicand.abs(), index / self.index, quota)?
            * integer::power(&other.radicand.abs(), index / other.index, quota)?;
        // A factor that is rational, and not 0, leaves the index as it is.
        let size = match self.index.min(other.index) == 1 && !radicand.is_zero() {
            true => Self { radicand, index },
            false => Self::reduced(radicand, index, quota)?,
        };
        Ok(size.signed(self.is_negative() != other.is_negative()))
    }

    /// A positive value to a positive power. The root is taken first, while the number is small.
    fn raised(&self, exponent: &Rational, quota: &mut Quota) -> Worked {
        let exponent = exponent / Rational::from(self.index);
        let Some((numer, denom)) = exponent.to_i64_pair() else {
            return Err(match exponent > Rational::ONE {
                true => Quota::exceeded(),
                false => Refusal::RootTooDeep,
            });
        };
        let root = Self::reduced(self.radicand.clone(), denom.unsigned_abs(), quota)?;
        let radicand = integer::power(&root.radicand, numer.unsigned_abs(), quota)?;
        Ok(root.with_radicand(radicand))
    }

    /// The root of a number that is not negative, with the least index.
    fn reduced(mut radicand: Rational, mut index: u64, quota: &mut Quota) -> Worked {
        if radicand.is_zero() || radicand.is_one() {
            return Ok(radicand.into());
        }
        for (prime, count) in integer::prime_factors(index).ok_or(Refusal::RootTooDeep)? {
            for _ in 0..count {
                match integer::exact_root(&radicand, prime, quota)? {
                    Some(root) => (radicand, index) = (root, index / u64::from(prime)),
                    None => break,
                }
            }
        }
        Ok(Self { radicand, index })
    }

    fn signed(self, is_negative: bool) -> Self {
        if is_negative { -&self } else { self }
    }

    fn with_radicand(&self, radicand: Rational) -> Self {
        Self {
            radicand,
            index: self.index,
        }
    }
}

impl Neg for &Exact {
    type Output = Exact;

    fn neg(self) -> Exact {
        self.with_radicand(-&self.radicand)
    }
}

impl From<Rational> for Exact {
    #[inline]
    fn from(radicand: Rational) -> Self {
        Self { radicand, index: 1 }
    }
}
