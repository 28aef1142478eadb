//! The four suit signs, and where they go on a card.

use make24_game::Suit;

use super::ink;

const LEFT: i32 = 83;
const MIDDLE: i32 = 125;
const RIGHT: i32 = 167;
/// The row that divides upright pips from those that point the other way.
const EQUATOR: i32 = 175;

/// The pips of a card from 2 to 10, in the traditional layout.
pub(super) fn layout(count: u8, suit: Suit) -> String {
    // The rows with a pip on either side, then the rows with one in the middle.
    let (sides, middle): (&[i32], &[i32]) = match count {
        2 => (&[], &[70, 280]),
        3 => (&[], &[70, 175, 280]),
        4 => (&[70, 280], &[]),
        5 => (&[70, 280], &[175]),
        6 => (&[70, 175, 280], &[]),
        7 => (&[70, 175, 280], &[122]),
        8 => (&[70, 175, 280], &[122, 228]),
        9 => (&[70, 140, 210, 280], &[175]),
        _ => (&[70, 140, 210, 280], &[105, 245]),
    };
    let sides = sides.iter().flat_map(|&y| [(LEFT, y), (RIGHT, y)]);
    let middle = middle.iter().map(|&y| (MIDDLE, y));
    let pips = sides
        .chain(middle)
        .map(|place| pip(suit, place, 49, colour(suit)));
    format!(r#"<g class="pips">{}</g>"#, pips.collect::<String>())
}

/// One suit sign centred on a point, `size` tall; upside down in the lower half of the card.
pub(super) fn pip(suit: Suit, (x, y): (i32, i32), size: u8, colour: &str) -> String {
    let scale = f32::from(size) / if y > EQUATOR { -100.0 } else { 100.0 };
    let path = outline(suit);
    format!(r#"<path transform="translate({x} {y}) scale({scale})" d="{path}" fill="{colour}"/>"#)
}

pub(super) fn colour(suit: Suit) -> &'static str {
    if suit.is_red() { ink::RED } else { ink::BLACK }
}

/// A suit sign about 100 tall, centred on the origin.
fn outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "M0-50C12-28 43-12 43 12a20 20 0 0 1-39 8Q5 40 17 50H-17Q-5 40-4 20a20 20 0 0 1-39-8C-43-12-12-28 0-50z"
        }
        Suit::Hearts => {
            "M0 48C-12 26-45 6-45-21a23 24 0 0 1 45-7a23 24 0 0 1 45 7C45 6 12 26 0 48z"
        }
        Suit::Diamonds => "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52z",
        Suit::Clubs => {
            "M-12-8A22 22 0 1 1 12-8A22 22 0 1 1 4 18Q5 40 17 50H-17Q-5 40-4 18A22 22 0 1 1-12-8z"
        }
    }
}
