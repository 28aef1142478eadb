//! Reads a text in every encoding and in pieces of every size, and puts each row in a few words.

use std::io::{self, Read};

use make24_batch::{Fields, Reader, Row, RowError};

/// `#id 3 3 8 8 -> 24: answer` with the parts that the row has, or `line 2 bad_card`.
pub(crate) fn describe(row: Result<Row, RowError>) -> String {
    let row = match row {
        Ok(row) => row,
        Err(error) => return format!("line {} {}", error.line(), error.code()),
    };
    let id = row.id().map(|id| format!("#{id} "));
    let target = row.target().map(|target| format!(" -> {target}"));
    let answers = row.answers().map(|answer| match answer {
        (None, "") => String::new(),
        (None, answer) => format!(": {answer}"),
        (Some(index), answer) => format!(" [{index}] {answer}"),
    });
    let kept = row.kept().iter().map(|kept| format!(" +{kept}"));
    let parts = [id, Some(row.hand().to_string()), target];
    parts
        .into_iter()
        .flatten()
        .chain(answers)
        .chain(kept)
        .collect()
}

pub(crate) fn read(source: impl Read, fields: &Fields) -> Vec<String> {
    let mut rows = Vec::new();
    for batch in Reader::new(source, fields.clone()) {
        rows.extend(batch.unwrap().rows().map(describe));
    }
    rows
}

/// Checks cases of a text and its rows, with ` | ` between them.
#[track_caller]
pub(crate) fn check(fields: &Fields, cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let spellings = [
            ("as it is", text.into()),
            ("with a final line end", format!("{text}\n").into()),
            ("from an old Mac", text.replace('\n', "\r").into()),
            ("as UTF-16LE", utf16(&windows, u16::to_le_bytes)),
            ("as UTF-16BE", utf16(&windows, u16::to_be_bytes)),
            ("from Windows", windows.into_bytes()),
        ];
        for (how, bytes) in spellings {
            for size in [usize::MAX, 1, 2, 3, 7] {
                let rows = read(Trickle(&bytes, size), fields).join(" | ");
                assert_eq!(rows, expected, "{text:?} {how}, {size} bytes at a time");
            }
        }
    }
}

/// A source that gives at most so many bytes at a time.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8], pub(crate) usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }
}
