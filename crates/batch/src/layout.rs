//! Tells rows from titles, headers, comments and blank lines.
//!
//! The first readable row settles the format. Only the lines before it have to wait, and only they
//! are parsed here; later ones go straight into a batch.

use std::sync::Arc;

use crate::batch::Point;
use crate::error::excerpt;
use crate::filler::{is_blank, is_comment};
use crate::frame::Record;
use crate::parse::{Format, Header, Parser, resembles_answer, resembles_cards};
use crate::shape::Shape;
use crate::{Batch, Fields, RowError, RowErrorKind};

/// No file has more lines of title than this.
const MAX_WAITING: usize = 100;

#[derive(Debug)]
pub(crate) struct Layout {
    shape: Shape,
    /// The header as it was written, to pass over where joined files repeat it.
    header_text: Option<Vec<u8>>,
    /// The lines before the first readable row.
    waiting: Vec<Waiting>,
    doubtful_header: Option<DoubtfulHeader>,
    titles: Vec<u64>,
    comments: u64,
    has_decimal_commas: bool,
}

/// The line before, if it is a header only when a row that fits it comes next.
#[derive(Debug)]
struct DoubtfulHeader {
    line: u64,
    text: Vec<u8>,
    header: Header,
}

#[derive(Debug)]
struct Waiting {
    /// What is wrong with the line if it is a row.
    error: RowError,
    could_be_title: bool,
}

impl Layout {
    pub(crate) fn new(fields: Fields) -> Self {
        Self {
            shape: Shape {
                fields: Arc::new(fields),
                format: Format::Plain,
                is_settled: false,
            },
            header_text: None,
            waiting: Vec::new(),
            doubtful_header: None,
            titles: Vec::new(),
            comments: 0,
            has_decimal_commas: false,
        }
    }

    pub(crate) fn new_batch(&self) -> Batch {
        Batch::new(Arc::clone(&self.shape.fields))
    }

    pub(crate) fn titles(&self) -> &[u64] {
        &self.titles
    }

    pub(crate) fn comments(&self) -> u64 {
        self.comments
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    pub(crate) fn accept(&mut self, line: u64, record: Record<'_>, batch: &mut Batch) {
        match record {
            Record::Nothing => {}
            Record::Broken(kind) => self.reject(RowError::new(line, kind), false, batch),
            Record::Json(text) => {
                if !self.shape.is_settled {
                    self.finish(batch);
                    self.shape.format = Format::Json;
                }
                batch.push(line, &Format::Json, text, Point::Decimal);
            }
            Record::Line(text) if is_blank(text) || self.header_text.as_deref() == Some(text) => {}
            Record::Line(text) if self.shape.awaits_columns() => {
                self.name_columns(line, text, batch);
            }
            Record::Line(text) if !self.shape.is_settled => self.open(line, text, batch),
            Record::Line(text) if self.is_comment(text, &self.shape.format) => self.comments += 1,
            Record::Line(text) => match self.late_header(text) {
                Some(header) => self.adopt(header, text),
                None => self.push(line, text, batch),
            },
        }
    }

    /// Reports every waiting line as a bad row: nothing came to show that it was a title.
    pub(crate) fn finish(&mut self, batch: &mut Batch) {
        self.shape.is_settled = true;
        for waiting in self.waiting.drain(..) {
            batch.push_error(waiting.error);
        }
    }

    /// Deals with a line that no readable row has come before.
    fn open(&mut self, line: u64, bytes: &[u8], batch: &mut Batch) {
        let text = String::from_utf8_lossy(bytes);
        let header = match Header::parse(&text, &self.shape.fields) {
            // Where columns are named by numbers, a row may well hold one of their names.
            Some(_) if resembles_cards(&text) && self.is_below_header(&text) => None,
            Some(header) if header.names_subject() && !header.could_be_row() => {
                self.drop_titles();
                return self.adopt(header, bytes);
            }
            None if self.header_text.is_none() => Header::of_any_names(&text, &self.shape.fields),
            doubtful => doubtful,
        };
        if self.is_comment(bytes, &self.shape.format) {
            self.comments += 1;
            return;
        }
        let could_be_row = header.as_ref().is_some_and(Header::could_be_row);
        let doubtful = header.map(|header| DoubtfulHeader {
            line,
            text: bytes.to_vec(),
            header,
        });
        if let Some(above) = std::mem::replace(&mut self.doubtful_header, doubtful)
            && above.header.fits(&text)
        {
            // Reading on without it would take a column of targets or ids for cards.
            self.waiting
                .retain(|waiting| waiting.error.line() != above.line);
            self.doubtful_header = None;
            self.drop_titles();
            self.adopt(above.header, &above.text);
        } else if could_be_row {
            let kind = RowErrorKind::AmbiguousCells(excerpt(&text));
            return self.reject(RowError::new(line, kind), false, batch);
        }
        if self.shape.fields.hand.is_some()
            && self.header_text.is_none()
            && !resembles_answer(&text)
        {
            return self.reject(
                RowError::new(line, RowErrorKind::MissingAnswer),
                true,
                batch,
            );
        }
        match Parser::new(&self.shape.fields).row(line, &self.shape.format, bytes) {
            Ok(_) => {
                if self.header_text.is_none() {
                    self.titles = self.drop_titles();
                }
                self.finish(batch);
                self.push(line, bytes, batch);
            }
            Err(error) => self.reject(error, !resembles_cards(&text), batch),
        }
    }

    /// Deals with a line under the caller's column names, until a readable one shows the separator.
    fn name_columns(&mut self, line: u64, bytes: &[u8], batch: &mut Batch) {
        let text = String::from_utf8_lossy(bytes);
        let format = Format::Table(Arc::new(Header::given(&text, &self.shape.fields)));
        if self.is_comment(bytes, &format) {
            self.comments += 1;
            return;
        }
        match Parser::new(&self.shape.fields).row(line, &format, bytes) {
            Ok(_) => {
                (self.titles, self.shape.format) = (self.drop_titles(), format);
                self.finish(batch);
                self.push(line, bytes, batch);
            }
            Err(error) => {
                let has_cards = text.split(['\t', ';', ',', '|']).any(resembles_cards);
                self.reject(error, !has_cards && !resembles_cards(&text), batch);
            }
        }
    }

    fn push(&mut self, line: u64, text: &[u8], batch: &mut Batch) {
        let point = Point::of(text, &mut self.has_decimal_commas);
        batch.push(line, &self.shape.format, text, point);
    }

    fn is_comment(&self, text: &[u8], format: &Format) -> bool {
        let claims =
            |header: &Header| header.claims(&String::from_utf8_lossy(text), &self.shape.fields);
        is_comment(text) && !matches!(format, Format::Table(header) if claims(header))
    }

    fn is_below_header(&self, text: &str) -> bool {
        let above = self.doubtful_header.as_ref();
        matches!(self.shape.format, Format::Table(_))
            || above.is_some_and(|above| above.header.fits(text))
    }

    fn reject(&mut self, error: RowError, could_be_title: bool, batch: &mut Batch) {
        if self.shape.is_settled {
            return batch.push_error(error);
        }
        self.waiting.push(Waiting {
            error,
            could_be_title,
        });
        if self.waiting.len() > MAX_WAITING {
            self.finish(batch);
        }
    }

    /// Forgets the waiting lines that could be titles, and gives their numbers.
    fn drop_titles(&mut self) -> Vec<u64> {
        let titles = self.waiting.extract_if(.., |line| line.could_be_title);
        titles.map(|title| title.error.line()).collect()
    }

    /// A title such as `2024` reads as a row, so a header may still follow one.
    fn late_header(&self, text: &[u8]) -> Option<Header> {
        let has_word = || {
            let is_word = |letters: &[u8]| letters.iter().all(u8::is_ascii_alphabetic);
            text.windows(4).any(is_word)
        };
        if !matches!(self.shape.format, Format::Plain) || text[0].is_ascii_digit() || !has_word() {
            return None;
        }
        Header::parse(&String::from_utf8_lossy(text), &self.shape.fields)
            .filter(|header| header.names_subject() && !header.tells_nothing(&self.shape.fields))
    }

    fn adopt(&mut self, header: Header, text: &[u8]) {
        self.header_text = Some(text.to_vec());
        self.shape.format = if header.tells_nothing(&self.shape.fields) {
            Format::Plain
        } else {
            Format::Table(Arc::new(header))
        };
    }
}
