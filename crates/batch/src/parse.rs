//! Reads the text of one row.

mod cards;
mod columns;
mod json;
mod number;
mod plain;
mod table;
mod value;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use self::cards::resembles_cards;
pub(crate) use self::columns::is_field_name;
pub(crate) use self::json::json_error;
pub(crate) use self::table::Header;
use crate::row::Content;
use crate::{Fields, Id, Row, RowError, RowErrorKind};

type Parsed<T> = Result<T, RowErrorKind>;

/// A row's id, which even a bad row may have, and the rest of it.
type Labelled = (Option<Id>, Parsed<Content>);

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
    splitter: table::Splitter,
    objects: json::Objects,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(fields: &'a Fields) -> Self {
        Self {
            fields,
            splitter: table::Splitter::default(),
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
        let (id, mut content) = match format {
            Format::Plain => plain::row(&text, self.fields),
            Format::Table(header) => header.row(&text, &mut self.splitter),
            Format::Json => self.objects.row(&text, self.fields),
        };
        // Bad bytes do no harm in a field that is not read, such as a name in Latin-1.
        if let Cow::Owned(_) = text {
            let is_sound = |text: &str| !text.contains(char::REPLACEMENT_CHARACTER);
            if !content.as_ref().is_ok_and(|row| is_sound(&row.answer))
                || !id.as_ref().is_none_or(|id| is_sound(id.as_str()))
            {
                content = Err(RowErrorKind::Encoding);
            }
        }
        match content {
            Ok(content) => Ok(Row { line, id, content }),
            Err(kind) => Err(RowError::new(line, id, kind)),
        }
    }
}
