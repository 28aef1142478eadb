//! Opens a file, and undoes gzip and Parquet, so that the reader of rows gets text.

#[cfg(feature = "parquet")]
mod parquet;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::mem;
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

const GZIP: &[u8] = b"\x1F\x8B";
const PARQUET: &[u8] = b"PAR1\x15";

/// As much as the reader of rows asks for at a time.
const BLOCK: usize = 64 * 1024;

pub(super) type Text = Box<dyn Read + Send>;

/// The text at `path`, and its length if that is known.
pub(super) fn open(path: &Path) -> io::Result<(Text, Option<u64>)> {
    if path.as_os_str() == "-" {
        return Ok((Box::new(Pipe::Unread(Box::new(io::stdin()))), None));
    }
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Ok((Box::new(Pipe::Unread(Box::new(file))), None));
    }
    let mut start = Vec::new();
    (&file).take(PARQUET.len() as u64).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(match &start[..] {
        PARQUET => (Box::new(Eager::new(parquet::of_file(file)?)), None),
        _ if start.starts_with(GZIP) => (unpacked(Box::new(file), true)?, None),
        _ => (Box::new(file), Some(metadata.len())),
    })
}

fn unpacked(stream: Text, may_be_gzip: bool) -> io::Result<Text> {
    let mut stream = BufReader::with_capacity(BLOCK, stream);
    let start = stream.fill_buf()?;
    if start.starts_with(PARQUET) {
        Ok(Box::new(Eager::new(parquet::of_stream(stream)?)))
    } else if start.starts_with(GZIP) && may_be_gzip {
        unpacked(
            Box::new(Eager::new(Gzip(MultiGzDecoder::new(stream)))),
            false,
        )
    } else if start.is_empty() {
        // A terminal would wait for the end to be typed a second time.
        Ok(Box::new(io::empty()))
    } else {
        Ok(Box::new(stream))
    }
}

/// A stream that is not looked into before it is read: its writer may be waiting for our header.
enum Pipe {
    Unread(Text),
    Open(Text),
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Open(text) => text.read(buffer),
            Self::Unread(stream) => {
                *self = Self::Open(unpacked(mem::replace(stream, Box::new(io::empty())), true)?);
                self.read(buffer)
            }
        }
    }
}

/// A decoder whose errors say what they are about.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            let message = format!("its gzip data is damaged or cut short: {error}");
            io::Error::new(error.kind(), message)
        })
    }
}

/// Fills the whole of each buffer. The reader of rows takes a short read for a writer that waits
/// for an answer, and would give up on a row that is only half unpacked.
struct Eager<R> {
    source: R,
    /// Held back until the text before it has been read.
    error: Option<io::Error>,
}

impl<R> Eager<R> {
    fn new(source: R) -> Self {
        Self {
            source,
            error: None,
        }
    }
}

impl<R: Read> Read for Eager<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() && self.error.is_none() {
            match self.source.read(&mut buffer[filled..]) {
                Ok(0) => break,
                Ok(count) => filled += count,
                Err(error) => self.error = Some(error),
            }
        }
        self.error.take_if(|_| filled == 0).map_or(Ok(filled), Err)
    }
}

#[cfg(not(feature = "parquet"))]
mod parquet {
    use std::io;

    pub(super) use self::of_stream as of_file;

    pub(super) fn of_stream(_: impl io::Read) -> io::Result<io::Empty> {
        Err(io::Error::other(
            "it is a Parquet file, and this make24 was built without the feature `parquet`; \
             install one with it, or convert the file to JSON Lines",
        ))
    }
}
