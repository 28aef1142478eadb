//! Why a row could not be read.

use make24_solver::{CardError, HandError};
use thiserror::Error;

use crate::row::Labels;
use crate::{Id, Kept, Purpose, Row};

/// A row that could not be read. The rows around it are unaffected.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {}: {}", .0.line, .0.kind)]
pub struct RowError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: u64,
    labels: Labels,
    kind: RowErrorKind,
}

/// The cause of a [`RowError`]. Texts quoted from the row are cut to a few dozen characters.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RowErrorKind {
    /// The row is longer than [`Row::MAX_BYTES`].
    #[error("the row is longer than {} MiB", Row::MAX_BYTES >> 20)]
    TooLong,
    /// A field that is read has bytes that are not text in the file's encoding.
    #[error("the row is not valid text; save the file as UTF-8")]
    Encoding,
    /// A quoted cell never ends.
    #[error("a quote is opened and never closed")]
    UnclosedQuote,
    /// The row is not valid JSON, for this reason.
    #[error("the row is not valid JSON: {0}")]
    Json(String),
    /// The row does not line up with the header.
    #[error("{}", cell_count(*found, *expected))]
    CellCount {
        /// The cells in the row.
        found: usize,
        /// The cells in the header.
        expected: usize,
    },
    /// The comma in this text may be part of a number or may separate two.
    #[error(
        "the comma in `{0}` is ambiguous: it may be a decimal comma, mark thousands \
         or separate two numbers; write decimals with a point and keep to one separator"
    )]
    AmbiguousComma(String),
    /// Among semicolons or decimal commas, the point in this number may mark thousands.
    #[error(
        "the point in `{0}` is ambiguous: among semicolons or decimal commas it may mark \
         thousands; leave it out if it does, and add a 0 at the end if it does not"
    )]
    AmbiguousPoint(String),
    /// Without a header, this text may be cards or may be something else.
    #[error(
        "`{0}` mixes separators, so which numbers are cards is ambiguous; \
         keep to one separator, or add a header such as `id,cards,target`"
    )]
    AmbiguousCells(String),
    /// Two fields could serve the same purpose, and they disagree.
    #[error("the fields `{}` and `{}` differ, and which is meant is ambiguous", names[0], names[1])]
    AmbiguousFields {
        /// What both could be for.
        purpose: Purpose,
        /// Their names.
        names: [String; 2],
    },
    /// A field that was asked for by this name is not there.
    #[error("there is no field named `{0}`")]
    MissingField(String),
    /// No field has a name that cards go by.
    #[error(
        "there is no field named cards, hand, nums, numbers or puzzles, \
         and no columns such as card1, card2"
    )]
    MissingCards,
    /// There is no answer, not even an empty one.
    #[error(
        "there is no answer: it follows the cards after a tab, comma or semicolon, \
         or has a field named answer, expression, response or completion"
    )]
    MissingAnswer,
    /// An empty cell stands between two cards.
    #[error("a card is missing: an empty cell stands between the others")]
    Gap,
    /// Something among the cards is not one.
    #[error(transparent)]
    Card(CardError),
    /// There are no cards, or too many.
    #[error(transparent)]
    Hand(HandError),
    /// This target is not a number.
    #[error("the target `{0}` is not a number")]
    Target(String),
    /// This answer is not text.
    #[error("the answer `{0}` is not text")]
    Answer(String),
    /// Without a header, this cell follows the answer.
    #[error("the cell `{0}` follows the answer; an answer that holds the separator needs quotes")]
    ExtraCell(String),
    /// There is no list of rows at this path.
    #[error("there is no JSON list at `{0}`")]
    MissingRows(String),
    /// The cards are not a field of the row, but lie deeper in it, at this path.
    #[error("the cards are not a field of the row, but seem to be inside it at `{0}`")]
    NestedCards(String),
    /// What was taken for a row holds a list of rows, at this path.
    #[error("this is not a row, but seems to hold a list of them at `{0}`")]
    NestedRows(String),
    /// This text is a list or a dictionary as Python prints it, which pandas puts in a CSV cell.
    #[error("`{0}` is Python's repr, not JSON")]
    Repr(String),
    /// What was taken for a row is a whole table, as pandas' `to_json()` writes it by default.
    #[error("this is not a row, but a whole table as pandas' to_json() writes it")]
    WholeTable,
    /// Each digit was to be a card, but this text has more than digits and card letters.
    #[error("each digit is to be a card, but `{0}` holds more than digits; save the hands as text")]
    NotDigits(String),
    /// The last card was to be the target, but the field with this name gives another.
    #[error("the last card is not the target that the field `{0}` gives")]
    TwoTargets(String),
}

impl RowError {
    pub(crate) fn new(line: u64, kind: RowErrorKind) -> Self {
        Self::labelled(line, Labels::default(), kind)
    }

    pub(crate) fn labelled(line: u64, labels: Labels, kind: RowErrorKind) -> Self {
        Self(Box::new(Details { line, labels, kind }))
    }

    /// The line on which the row begins, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The row's own label, if that much could be read.
    pub fn id(&self) -> Option<&Id> {
        self.0.labels.id.as_ref()
    }

    /// The row's [kept fields](Row::kept), as far as they could be read.
    pub fn kept(&self) -> &[Kept] {
        &self.0.labels.kept
    }

    /// What is wrong. Its `Display` is this error's without the line.
    pub fn kind(&self) -> &RowErrorKind {
        &self.0.kind
    }

    /// A stable name for the cause, such as `ambiguous_comma`.
    pub fn code(&self) -> &'static str {
        match self.kind() {
            RowErrorKind::TooLong => "row_too_long",
            RowErrorKind::Encoding => "bad_encoding",
            RowErrorKind::UnclosedQuote => "unclosed_quote",
            RowErrorKind::Json(_) | RowErrorKind::Repr(_) => "bad_json",
            RowErrorKind::CellCount { .. } => "cell_count",
            RowErrorKind::ExtraCell(_) => "extra_cell",
            RowErrorKind::AmbiguousComma(_) => "ambiguous_comma",
            RowErrorKind::AmbiguousPoint(_) => "ambiguous_point",
            RowErrorKind::AmbiguousCells(_) => "ambiguous_cells",
            RowErrorKind::AmbiguousFields { .. } | RowErrorKind::TwoTargets(_) => {
                "ambiguous_fields"
            }
            RowErrorKind::MissingField(_) | RowErrorKind::MissingRows(_) => "missing_field",
            RowErrorKind::MissingCards
            | RowErrorKind::WholeTable
            | RowErrorKind::NestedCards(_)
            | RowErrorKind::NestedRows(_) => "missing_cards",
            RowErrorKind::MissingAnswer => "missing_answer",
            RowErrorKind::Gap | RowErrorKind::NotDigits(_) | RowErrorKind::Card(_) => "bad_card",
            RowErrorKind::Hand(_) => "bad_hand",
            RowErrorKind::Target(_) => "bad_target",
            RowErrorKind::Answer(_) => "bad_answer",
        }
    }
}

fn cell_count(found: usize, expected: usize) -> String {
    let cells = if found == 1 { "cell" } else { "cells" };
    let count = format!("the row has {found} {cells} but the header has {expected}");
    if found > expected {
        count + "; a cell with a separator or a decimal comma needs quotes"
    } else {
        count
    }
}

/// As much of `text` as a message should quote, on one line.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = chars.by_ref().take(LENGTH).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
