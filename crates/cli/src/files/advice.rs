//! What to tell the user about a file, and the flag that would help.

use std::fmt::{self, Display};
use std::io::Read;

use make24_api::{Rational, Setup, joined_cards, rounded_from};
use make24_batch::{Doubt as RowDoubt, Purpose, Reader, Row, RowErrorKind};

use super::summary::{Doubt, Summary};
use crate::output::joined;

/// The library's message for a bad row, and the flag that would help.
pub(super) fn explained(kind: &RowErrorKind) -> impl Display {
    fmt::from_fn(move |f| {
        let advice = match kind {
            RowErrorKind::MissingCards => "name another with --cards-field",
            RowErrorKind::MissingAnswer => "name another with --answer-field",
            RowErrorKind::NestedCards(path) => &format!("give --cards-field {path}"),
            RowErrorKind::NestedRows(path) => &format!("give --rows-field {path}"),
            RowErrorKind::MissingRows(_) => "--rows-field takes the path of a list, such as a.b",
            RowErrorKind::Answer(_) => "give --answer-field the path of the text, such as a.0.b",
            RowErrorKind::TooLong => "if it is JSON with the rows inside it, give --rows-field",
            RowErrorKind::Encoding => "or name its encoding, as with --encoding gbk",
            RowErrorKind::ExtraCell(_) => "or name the columns, as with --columns cards,answer,-",
            RowErrorKind::AmbiguousCells(_) => "--columns can stand in for a header",
            RowErrorKind::AmbiguousFields { purpose, .. } => match purpose {
                Purpose::Cards => "choose with --cards-field",
                Purpose::Target => "choose with --target-field",
                _ => "choose with --answer-field",
            },
            _ => return kind.fmt(f),
        };
        write!(f, "{kind}; {advice}")
    })
}

/// Notes each sign that a readable row, which has been given this target, was meant otherwise.
pub(super) fn about_row(row: &Row, target: &Rational, setup: &Setup, summary: &mut Summary) {
    let (line, hand) = (row.line(), row.hand());
    let is_default = row.target().is_none() && setup.target.is_none();
    summary.has_default_target |= is_default;
    if let [card] = &hand[..] {
        summary.notice(Doubt::JoinedCards, || {
            let advice = "for several cards, put spaces between them";
            joined_cards(&card.to_string())
                .map(|_| format!("{card} on line {line} is one card; {advice}"))
        });
    }
    if !target.is_integer() {
        summary.notice(Doubt::RoundedTarget, || {
            let (exact, digits) = rounded_from(target)?;
            Some(format!("the target {digits} on line {line} is read exactly, but looks like a rounded {exact}"))
        });
    }
    for doubt in row.doubts() {
        let mut note =
            |doubt, text: fmt::Arguments| summary.notice(doubt, || Some(text.to_string()));
        match (doubt, &setup.target) {
            (RowDoubt::UnreadNumbers(names), None) => note(
                Doubt::UnreadNumbers,
                format_args!(
                    "line {line} has the default target, {target}, and numbers that were not read, in: \
                 {names}; if one is the target, name it with --target-field"
                ),
            ),
            (RowDoubt::LastCard, None) if hand.len() > setup.preset.size() => note(
                Doubt::LastCard,
                format_args!(
                    "line {line} has {} cards and the default target, {target}; if its last number is \
                 the target, give --columns {}",
                    hand.len(),
                    card_columns(row),
                ),
            ),
            (RowDoubt::TargetByPlace, Some(given)) if given != target => note(
                Doubt::TargetByPlace,
                format_args!(
                    "the {target} on line {line} was taken for its target, in place of --target \
                 {given}; if it is something else, name the columns, as with --columns cards,-,answer"
                ),
            ),
            (RowDoubt::Point(number), _) => note(
                Doubt::Point,
                format_args!(
                    "the point in {number} on line {line} was read as a decimal point; if it marks \
                 thousands, leave it out"
                ),
            ),
            _ => {}
        }
    }
}

/// The names of the columns of a row whose last card is really its target.
fn card_columns(row: &Row) -> impl Display {
    let cards = (1..row.hand().len()).map(|number| format!("card{number}"));
    let answer = (!row.answer().is_empty()).then(|| "answer".into());
    Vec::from_iter(cards.chain(["target".into()]).chain(answer)).join(",")
}

/// Notes what the reader passed over.
pub(super) fn about_file(reader: &Reader<impl Read>, summary: &mut Summary) {
    summary.comments = reader.comments();
    summary.notice(Doubt::Titles, || match reader.titles() {
        [] => None,
        [line] => Some(format!("line {line} was taken for a title")),
        lines => Some(format!(
            "lines {} were taken for titles",
            joined(lines, ", ")
        )),
    });
    if summary.has_default_target && !reader.unread_numbers().is_empty() {
        let names = reader
            .unread_numbers()
            .join(", ")
            .replace(char::is_control, " ");
        summary.notice(Doubt::UnreadNumbers, || {
            Some(format!(
                "the target is the default, and numbers beside the rows were not read, in: {names}; \
                 if one is the target, give it with --target"
            ))
        });
    }
}
