//! Rows that have been found but not yet parsed.

use std::ops::Range;
use std::sync::Arc;

use crate::parse::{Format, Parser, has_decimal_comma};
use crate::{Doubt, Fields, Row, RowError, RowErrorKind};

// Enough to make handing a batch to another thread cheap, and little enough to stay in its cache.
const MAX_ROWS: usize = 1024;
const MAX_BYTES: usize = 128 * 1024;

/// One or more consecutive rows, ready to be parsed on any thread.
#[derive(Clone, Debug)]
pub struct Batch {
    fields: Arc<Fields>,
    /// Each format with the index of the entry at which it takes over.
    formats: Vec<(usize, Format)>,
    text: Vec<u8>,
    entries: Vec<Result<Entry, RowError>>,
}

#[derive(Clone, Debug)]
struct Entry {
    line: u64,
    text: Range<usize>,
    point: Point,
}

/// What the rows so far show about the point in `1.000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    Decimal,
    /// Among tabs, which spreadsheets write in every country.
    Doubtful,
    /// After a decimal comma.
    Ambiguous,
}

impl Point {
    /// That of the next row. `has_decimal_commas` remembers the rows before it.
    pub(crate) fn of(row: &[u8], has_decimal_commas: &mut bool) -> Self {
        *has_decimal_commas = *has_decimal_commas || has_decimal_comma(row);
        match (*has_decimal_commas, row.contains(&b'\t')) {
            (true, _) => Self::Ambiguous,
            (false, true) => Self::Doubtful,
            (false, false) => Self::Decimal,
        }
    }

    pub(crate) fn judge(self, mut row: Row) -> Result<Row, RowError> {
        match (self, row.content.point.take()) {
            (Self::Ambiguous, Some(Doubt::Point(number))) => {
                let kind = RowErrorKind::AmbiguousPoint(number);
                return Err(RowError::labelled(row.line, row.labels, kind));
            }
            (Self::Doubtful, doubt) => row.content.point = doubt,
            _ => {}
        }
        Ok(row)
    }
}

impl Batch {
    /// Parses the rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Result<Row, RowError>> {
        let mut parser = Parser::new(&self.fields);
        self.entries.iter().enumerate().map(move |(index, entry)| {
            let Entry { line, text, point } = entry.clone()?;
            let later = self.formats.partition_point(|(first, _)| *first <= index);
            point.judge(parser.row(line, &self.formats[later - 1].1, &self.text[text])?)
        })
    }

    pub(crate) fn new(fields: Arc<Fields>) -> Self {
        Self {
            fields,
            formats: Vec::new(),
            text: Vec::with_capacity(MAX_BYTES / 2),
            entries: Vec::new(),
        }
    }

    pub(crate) fn push(&mut self, line: u64, format: &Format, text: &[u8], point: Point) {
        if !self.formats.last().is_some_and(|(_, last)| last.is(format)) {
            self.formats.push((self.entries.len(), format.clone()));
        }
        let start = self.text.len();
        self.text.extend_from_slice(text);
        let text = start..self.text.len();
        self.entries.push(Ok(Entry { line, text, point }));
    }

    pub(crate) fn push_error(&mut self, error: RowError) {
        self.entries.push(Err(error));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.entries.len() >= MAX_ROWS || self.text.len() >= MAX_BYTES
    }
}

/// The rows of [`Batch::rows`], for an iterator that outlives the batch.
impl IntoIterator for Batch {
    type Item = Result<Row, RowError>;
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.rows()).into_iter()
    }
}
