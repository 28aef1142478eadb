//! One card or target, including the spellings that only files have.

use make24_solver::{Rational, parse_card, parse_number};

use super::Parsed;
use crate::RowErrorKind;
use crate::error::excerpt;

pub(super) fn card(text: &str) -> Parsed<Rational> {
    parse_card(text).or_else(|error| with_comma(text).unwrap_or(Err(RowErrorKind::Card(error))))
}

pub(super) fn target(text: &str) -> Parsed<Rational> {
    let refuse = || Err(RowErrorKind::Target(excerpt(text)));
    parse_number(text).or_else(|_| with_comma(text).unwrap_or_else(refuse))
}

/// The digits on either side of the only `mark` in a text such as `-1,5`.
pub(super) fn around(text: &str, mark: char) -> Option<(&str, &str)> {
    let (whole, places) = text.strip_prefix('-').unwrap_or(text).split_once(mark)?;
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    (is_digits(whole) && is_digits(places)).then_some((whole, places))
}

/// Refuses `2.000`. Spreadsheets separate cells with semicolons just where that is two thousand.
pub(super) fn among_semicolons(cell: &str) -> Parsed<()> {
    if has_doubtful_point(cell.trim()) {
        return Err(RowErrorKind::AmbiguousPoint(excerpt(cell)));
    }
    Ok(())
}

pub(super) fn has_doubtful_point(number: &str) -> bool {
    around(number, '.').is_some_and(may_mark_thousands)
}

/// Whether a cell of this row is a number such as `1,5`, between tabs, bars or quotes. Where that
/// is how decimals are written, a point marks thousands.
pub(crate) fn has_decimal_comma(row: &[u8]) -> bool {
    let is_decimal = |cell: &[u8]| {
        let parts = str::from_utf8(cell)
            .ok()
            .and_then(|cell| around(cell.trim(), ','));
        parts.is_some_and(|parts| !may_mark_thousands(parts))
    };
    let ends = memchr::memchr3_iter(b'\t', b'|', b'"', row).chain([row.len()]);
    let mut start = 0;
    let mut cells = ends.map(|end| &row[std::mem::replace(&mut start, end + 1)..end]);
    row.contains(&b',')
        && cells.any(|cell| cell.len() < row.len() && cell.contains(&b',') && is_decimal(cell))
}

fn may_mark_thousands((before, after): (&str, &str)) -> bool {
    before.len() <= 3 && before != "0" && after.len() == 3
}

/// Reads `1,5`.
fn with_comma(text: &str) -> Option<Parsed<Rational>> {
    if may_mark_thousands(around(text, ',')?) {
        return Some(Err(RowErrorKind::AmbiguousComma(excerpt(text))));
    }
    text.replace(',', ".").parse().ok().map(Ok)
}
