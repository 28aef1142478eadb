//! Telling LaTeX from plain text, and taking it apart.

use crate::Span;

/// The digits of the first `{12}` or bare `1` in `text`, and what follows them.
pub(super) fn latex_part(text: &str) -> (&str, &str) {
    let Some(start) = text.find(|c: char| c.is_ascii_digit()) else {
        return ("", "");
    };
    let rest = &text[start..];
    let is_braced = text[..start].trim_end().ends_with('{');
    rest.split_at(if is_braced {
        rest.bytes().take_while(u8::is_ascii_digit).count()
    } else {
        1
    })
}

/// What LaTeX's maths delimiters enclose, if they stand around the whole text.
pub(super) fn inside_delimiters(text: &str) -> Option<Span> {
    let trimmed = text.trim_start();
    if !trimmed.starts_with(['\\', '$']) {
        return None;
    }
    let start = text.len() - trimmed.len();
    [(r"\(", r"\)"), (r"\[", r"\]"), ("$$", "$$"), ("$", "$")]
        .into_iter()
        .find_map(|(open, close)| {
            let inner = trimmed.trim_end().strip_prefix(open)?.strip_suffix(close)?;
            Some(start + open.len()..start + open.len() + inner.len())
        })
}

/// Whether some backslash cannot be a reversed division, as it lacks an operand on one side.
pub(super) fn looks_like_latex(text: &str) -> bool {
    text.match_indices('\\').any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        after.starts_with(|c: char| c.is_ascii_alphabetic() || ",;:!{".contains(c))
            || after.starts_with(' ')
                && (before.trim_end().ends_with(['+', '-', '*', '/', '='])
                    || after.trim_start().starts_with(['*', '/', '=']))
    })
}
