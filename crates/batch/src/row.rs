//! What a readable row holds.

use std::fmt;
use std::hash::{Hash, Hasher};

use make24_solver::{Hand, Rational};
use serde_json::value::RawValue;

/// One puzzle of a file, with its answer if answers were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub(crate) line: u64,
    pub(crate) id: Option<Id>,
    pub(crate) content: Content,
}

impl Row {
    /// The most bytes that a row may take up, as UTF-8. A longer one is an error.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The line on which the row begins, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The row's own label, if it has one.
    pub fn id(&self) -> Option<&Id> {
        self.id.as_ref()
    }

    /// The cards, in the order given.
    pub fn hand(&self) -> &Hand {
        &self.content.hand
    }

    /// The target, if the row gives one.
    pub fn target(&self) -> Option<&Rational> {
        self.content.target.as_ref()
    }

    /// The answer as it was written. It is empty if its field was, and with
    /// [`Fields::puzzles`](crate::Fields::puzzles).
    pub fn answer(&self) -> &str {
        &self.content.answer
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub(crate) hand: Hand,
    pub(crate) target: Option<Rational>,
    pub(crate) answer: String,
}

/// A row's label, so that a result can be matched to its row. It is kept as it came, but for the
/// white space around a cell.
///
/// It displays as plain text. In [`write_json`](crate::write_json), one that came from JSON keeps
/// its type.
#[derive(Clone, Debug)]
pub struct Id(pub(crate) Label);

#[derive(Clone, Debug, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Label {
    Text(String),
    /// Any JSON value but a string, on one line.
    Json(Box<RawValue>),
}

impl Id {
    /// The label as text.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Label::Text(text) => text,
            Label::Json(json) => json.get(),
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Labels are equal when they read the same, so that `7` in JSON matches `7` in CSV.
impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Id {}

impl Hash for Id {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}
