#![doc = include_str!("../README.md")]

mod arithmetic;
mod big;
mod convert;
mod decimal;
mod notation;
mod parse;
mod rational;
#[cfg(feature = "serde")]
mod serde;

pub use num_bigint::BigInt;

pub use arithmetic::DivisionByZero;
pub use convert::ConversionError;
pub use decimal::{Repeating, Rounded};
pub use notation::Notation;
pub use parse::{ParseRationalError, ParseRationalErrorKind};
pub use rational::Rational;
