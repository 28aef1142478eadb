//! Shows where in a text something is wrong, and how to put it right.

use std::fmt;
use std::ops::Range;

use make24_expr::ExprError;
use make24_game::Mistake;
use unicode_width::UnicodeWidthStr;

use crate::output::{ACCENT, BAD};

/// The lines that go under a message, each ended by a newline:
///
/// ```text
///   6/2(1+2)
///    ^^^
/// try 6/2*(1+2)
///  or 6/(2*(1+2))
/// ```
pub(crate) struct Diagnostic<'a> {
    text: &'a str,
    span: Option<Range<usize>>,
    suggestions: &'a [String],
}

impl<'a> Diagnostic<'a> {
    pub(crate) fn of_error(text: &'a str, error: &'a ExprError) -> Self {
        Self {
            text,
            span: Some(error.span()),
            suggestions: error.suggestions(),
        }
    }

    /// Draws nothing for a mistake that has no place, such as a wrong value.
    pub(crate) fn of_mistake(text: &'a str, mistake: &'a Mistake) -> Self {
        Self {
            text,
            span: mistake.span(),
            suggestions: mistake.suggestions(),
        }
    }
}

impl fmt::Display for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(span) = self.span.as_ref().filter(|_| !self.text.trim().is_empty()) else {
            return Ok(());
        };
        let [before, inside, after] = excerpt(self.text, span);
        writeln!(f, "  {}", format!("{before}{inside}{after}").trim_end())?;
        let (indent, marks) = (
            " ".repeat(before.width()),
            "^".repeat(inside.width().max(1)),
        );
        writeln!(f, "  {indent}{BAD}{marks}{BAD:#}")?;
        for (index, suggestion) in self.suggestions.iter().enumerate() {
            let change = first_difference(self.text.trim_start(), suggestion);
            let shown = excerpt(suggestion, &(change..change)).concat();
            writeln!(
                f,
                "{ACCENT}{}{ACCENT:#} {shown}",
                if index == 0 { "try" } else { " or" }
            )?;
        }
        Ok(())
    }
}

/// The text before, inside and after `span`, cut to fit a line: a wrapped one would part from its marks.
fn excerpt(text: &str, span: &Range<usize>) -> [String; 3] {
    const COLUMNS: usize = 72;
    let (before, after) = (text[..span.start].trim_start(), &text[span.end..]);
    let inside = cut(text[span.clone()].chars(), COLUMNS / 2);
    let room = COLUMNS - inside.width();
    let kept_for_after = cut(after.chars(), room / 2).width();
    let before: String = cut(before.chars().rev(), room - kept_for_after)
        .chars()
        .rev()
        .collect();
    let after = cut(after.chars(), room - before.width());
    [before, inside, after]
}

/// As much as fits in `columns`, with `…` for the rest.
fn cut(characters: impl Iterator<Item = char>, columns: usize) -> String {
    let mut shown = String::new();
    for character in characters {
        shown.push(printable(character));
        // The second test stops a flood of characters that have no width.
        if shown.width() > columns || shown.len() > 8 * columns {
            while shown.pop().is_some() && shown.width() >= columns {}
            shown.push('…');
            break;
        }
    }
    shown
}

/// Keeps the text on one line, and keeps it from steering the terminal.
fn printable(character: char) -> char {
    match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

fn first_difference(text: &str, rewrite: &str) -> usize {
    let same = text
        .chars()
        .zip(rewrite.chars())
        .take_while(|(old, new)| old == new);
    same.map(|(old, _)| old.len_utf8()).sum()
}
