//! A whole deck on pages.

use std::fmt;

use crate::page::document;
use crate::words::Words;
use crate::{Back, CardArt, Language, cutting};

/// The 54 cards at poker size with cut marks, nine to a page of A4 or Letter. Its `Display` is a
/// self-contained HTML document.
///
/// A page of backs follows each page of faces. Both are centred across the paper, so they line up
/// when printed on both sides and flipped on the long edge.
///
/// ```
/// let faces_only = make24_print::DeckPages::new().with_back(None).to_string();
/// assert_eq!(faces_only.matches("<section").count(), 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckPages {
    back: Option<Back>,
    numerals: bool,
    language: Language,
}

impl DeckPages {
    /// The deck with the default back.
    pub fn new() -> Self {
        Self {
            back: Some(Back::default()),
            numerals: false,
            language: Language::default(),
        }
    }

    /// Chooses the back; `None` leaves the pages of backs out.
    #[must_use]
    pub fn with_back(self, back: Option<Back>) -> Self {
        Self { back, ..self }
    }

    /// Whether the faces are those of [`CardArt::deck_with_numerals`].
    #[must_use]
    pub fn with_numerals(self, numerals: bool) -> Self {
        Self { numerals, ..self }
    }

    /// Gives the advice on printing in another language than English.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }
}

impl Default for DeckPages {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for DeckPages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<_> = CardArt::all_faces(self.numerals).collect();
        let title = &Words(self.language).get("deck");
        document(f, self.language, title, &[cutting::STYLE], |f| {
            cutting::write(f, &faces, self.back, self.language)
        })
    }
}
