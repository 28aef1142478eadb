//! Operators, expressions, values and steps are stored as their text.

use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};

use crate::extended::Grammar;
use crate::{Exact, Expr, Formula, FormulaStep, Op, Step};

macro_rules! written_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

macro_rules! read_from_text {
    ($($type:ty),*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

written_as_text!(Exact, Expr, Formula, FormulaStep, Op, Step);
read_from_text!(Exact, Expr, Op);

/// A factorial taken twice is written with brackets, so here `!!` is always a double factorial.
impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::read(&text, Grammar::of_answers([true; 4])).map_err(Error::custom)
    }
}
