//! Exact rational numbers.

mod arithmetic;
mod big;
mod convert;
mod parse;
mod rational;

pub use num_bigint::BigInt;

pub use arithmetic::DivisionByZero;
pub use convert::ConversionError;
pub use parse::{ParseRationalError, ParseRationalErrorKind};
pub use rational::Rational;
