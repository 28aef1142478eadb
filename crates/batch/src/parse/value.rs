//! The content of one field, from a table or from JSON.

use std::borrow::Cow;

use make24_solver::{Hand, Rational};
use serde_json::value::RawValue;

use super::{Parsed, cards, json_error, number};
use crate::error::excerpt;
use crate::row::Label;
use crate::write::without_guard;
use crate::{Id, RowErrorKind};

#[derive(Clone, Copy, Debug)]
pub(super) enum Value<'a> {
    Cell(&'a str),
    /// Kept as written, so that a number never passes through a float.
    Json(&'a RawValue),
}

impl<'a> Value<'a> {
    pub(super) fn is_empty(self) -> bool {
        match self {
            Self::Cell(text) => text.trim().is_empty(),
            Self::Json(json) => matches!(json.get(), "null" | "\"\""),
        }
    }

    pub(super) fn hand(self) -> Parsed<Hand> {
        match self {
            Self::Json(json) if json.get().starts_with('[') => {
                let items = &json.get()[1..json.get().len() - 1];
                if let Some(hand) = cards::naturals(items, |byte| matches!(byte, b',' | b' ')) {
                    return Ok(hand);
                }
                let items: Vec<&RawValue> =
                    serde_json::from_str(json.get()).map_err(|e| json_error(&e))?;
                cards::collect(items.into_iter().map(|item| Value::Json(item).card()))
            }
            _ => cards::hand(&self.text()?),
        }
    }

    pub(super) fn card(self) -> Parsed<Rational> {
        if self.is_empty() {
            return Err(RowErrorKind::Gap);
        }
        number::card(self.text()?.trim())
    }

    pub(super) fn target(self) -> Parsed<Rational> {
        number::target(self.text()?.trim())
    }

    pub(super) fn answer(self) -> Parsed<String> {
        match self {
            Self::Json(json) if json.get().starts_with(['[', '{']) => {
                Err(RowErrorKind::Answer(excerpt(json.get())))
            }
            _ => Ok(self.text()?.into_owned()),
        }
    }

    pub(super) fn id(self) -> Option<Id> {
        let label = match self {
            Self::Cell(_) if self.is_empty() => return None,
            Self::Json(json) if json.get() == "null" => return None,
            // In JSON a raw line end can only be white space.
            Self::Json(json) if !json.get().starts_with('"') => {
                Label::Json(RawValue::from_string(json.get().replace('\n', "")).ok()?)
            }
            _ => Label::Text(self.text().ok()?.into_owned()),
        };
        Some(Id(label))
    }

    /// A JSON string without its escapes, nothing for `null`, and anything else as it stands.
    fn text(self) -> Parsed<Cow<'a, str>> {
        let json = match self {
            Self::Cell(text) => return Ok(without_guard(text.trim()).into()),
            Self::Json(json) => json.get(),
        };
        Ok(match json.strip_prefix('"') {
            Some(string) if !string.contains('\\') => string[..string.len() - 1].into(),
            Some(_) => Cow::Owned(serde_json::from_str(json).map_err(|e| json_error(&e))?),
            None if json == "null" => "".into(),
            None => json.into(),
        })
    }
}
