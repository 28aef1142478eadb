//! The number type: its representation, its parts and its order.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::num::NonZeroI64;
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use crate::DivisionByZero;
use crate::big::Big;

/// An exact fraction, always in lowest terms, that cannot overflow.
///
/// A value whose numerator and denominator fit `i64` takes two words and no allocation; any other
/// moves to big integers, and moves back when it fits again.
///
/// `/` and `%` panic on a zero divisor, as they do for integers; [`checked_div`](Self::checked_div)
/// returns an error instead.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rational(pub(crate) Repr);

/// Each value has exactly one representation, which is what lets `Eq` and `Hash` be derived.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Repr {
    /// The denominator is positive; being non-zero, it also makes room for the tag.
    Small(i64, NonZeroI64),
    /// Only for values that do not fit `Small`.
    Big(Arc<Big>),
}

impl Rational {
    /// The number 0.
    pub const ZERO: Self = Self::whole(0);

    /// The number 1.
    pub const ONE: Self = Self::whole(1);

    /// The fraction `numer / denom`, in lowest terms.
    ///
    /// ```
    /// # use make24_rational::Rational;
    /// assert_eq!(Rational::new(6, -4)?.to_string(), "-3/2");
    /// assert!(Rational::new(1, 0).is_err());
    /// # Ok::<(), make24_rational::DivisionByZero>(())
    /// ```
    #[inline]
    pub fn new(numer: impl Into<Self>, denom: impl Into<Self>) -> Result<Self, DivisionByZero> {
        numer.into().checked_div(&denom.into())
    }

    /// A whole number; the same as `From`.
    pub fn from_integer(value: impl Into<BigInt>) -> Self {
        value.into().into()
    }

    /// The numerator, which carries the sign.
    pub fn numer(&self) -> BigInt {
        match &self.0 {
            Repr::Small(numer, _) => BigInt::from(*numer),
            Repr::Big(big) => big.numer.clone(),
        }
    }

    /// The denominator, which is positive.
    pub fn denom(&self) -> BigInt {
        match &self.0 {
            Repr::Small(_, denom) => BigInt::from(denom.get()),
            Repr::Big(big) => big.denom.clone(),
        }
    }

    /// The numerator and the positive denominator, if both fit. Never allocates.
    #[inline]
    pub fn to_i64_pair(&self) -> Option<(i64, i64)> {
        match self.0 {
            Repr::Small(numer, denom) => Some((numer, denom.get())),
            Repr::Big(_) => None,
        }
    }

    /// The value, if it is a whole number that fits. A fraction gives `None`: nothing is cut off.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.to_i64_pair() {
            Some((numer, 1)) => Some(numer),
            _ => None,
        }
    }

    /// The whole part as an integer, rounded towards 0.
    pub fn to_integer(&self) -> BigInt {
        self.trunc().numer()
    }

    /// Whether this is a whole number.
    #[inline]
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Repr::Small(_, denom) => denom.get() == 1,
            Repr::Big(big) => big.denom.is_one(),
        }
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small(0, _))
    }

    /// Whether this is 1.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.to_i64() == Some(1)
    }

    /// Whether this is less than 0.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(numer, _) => *numer < 0,
            Repr::Big(big) => big.numer.is_negative(),
        }
    }

    /// Whether this is greater than 0.
    #[inline]
    pub fn is_positive(&self) -> bool {
        !self.is_negative() && !self.is_zero()
    }

    /// The distance from 0.
    #[must_use]
    pub fn abs(&self) -> Self {
        if self.is_negative() {
            -self
        } else {
            self.clone()
        }
    }

    /// −1, 0 or 1, by the sign.
    #[must_use]
    pub fn signum(&self) -> Self {
        Self::whole(i64::from(self.is_positive()) - i64::from(self.is_negative()))
    }

    /// The greatest whole number that is not above this one.
    #[must_use]
    pub fn floor(&self) -> Self {
        match &self.0 {
            Repr::Small(numer, denom) => Self::whole(numer.div_euclid(denom.get())),
            Repr::Big(big) => big.numer.div_floor(&big.denom).into(),
        }
    }

    /// The least whole number that is not below this one.
    #[must_use]
    pub fn ceil(&self) -> Self {
        -(-self).floor()
    }

    /// The nearest whole number; halves go away from 0.
    #[must_use]
    pub fn round(&self) -> Self {
        (self.abs() + Self::small(1, 2)).floor() * self.signum()
    }

    /// The whole part, rounded towards 0.
    #[must_use]
    pub fn trunc(&self) -> Self {
        if self.is_negative() {
            self.ceil()
        } else {
            self.floor()
        }
    }

    /// What [`trunc`](Self::trunc) leaves over; it has the sign of `self`.
    #[must_use]
    pub fn fract(&self) -> Self {
        self - self.trunc()
    }

    #[inline]
    pub(crate) const fn whole(value: i64) -> Self {
        Self::small(value, 1)
    }

    /// The parts must be in lowest terms, with a positive denominator.
    #[inline]
    pub(crate) const fn small(numer: i64, denom: i64) -> Self {
        Self(Repr::Small(
            numer,
            NonZeroI64::new(denom).expect("a positive denominator"),
        ))
    }

    pub(crate) fn as_big(&self) -> Cow<'_, Big> {
        match &self.0 {
            Repr::Small(..) => Cow::Owned(Big {
                numer: self.numer(),
                denom: self.denom(),
            }),
            Repr::Big(big) => Cow::Borrowed(big),
        }
    }
}

impl Default for Rational {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Ord for Rational {
    /// a/b < c/d exactly when ad < cb, as denominators are positive.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.to_i64_pair(), other.to_i64_pair()) {
            (Some((a, b)), Some((c, d))) => {
                (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)))
            }
            _ => self.as_big().compare(&other.as_big()),
        }
    }
}

impl PartialOrd for Rational {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes `-17/15`, or `24` for a whole number. Width, fill and `+` work as for integers.
impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = match &self.0 {
            Repr::Small(numer, _) if self.is_integer() => return numer.fmt(f),
            Repr::Big(big) if self.is_integer() => return big.numer.fmt(f),
            Repr::Small(numer, denom) => format!("{}/{denom}", numer.unsigned_abs()),
            Repr::Big(big) => format!("{}/{}", big.numer.magnitude(), big.denom),
        };
        f.pad_integral(!self.is_negative(), "", &digits)
    }
}

impl fmt::Debug for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
