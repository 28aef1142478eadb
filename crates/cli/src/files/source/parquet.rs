//! The rows of a Parquet file as JSON Lines, so that every field flag means what it does there.

use std::cell::Cell;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use bytes::Bytes;
use parquet::errors::ParquetError;
use parquet::file::reader::{ChunkReader, SerializedFileReader};
use parquet::record::reader::RowIter;
use parquet::record::{Field, Row};
use serde::{Serialize, Serializer};

/// Reads one row group at a time.
pub(super) fn of_file(file: File) -> io::Result<impl Read + Send> {
    Lines::new(file)
}

/// The index of a Parquet file is at its end, so a stream has to be held whole.
pub(super) fn of_stream<R: Read>(mut stream: R) -> io::Result<impl Read + Send + use<R>> {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes)?;
    Lines::new(Bytes::from(bytes))
}

struct Lines {
    rows: RowIter<'static>,
    unread: VecDeque<u8>,
}

impl Lines {
    fn new(source: impl ChunkReader + 'static) -> io::Result<Self> {
        let file = guarded(|| SerializedFileReader::new(source))?;
        Ok(Self {
            rows: guarded(|| Ok(RowIter::from_file_into(Box::new(file))))?,
            // The mark overrules `--encoding`: Parquet's text is always UTF-8.
            unread: "\u{FEFF}".bytes().collect(),
        })
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty()
            && let Some(row) = guarded(|| self.rows.next().transpose())?
        {
            guarded(|| Ok(serde_json::to_writer(&mut self.unread, &Json(&row))))??;
            self.unread.push_back(b'\n');
        }
        self.unread.read(buffer)
    }
}

/// Calls the library, which meets some damage, and some types of column, with a panic.
fn guarded<T>(call: impl FnOnce() -> Result<T, ParquetError>) -> io::Result<T> {
    thread_local!(static IS_GUARDED: Cell<bool> = const { Cell::new(false) });
    static QUIET: Once = Once::new();
    QUIET.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    IS_GUARDED.set(false);
    let cause = match result {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => error.to_string(),
        Err(panic) => panic
            .downcast()
            .map_or_else(|_| "bad data".into(), |text| *text),
    };
    let cause = String::from_iter(cause.chars().filter(|c| !c.is_control()).take(200));
    Err(io::Error::other(format!(
        "this Parquet file is damaged, cut short or of a kind that is not supported: {cause}"
    )))
}

/// The library's own JSON sorts the keys, adds digits to short floats and turns NaN into null,
/// which would give a row the default target.
struct Json<'a, T>(&'a T);

impl Serialize for Json<'_, Row> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.get_column_iter().map(|(name, it)| (name, Json(it))))
    }
}

impl Serialize for Json<'_, Field> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let key = |key: &Field| match key {
            Field::Str(text) => text.clone(),
            other => other.to_string(),
        };
        match self.0 {
            Field::Null => out.serialize_none(),
            Field::Bool(it) => it.serialize(out),
            Field::Byte(it) => it.serialize(out),
            Field::Short(it) => it.serialize(out),
            Field::Int(it) => it.serialize(out),
            Field::Long(it) => it.serialize(out),
            Field::UByte(it) => it.serialize(out),
            Field::UShort(it) => it.serialize(out),
            Field::UInt(it) => it.serialize(out),
            Field::ULong(it) => it.serialize(out),
            Field::Float(it) if it.is_finite() => it.serialize(out),
            Field::Double(it) if it.is_finite() => it.serialize(out),
            Field::Str(text) => text.serialize(out),
            // Some writers do not mark text as text. Anything else, such as a picture, is only sized.
            Field::Bytes(bytes) => match bytes.as_utf8() {
                Ok(text) => text.serialize(out),
                Err(_) => out.collect_map([("binary", format!("{} bytes", bytes.len()))]),
            },
            Field::Group(row) => Json(row).serialize(out),
            Field::ListInternal(list) => out.collect_seq(list.elements().iter().map(Json)),
            Field::MapInternal(map) => {
                out.collect_map(map.entries().iter().map(|(name, it)| (key(name), Json(it))))
            }
            other => out.collect_str(other),
        }
    }
}
