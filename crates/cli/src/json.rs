//! JSON output: one object a line, with every exact number as a string.

use std::io::{self, Write};

use serde::Serialize;

/// Writes one object to standard output.
pub(crate) fn print(object: &impl Serialize) -> io::Result<()> {
    write(&mut io::stdout().lock(), object)
}

/// Writes one object and ends the line.
pub(crate) fn write(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}
