//! What a readable row holds.

use std::fmt;
use std::hash::{Hash, Hasher};

use make24_solver::{Hand, Rational};
use serde_json::value::RawValue;

use crate::Doubt;

/// One puzzle of a file, with its answer if answers were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub(crate) line: u64,
    pub(crate) labels: Labels,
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
        self.labels.id.as_ref()
    }

    /// The fields that [`Fields::with_kept`](crate::Fields::with_kept) asked for, in that order.
    pub fn kept(&self) -> &[Kept] {
        &self.labels.kept
    }

    /// The cards, in the order given.
    pub fn hand(&self) -> &Hand {
        &self.content.hand
    }

    /// The target, if the row gives one.
    pub fn target(&self) -> Option<&Rational> {
        self.content.target.as_ref()
    }

    /// The answer as it was written, or the last thing that the assistant says in a chat. It is
    /// empty if its field was, and with [`Fields::puzzles`](crate::Fields::puzzles).
    pub fn answer(&self) -> &str {
        self.answers().next().map_or("", |(_, answer)| answer)
    }

    /// Each answer, with its index if the row has a [list](crate::Fields::with_answer_lists) of
    /// them. There is always at least one: an empty list gives an empty answer.
    pub fn answers(&self) -> impl Iterator<Item = (Option<usize>, &str)> {
        let answers = self.content.answers.as_slice();
        let is_list = matches!(self.content.answers, Answers::Several(_));
        (answers.iter().enumerate())
            .map(move |(index, answer)| (is_list.then_some(index), &**answer))
    }

    /// The signs that the row may not mean what it was read as.
    pub fn doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.content.doubt.iter().chain(&self.content.point)
    }
}

/// What is passed through to a row's result, even if the row is bad.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Labels {
    pub(crate) id: Option<Id>,
    pub(crate) kept: Vec<Kept>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Content {
    pub(crate) hand: Hand,
    pub(crate) target: Option<Rational>,
    pub(crate) answers: Answers,
    /// About the target, or the lack of one.
    pub(crate) doubt: Option<Doubt>,
    /// About a point that may mark thousands.
    pub(crate) point: Option<Doubt>,
}

impl Content {
    /// The content of a row whose parts have no names. `in_cells` says that more than a space
    /// stands between the cards.
    pub(crate) fn by_place(hand: Hand, target: Option<Rational>, in_cells: bool) -> Self {
        const KING: u8 = 13;
        let stands_out =
            |last: &Rational| *last > KING.into() && hand.iter().all(|card| card <= last);
        let doubt = match target {
            Some(_) => Some(Doubt::TargetByPlace),
            None => (in_cells || hand.last().is_some_and(stands_out)).then_some(Doubt::LastCard),
        };
        Self {
            hand,
            target,
            answers: Answers::default(),
            doubt,
            point: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    One(String),
    Several(Vec<String>),
}

impl Answers {
    pub(crate) fn as_slice(&self) -> &[String] {
        match self {
            Self::One(answer) => std::slice::from_ref(answer),
            Self::Several(answers) => answers,
        }
    }
}

impl Default for Answers {
    fn default() -> Self {
        Self::One(String::new())
    }
}

/// A field that is copied to a row's result. It displays as plain text, and one that came from
/// JSON serialises with its type.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Kept(pub(crate) Option<Label>);

impl Kept {
    pub(crate) fn as_str(&self) -> &str {
        self.0.as_ref().map_or("", Label::as_str)
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A row's label, so that a result can be matched to its row. It is kept as it came, but for the
/// white space around a cell.
///
/// It displays as plain text. In [`write_json`](crate::write_json), one that came from JSON keeps
/// its type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub(crate) Label);

#[derive(Clone, Debug, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Label {
    Text(String),
    /// Any JSON value but a string, on one line.
    Json(Box<RawValue>),
}

impl Label {
    fn as_str(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Json(json) => json.get(),
        }
    }
}

impl Id {
    /// The label as text.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Labels are equal when they read the same, so that `7` in JSON matches `7` in CSV.
impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Label {}

impl Hash for Label {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}
