//! One JSON value as a row: an object or a list of fields, or just a hand.

use std::borrow::Cow;
use std::io;

use serde_json::value::RawValue;

use super::columns::Columns;
use super::python::Quoted;
use super::raw::{entries, items, json_error};
use super::value::Value;
use super::{Labelled, Parsed, pandas, plain};
use crate::row::{Content, Labels};
use crate::{Fields, RowErrorKind};

/// Reads objects, working out what their keys mean only when those differ from the last one's.
#[derive(Debug, Default)]
pub(super) struct Objects {
    columns: Option<Columns>,
}

impl Objects {
    pub(super) fn row(&mut self, text: &str, fields: &Fields) -> Labelled {
        let row = self.strict_row(text, fields).or_else(|error| {
            let quoted = io::read_to_string(Quoted::new(text.as_bytes()));
            self.strict_row(&quoted.map_err(|_| error)?, fields)
        });
        row.unwrap_or_else(|error| (Labels::default(), Err(json_error(&error))))
    }

    fn strict_row(&mut self, text: &str, fields: &Fields) -> serde_json::Result<Labelled> {
        let has_names = || !fields.columns.is_empty() || fields.chosen().next().is_some();
        let entries = match text.trim_start().as_bytes() {
            [b'{', ..] => entries(text)?,
            [b'[', ..] if has_names() => {
                let items = items(text)?;
                let (found, expected) = (items.len(), fields.columns.len());
                if expected > 0 && found != expected {
                    let kind = RowErrorKind::CellCount { found, expected };
                    return Ok((Labels::default(), Err(kind)));
                }
                let given = |at: usize| fields.columns.get(at).map(Cow::from);
                let name = |at| given(at).unwrap_or_else(|| at.to_string().into());
                (0..).map(name).zip(items).collect()
            }
            _ => {
                let json = serde_json::from_str::<&RawValue>(text)?.get();
                if fields.hand.is_some() && json.starts_with('"') {
                    return Ok(plain::row(&Value::Json(json).text(), fields));
                }
                return Ok((Labels::default(), bare_hand(json, fields)));
            }
        };
        let keys = || entries.iter().map(|(key, _)| &**key);
        self.columns.take_if(|last| !keys().eq(last.names()));
        let find = || Columns::new(keys().map(str::to_owned).collect(), fields);
        let columns = self.columns.get_or_insert_with(find);
        Ok(match columns.row(|at| Value::Json(entries[at].1)) {
            (_, Err(_)) if pandas::is_table(&entries) => {
                (Labels::default(), Err(RowErrorKind::WholeTable))
            }
            row => row,
        })
    }
}

fn bare_hand(json: &str, fields: &Fields) -> Parsed<Content> {
    if let Some(name) = fields.chosen().next() {
        Err(RowErrorKind::MissingField(name.to_owned()))
    } else if !json.starts_with(['[', '"']) {
        Err(RowErrorKind::MissingCards)
    } else if fields.wants_answer {
        Err(RowErrorKind::MissingAnswer)
    } else {
        let (hand, target) = Value::Json(json).hand(fields.reading)?;
        Ok(Content::by_place(hand, target, true))
    }
}
