//! The operators. Each tries machine words first and falls back on [`Big`].

use std::error::Error;
use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use num_integer::Integer;

use crate::Rational;
use crate::big::Big;

/// The error of dividing by zero, which is the only way that arithmetic can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DivisionByZero;

impl fmt::Display for DivisionByZero {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("division by zero")
    }
}

impl Error for DivisionByZero {}

impl Rational {
    /// `self / divisor`, or an error where `/` would panic.
    #[inline]
    pub fn checked_div(&self, divisor: &Self) -> Result<Self, DivisionByZero> {
        if divisor.is_zero() {
            return Err(DivisionByZero);
        }
        // a/b ÷ c/d = ad / bc
        Ok(in_words(self, divisor, |a, b, c, d| {
            Some((
                a.checked_mul(d * c.signum())?,
                b.checked_mul(c.checked_abs()?)?,
            ))
        })
        .unwrap_or_else(|| in_big(self, divisor, |x, y| x.product(&y.recip()))))
    }

    /// `1 / self`.
    pub fn recip(&self) -> Result<Self, DivisionByZero> {
        Self::ONE.checked_div(self)
    }

    /// `self` to a whole power. 0⁰ is 1, and a negative power of 0 is an error.
    pub fn pow(&self, exponent: i32) -> Result<Self, DivisionByZero> {
        let times = exponent.unsigned_abs();
        let in_words = |(numer, denom): (i64, i64)| {
            Some(Self::small(
                numer.checked_pow(times)?,
                denom.checked_pow(times)?,
            ))
        };
        let power = (self.to_i64_pair().and_then(in_words))
            .unwrap_or_else(|| self.as_big().pow(times).into());
        if exponent < 0 {
            power.recip()
        } else {
            Ok(power)
        }
    }
}

/// a/b + c/d = (ad + cb) / bd
#[inline]
fn sum(x: &Rational, y: &Rational) -> Rational {
    in_words(x, y, |a, b, c, d| {
        Some((
            a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?,
            b.checked_mul(d)?,
        ))
    })
    .unwrap_or_else(|| in_big(x, y, Big::sum))
}

/// a/b − c/d = (ad − cb) / bd
#[inline]
fn difference(x: &Rational, y: &Rational) -> Rational {
    in_words(x, y, |a, b, c, d| {
        Some((
            a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?,
            b.checked_mul(d)?,
        ))
    })
    .unwrap_or_else(|| in_big(x, y, |x, y| x.sum(&y.negated())))
}

/// a/b × c/d = ac / bd
#[inline]
fn product(x: &Rational, y: &Rational) -> Rational {
    in_words(x, y, |a, b, c, d| {
        Some((a.checked_mul(c)?, b.checked_mul(d)?))
    })
    .unwrap_or_else(|| in_big(x, y, Big::product))
}

#[inline]
#[track_caller]
fn quotient(x: &Rational, y: &Rational) -> Rational {
    x.checked_div(y).expect("attempt to divide by zero")
}

/// x mod y = x − y·trunc(x/y), which has the sign of x, as for integers.
#[track_caller]
fn remainder(x: &Rational, y: &Rational) -> Rational {
    quotient(x, y).fract() * y
}

/// Applies a formula for the unreduced parts of a/b ∘ c/d; `None` if anything overflows a word.
#[inline]
fn in_words(
    x: &Rational,
    y: &Rational,
    formula: impl FnOnce(i64, i64, i64, i64) -> Option<(i64, i64)>,
) -> Option<Rational> {
    let ((a, b), (c, d)) = (x.to_i64_pair()?, y.to_i64_pair()?);
    let (numer, denom) = formula(a, b, c, d)?;
    Some(if denom == 1 {
        Rational::whole(numer)
    } else {
        reduced(numer, denom)
    })
}

fn reduced(numer: i64, denom: i64) -> Rational {
    // The gcd is at most the denominator, so it fits even when the numerator is `i64::MIN`.
    match numer
        .unsigned_abs()
        .gcd(&denom.unsigned_abs())
        .cast_signed()
    {
        1 => Rational::small(numer, denom),
        gcd => Rational::small(numer / gcd, denom / gcd),
    }
}

#[cold]
fn in_big(x: &Rational, y: &Rational, operation: fn(&Big, &Big) -> Big) -> Rational {
    operation(&x.as_big(), &y.as_big()).into()
}

impl Neg for &Rational {
    type Output = Rational;

    #[inline]
    fn neg(self) -> Rational {
        match self.to_i64_pair() {
            Some((numer, denom)) if numer != i64::MIN => Rational::small(-numer, denom),
            _ => self.as_big().negated().into(),
        }
    }
}

impl Neg for Rational {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        -&self
    }
}

#[inline]
fn with_integer(
    operation: fn(&Rational, &Rational) -> Rational,
) -> impl Fn(&Rational, &i64) -> Rational {
    move |x, &y| operation(x, &Rational::whole(y))
}

/// Implements an operator and its assigning form for every mix of values and references, and for
/// an integer on the right.
macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, $function:expr) => {
        operator!(@right Rational, $Op::$op, $Assign::$assign, $function);
        operator!(@right &Rational, $Op::$op, $Assign::$assign, $function);
        operator!(@right i64, $Op::$op, $Assign::$assign, with_integer($function));
    };
    (@right $Right:ty, $Op:ident::$op:ident, $Assign:ident::$assign:ident, $function:expr) => {
        operator!(@pair Rational, $Right, $Op::$op, $function);
        operator!(@pair &Rational, $Right, $Op::$op, $function);

        impl $Assign<$Right> for Rational {
            #[inline]
            fn $assign(&mut self, right: $Right) {
                *self = $function(self, &right);
            }
        }
    };
    (@pair $Left:ty, $Right:ty, $Op:ident::$op:ident, $function:expr) => {
        impl $Op<$Right> for $Left {
            type Output = Rational;

            #[inline]
            fn $op(self, right: $Right) -> Rational {
                $function(&self, &right)
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, sum);
operator!(Sub::sub, SubAssign::sub_assign, difference);
operator!(Mul::mul, MulAssign::mul_assign, product);
operator!(Div::div, DivAssign::div_assign, quotient);
operator!(Rem::rem, RemAssign::rem_assign, remainder);

macro_rules! fold {
    ($Fold:ident::$fold:ident, $start:expr, $operation:expr, $($Item:ty),*) => {$(
        impl<'a> $Fold<$Item> for Rational {
            fn $fold<I: Iterator<Item = $Item>>(items: I) -> Self {
                items.fold($start, $operation)
            }
        }
    )*};
}

fold!(Sum::sum, Self::ZERO, Add::add, Self, &'a Self);
fold!(Product::product, Self::ONE, Mul::mul, Self, &'a Self);

impl num_traits::Zero for Rational {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        Self::is_zero(self)
    }
}

impl num_traits::One for Rational {
    fn one() -> Self {
        Self::ONE
    }
}
