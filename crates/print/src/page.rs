//! What all printed documents share.

use std::fmt::{self, Display};

use html_escape::encode_text;

use crate::Language;

/// A title wider than this many Latin letters gets smaller type.
const LONG_TITLE: usize = 24;

/// Writes a self-contained HTML document. `body` is markup; `title` is text.
pub(crate) fn document(
    f: &mut fmt::Formatter<'_>,
    language: Language,
    title: &str,
    styles: &[&str],
    body: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    writeln!(f, "<!doctype html>\n<html lang=\"{language}\">\n<head>")?;
    writeln!(f, r#"<meta charset="utf-8">"#)?;
    writeln!(f, r#"<meta name="viewport" content="width=820">"#)?;
    writeln!(f, "<title>{}</title>", encode_text(title))?;
    let (common, own) = (include_str!("styles/page.css"), styles.concat());
    writeln!(f, "<style>\n{common}{own}</style>\n</head>\n<body>")?;
    body(f)?;
    writeln!(f, "</body>\n</html>")
}

/// What stands above and below the contents of a page. All of it but `beside` is text.
pub(crate) struct Frame<'a> {
    pub(crate) title: &'a str,
    /// Markup to the right of the title.
    pub(crate) beside: &'a str,
    pub(crate) caption: &'a str,
}

impl Frame<'_> {
    /// Writes a page for each of `pages`, or an empty one. `contents` gets its items, and the
    /// number of the first.
    pub(crate) fn pages<'i, T: 'i>(
        &self,
        f: &mut fmt::Formatter<'_>,
        pages: impl IntoIterator<Item = &'i [T]>,
        contents: impl Fn(&mut fmt::Formatter<'_>, &[T], usize) -> fmt::Result,
    ) -> fmt::Result {
        let pages = Vec::from_iter(pages);
        let (count, mut first) = (pages.len().max(1), 1);
        for page in 0..count {
            let items = pages.get(page).copied().unwrap_or_default();
            let folio = (count > 1).then(|| format!("{} / {count}", page + 1));
            let contents = fmt::from_fn(|f| contents(f, items, first));
            self.page(f, &contents, &folio.unwrap_or_default())?;
            first += items.len();
        }
        Ok(())
    }

    pub(crate) fn page(
        &self,
        f: &mut fmt::Formatter<'_>,
        contents: &dyn Display,
        folio: &str,
    ) -> fmt::Result {
        // A Chinese character is as wide as two letters.
        let width: usize = self.title.chars().map(|c| c.len_utf8().div_ceil(2)).sum();
        let long = if width > LONG_TITLE { " long" } else { "" };
        let (title, caption) = (encode_text(self.title), encode_text(self.caption));
        write!(f, r#"<section class="page"><div class="sheet{long}">"#)?;
        writeln!(f, "<header><h1>{title}</h1>{}</header>", self.beside)?;
        write!(
            f,
            "{contents}<footer><span>{caption}</span><span>{folio}</span></footer>"
        )?;
        writeln!(f, "</div></section>")
    }
}
