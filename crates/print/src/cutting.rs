//! Poker-size cards on pages, to cut out.

use std::fmt;

use crate::words::Words;
use crate::{Back, CardArt, Language};

pub(crate) const STYLE: &str = include_str!("styles/cutting.css");

const COLUMNS: usize = 3;
const ROWS: usize = 3;
const WIDTH: usize = 250;
const HEIGHT: usize = 350;

/// Writes advice for the screen and then `faces`, nine to a page, each page followed by its backs.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    faces: &[CardArt],
    back: Option<Back>,
    language: Language,
) -> fmt::Result {
    let advice = match back {
        Some(_) => Words(language).get("both_sides"),
        None => Words(language).get("one_side"),
    };
    writeln!(f, r#"<p class="advice">{advice}</p>"#)?;
    let back = back.map(CardArt::back);
    for cards in faces.chunks(COLUMNS * ROWS) {
        let places = || (0..cards.len()).map(|place| (place % COLUMNS, place / COLUMNS));
        page(f, &places().zip(cards).collect::<Vec<_>>())?;
        if let Some(back) = &back {
            // Turned over, the left of the paper is on the right.
            let mirrored = places().map(|(column, row)| ((COLUMNS - 1 - column, row), back));
            page(f, &mirrored.collect::<Vec<_>>())?;
        }
    }
    Ok(())
}

/// Cards touch, so that one cut serves two of them.
///
/// Three rows are exactly as tall as Letter between quarter-inch margins, where the least rounding
/// would spill onto another page. So the picture's box stops short of the last cards' blank edge,
/// and the marks there overflow it, which takes no room.
fn page(f: &mut fmt::Formatter<'_>, cards: &[((usize, usize), &CardArt)]) -> fmt::Result {
    writeln!(
        f,
        r#"<section class="page"><svg class="cut" width="7.7in" height="10.42in" viewBox="-10 0 770 1042">"#
    )?;
    for ((column, row), card) in cards {
        let (x, y) = (column * WIDTH, row * HEIGHT);
        let (name, shapes) = (card.name(), card.shapes());
        writeln!(
            f,
            r#"<g class="{name}" transform="translate({x} {y})">{shapes}</g>"#
        )?;
    }
    writeln!(
        f,
        r##"<path class="cut-marks" d="{}" stroke="#555" stroke-width=".6"/></svg></section>"##,
        cut_marks(cards.len().div_ceil(COLUMNS))
    )
}

/// A cross at every corner. Marks in the margin alone would fall outside what many printers reach.
fn cut_marks(rows: usize) -> String {
    let corners = (0..=rows).flat_map(|row| (0..=COLUMNS).map(move |column| (row, column)));
    let crosses = corners.map(|(row, column)| {
        let (x, y) = (column * WIDTH, row * HEIGHT);
        let (top, bottom) = (y.saturating_sub(9), (y + 9).min(ROWS * HEIGHT));
        // The outermost lines move in by a hair, or a margin could hide them.
        let y = y.clamp(1, ROWS * HEIGHT - 1);
        format!("M{x} {y}m-9 0h18M{x} {top}V{bottom}")
    });
    crosses.collect()
}
