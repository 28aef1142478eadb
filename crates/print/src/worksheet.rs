//! Pages of puzzles, with an answer key.

mod exercises;
mod hands;
mod layout;

use std::fmt;

use make24_game::Deal;

pub(crate) use self::layout::write;
use crate::sheets::{Entry, Look, Sheet};
use crate::{Language, Sheets};

/// Numbered puzzles with room to answer, then the answer key on a page of its own. Its `Display` is
/// a self-contained HTML document that prints on A4 and Letter, twelve classic puzzles to a page.
///
/// This is one plain sheet of deals that are already made. A [`Pack`](crate::Pack) has every option.
///
/// ```
/// let deal = make24_game::Dealer::default().deal_one(&make24_game::Solver::new(), 7)?;
/// let sheet = make24_print::Worksheet::new([deal]).with_title("Warm-up");
/// assert!(sheet.to_string().contains("Answers: Warm-up"));
/// # Ok::<(), make24_game::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet(Sheets);

impl Worksheet {
    /// A worksheet of these deals, in this order.
    pub fn new(deals: impl IntoIterator<Item = Deal>) -> Self {
        let mut sheet = Sheet::default();
        sheet.entries.extend(deals.into_iter().map(Entry::from));
        Self(Sheets {
            sheets: vec![sheet],
            example: None,
            caption: String::new(),
            look: Look::default(),
        })
    }

    /// Replaces the heading, which is otherwise "Make 24" or the like. It is text, not HTML.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.0.look.title = Some(title.into());
        self
    }

    /// Adds small print to the puzzles and to the key, such as the seed by which to match them up.
    /// It is text, not HTML.
    #[must_use]
    pub fn with_caption(mut self, caption: impl Into<String>) -> Self {
        self.0.caption = caption.into();
        self
    }

    /// Words the pages in another language than English.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.0.look.language = language;
        self
    }
}

impl fmt::Display for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, &self.0)
    }
}
