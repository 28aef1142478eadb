//! Takes JSON apart one level at a time, and leaves each piece as it was written.

use std::borrow::Cow;

use serde::de::{Error as _, IgnoredAny};
use serde_json::{Deserializer, Error};

use crate::RowErrorKind;

/// An object's keys and values in order, repeated keys included.
type Entries<'a> = Vec<(Cow<'a, str>, &'a str)>;

/// What serde found wrong, without a position that would be counted from the row's start.
pub(crate) fn json_error(error: &serde_json::Error) -> RowErrorKind {
    let mut reason = error.to_string();
    reason.truncate(reason.rfind(" at line ").unwrap_or(reason.len()));
    RowErrorKind::Json(reason)
}

/// A string without its escapes, nothing for `null`, and anything else as it stands.
pub(super) fn text(json: &str) -> Cow<'_, str> {
    match json {
        "null" => "".into(),
        json if json.starts_with('"') => unescaped(&json[1..json.len() - 1]),
        json => json.into(),
    }
}

pub(super) fn items(list: &str) -> serde_json::Result<Vec<&str>> {
    members(list, ['[', ']'], value)
}

pub(super) fn entries(object: &str) -> serde_json::Result<Entries<'_>> {
    members(object, ['{', '}'], |rest| {
        let key = value(rest).filter(|key| key.starts_with('"'))?;
        *rest = rest.strip_prefix(':')?;
        Some((text(key), value(rest)?))
    })
}

/// What stands between two brackets. Serde's `RawValue` would do, but scans every reply twice.
fn members<'a, T>(
    json: &'a str,
    [open, close]: [char; 2],
    member: impl Fn(&mut &'a str) -> Option<T>,
) -> serde_json::Result<Vec<T>> {
    let read = || {
        let mut rest = json
            .trim_ascii()
            .strip_prefix(open)?
            .strip_suffix(close)?
            .trim_ascii();
        let mut members = Vec::new();
        while !rest.is_empty() {
            if !members.is_empty() {
                rest = rest.strip_prefix(',')?;
            }
            members.push(member(&mut rest)?);
        }
        Some(members)
    };
    read().ok_or_else(|| match serde_json::from_str::<IgnoredAny>(json) {
        Ok(_) => Error::custom(format_args!("expected `{open}`")),
        Err(error) => error,
    })
}

/// Takes one well-formed value, and the white space around it, off the front of `rest`.
pub(super) fn value<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let (value, after) = rest.split_at(values.byte_offset());
    *rest = after.trim_ascii_start();
    Some(value.trim_ascii_start())
}

/// The text of a key that is written with its quotes.
pub(crate) fn key_text(key: &[u8]) -> Option<String> {
    Some(text(value(&mut str::from_utf8(key).ok()?)?).into_owned())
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
