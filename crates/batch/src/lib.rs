#![doc = include_str!("../README.md")]

// Bytes become text in `input`, `frame` cuts the text into records, `layout` tells titles and
// headers from rows, and `parse` reads each row, on whichever thread its batch went to.
mod batch;
mod doubt;
mod encoding;
mod error;
mod fields;
mod filler;
mod frame;
mod input;
mod layout;
mod list;
mod parse;
mod reader;
mod row;
mod shape;
mod write;

pub use batch::Batch;
pub use doubt::Doubt;
pub use encoding::{Encoding, EncodingError};
pub use error::{RowError, RowErrorKind};
pub use fields::{Fields, Purpose};
pub use list::List;
pub use make24_solver::{Hand, Rational};
pub use reader::Reader;
pub use row::{Id, Kept, Row};
pub use write::{write_csv, write_json};
