//! The content of one field, from a table or from JSON.

use std::borrow::Cow;

use make24_solver::Rational;
use serde_json::value::RawValue;

use super::reading::{Cards, Reading};
use super::{Parsed, cards, chat, json_error, number, pandas, raw};
use crate::error::excerpt;
use crate::fields::Lists;
use crate::row::{Answers, Label};
use crate::write::without_guard;
use crate::{Id, Kept, RowErrorKind};

#[derive(Clone, Copy, Debug)]
pub(super) enum Value<'a> {
    Cell(&'a str),
    /// Kept as written, so that a number never passes through a float.
    Json(&'a str),
}

impl<'a> Value<'a> {
    pub(super) fn is_empty(self) -> bool {
        match self {
            Self::Cell(text) => text.trim().is_empty(),
            Self::Json(json) => matches!(json, "null" | "\"\""),
        }
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::Json(json) if json.starts_with('['))
    }

    /// Whether it is a JSON list or object.
    pub(super) fn is_nested(self) -> bool {
        matches!(self, Self::Json(json) if json.starts_with(['[', '{']))
    }

    pub(super) fn is_number(self) -> bool {
        const LONGEST: usize = 40;
        let text = match self {
            Self::Cell(text) => text.trim(),
            Self::Json(json) => json.trim_matches('"'),
        };
        let is_numeric = |byte: u8| byte.is_ascii_digit() || b"'-+.,/eE".contains(&byte);
        text.len() <= LONGEST
            && text.bytes().all(is_numeric)
            && (text.parse::<f64>().is_ok() || self.target().is_ok())
    }

    pub(super) fn hand(self, reading: Reading) -> Parsed<Cards> {
        match self {
            Self::Json(json) if json.starts_with('[') => {
                let items = &json[1..json.len() - 1];
                if reading.is_literal()
                    && let Some(hand) = cards::naturals(items, |byte| matches!(byte, b',' | b' '))
                {
                    return Ok((hand, None));
                }
                let items = raw::items(json).map_err(|e| json_error(&e))?;
                reading.cards(items.into_iter().map(raw::text))
            }
            _ => {
                cards::hand(&self.text(), reading).map_err(|error| self.as_repr().unwrap_or(error))
            }
        }
    }

    /// The error for a field that could not be read, if it is as Python prints it.
    pub(super) fn as_repr(self) -> Option<RowErrorKind> {
        let text = self.text();
        pandas::is_repr(&text).then(|| RowErrorKind::Repr(excerpt(&text)))
    }

    pub(super) fn target(self) -> Parsed<Rational> {
        number::target(self.text().trim())
    }

    pub(super) fn answers(self, lists: Lists) -> Parsed<Answers> {
        match self {
            Self::Json(json) if self.is_nested() => chat::answers(json, lists),
            // A reply may itself be a list. Only in a cell is there no other way to write several.
            Self::Json(_) => chat::in_text(self.text(), Lists::Refused),
            Self::Cell(_) => chat::in_text(self.text(), lists),
        }
    }

    pub(super) fn id(self) -> Option<Id> {
        match self {
            Self::Cell(_) if self.is_empty() => None,
            _ => self.label().map(Id),
        }
    }

    pub(super) fn kept(self) -> Kept {
        Kept(self.label())
    }

    fn label(self) -> Option<Label> {
        Some(match self {
            Self::Json("null") => return None,
            // In JSON a raw line end can only be white space.
            Self::Json(json) if !json.starts_with('"') => {
                let line = json.lines().map(str::trim_start).collect();
                Label::Json(RawValue::from_string(line).ok()?)
            }
            _ => Label::Text(self.text().into_owned()),
        })
    }

    pub(super) fn text(self) -> Cow<'a, str> {
        match self {
            Self::Cell(text) => without_guard(text.trim()).into(),
            Self::Json(json) => raw::text(json),
        }
    }
}
