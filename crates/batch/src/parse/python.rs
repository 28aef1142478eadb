//! The words that Python's `json` module writes although JSON has none of them.

use std::io::{self, Read};

const WORDS: [&str; 3] = ["\"NaN\"", "\"Infinity\"", "\"-Infinity\""];

/// Gives a JSON text with quotes around each `NaN`, `Infinity` and `-Infinity`.
///
/// It works only as far as it is read, so trying it on one value costs nothing for the text after.
#[derive(Debug, Default)]
pub(crate) struct Quoted<'a> {
    rest: &'a [u8],
    word: &'static [u8],
    in_string: bool,
    is_escaped: bool,
    /// How many quotes have been put in.
    pub(crate) added: usize,
}

impl<'a> Quoted<'a> {
    pub(crate) fn new(rest: &'a [u8]) -> Self {
        Self {
            rest,
            ..Self::default()
        }
    }

    fn next(&mut self) -> Option<u8> {
        if self.word.is_empty() && !self.in_string {
            for word in WORDS.map(str::as_bytes) {
                let bare = &word[1..word.len() - 1];
                if let Some(rest) = self.rest.strip_prefix(bare) {
                    (self.rest, self.word, self.added) = (rest, word, self.added + 2);
                    break;
                } else if bare.starts_with(self.rest) {
                    // The rest of the word may be still to come.
                    return None;
                }
            }
        }
        if let Some(&byte) = self.word.split_off_first() {
            return Some(byte);
        }
        let &byte = self.rest.split_off_first()?;
        self.in_string ^= byte == b'"' && !self.is_escaped;
        self.is_escaped = byte == b'\\' && !self.is_escaped;
        Some(byte)
    }
}

impl Read for Quoted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let filled = buffer
            .iter_mut()
            .map_while(|slot| self.next().map(|byte| *slot = byte));
        Ok(filled.count())
    }
}
