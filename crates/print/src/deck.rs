//! A whole deck on pages, to cut out.

use std::{fmt, iter};

use crate::page::document;
use crate::{Back, CardArt};

const COLUMNS: usize = 3;
const ROWS: usize = 3;
const WIDTH: usize = 250;
const HEIGHT: usize = 350;

/// The 54 cards at poker size with cut marks, nine to a page of A4 or Letter. Its `Display` is a
/// self-contained HTML document.
///
/// A page of backs follows each page of faces. Both are centred across the paper, so they line up
/// when printed on both sides and flipped on the long edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckPages {
    back: Option<Back>,
}

impl DeckPages {
    /// The deck with the default back.
    pub fn new() -> Self {
        Self {
            back: Some(Back::default()),
        }
    }

    /// Chooses the back; `None` leaves the pages of backs out.
    #[must_use]
    pub fn with_back(mut self, back: Option<Back>) -> Self {
        self.back = back;
        self
    }
}

impl Default for DeckPages {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for DeckPages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<_> = CardArt::deck().collect();
        let back = self.back.map(CardArt::back);
        let sides = if back.is_some() {
            ", on both sides, flipped on the long edge"
        } else {
            ""
        };
        document(f, "make24 deck", include_str!("deck.css"), |f| {
            writeln!(
                f,
                r#"<p class="advice">Print at 100% on A4 or Letter{sides}. Cut between the marks.</p>"#
            )?;
            for cards in faces.chunks(COLUMNS * ROWS) {
                page(f, cards.iter())?;
                if let Some(back) = &back {
                    page(f, iter::repeat_n(back, cards.len()))?;
                }
            }
            Ok(())
        })
    }
}

/// Cards touch, so that one cut serves two of them.
fn page<'a>(f: &mut fmt::Formatter<'_>, cards: impl Iterator<Item = &'a CardArt>) -> fmt::Result {
    writeln!(
        f,
        r#"<section class="page"><svg width="7.9in" height="10.9in" viewBox="-20 -20 790 1090">"#
    )?;
    for (place, card) in cards.enumerate() {
        let (x, y) = (place % COLUMNS * WIDTH, place / COLUMNS * HEIGHT);
        let (name, shapes) = (card.name(), card.shapes());
        writeln!(
            f,
            r#"<g class="{name}" transform="translate({x} {y})">{shapes}</g>"#
        )?;
    }
    writeln!(
        f,
        r##"<path class="cut-marks" d="{}" stroke="#555" stroke-width=".6"/></svg></section>"##,
        cut_marks()
    )
}

/// A cross at every corner. Marks in the margin alone would fall outside what many printers reach.
fn cut_marks() -> String {
    let corners = (0..=ROWS).flat_map(|row| (0..=COLUMNS).map(move |column| (row, column)));
    let crosses = corners.map(|(row, column)| {
        let reach = |outermost| if outermost { 20 } else { 9 };
        let (left, right) = (reach(column == 0), reach(column == COLUMNS));
        let (up, down) = (reach(row == 0), reach(row == ROWS));
        let (x, y) = (column * WIDTH, row * HEIGHT);
        format!(
            "M{x} {y}m-{left} 0h{}M{x} {y}m0-{up}v{}",
            left + right,
            up + down
        )
    });
    crosses.collect()
}
