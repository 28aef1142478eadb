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
pub(super) fn text(json: &RawValue) -> Cow<'_, str> {
    match json.get() {
        "null" => "".into(),
        json if json.starts_with('"') => unescaped(&json[1..json.len() - 1]),
        json => json.into(),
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
    Some(text(serde_json::from_slice(key).ok()?).into_owned())
}

/// The inside of a string that serde has found well formed. Serde itself would refuse half of a
/// surrogate pair, which a reply that was cut off may end in, and takes three times as long.
fn unescaped(mut rest: &str) -> Cow<'_, str> {
    let mut text = String::new();
    while let Some(at) = memchr::memchr(b'\\', rest.as_bytes()) {
        text.reserve(rest.len());
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        if rest.starts_with(r"\u") {
            let units = std::iter::from_fn(|| {
                let (digits, after) = rest.strip_prefix(r"\u")?.split_at(4);
                rest = after;
                u16::from_str_radix(digits, 16).ok()
            });
            text.extend(
                char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)),
            );
            continue;
        }
        text.push(match rest.as_bytes()[1] {
            b'n' => '\n',
            b'r' => '\r',
            b't' => '\t',
            b'b' => '\u{8}',
            b'f' => '\u{c}',
            itself => itself.into(),
        });
        rest = &rest[2..];
    }
    if text.is_empty() {
        rest.into()
    } else {
        (text + rest).into()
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
