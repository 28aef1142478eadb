//! A card that holds a whole puzzle: its numbers on tiles, and under them the target.

use make24_game::Dots;
use make24_solver::Puzzle;

use super::ink::{BLACK, BLUE, CREAM, GREEN, PAPER, RED, VIOLET};
use super::lettering::{numeral, text};
use super::stroked;
use crate::typeset::Typeset;

/// The left, top, width and height of the part that the tiles share.
const TABLE: [f32; 4] = [27.0, 64.0, 196.0, 196.0];
const GAP: f32 = 8.0;

/// `number` finds the card's answer in the key.
pub(super) fn card(puzzle: &Puzzle, dots: Option<Dots>, number: usize, typeset: Typeset) -> String {
    let hand = Vec::from_iter(puzzle.hand().iter().map(|card| typeset.number(card)));
    let target = typeset.number(puzzle.target());
    let colour = match dots {
        Some(Dots::One) => GREEN,
        Some(Dots::Two) => BLUE,
        Some(Dots::Three) => RED,
        None => VIOLET,
    };
    [
        format!(
            r#"<rect x="16" y="16" width="218" height="318" rx="14" fill="none" stroke="{colour}" stroke-width="4"/>"#
        ),
        format!(r#"<path d="M16 272H234v48a14 14 0 0 1-14 14H30a14 14 0 0 1-14-14z" fill="{colour}"/>"#),
        dots.map(|dots| marks(dots, colour)).unwrap_or_default(),
        text(&number.to_string(), (206.0, 40.0), 11.0, 34.0, BLACK),
        tiles(&hand, colour),
        text(&format!("={target}"), (125.0, 303.0), 32.0, 180.0, PAPER),
    ]
    .concat()
}

/// Full and hollow, so that they can be counted in grey too.
fn marks(dots: Dots, colour: &str) -> String {
    let mark = |place: u8| {
        let fill = if place < dots.count() { colour } else { PAPER };
        let x = 40 + 22 * place;
        format!(
            r#"<circle cx="{x}" cy="40" r="7.5" fill="{fill}" stroke="{colour}" stroke-width="2"/>"#
        )
    };
    (0..3).map(mark).collect()
}

fn tiles(hand: &[String], colour: &str) -> String {
    let [left, top, width, height] = TABLE;
    let columns = hand.len().div_ceil(3).clamp(2, 4);
    let rows = hand.len().div_ceil(columns);
    let step_x = (width + GAP) / columns as f32;
    let step_y = (height + GAP) / rows.max(2) as f32;
    let mut shapes = String::new();
    for (row, values) in hand.chunks(columns).enumerate() {
        for (column, value) in values.iter().enumerate() {
            let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
            let x = left + width / 2.0 + step_x * from_middle(column, values.len());
            let y = top + height / 2.0 + step_y * from_middle(row, rows);
            shapes += &tile(value, (x, y), (step_x - GAP, step_y - GAP), colour);
        }
    }
    shapes
}

fn tile(value: &str, (x, y): (f32, f32), (width, height): (f32, f32), colour: &str) -> String {
    let (left, top) = (x - width / 2.0, y - height / 2.0);
    let size = (height * 0.54).min(width * 0.8);
    let mut shapes = format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="12" fill="{CREAM}" stroke="{colour}" stroke-width="1.5"/>"#
    ) + &numeral(value, (x, y), size, width * 0.78);
    // Players sit all round the card, and from the far side these two read as each other.
    if matches!(value, "6" | "9") {
        let (start, level) = (x - size * 0.3, y + size * 0.73);
        let line = format!("M{start} {level}h{}", size * 0.6);
        shapes += &stroked(&line, BLACK, size * 0.08);
    }
    shapes
}
