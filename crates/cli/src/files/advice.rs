//! What to tell the user about a file, and the flag that would help.

use std::fmt::{self, Display};
use std::io::Read;

use make24_api::{Rational, Setup, rounded_from};
use make24_batch::{Doubt as RowDoubt, Purpose, Reader, Row, RowErrorKind};

use super::summary::{Doubt, Summary};
use super::translation::translated;
use crate::output::{counted, joined};

/// How to have pandas write rows.
const RECORDS: &str =
    "save it with to_json(path, orient=\"records\", lines=True) or to_parquet(path)";

/// What the command line says about every row.
pub(super) struct Given {
    pub(super) setup: Setup,
    pub(super) has_hand: bool,
    pub(super) digits: bool,
}

/// The library's message for a bad row, and the flag that would help.
pub(super) fn explained(kind: &RowErrorKind, given: &Given) -> impl Display {
    fmt::from_fn(move |f| {
        if let Some(translation) = translated(kind) {
            return f.write_str(&translation);
        }
        let advice = match kind {
            RowErrorKind::MissingCards => "name another with --cards-field",
            RowErrorKind::MissingAnswer if given.has_hand => "name another with --answer-field",
            RowErrorKind::MissingAnswer => {
                "name another with --answer-field, or for answers to one hand give its cards before --input"
            }
            RowErrorKind::Card(card) if !given.digits && joined_cards(card.text()) => {
                "if each letter is a card, add --digits"
            }
            RowErrorKind::Repr(_) => &format!("write such cells with json.dumps, or {RECORDS}"),
            RowErrorKind::WholeTable => RECORDS,
            RowErrorKind::TwoTargets(_) => "if it is a card, leave out --target-last",
            RowErrorKind::ExtraCell(_) if given.has_hand => {
                "or name the columns, as with --columns target,answer,-"
            }
            RowErrorKind::NestedCards(path) => &format!("give --cards-field {path}"),
            RowErrorKind::NestedRows(path) => &format!("give --rows-field {path}"),
            RowErrorKind::MissingRows(_) => "--rows-field takes the path of a list, such as a.b",
            RowErrorKind::Answer(_) => "give --answer-field the path of the text, such as a.0.b",
            RowErrorKind::TooLong => &format!(
                "if it is JSON with the rows inside it, give --rows-field; if it is from pandas, {RECORDS}"
            ),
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

/// Whether a word that is no card, such as `A2QQ`, is several.
fn joined_cards(word: &str) -> bool {
    word.len() > 2
        && word
            .chars()
            .all(|c| c.is_ascii_digit() || "ATJQKatjqk".contains(c))
}

/// Notes each sign that a readable row, which has been given this target, was meant otherwise.
pub(super) fn about_row(row: &Row, target: &Rational, given: &Given, summary: &mut Summary) {
    let (line, hand, setup) = (row.line(), row.hand(), &given.setup);
    let is_default = row.target().is_none() && setup.target.is_none();
    summary.has_default_target |= is_default;
    if !given.has_hand {
        about_cards(row, given, summary);
    }
    if is_default && !given.has_hand && may_end_in_target(row, setup) {
        summary.notice(Doubt::LastCard, || {
            Some(format!(
                "line {line} has {} cards and the default target, {target}; if its last number is \
                 the target, add --target-last",
                hand.len(),
            ))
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
            (RowDoubt::ListNumber, None) => note(
                Doubt::ListNumber,
                format_args!(
                    "line {line} has the default target, {target}, and its first number was taken \
                     for an id; if that is the target, write `TARGET: ANSWER`"
                ),
            ),
            (RowDoubt::OwnCards, _) => note(
                Doubt::OwnCards,
                format_args!(
                    "line {line} has cards of its own, which were not used; to use them, give none before --input"
                ),
            ),
            (RowDoubt::TargetByPlace, Some(asked)) if asked != target => note(
                Doubt::TargetByPlace,
                format_args!(
                    "the {target} on line {line} was taken for its target, in place of --target \
                 {asked}; if it is something else, name the columns, as with --columns {}",
                    if given.has_hand {
                        "answer"
                    } else {
                        "cards,-,answer"
                    },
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

/// Notes a hand that is too small to be one.
fn about_cards(row: &Row, given: &Given, summary: &mut Summary) {
    let (line, hand, size) = (row.line(), row.hand(), given.setup.preset.size());
    if given.digits {
        return summary.notice(Doubt::LostZeros, || {
            (hand.len() < size).then(|| format!(
                "line {line} has {}, and the game deals {size}; if a spreadsheet took zeros off \
                 the front, save the hands as text",
                counted(hand.len() as u64, "card"),
            ))
        });
    }
    // In `1199,10` a target follows the digits.
    let card = match &hand[..] {
        [card] => card,
        [card, _] if card.to_i64().is_some_and(|card| card > 1000) => card,
        _ => return,
    };
    summary.notice(Doubt::JoinedCards, || {
        let as_target = match hand.len() == 1 && !row.answer().is_empty() {
            true => "; if it is the target, give the cards too, as in `check 4 4 4 4 --input FILE`",
            false => "",
        };
        let advice = "for several cards, put spaces between them or add --digits";
        Some(format!(
            "{card} on line {line} is one card; {advice}{as_target}"
        ))
    });
}

/// Whether the last card is one too many, stands out from the others, or is what the answer makes.
fn may_end_in_target(row: &Row, setup: &Setup) -> bool {
    const KING: u8 = 13;
    let [others @ .., _, last] = &row.hand()[..] else {
        return false;
    };
    let is_extra = || {
        row.hand().len() > setup.preset.size() && row.doubts().any(|it| *it == RowDoubt::LastCard)
    };
    let stands_out =
        || *last > KING.into() && row.hand().iter().rev().skip(1).all(|card| card < last);
    let is_made = || result_of(row.answer()).as_ref() == Some(last);
    let is_default = || setup.target().as_ref() == Ok(last);
    is_extra() || (others.len() > 1 && (stands_out() || (is_made() && !is_default())))
}

/// The number after the last `=`, if the text ends in one.
pub(crate) fn result_of(text: &str) -> Option<Rational> {
    text.rsplit_once('=')?.1.trim().parse().ok()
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
