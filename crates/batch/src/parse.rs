//! Reads the text of one row.

mod cards;
mod chat;
mod columns;
mod json;
mod lone;
mod names;
mod number;
mod pandas;
mod path;
mod plain;
mod python;
mod raw;
mod reading;
mod splitter;
mod table;
mod value;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use self::cards::resembles_cards;
pub(crate) use self::lone::resembles_answer;
pub(crate) use self::names::{is_field_name, without_name};
pub(crate) use self::number::has_decimal_comma;
pub(crate) use self::path::without_index;
pub(crate) use self::python::Quoted;
pub(crate) use self::raw::{json_error, key_text};
pub(crate) use self::reading::Reading;
pub(crate) use self::table::Header;
use crate::row::{Content, Labels};
use crate::{Fields, Id, Kept, Row, RowError, RowErrorKind};

type Parsed<T> = Result<T, RowErrorKind>;

/// A row's labels, which even a bad row may have, and the rest of it.
type Labelled = (Labels, Parsed<Content>);

#[derive(Clone, Debug)]
pub(crate) enum Format {
    /// Lines without a header.
    Plain,
    Table(Arc<Header>),
    Json,
}

impl Format {
    pub(crate) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Plain, Self::Plain) | (Self::Json, Self::Json) => true,
            (Self::Table(this), Self::Table(other)) => Arc::ptr_eq(this, other),
            _ => false,
        }
    }
}

/// Keeps what is costly to set up from one row to the next.
#[derive(Debug)]
pub(crate) struct Parser<'a> {
    fields: &'a Fields,
    splitter: splitter::Splitter,
    objects: json::Objects,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(fields: &'a Fields) -> Self {
        Self {
            fields,
            splitter: splitter::Splitter::default(),
            objects: json::Objects::default(),
        }
    }

    pub(crate) fn row(
        &mut self,
        line: u64,
        format: &Format,
        bytes: &[u8],
    ) -> Result<Row, RowError> {
        let text = match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            Err(_) => String::from_utf8_lossy(bytes),
        };
        let (labels, mut content) = match format {
            Format::Plain => plain::row(&text, self.fields),
            Format::Table(header) => header.row(&text, &mut self.splitter),
            Format::Json => self.objects.row(&text, self.fields),
        };
        // Bad bytes do no harm in a field that is not read, such as a name in Latin-1.
        if let Cow::Owned(_) = text
            && !content
                .as_ref()
                .is_ok_and(|content| is_sound(&labels, content))
        {
            content = Err(RowErrorKind::Encoding);
        }
        row(line, (labels, content))
    }
}

/// A plain line that holds a puzzle and nothing else.
pub(crate) fn listed_puzzle(line: u64, text: &str) -> Result<Row, RowError> {
    row(line, plain::puzzle_row(text))
}

fn row(line: u64, (labels, content): Labelled) -> Result<Row, RowError> {
    match content {
        Ok(content) => Ok(Row {
            line,
            labels,
            content,
        }),
        Err(kind) => Err(RowError::labelled(line, labels, kind)),
    }
}

fn is_sound(labels: &Labels, content: &Content) -> bool {
    let id = labels.id.iter().map(Id::as_str);
    let answers = content.answers.as_slice().iter().map(String::as_str);
    let mut texts = id
        .chain(labels.kept.iter().map(Kept::as_str))
        .chain(answers);
    !texts.any(|text| text.contains(char::REPLACEMENT_CHARACTER))
}
