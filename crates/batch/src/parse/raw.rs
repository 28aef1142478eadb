//! Takes JSON apart one level at a time, and leaves each piece as it was written.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::RowErrorKind;

/// An object's keys and values in order, repeated keys included.
type Entries<'a> = Vec<(Cow<'a, str>, &'a RawValue)>;

/// What serde found wrong, without a position that would be counted from the row's start.
pub(crate) fn json_error(error: &serde_json::Error) -> RowErrorKind {
    let mut reason = error.to_string();
    reason.truncate(reason.rfind(" at line ").unwrap_or(reason.len()));
    RowErrorKind::Json(reason)
}

/// A string without its escapes, nothing for `null`, and anything else as it stands.
pub(super) fn text(json: &RawValue) -> serde_json::Result<Cow<'_, str>> {
    match json.get() {
        "null" => Ok("".into()),
        json if json.starts_with('"') => string(json),
        json => Ok(json.into()),
    }
}

pub(super) fn items(list: &str) -> serde_json::Result<Vec<&RawValue>> {
    serde_json::from_str(list)
}

pub(super) fn entries(object: &str) -> serde_json::Result<Entries<'_>> {
    let mut json = Deserializer::from_str(object);
    let entries = json.deserialize_map(EntriesVisitor)?;
    json.end().map(|()| entries)
}

/// The text of a key that is written with its quotes.
pub(crate) fn key_text(key: &[u8]) -> Option<String> {
    Some(string(str::from_utf8(key).ok()?).ok()?.into_owned())
}

/// A string without its quotes and escapes. Half of a surrogate pair, as a reply that was cut off
/// may end in, becomes a replacement character.
fn string(json: &str) -> serde_json::Result<Cow<'_, str>> {
    match json
        .strip_prefix('"')
        .and_then(|json| json.strip_suffix('"'))
    {
        Some(plain) if !plain.contains('\\') => Ok(plain.into()),
        _ => (serde_json::from_str(json))
            .or_else(|_| Deserializer::from_str(json).deserialize_bytes(LossyVisitor))
            .map(Cow::Owned),
    }
}

struct EntriesVisitor;

impl<'de> Visitor<'de> for EntriesVisitor {
    type Value = Entries<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        #[derive(serde::Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        let mut entries = Vec::new();
        while let Some((Key(key), value)) = map.next_entry()? {
            entries.push((key, value));
        }
        Ok(entries)
    }
}

struct LossyVisitor;

impl Visitor<'_> for LossyVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}
