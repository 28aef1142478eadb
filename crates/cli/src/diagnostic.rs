//! Shows where in a text something is wrong, and how to put it right.

use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use make24_api::Message;

use crate::output::{ACCENT, BAD};

/// The lines that go under a message, each ended by a newline. There are none if it has no place.
///
/// ```text
///   6/2(1+2)
///    ^^^
/// try 6/2*(1+2)
///  or 6/(2*(1+2))
/// ```
pub(crate) fn diagnostic(message: &Message) -> impl Display {
    fmt::from_fn(|f| {
        let Some((text, span)) = message.place().filter(|(text, _)| !text.trim().is_empty()) else {
            return Ok(());
        };
        let [line, marks] = excerpt(text, span);
        writeln!(f, "  {line}\n  {BAD}{marks}{BAD:#}")?;
        for (index, suggestion) in message.suggestions().iter().enumerate() {
            let same = text
                .bytes()
                .zip(suggestion.bytes())
                .take_while(|(a, b)| a == b);
            let change = suggestion.floor_char_boundary(same.count());
            let [line, _] = excerpt(suggestion, change..change);
            let lead = words!(if index == 0 { "cli.try" } else { "cli.or" });
            writeln!(f, "{ACCENT}{lead}{ACCENT:#} {line}")?;
        }
        Ok(())
    })
}

/// As much of `text` around `span` as fits on a line, and the marks that go under it.
fn excerpt(text: &str, span: Range<usize>) -> [String; 2] {
    let line = text.replace(['\n', '\r', '\t'], " ");
    let snippet = Snippet::source(line).annotation(AnnotationKind::Primary.span(span));
    let report = [Group::with_level(Level::ERROR).element(snippet)];
    let renderer = Renderer::plain().term_width(78);
    let drawn = renderer.render(&report);
    // One line needs no margin with a number in it.
    let mut lines = drawn.lines().filter_map(|line| line.split_once("| "));
    [(); 2].map(|()| lines.next().unwrap_or_default().1.trim_end().to_owned())
}
