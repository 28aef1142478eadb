//! What all printed documents share.

use std::fmt;

use html_escape::encode_text;

/// Writes a self-contained HTML document. `body` is markup; `title` is text.
pub(crate) fn document(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    style: &str,
    body: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    writeln!(
        f,
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">"
    )?;
    writeln!(f, r#"<meta name="viewport" content="width=820">"#)?;
    writeln!(f, "<title>{}</title>", encode_text(title))?;
    writeln!(
        f,
        "<style>\n{}{style}</style>\n</head>\n<body>",
        include_str!("page.css")
    )?;
    body(f)?;
    writeln!(f, "</body>\n</html>")
}
