//! Turns a stream of bytes into UTF-8 whose every line ends in `\n`.
//!
//! Bytes that are not valid text pass through as invalid UTF-8, to spoil only their own row.

use std::fmt;
use std::io::{self, Read};

use encoding_rs::{Decoder, DecoderResult};
use memchr::{memchr, memchr_iter};

use crate::encoding::{self, Encoding};

const READ_SIZE: usize = 64 * 1024;

/// A byte that no UTF-8 holds.
const INVALID: u8 = 0xFF;

/// What is known of the input beyond the text at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    /// More is probably ready.
    Running,
    /// The source gave all that it had. Its writer may be waiting for an answer.
    Paused,
    Ended,
}

pub(crate) struct Input<R> {
    source: R,
    pub(crate) encoding: Option<Encoding>,
    decoder: Option<Decoder>,
    /// Room to read into. Its first `undecoded` bytes wait for enough to choose a decoder by.
    raw: Box<[u8]>,
    /// Room to decode into.
    decoded: Box<[u8]>,
    undecoded: usize,
    text: Vec<u8>,
    /// How much of `text` has been taken.
    taken: usize,
    after_carriage_return: bool,
    line: u64,
    flow: Flow,
    bytes_read: u64,
}

impl<R> fmt::Debug for Input<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut input = f.debug_struct("Input");
        input.field("line", &self.line).finish_non_exhaustive()
    }
}

impl<R> Input<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            decoder: None,
            raw: vec![0; READ_SIZE].into(),
            decoded: vec![0; READ_SIZE].into(),
            undecoded: 0,
            text: Vec::new(),
            taken: 0,
            after_carriage_return: false,
            line: 1,
            flow: Flow::Running,
            bytes_read: 0,
        }
    }

    /// The text that has arrived and has not been taken.
    pub(crate) fn text(&self) -> &[u8] {
        &self.text[self.taken..]
    }

    /// The line on which [`Self::text`] begins.
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn flow(&self) -> Flow {
        self.flow
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub(crate) fn take(&mut self, length: usize) {
        self.line += memchr_iter(b'\n', &self.text()[..length]).count() as u64;
        self.taken += length;
    }

    /// Reads once, which is the only place where this crate may block.
    pub(crate) fn fill(&mut self) -> io::Result<()>
    where
        R: Read,
    {
        let room = &mut self.raw[self.undecoded..];
        let count = loop {
            match self.source.read(room) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.flow = match count {
            0 => Flow::Ended,
            _ if count < room.len() => Flow::Paused,
            _ => Flow::Running,
        };
        self.bytes_read += count as u64;
        self.undecoded += count;
        self.decode()
    }

    fn decode(&mut self) -> io::Result<()> {
        let (mut raw, is_last) = (&self.raw[..self.undecoded], self.flow == Flow::Ended);
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            None if raw.len() < 2 && !is_last => return Ok(()),
            none => none.insert(encoding::decoder(raw, self.encoding)?),
        };
        self.text.drain(..self.taken);
        (self.taken, self.undecoded) = (0, 0);
        let new = self.text.len();
        loop {
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(raw, &mut self.decoded, is_last);
            raw = &raw[read..];
            self.text.extend_from_slice(&self.decoded[..written]);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => self.text.push(INVALID),
            }
        }
        self.unify_line_ends(new);
        if is_last && self.text.last().is_some_and(|&last| last != b'\n') {
            self.text.push(b'\n');
        }
        Ok(())
    }

    /// A `\r` ends its line at once, without waiting to see whether `\n` follows.
    fn unify_line_ends(&mut self, from: usize) {
        if !self.after_carriage_return && memchr(b'\r', &self.text[from..]).is_none() {
            return;
        }
        let mut end = from;
        for at in from..self.text.len() {
            let byte = self.text[at];
            if byte != b'\n' || !self.after_carriage_return {
                self.text[end] = if byte == b'\r' { b'\n' } else { byte };
                end += 1;
            }
            self.after_carriage_return = byte == b'\r';
        }
        self.text.truncate(end);
    }
}
