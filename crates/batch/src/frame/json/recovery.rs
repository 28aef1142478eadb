//! Gets back in step after broken JSON.

use memchr::memchr;

use super::{Framer, is_spread, unpadded};
use crate::Fields;
use crate::input::Flow;
use crate::parse::is_field_name;

/// The search for the row after a broken one, where brackets and quotes cannot be trusted.
///
/// That row begins a line that is indented no further than the broken row was. In an array it may
/// also begin anywhere, with the same first key or with the name of a field.
#[derive(Debug)]
pub(super) struct Recovery {
    in_array: bool,
    opener: u8,
    indent: usize,
    is_spread: bool,
    first_key: Vec<u8>,
    /// The indentation so far, while the line holds nothing else.
    column: Option<usize>,
    /// The last byte that was not white space.
    previous: u8,
}

impl Recovery {
    pub(super) fn new(broken: &[u8], framer: &Framer) -> Self {
        let broken = unpadded(broken);
        Self {
            in_array: framer.in_array,
            opener: broken[0],
            indent: framer.indent,
            is_spread: is_spread(broken),
            first_key: first_key(broken).flatten().unwrap_or_default().to_vec(),
            column: None,
            previous: broken[0],
        }
    }

    /// How much of `text` belongs to the broken row, and whether the next row follows that.
    pub(super) fn search(&mut self, text: &[u8], flow: Flow, fields: &Fields) -> (usize, bool) {
        for (at, &byte) in text.iter().enumerate() {
            match byte {
                b'\n' => self.column = Some(0),
                b' ' | b'\t' => self.column = self.column.map(|column| column + 1),
                _ => {
                    match self.begins_row(&text[at..], fields) {
                        None if flow != Flow::Ended => return (at, false),
                        Some(true) => return (at, true),
                        None | Some(false) => {}
                    }
                    (self.column, self.previous) = (None, byte);
                }
            }
        }
        (text.len(), false)
    }

    /// `None` if that depends on text that has yet to come.
    fn begins_row(&self, text: &[u8], fields: &Fields) -> Option<bool> {
        if self.column.is_some_and(|column| column <= self.indent) {
            let is_remnant = self.is_spread || b"}],".contains(&text[0]);
            return Some(text[0] == b'{' || text[0] == self.opener || !is_remnant);
        }
        if !self.in_array || self.previous == b':' {
            return Some(false);
        }
        Some(match (self.opener, text[0]) {
            (b'{', b'{') => first_key(text)?.is_some_and(|key| {
                key == self.first_key || is_field_name(&String::from_utf8_lossy(key), fields)
            }),
            (b'{', _) => false,
            (_, first) => first == b'{' || first == b'[',
        })
    }
}

/// The first key of the object that `text` begins with; `None` if the text ends too soon to tell.
fn first_key(text: &[u8]) -> Option<Option<&[u8]>> {
    const REACH: usize = 256;
    let window = &text[1..text.len().min(REACH)];
    let key = match window.trim_ascii_start() {
        [b'"', rest @ ..] => memchr(b'"', rest).map(|end| &rest[..end]),
        [] => None,
        _ => return Some(None),
    };
    (key.is_some() || text.len() >= REACH).then_some(key)
}
