//! The encodings that a file may be in.

use std::str::FromStr;
use std::{fmt, io};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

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

/// A character encoding, parsed from a label of the WHATWG Encoding Standard such as `gbk`,
/// `shift_jis` or `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The label names no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an encoding: try utf-8, utf-16, gbk, big5, shift_jis or windows-1252")]
pub struct EncodingError(String);

impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(label: &str) -> Result<Self, EncodingError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| EncodingError(label.into()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl Serialize for Encoding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Encoding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (String::deserialize(deserializer)?.parse()).map_err(de::Error::custom)
    }
}

/// The decoder for a file that begins with `start`. A byte-order mark overrules `chosen`.
pub(crate) fn decoder(start: &[u8], chosen: Option<Encoding>) -> io::Result<encoding_rs::Decoder> {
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
    let encoding = match chosen {
        Some(Encoding(chosen)) => chosen,
        None if mostly_zero(1) => UTF_16LE,
        None if mostly_zero(0) => UTF_16BE,
        None => UTF_8,
    };
    Ok(encoding.new_decoder())
}
