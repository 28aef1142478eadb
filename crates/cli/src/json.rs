//! JSON output: one object a line, with every exact number as a string.

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// Writes one object to standard output.
pub(crate) fn print(object: &impl Serialize) -> io::Result<()> {
    write(&mut io::stdout().lock(), object)
}

/// Writes one object and ends the line.
pub(crate) fn write(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

/// Serialises as the string that the value displays as: `"-2/3"`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Serialises as a list of [`Text`]: `["3","3","8","8"]`.
#[derive(Debug)]
pub(crate) struct Texts<'a, T>(pub(crate) &'a [T]);

impl<T: Display> Serialize for Texts<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Text))
    }
}
