//! Frames JSON values, whether they stand one after another or in an array, on any number of lines.

mod recovery;
mod wrapper;

use memchr::memchr;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use self::recovery::Recovery;
use self::wrapper::{Stop, Wrapper};
use super::{Frame, Record};
use crate::input::Flow;
use crate::parse::{Quoted, json_error};
use crate::{Fields, Row, RowErrorKind};

/// Whether `text` begins with an object or with an array of rows. `[3, 3, 8, 8]` and `{3, 3, 8, 8}`
/// are left to be read as plain lines.
pub(super) fn begins(text: &[u8]) -> bool {
    match unpadded(text) {
        [b'{', rest @ ..] => matches!(unpadded(rest), [b'"' | b'\'' | b'}' | b'\n', ..]),
        [b'[', rest @ ..] => match unpadded(rest) {
            [b'{' | b'[' | b']' | b'\n', ..] => true,
            // A string with several cards in it.
            [b'"', string @ ..] => {
                let end = string.iter().find(|byte| b"\"\n, ".contains(byte));
                matches!(end, Some(b',' | b' '))
            }
            _ => false,
        },
        _ => false,
    }
}

#[derive(Debug, Default)]
pub(super) struct Framer {
    in_array: bool,
    /// How far the current line is indented.
    indent: usize,
    /// Whether the current line already had a value on it.
    mid_line: bool,
    /// Whether the last good value stood alone on one line, as in JSON Lines.
    one_a_line: bool,
    recovery: Option<Recovery>,
    wrapper: Wrapper,
}

impl Framer {
    pub(super) fn is_busy(&self) -> bool {
        self.in_array || self.recovery.is_some()
    }

    pub(super) fn unread_numbers(&self) -> &[String] {
        &self.wrapper.numbers
    }

    pub(super) fn next<'a>(
        &mut self,
        text: &'a [u8],
        flow: Flow,
        fields: &Fields,
    ) -> Option<Frame<'a>> {
        if let Some(recovery) = &mut self.recovery {
            let (length, found) = recovery.search(text, flow, fields);
            if found {
                (self.recovery, self.mid_line) = (None, true);
            }
            return (found || length > 0).then(|| Frame::nothing(length));
        }
        if !self.in_array {
            if let Some(path) = &fields.rows {
                return self.seek(text, flow, path);
            }
            if self.one_a_line
                && let Some(line) = flat_object(text)
            {
                return Some(Frame::new(Record::Json(line), line.len() + 1));
            }
            self.indent = text.len() - unpadded(text).len();
            if text[self.indent] != b'[' {
                return self.value(text, flow, fields);
            }
            (self.in_array, self.mid_line) = (true, false);
            self.indent += 1;
            return Some(Frame::nothing(self.indent));
        }
        let is_gap = |byte: &&u8| byte.is_ascii_whitespace() || **byte == b',';
        let gap = &text[..text.iter().take_while(is_gap).count()];
        match text.first() {
            Some(_) if !gap.is_empty() => {
                self.pass(gap);
                Some(Frame::nothing(gap.len()))
            }
            Some(b']') => {
                self.in_array = false;
                Some(Frame::nothing(1))
            }
            Some(_) => self.value(text, flow, fields),
            None if flow == Flow::Ended => Some(self.never_closed("array")),
            None => None,
        }
    }

    /// Passes over what stands around the list of rows at `path`.
    fn seek<'a>(&mut self, text: &[u8], flow: Flow, path: &str) -> Option<Frame<'a>> {
        match self.wrapper.walk(text, path) {
            (length, Some(Stop::NoRows)) => Some(Frame::broken(
                RowErrorKind::MissingRows(path.into()),
                length,
            )),
            (length, Some(Stop::Rows)) => {
                (self.in_array, self.mid_line, self.indent) = (true, true, 0);
                Some(Frame::nothing(length))
            }
            (0, None) if flow == Flow::Ended && self.wrapper.is_open() => {
                Some(self.never_closed("object"))
            }
            (length, None) => (length > 0).then(|| Frame::nothing(length)),
        }
    }

    fn never_closed<'a>(&mut self, what: &str) -> Frame<'a> {
        self.in_array = false;
        self.wrapper.close();
        let reason = format!("the {what} is never closed, so the file may have been cut short");
        Frame::broken(RowErrorKind::Json(reason), 0)
    }

    /// Keeps track of the indentation across the gap between two elements.
    fn pass(&mut self, gap: &[u8]) {
        match memchr::memrchr(b'\n', gap) {
            Some(end) => (self.indent, self.mid_line) = (gap.len() - end - 1, false),
            None if self.mid_line => {}
            None => self.indent += gap.len(),
        }
    }

    fn value<'a>(&mut self, text: &'a [u8], flow: Flow, fields: &Fields) -> Option<Frame<'a>> {
        // serde takes a number that stops at `2.` or `2e-` for a bad one, not an unfinished one.
        let tail = text.iter().rev().take(2);
        let text = &text[..text.len() - tail.take_while(|b| b"+-.eE".contains(b)).count()];
        // Otherwise each of many unfinished lines would be parsed with all the others inside it.
        let line = (!self.in_array).then(|| line_before_object(text)).flatten();
        let (text, flow) = line.map_or((text, flow), |line| (line, Flow::Ended));
        let fault = match first_value(text)? {
            Ok(end) => match self.whole(text, end) {
                Ok(frame) => return frame,
                Err(fault) => fault,
            },
            Err(_) if text.len() > Row::MAX_BYTES && is_overlong(text) => RowErrorKind::TooLong,
            Err(error) if error.is_eof() && !self.is_abandoned(text, flow, fields) => return None,
            // What follows the first line is usually the next row, and not at fault.
            Err(error) if error.is_eof() || (error.line() > 1 && !is_spread(text)) => cut_short(),
            Err(error) => json_error(&error),
        };
        self.recovery = Some(Recovery::new(text, self));
        Some(Frame::broken(fault, text.len() - unpadded(text).len() + 1))
    }

    /// The frame of a well-formed value that ends at `end`.
    fn whole<'a>(&mut self, text: &'a [u8], end: usize) -> Result<Option<Frame<'a>>, RowErrorKind> {
        let (value, mut length) = (&text[..end], end);
        if end == text.len() && text[end - 1].is_ascii_digit() && end <= Row::MAX_BYTES {
            return Ok(None);
        }
        self.mid_line = true;
        self.one_a_line = !self.in_array && memchr(b'\n', value).is_none();
        if !self.in_array {
            length += text[end..]
                .iter()
                .take_while(|b| b" \t,".contains(b))
                .count();
            match text.get(length) {
                Some(b'\n') => length += 1,
                Some(b'{') | None => {}
                Some(_) => return Err(RowErrorKind::Json("text follows the object".into())),
            }
        }
        Ok(Some(if end > Row::MAX_BYTES {
            Frame::broken(RowErrorKind::TooLong, length)
        } else {
            Frame::new(Record::Json(value), length)
        }))
    }

    /// Whether the writer has left an unfinished value for good, and may be waiting for an answer.
    fn is_abandoned(&self, text: &[u8], flow: Flow, fields: &Fields) -> bool {
        let next_row_has_begun = || {
            let (at, found) = Recovery::new(text, self).search(&text[1..], flow, fields);
            let is_line_start = || text[..=at].trim_ascii_end().len() <= at;
            found && is_line_start() && unpadded(&text[1 + at..]).starts_with(b"{")
        };
        match flow {
            Flow::Running => false,
            Flow::Paused if is_spread(text) || memchr(b'\n', text).is_none() => false,
            Flow::Paused => self.one_a_line || next_row_has_begun(),
            Flow::Ended => true,
        }
    }
}

/// Where the first value ends; `None` if there is nothing but white space.
fn first_value(text: &[u8]) -> Option<serde_json::Result<usize>> {
    let mut values = Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    let error = match values.next()? {
        Ok(_) => return Some(Ok(values.byte_offset())),
        Err(error) if error.is_eof() => return Some(Err(error)),
        Err(error) => error,
    };
    let mut quoted = Quoted::new(text);
    let mut values = Deserializer::from_reader(&mut quoted).into_iter::<IgnoredAny>();
    let end = values
        .next()
        .unwrap_or(Err(error))
        .map(|_| values.byte_offset());
    Some(end.map(|end| end - quoted.added))
}

/// The first line, if it has one `{` and ends in `}`. Well formed or not, that is exactly one row,
/// so the reading thread need not parse it.
fn flat_object(text: &[u8]) -> Option<&[u8]> {
    let end = 1 + memchr::memchr2(b'\n', b'{', text.strip_prefix(b"{")?)?;
    (text[end - 1..=end] == *b"}\n" && end <= Row::MAX_BYTES).then(|| &text[..end])
}

/// The first line with its end, if the next begins an object of its own.
fn line_before_object(text: &[u8]) -> Option<&[u8]> {
    let (line, rest) = text.split_at(memchr(b'\n', text)? + 1);
    rest.starts_with(b"{").then_some(line)
}

/// Whether the value is still unfinished at the limit.
fn is_overlong(value: &[u8]) -> bool {
    matches!(first_value(&value[..Row::MAX_BYTES]), Some(Err(error)) if error.is_eof())
}

/// Whether the value opens with a line of its own, as pretty-printers write it.
fn is_spread(value: &[u8]) -> bool {
    matches!(unpadded(value), [b'{' | b'[', rest @ ..] if unpadded(rest).starts_with(b"\n"))
}

fn cut_short() -> RowErrorKind {
    RowErrorKind::Json("it ends before its brackets or quotes are closed".into())
}

fn unpadded(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|b| b" \t".contains(b)).count()..]
}
