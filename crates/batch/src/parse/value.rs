//! The content of one field, from a table or from JSON.

use std::borrow::Cow;

use make24_solver::{Hand, Rational};
use serde_json::value::RawValue;

use super::{Parsed, cards, chat, json_error, number, raw};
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

    pub(super) fn hand(self) -> Parsed<Hand> {
        match self {
            Self::Json(json) if json.starts_with('[') => {
                let items = &json[1..json.len() - 1];
                if let Some(hand) = cards::naturals(items, |byte| matches!(byte, b',' | b' ')) {
                    return Ok(hand);
                }
                let items = raw::items(json).map_err(|e| json_error(&e))?;
                cards::collect(items.into_iter().map(|item| Value::Json(item).card()))
            }
            _ => cards::hand(&self.text()),
        }
    }

    pub(super) fn card(self) -> Parsed<Rational> {
        if self.is_empty() {
            return Err(RowErrorKind::Gap);
        }
        number::card(self.text().trim())
    }

    pub(super) fn target(self) -> Parsed<Rational> {
        number::target(self.text().trim())
    }

    pub(super) fn answers(self, allows_lists: bool) -> Parsed<Answers> {
        match self {
            Self::Json(json) if self.is_nested() => chat::answers(json, allows_lists),
            _ => Ok(Answers::One(self.text().into_owned())),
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
