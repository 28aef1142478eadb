//! Hands typed into a box, one to a line.

use crate::batch::Point;
use crate::filler::{is_blank, is_comment};
use crate::parse::{listed_puzzle, resembles_cards};
use crate::{Row, RowError};

/// Plain lines of puzzles, read as a [`Reader`](crate::Reader) reads them. It knows no headers, JSON
/// or encodings, and so adds little to a program that has to be small.
///
/// ```
/// let list = make24_batch::List::read("Week 3\n1. 3 3 8 8\n2. 2, 5, 7 = 10");
/// assert_eq!(list.titles, [1]);
/// assert_eq!(list.rows[0].clone()?.hand().to_string(), "3 3 8 8");
/// # Ok::<(), make24_batch::RowError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct List {
    /// Each line that is not blank, a comment or a title.
    pub rows: Vec<Result<Row, RowError>>,
    /// The lines that were taken for [titles](crate::Reader::titles).
    pub titles: Vec<u64>,
}

impl List {
    /// Reads every line of `text`.
    pub fn read(text: &str) -> Self {
        let (mut list, mut has_decimal_commas) = (Self::default(), false);
        for (text, line) in text.lines().zip(1..) {
            let bytes = text.as_bytes();
            if is_blank(bytes) || is_comment(bytes) {
                continue;
            }
            let point = Point::of(bytes, &mut has_decimal_commas);
            list.rows
                .push(listed_puzzle(line, text).and_then(|row| point.judge(row)));
        }
        let opening = list.rows.iter().position(Result::is_ok).unwrap_or(0);
        let lines = Vec::from_iter(text.lines());
        let is_title = |row: &mut Result<Row, RowError>| {
            (row.as_ref()).is_err_and(|error| !resembles_cards(lines[error.line() as usize - 1]))
        };
        let titles = list.rows.extract_if(..opening, is_title);
        list.titles = Vec::from_iter(titles.filter_map(|row| Some(row.err()?.line())));
        list
    }
}
