//! The jokers, who juggle the four operators.

use super::court::head;
use super::ink::{BLACK, BLUE, CREAM, GOLD, PAPER, RED, SILVER, SKIN};
use super::lettering::text;
use super::{both_ways, disc, filled, mirrored, stroked};

/// Which of a deck's two jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joker {
    /// The joker in red and blue.
    Red,
    /// The joker in black and silver.
    Black,
}

impl Joker {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Black => "black",
        }
    }

    pub(super) fn shapes(self) -> String {
        let (main, second) = match self {
            Self::Red => (RED, BLUE),
            Self::Black => (BLACK, SILVER),
        };
        let word = ["J", "O", "K", "E", "R"]
            .into_iter()
            .zip([28.0, 55.0, 82.0, 109.0, 136.0])
            .map(|(letter, y)| text(letter, (25.0, y), 18.0, 30.0, main));
        [
            both_ways(&word.collect::<String>()),
            disc(125, 205, 82, CREAM),
            format!(
                r#"<g transform="translate(0 92)">{}</g>"#,
                jester(main, second)
            ),
            ball((70, 104), "M-8 0H8M0-8V8", main),
            ball((103, 66), "M-8 0H8", main),
            ball((153, 66), "M-6-6L6 6M6-6L-6 6", main),
            ball((186, 104), "M-8 0H8M0-7v.1M0 7v.1", main),
        ]
        .concat()
    }
}

fn jester(main: &str, second: &str) -> String {
    let horn = |colour| filled("M125 80H99C97 68 88 64 74 72C80 44 118 44 125 80z", colour);
    let side = |colour| {
        let arm = stroked("M98 140L68 146L62 120", colour, 14.0);
        arm + &filled("M125 122C96 122 78 142 72 176a82 82 0 0 0 53 19z", colour)
    };
    let flipped = |left: String| format!(r#"<g transform="matrix(-1 0 0 1 250 0)">{left}</g>"#);
    [
        side(main),
        flipped(side(second)),
        filled("M125 116L84 134l22 4-2 20 21-12 21 12-2-20 22-4z", GOLD),
        head(),
        disc(125, 101, 4, main),
        stroked("M115 109q10 9 20 0", BLACK, 2.5),
        filled("M110 76L125 32l15 44z", GOLD),
        horn(second),
        flipped(horn(main)),
        stroked("M100 79h50", GOLD, 7.0),
        mirrored(&(disc(73, 76, 6, GOLD) + &disc(60, 111, 9, SKIN))),
        disc(125, 31, 6, main),
    ]
    .concat()
}

fn ball((x, y): (i32, i32), sign: &str, colour: &str) -> String {
    let ball = disc(0, 0, 17, colour) + &stroked(sign, PAPER, 4.0);
    format!(r#"<g transform="translate({x} {y})">{ball}</g>"#)
}
