//! One JSON value as a row: an object of fields, or just a hand.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::Columns;
use super::value::Value;
use super::{Labelled, Parsed};
use crate::row::Content;
use crate::{Fields, RowErrorKind};

/// Reads objects, working out what their keys mean only when those differ from the last one's.
#[derive(Debug, Default)]
pub(super) struct Objects {
    columns: Option<Columns>,
}

impl Objects {
    pub(super) fn row(&mut self, text: &str, fields: &Fields) -> Labelled {
        if !text.trim_start().starts_with('{') {
            return (None, bare_hand(text, fields));
        }
        let entries = match serde_json::from_str(text) {
            Ok(Entries(entries)) => entries,
            Err(error) => return (None, Err(json_error(&error))),
        };
        let keys = || entries.iter().map(|(Key(key), _)| &**key);
        self.columns.take_if(|last| !keys().eq(last.names()));
        let find = || Columns::new(keys().map(str::to_owned).collect(), fields);
        let columns = self.columns.get_or_insert_with(find);
        columns.row(|at| Value::Json(entries[at].1))
    }
}

/// What serde found wrong, without a position that would be counted from the row's start.
pub(crate) fn json_error(error: &serde_json::Error) -> RowErrorKind {
    let mut reason = error.to_string();
    reason.truncate(reason.rfind(" at line ").unwrap_or(reason.len()));
    RowErrorKind::Json(reason)
}

fn bare_hand(text: &str, fields: &Fields) -> Parsed<Content> {
    let json: &RawValue = serde_json::from_str(text).map_err(|error| json_error(&error))?;
    if let Some(name) = fields.chosen().next() {
        Err(RowErrorKind::MissingField(name.to_owned()))
    } else if !json.get().starts_with(['[', '"']) {
        Err(RowErrorKind::MissingCards)
    } else if fields.wants_answer {
        Err(RowErrorKind::MissingAnswer)
    } else {
        Ok(Content {
            hand: Value::Json(json).hand()?,
            target: None,
            answer: String::new(),
        })
    }
}

/// An object's entries in order, repeated keys included.
struct Entries<'a>(Vec<(Key<'a>, &'a RawValue)>);

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
