//! Turns a stream of bytes into UTF-8 whose every line ends in `\n`.
//!
//! Bytes that are not valid text pass through as invalid UTF-8, to spoil only their own row.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter};

const READ_SIZE: usize = 64 * 1024;

/// How files of other kinds begin. Naming the kind is more help than an error for each "line".
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook or a zip archive"),
    (b"\xD0\xCF\x11\xE0", "an Excel workbook"),
    (b"\x1F\x8B", "compressed with gzip"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd"),
    (b"PAR1\x15", "a Parquet file"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

/// What is known of the input beyond the text at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    /// More is probably ready.
    Running,
    /// The source gave all that it had. Its writer may be waiting for an answer.
    Paused,
    Ended,
}

#[derive(Debug)]
pub(crate) struct Input<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Room to read into. Its first `undecoded` bytes are left over from earlier reads.
    raw: Box<[u8]>,
    undecoded: usize,
    text: Vec<u8>,
    /// How much of `text` has been taken.
    taken: usize,
    after_carriage_return: bool,
    line: u64,
    flow: Flow,
    bytes_read: u64,
}

impl<R> Input<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            raw: vec![0; READ_SIZE].into(),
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
        let raw = &self.raw[..self.undecoded];
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if raw.len() < 2 && self.flow != Flow::Ended => return Ok(()),
            None => *self.encoding.insert(Encoding::detect(raw)?),
        };
        self.text.drain(..self.taken);
        self.taken = 0;
        let new = self.text.len();
        let used = encoding.decode(raw, &mut self.text);
        self.raw.copy_within(used..self.undecoded, 0);
        self.undecoded -= used;
        self.unify_line_ends(new);
        if self.flow == Flow::Ended {
            self.text.extend((self.undecoded > 0).then_some(INVALID));
            if self.text.last().is_some_and(|&last| last != b'\n') {
                self.text.push(b'\n');
            }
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

/// A byte that no UTF-8 holds.
const INVALID: u8 = 0xFF;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    /// With the function that joins two bytes in the file's order.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    fn detect(start: &[u8]) -> io::Result<Self> {
        if let Some((_, kind)) = SIGNATURES.iter().find(|(s, _)| start.starts_with(s)) {
            let message = format!("it is {kind}, and rows must be text in UTF-8 or UTF-16");
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
        let (pairs, _) = start.as_chunks::<2>();
        let mostly_zero = |half: usize| {
            let is_ascii = |pair: &&[u8; 2]| pair[half] == 0 && pair[1 - half] != 0;
            pairs.iter().filter(is_ascii).count() * 3 > pairs.len()
        };
        Ok(match start {
            [0xFF, 0xFE, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Self::Utf16(u16::from_be_bytes),
            _ if mostly_zero(1) => Self::Utf16(u16::from_le_bytes),
            _ if mostly_zero(0) => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        })
    }

    /// Appends the whole characters of `raw` to `text`, and says how many bytes they took up.
    fn decode(self, raw: &[u8], text: &mut Vec<u8>) -> usize {
        let Self::Utf16(join) = self else {
            text.extend_from_slice(raw);
            return raw.len();
        };
        let (mut pairs, _) = raw.as_chunks::<2>();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&join(*last))
        {
            // The other half of this surrogate pair is still to come.
            pairs = whole;
        }
        for decoded in char::decode_utf16(pairs.iter().copied().map(join)) {
            match decoded {
                Ok(c) => text.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
                Err(_) => text.push(INVALID),
            }
        }
        pairs.len() * 2
    }
}
