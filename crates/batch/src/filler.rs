//! Lines that are neither rows nor titles.

/// Whether the line holds nothing but empty cells, or a rule such as `|---|---|`.
pub(crate) fn is_blank(text: &[u8]) -> bool {
    if text.first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    str::from_utf8(text).is_ok_and(|text| {
        let is_filler = |c: char| c.is_whitespace() || ",;|\"，；、".contains(c);
        let is_rule = |c: char| "-:+".contains(c) && text.contains("---");
        text.chars().all(|c| is_filler(c) || is_rule(c))
    })
}

/// Comments, Markdown's code fences, and Excel's line that announces the separator.
pub(crate) fn is_comment(text: &[u8]) -> bool {
    let text = text.trim_ascii();
    let marks: [&[u8]; 4] = [b"# ", b"//", b"```", b"sep="];
    text == b"#" || marks.iter().any(|mark| text.starts_with(mark))
}
