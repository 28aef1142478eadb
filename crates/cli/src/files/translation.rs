//! Why a row cannot be read, in another language than English.

use std::fmt::Display;

use make24_api::Language;
use make24_batch::RowErrorKind as Kind;
use make24_solver::HandError;

use crate::language::{chosen, worded};

/// The cause, with the flag that would help.
pub(super) fn translated(kind: &Kind) -> Option<String> {
    let language = Some(chosen()).filter(|&it| it != Language::English)?;
    let (name, found): (_, &dyn Display) = match kind {
        Kind::Card(error) => return Some(worded(HandError::from(error.clone())).to_string()),
        Kind::Hand(error) => return Some(worded(error.clone()).to_string()),
        Kind::CellCount { found, expected } => {
            return language.phrase(
                "row.cell_count",
                &[("found", found), ("expected", expected)],
            );
        }
        Kind::TooLong => ("too_long", &""),
        Kind::Encoding => ("encoding", &""),
        Kind::UnclosedQuote => ("unclosed_quote", &""),
        Kind::Json(cause) => ("json", cause),
        Kind::AmbiguousComma(found) => ("comma", found),
        Kind::AmbiguousPoint(found) => ("point", found),
        Kind::AmbiguousCells(found) => ("separators", found),
        Kind::AmbiguousFields { names, .. } => ("two_fields", &names.join("\n")),
        Kind::MissingField(found) => ("missing_field", found),
        Kind::MissingCards => ("missing_cards", &""),
        Kind::MissingAnswer => ("missing_answer", &""),
        Kind::Gap => ("gap", &""),
        Kind::Target(found) => ("target", found),
        Kind::Answer(found) => ("answer", found),
        Kind::ExtraCell(found) => ("extra_cell", found),
        Kind::MissingRows(found) => ("missing_rows", found),
        Kind::NestedCards(found) => ("nested_cards", found),
        Kind::NestedRows(found) => ("nested_rows", found),
        Kind::Repr(found) => ("repr", found),
        Kind::WholeTable => ("whole_table", &""),
        Kind::NotDigits(found) => ("not_digits", found),
        Kind::TwoTargets(found) => ("two_targets", found),
        _ => return None,
    };
    language.phrase(&format!("row.{name}"), &[("found", found)])
}
