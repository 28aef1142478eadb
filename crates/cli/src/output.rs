//! Standard output and standard error, with colour only where it belongs.
//!
//! Write styles freely, as in `writeln!(out, "{GOOD}correct{GOOD:#}")`: these streams drop them
//! unless they lead to a terminal and `NO_COLOR` is unset.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use anstream::adapter::StripBytes;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const ACCENT: Style = AnsiColor::Cyan.on_default();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

/// Standard output, flushed at the end of each line.
pub(crate) fn stdout() -> AutoStream<io::Stdout> {
    anstream::stdout()
}

/// Standard output for long blocks of styled lines. Where [`stdout`] drops styles, it makes a system
/// call for each line; this makes one for each block.
pub(crate) fn stdout_in_blocks() -> Box<dyn Write + Send> {
    /// It remembers a style that one block begins and the next ends.
    struct Unstyled(io::Stdout, StripBytes);

    impl Write for Unstyled {
        fn write(&mut self, block: &[u8]) -> io::Result<usize> {
            let text = Vec::from_iter(self.1.strip_next(block)).concat();
            self.0.write_all(&text)?;
            Ok(block.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => Box::new(Unstyled(io::stdout(), StripBytes::new())),
        _ => Box::new(stdout()),
    }
}

pub(crate) fn stderr() -> AutoStream<io::Stderr> {
    anstream::stderr()
}

/// Whether a person, rather than a program, reads standard output.
pub(crate) fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// The number of columns that a drawing may fill.
pub(crate) fn width() -> usize {
    terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into())
}

/// Writes a line to standard error.
pub(crate) fn say(line: impl Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(stderr(), "{line}");
}

pub(crate) fn error(message: impl Display) {
    say(format_args!("{}{message}", label(BAD, "cli.error")));
}

pub(crate) fn note(message: impl Display) {
    say(format_args!("{}{message}", label(ACCENT, "cli.note")));
}

/// A phrase such as `error:` in a style, and the space after it if the language has one.
pub(crate) fn label(style: Style, code: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{style}{}{style:#}{}", words!(code), words!("cli.gap")))
}

/// A count with its thousands marked: `1,820`.
pub(crate) fn grouped(count: impl Into<u128>) -> String {
    let mut digits = count.into().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// A count with a noun whose plural ends in `s`: `1 hand`, `1,820 hands`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// The items with `separator` between them.
pub(crate) fn joined<I>(items: I, separator: &str) -> impl Display
where
    I: IntoIterator<Item: Display> + Clone,
{
    fmt::from_fn(move |f| {
        for (index, item) in items.clone().into_iter().enumerate() {
            f.write_str(if index == 0 { "" } else { separator })?;
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// The value, or nothing at all.
pub(crate) fn or_blank(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| value.as_ref().map_or(Ok(()), |value| value.fmt(f)))
}

#[test]
fn thousands_are_grouped() {
    let texts = [0u32, 999, 1000, 28_561, 100_000, 10_871_986].map(grouped);
    assert_eq!(texts.join(" "), "0 999 1,000 28,561 100,000 10,871,986");
}
