//! Finds where each record ends, and where the next begins after a broken one.

mod json;
mod lines;

use crate::RowErrorKind;
use crate::input::Flow;
use crate::parse::Format;
use crate::shape::Shape;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A record, and how much text it takes off the front of the input.
#[derive(Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) record: Record<'a>,
    pub(crate) length: usize,
}

#[derive(Debug)]
pub(crate) enum Record<'a> {
    /// Punctuation between records, or the remains of a broken one.
    Nothing,
    /// A line without its end; several, if a quoted cell runs over them.
    Line(&'a [u8]),
    /// One JSON value.
    Json(&'a [u8]),
    Broken(RowErrorKind),
}

impl<'a> Frame<'a> {
    fn new(record: Record<'a>, length: usize) -> Self {
        Self { record, length }
    }

    fn nothing(length: usize) -> Self {
        Self::new(Record::Nothing, length)
    }

    fn broken(kind: RowErrorKind, length: usize) -> Self {
        Self::new(Record::Broken(kind), length)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Framer {
    json: json::Framer,
    lines: lines::Framer,
}

impl Framer {
    pub(crate) fn unread_numbers(&self) -> &[String] {
        self.json.unread_numbers()
    }

    /// The frame at the front of `text`, or `None` if more text must come first.
    pub(crate) fn next<'a>(
        &mut self,
        text: &'a [u8],
        flow: Flow,
        shape: &Shape,
    ) -> Option<Frame<'a>> {
        if self.json.is_busy() || shape.fields.rows.is_some() {
            return self.json.next(text, flow, &shape.fields);
        }
        if self.lines.is_busy() {
            return self.lines.next(text, flow, shape);
        }
        // Files that were joined have a mark at the start of each.
        if text.starts_with(BYTE_ORDER_MARK) {
            return Some(Frame::nothing(BYTE_ORDER_MARK.len()));
        }
        let is_json = || (shape.bracket_opens_json(text)).unwrap_or_else(|| json::begins(text));
        if !matches!(shape.format, Format::Table(_)) && is_json() {
            return self.json.next(text, flow, &shape.fields);
        }
        self.lines.next(text, flow, shape)
    }
}
