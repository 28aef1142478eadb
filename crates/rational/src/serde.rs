//! A value is stored as its text, because no format's numbers can hold all of them.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use crate::Rational;

/// Writes a string such as `"-17/15"`.
impl Serialize for Rational {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Nearly every number is whole, and the formatting machinery would be most of its cost.
        match self.to_i64() {
            Some(whole) => serializer.serialize_str(itoa::Buffer::new().format(whole)),
            None => serializer.collect_str(self),
        }
    }
}

/// Reads a string as `str::parse` does, so one of at most [`Rational::MAX_TEXT_LEN`] bytes, or an
/// integer. A float is refused: it may already be rounded.
impl<'de> Deserialize<'de> for Rational {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(TextOrInteger)
        } else {
            deserializer.deserialize_str(TextOrInteger)
        }
    }
}

struct TextOrInteger;

impl Visitor<'_> for TextOrInteger {
    type Value = Rational;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"an integer, or a number in a string such as "-17/15" or "0.5""#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Rational, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E>(self, whole: i64) -> Result<Rational, E> {
        Ok(whole.into())
    }

    fn visit_u64<E>(self, whole: u64) -> Result<Rational, E> {
        Ok(whole.into())
    }

    fn visit_i128<E>(self, whole: i128) -> Result<Rational, E> {
        Ok(whole.into())
    }

    fn visit_u128<E>(self, whole: u128) -> Result<Rational, E> {
        Ok(whole.into())
    }
}
