//! Frames lines of text, in which a quoted cell may run over a line end.
//!
//! A CSV parser alone would let one unclosed quote swallow the rest of the file. Here a cell spans
//! lines only if its quote closes properly; if not, its first line is a bad row and reading goes on
//! with the second.

use memchr::{memchr, memchr_iter, memchr2, memmem};

use super::{Frame, Record};
use crate::input::Flow;
use crate::parse::Format;
use crate::shape::Shape;
use crate::{Row, RowErrorKind};

#[derive(Debug, Default)]
pub(super) struct Framer {
    discarding: Option<Discard>,
}

/// Where the discarding of an overlong row stands.
#[derive(Debug)]
struct Discard {
    /// `None` for a row of one line.
    in_quotes: Option<bool>,
    at_line_start: bool,
}

/// How far the row at the front of a text goes.
enum Extent {
    /// Up to the line end at this offset.
    Ends(usize),
    /// Beyond the text, on the first line.
    LineGoesOn,
    /// Beyond the text, after a line end inside quotes.
    QuoteGoesOn,
    Unclosed,
}

impl Framer {
    pub(super) fn is_busy(&self) -> bool {
        self.discarding.is_some()
    }

    pub(super) fn next<'a>(
        &mut self,
        text: &'a [u8],
        flow: Flow,
        shape: &Shape,
    ) -> Option<Frame<'a>> {
        if self.is_busy() {
            return self.discard(text, shape).map(Frame::nothing);
        }
        let overlong = text.len() > Row::MAX_BYTES;
        let in_quotes = match extent(text, shape) {
            Extent::Ends(end) if end > Row::MAX_BYTES => {
                return Some(Frame::broken(RowErrorKind::TooLong, end + 1));
            }
            Extent::Ends(end) => return Some(Frame::new(Record::Line(&text[..end]), end + 1)),
            Extent::LineGoesOn => None,
            Extent::QuoteGoesOn if !seems_unclosed(text, flow, shape) => Some(false),
            Extent::QuoteGoesOn | Extent::Unclosed => {
                let end = memchr(b'\n', text)?;
                return Some(Frame::broken(RowErrorKind::UnclosedQuote, end + 1));
            }
        };
        overlong.then(|| {
            self.discarding = Some(Discard {
                in_quotes,
                at_line_start: false,
            });
            Frame::broken(RowErrorKind::TooLong, 0)
        })
    }

    /// Passes over a piece of an overlong row, and gives its length.
    fn discard(&mut self, text: &[u8], shape: &Shape) -> Option<usize> {
        let state = self.discarding.as_mut()?;
        let end = memchr(b'\n', text);
        let piece = &text[..end.unwrap_or(text.len())];
        if text.is_empty() || (end.is_none() && state.at_line_start && text.len() <= Row::MAX_BYTES)
        {
            return None;
        }
        if state.at_line_start && shape.is_row(piece) {
            self.discarding = None;
            return Some(0);
        }
        if let Some(in_quotes) = &mut state.in_quotes {
            *in_quotes ^= memchr_iter(b'"', piece).count() % 2 == 1;
        }
        state.at_line_start = end.is_some();
        if end.is_some() && state.in_quotes != Some(true) {
            self.discarding = None;
        }
        Some(end.map_or(text.len(), |end| end + 1))
    }
}

fn extent(text: &[u8], shape: &Shape) -> Extent {
    let delimiters = match &shape.format {
        Format::Table(header) => header.delimiter(),
        Format::Plain | Format::Json => &[",", ";", "\t"],
    };
    let (mut at, mut column, mut spans_lines) = (0, 0, false);
    loop {
        let Some(found) = memchr2(b'"', b'\n', &text[at..]).map(|offset| at + offset) else {
            return goes_on(spans_lines);
        };
        if text[found] == b'\n' {
            return Extent::Ends(found);
        }
        let before = &text[at..found];
        let count = |delimiter: &&str| memmem::find_iter(before, delimiter).count();
        column += delimiters.iter().map(count).sum::<usize>();
        at = found + 1;
        if !begins_cell(&text[..found], delimiters) {
            continue;
        }
        let close = closing_quote(text, at);
        if memchr(b'\n', &text[at..close.unwrap_or(text.len())]).is_some() {
            let ends_cell = |close: usize| ends_cell(&text[close + 1..], delimiters);
            if !shape.may_span_lines(column) || !close.is_none_or(ends_cell) {
                return Extent::Unclosed;
            }
            spans_lines = true;
        }
        match close {
            Some(close) => at = close + 1,
            None => return goes_on(spans_lines),
        }
    }
}

fn goes_on(spans_lines: bool) -> Extent {
    if spans_lines {
        Extent::QuoteGoesOn
    } else {
        Extent::LineGoesOn
    }
}

/// The first quote from `at` on that is not one of a doubled pair.
fn closing_quote(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr(b'"', &text[at..])?;
        if *text.get(at + 1)? != b'"' {
            return Some(at);
        }
        at += 2;
    }
}

fn begins_cell(before: &[u8], delimiters: &[&str]) -> bool {
    let padding = before.iter().rev().take_while(|&&b| b == b' ').count();
    let before = &before[..before.len() - padding];
    before.is_empty() || delimiters.iter().any(|d| before.ends_with(d.as_bytes()))
}

/// Text that stops short gets the benefit of the doubt, and is looked at again when more has come.
fn ends_cell(after: &[u8], delimiters: &[&str]) -> bool {
    let after = &after[after.iter().take_while(|&&b| b == b' ').count()..];
    let agrees = |mark: &&str| mark.bytes().zip(after).all(|(a, &b)| a == b);
    delimiters.iter().chain(&["\n"]).any(agrees)
}

/// Whether to stop waiting for a quote to close.
fn seems_unclosed(text: &[u8], flow: Flow, shape: &Shape) -> bool {
    let mut later_lines = text.split(|&byte| byte == b'\n').skip(1);
    match flow {
        Flow::Ended => true,
        _ if text.len() > Row::MAX_BYTES => later_lines.any(|line| shape.is_row(line)),
        // A writer that stops right after a good row is waiting for its answer.
        Flow::Paused => text
            .strip_suffix(b"\n")
            .and_then(|text| Some(&text[memchr::memrchr(b'\n', text)? + 1..]))
            .is_some_and(|last_line| shape.is_row(last_line)),
        Flow::Running => false,
    }
}
