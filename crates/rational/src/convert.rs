//! Conversions to and from integers and floats.

use std::error::Error;
use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::float::FloatCore;
use num_traits::{One, ToPrimitive, Zero};

use crate::Rational;
use crate::big::Big;

/// The error of a conversion that could not be exact: a fraction or too large a number to an
/// integer type, or NaN or an infinity to a [`Rational`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConversionError;

impl fmt::Display for ConversionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value cannot be held exactly in the type that it is converted to")
    }
}

impl Error for ConversionError {}

impl Rational {
    /// The nearest `f64`, with ties to even; an infinity if the value is too large for one.
    pub fn to_f64(&self) -> f64 {
        const EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match self.to_i64_pair() {
            Some((numer, denom)) if numer.unsigned_abs().max(denom.unsigned_abs()) <= EXACT => {
                numer as f64 / denom as f64
            }
            _ if self.is_negative() => -nearest_f64(&self.abs().as_big()),
            _ => nearest_f64(&self.as_big()),
        }
    }
}

/// Rounds a positive value once, to a whole number of the float's last places.
fn nearest_f64(Big { numer, denom }: &Big) -> f64 {
    const FRACTION_BITS: i64 = 52;
    const LEAST_PLACE: i64 = -1074;
    let in_units_of = |place: i64| (numer << (-place).max(0), denom << place.max(0));

    let estimate = numer.bits().cast_signed() - denom.bits().cast_signed();
    let (top, bottom) = in_units_of(estimate);
    let leading_place = estimate - i64::from(top < bottom);
    if leading_place >= i64::from(f64::MAX_EXP) {
        return f64::INFINITY;
    }
    let last_place = (leading_place - FRACTION_BITS).max(LEAST_PLACE);
    let (top, bottom) = in_units_of(last_place);
    let (units, rest) = top.div_rem(&bottom);
    let round_up = rest * 2 + u8::from(units.is_odd()) > bottom;
    let units = units.to_u64().expect("at most 53 bits") + u64::from(round_up);
    // Adding lets the leading bit, and any carry out of the rounding, flow into the exponent.
    f64::from_bits(((last_place - LEAST_PLACE) << FRACTION_BITS).cast_unsigned() + units)
}

impl From<BigInt> for Rational {
    fn from(numer: BigInt) -> Self {
        Big {
            numer,
            denom: BigInt::one(),
        }
        .into()
    }
}

impl From<&Self> for Rational {
    #[inline]
    fn from(value: &Self) -> Self {
        value.clone()
    }
}

impl TryFrom<&Rational> for BigInt {
    type Error = ConversionError;

    fn try_from(value: &Rational) -> Result<Self, ConversionError> {
        value
            .is_integer()
            .then(|| value.numer())
            .ok_or(ConversionError)
    }
}

/// The float's exact binary value, so `0.1` is not 1/10. Parse text to get the decimal's value.
impl TryFrom<f64> for Rational {
    type Error = ConversionError;

    fn try_from(value: f64) -> Result<Self, ConversionError> {
        if !value.is_finite() {
            return Err(ConversionError);
        }
        if value.is_zero() {
            return Ok(Self::ZERO);
        }
        let (mantissa, exponent, sign) = value.integer_decode();
        let scale = Self::whole(2).pow(exponent.into()).expect("2 is not 0");
        Ok(Self::from(mantissa) * Self::from(sign) * scale)
    }
}

macro_rules! integers {
    ($($Int:ty)*) => {$(
        impl From<$Int> for Rational {
            #[inline]
            fn from(value: $Int) -> Self {
                value.to_i64().map_or_else(|| BigInt::from(value).into(), Self::whole)
            }
        }

        impl From<&$Int> for Rational {
            #[inline]
            fn from(value: &$Int) -> Self {
                Self::from(*value)
            }
        }

        impl TryFrom<&Rational> for $Int {
            type Error = ConversionError;

            fn try_from(value: &Rational) -> Result<Self, ConversionError> {
                match value.to_i64() {
                    Some(whole) => Self::try_from(whole).ok(),
                    None => Self::try_from(BigInt::try_from(value)?).ok(),
                }
                .ok_or(ConversionError)
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
