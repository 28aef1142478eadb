//! Writes results, one row at a time.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use serde::Serialize;

use crate::Id;
use crate::filler::is_comment;
use crate::row::Label;

/// Before a cell, this tells a spreadsheet that it is text.
const GUARD: char = '\'';

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Writes one line of JSON Lines: an object with the `id`, if there is one, and then the fields of
/// `result`, none of which should be named `id`.
///
/// # Errors
///
/// When `out` fails, or `result` does not serialise as a struct or a map. Part of the line may
/// have been written by then.
pub fn write_json(mut out: impl Write, id: Option<&Id>, result: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Label>,
        #[serde(flatten)]
        result: T,
    }
    let id = id.map(|id| &id.0);
    serde_json::to_writer(&mut out, &Line { id, result })?;
    out.write_all(b"\n")
}

/// Writes one row of CSV that is safe to open in a spreadsheet.
///
/// A cell that would be run as a formula (`=1+1`, `-2/3`), turned into a date (`3/4`, `Mar-1`) or
/// changed as a number (`007`, `1.10`, `1e5`, `5%`, `$5`, 16 digits or more) gets an apostrophe
/// in front. A [`Reader`](crate::Reader) takes it off again. A first cell that would make the row a
/// comment is put in quotes.
///
/// ```
/// let mut out = Vec::new();
/// make24_batch::write_csv(&mut out, ["3 3 8 8", "=3*8", "a,b"])?;
/// assert_eq!(out, b"3 3 8 8,'=3*8,\"a,b\"\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// When `out` fails.
pub fn write_csv(mut out: impl Write, cells: impl IntoIterator<Item: Display>) -> io::Result<()> {
    let mut text = String::with_capacity(64);
    for (column, cell) in cells.into_iter().enumerate() {
        if column > 0 {
            out.write_all(b",")?;
        }
        text.clear();
        write!(text, "{cell}").map_err(io::Error::other)?;
        if needs_guard(&text) {
            text.insert(0, GUARD);
        }
        // Some spreadsheets cut at semicolons and tabs too, which could uncover a formula.
        let is_special = |byte| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n');
        if text.bytes().any(is_special) || (column == 0 && is_comment(text.as_bytes())) {
            write!(out, "\"{}\"", text.replace('"', "\"\""))?;
        } else {
            out.write_all(text.as_bytes())?;
        }
    }
    out.write_all(b"\n")
}

/// The text that [`write_csv`] was given, from the cell that it wrote.
pub(crate) fn without_guard(cell: &str) -> &str {
    let text = cell.strip_prefix(GUARD);
    text.filter(|text| needs_guard(text)).unwrap_or(cell)
}

fn needs_guard(cell: &str) -> bool {
    // Most cells are settled at a glance: they are empty, small numbers, or products.
    match cell.as_bytes() {
        [] | [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => return false,
        [b'0'..=b'9' | b'(', ..] if cell.contains('*') => return false,
        _ => {}
    }
    // Text that already looks guarded gets a second guard, so that it reads back as it was.
    let cell = cell.trim_start_matches(GUARD);
    let text = cell.trim();
    if cell.starts_with(['\t', '\r', '\n']) {
        return true;
    }
    if let Some(survives) = survives_as_number(text) {
        return !survives;
    }
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || resembles_amount(text)
        || resembles_date(text)
}

/// Whether a spreadsheet shows this number as it is written; `None` if it is not a number.
fn survives_as_number(text: &str) -> Option<bool> {
    const PRECISION: usize = 15;
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit()) || unsigned.parse::<f64>().is_err() {
        return None;
    }
    let has_leading_zero = matches!(unsigned.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let has_trailing_zero = unsigned.contains('.') && unsigned.ends_with(['0', '.']);
    let has_idle_digits = has_leading_zero || has_trailing_zero || text == "-0";
    Some(unsigned.len() <= PRECISION && !has_idle_digits && !unsigned.contains(['e', 'E']))
}

/// A percentage, a sum of money, or digits in groups.
fn resembles_amount(text: &str) -> bool {
    let is_unit = |c| matches!(c, '%' | '％' | '$' | '€' | '£' | '¥' | '￥' | '₹' | '₩');
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let number = text.trim_matches(|c| is_unit(c) || matches!(c, '-' | '(' | ')' | ' '));
    number.chars().all(is_numeric)
        && number.contains(|c: char| c.is_ascii_digit())
        && (text.contains(is_unit) || number.split(',').skip(1).all(|group| group.len() >= 3))
        && number.matches('.').count() < 2
}

/// Two or three numbers or month names with little between them, or a time of day.
fn resembles_date(text: &str) -> bool {
    const LONGEST: usize = "2024-12-31T23:59:59.999999+00:00".len();
    let is_filler = |c| matches!(c, '0'..='9' | ' ' | '/' | '-' | '.' | ',' | ':' | '(' | ')');
    if text.len() > LONGEST || !text.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    if text.contains(':') {
        return text
            .chars()
            .all(|c| is_filler(c) || "+TZAaPpMm".contains(c));
    }
    let is_month = |word: &str| {
        let abbreviates = |m: &&str| {
            m.get(..word.len())
                .is_some_and(|m| m.eq_ignore_ascii_case(word))
        };
        word.len() >= 3 && MONTHS.iter().any(abbreviates)
    };
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty());
    numbers.count() <= 3
        && text
            .split(is_filler)
            .all(|word| word.is_empty() || is_month(word))
}
