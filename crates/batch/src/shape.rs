//! What is known so far of how a file's rows are written. `layout` learns it, and `frame` needs it
//! to tell where a row ends.

use std::sync::Arc;

use crate::Fields;
use crate::parse::{Format, Parser};

#[derive(Debug)]
pub(crate) struct Shape {
    pub(crate) fields: Arc<Fields>,
    pub(crate) format: Format,
    /// Whether it is too late for titles, as it is after the first readable row.
    pub(crate) is_settled: bool,
}

impl Shape {
    /// Whether the caller has named the columns, and no row has yet shown what separates them.
    pub(crate) fn awaits_columns(&self) -> bool {
        !self.fields.columns.is_empty() && matches!(self.format, Format::Plain)
    }

    /// Whether a bracket at the front of this text opens JSON, if it might open an answer such as
    /// `[[4 + 4] * 4]` to a given hand.
    pub(crate) fn bracket_opens_json(&self, text: &[u8]) -> Option<bool> {
        self.fields.hand.as_ref()?;
        let has_names = !self.fields.columns.is_empty() || self.fields.chosen().next().is_some();
        let inside = text.strip_prefix(b"[").filter(|_| !has_names)?;
        let first = inside.iter().find(|byte| !b"[ ".contains(byte));
        Some(matches!(first, Some(b'"' | b'{' | b']' | b'\n')))
    }

    /// Whether the quoted cell in this column may run over several lines. Cards never do.
    pub(crate) fn may_span_lines(&self, column: usize) -> bool {
        match &self.format {
            Format::Table(header) => !header.holds_numbers(column),
            Format::Plain if self.awaits_columns() || self.fields.hand.is_some() => true,
            Format::Plain => column > 0 && (self.fields.wants_answer || !self.is_settled),
            Format::Json => false,
        }
    }

    /// Whether this line, which may be the inside of a quoted cell, makes a good row by itself.
    pub(crate) fn is_row(&self, text: &[u8]) -> bool {
        let row = Parser::new(&self.fields).row(0, &self.format, text);
        row.is_ok_and(|row| row.hand().len() > 1)
    }
}
