//! The deck's own stroke alphabet, so that no card depends on an installed font.

use super::ink::BLACK;
use super::stroked;

/// How tall a glyph is in its own units.
const GLYPH_HEIGHT: f32 = 16.0;
const GAP: f32 = 4.2;
const STROKE: f32 = 2.7;

/// `text` centred on a point, `height` tall, or smaller where that would be wider than `room`.
pub(super) fn text(text: &str, (x, y): (f32, f32), height: f32, room: f32, colour: &str) -> String {
    let mut glyphs = String::new();
    let mut pen = 0.0;
    for (width, path) in text.chars().map(glyph) {
        let drawn = stroked(path, colour, STROKE);
        glyphs += &format!(r#"<g transform="translate({pen:.1})">{drawn}</g>"#);
        pen += width + GAP;
    }
    let width = pen - GAP;
    let scale = (height / GLYPH_HEIGHT).min(room / (width + STROKE));
    let (left, top) = (x - width * scale / 2.0, y - GLYPH_HEIGHT * scale / 2.0);
    format!(r#"<g transform="translate({left:.1} {top:.1}) scale({scale})">{glyphs}</g>"#)
}

/// A number such as `−0.5` in black, placed as [`text`] is. A fraction is stacked, with any minus
/// sign before its bar, and stands a little taller.
pub(super) fn numeral(number: &str, (x, y): (f32, f32), height: f32, room: f32) -> String {
    let size = number.trim_start_matches('−');
    let Some((above, below)) = size.split_once('/') else {
        return text(number, (x, y), height, room, BLACK);
    };
    let (part, apart) = (height * 0.55, height * 0.48);
    let line =
        |left: f32, length: f32| stroked(&format!("M{left} {y}h{length}"), BLACK, part / 8.0);
    let (sign, x, room) = match size == number {
        true => (String::new(), x, room),
        false => (
            line(x - room * 0.46, room * 0.2),
            x + room * 0.16,
            room * 0.68,
        ),
    };
    sign + &text(above, (x, y - apart), part, room, BLACK)
        + &line(x - room * 0.35, room * 0.7)
        + &text(below, (x, y + apart), part, room, BLACK)
}

/// The width and the path of a character.
fn glyph(character: char) -> (f32, &'static str) {
    match character {
        '0' => (9.0, "M0 5a4.5 5 0 0 1 9 0v6a4.5 5 0 0 1-9 0z"),
        '1' => (3.4, "M0 2.6L3.4 0V16"),
        '2' => (
            10.0,
            "M.4 4C.6 1.5 2.4 0 5 0s4.6 1.7 4.6 4.2C9.6 8.2 4 11 .4 16H10",
        ),
        '3' => (
            10.0,
            "M.8 0H9.2L4.2 6.3C7.8 6 10 8 10 11s-2.2 5-5.1 5C2.6 16 .8 14.9 0 13",
        ),
        '4' => (11.0, "M8.4 16V0L0 11.7H11"),
        '5' => (
            10.0,
            "M9 0H1.8L1 7.3C2 6.4 3.4 5.9 5 5.9c3 0 5 2.1 5 5S7.8 16 4.9 16C2.6 16 .8 14.9 0 13",
        ),
        '6' => (10.0, "M6.5 0L.8 8.3M0 11a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
        '7' => (10.0, "M0 0H10L3.5 16"),
        '8' => (
            10.0,
            "M.9 3.7a4.1 3.7 0 1 0 8.2 0a4.1 3.7 0 1 0-8.2 0M0 11.7a5 4.3 0 1 0 10 0a5 4.3 0 1 0-10 0",
        ),
        '9' => (10.0, "M3.5 16L9.2 7.7M0 5a5 5 0 1 0 10 0a5 5 0 1 0-10 0"),
        'A' => (12.0, "M0 16L6 0l6 16M2 11.2h8"),
        'E' => (9.0, "M9 0H0V16H9M0 8H7.5"),
        'J' => (8.0, "M3.5 0H8V11.8a4 4.2 0 0 1-8 0"),
        'K' => (10.0, "M0 0V16M9.5 0L0 10M3.7 6.5L10 16"),
        'O' => (11.0, "M0 6a5.5 6 0 0 1 11 0v4a5.5 6 0 0 1-11 0z"),
        'Q' => (11.0, "M0 6a5.5 6 0 0 1 11 0v4a5.5 6 0 0 1-11 0zM6.5 11l5 6"),
        'R' => (10.0, "M0 16V0H5a4.4 4.4 0 0 1 0 8.8H0M5 8.8L10 16"),
        '=' => (12.0, "M0 5.5H9M0 11H9"),
        '/' => (6.0, "M6 0L0 16"),
        '.' => (0.8, "M0 15.6a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0"),
        // Numbers and the words above leave only the minus sign.
        _ => (7.0, "M0 8.5H7"),
    }
}
