//! The faces of playing cards and of plain number cards.

use make24_game::Suit;
use make24_solver::Rational;

use super::court::{self, Court};
use super::lettering::{numeral, text};
use super::pips::{self, pip};
use super::{both_ways, disc, ink};

const CENTRE: (f32, f32) = (125.0, 175.0);

#[derive(Clone, Copy)]
pub(super) enum Rank {
    Ace,
    Pips(u8),
    Court(Court),
}

impl Rank {
    pub(super) fn of(value: &Rational) -> Option<Self> {
        match value.to_i64_pair()? {
            (1, 1) => Some(Self::Ace),
            (count @ 2..=10, 1) => Some(Self::Pips(count as u8)),
            (11, 1) => Some(Self::Court(Court::Jack)),
            (12, 1) => Some(Self::Court(Court::Queen)),
            (13, 1) => Some(Self::Court(Court::King)),
            _ => None,
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Ace => "ace".into(),
            Self::Pips(count) => count.to_string(),
            Self::Court(Court::Jack) => "jack".into(),
            Self::Court(Court::Queen) => "queen".into(),
            Self::Court(Court::King) => "king".into(),
        }
    }

    /// What the corners say.
    fn index(self, numerals: bool) -> String {
        let (letter, number) = match self {
            Self::Pips(count) => return count.to_string(),
            Self::Ace => ("A", "1"),
            Self::Court(Court::Jack) => ("J", "11"),
            Self::Court(Court::Queen) => ("Q", "12"),
            Self::Court(Court::King) => ("K", "13"),
        };
        if numerals { number } else { letter }.into()
    }
}

pub(super) fn playing_card(rank: Rank, suit: Suit, numerals: bool) -> String {
    let colour = pips::colour(suit);
    let index = rank.index(numerals);
    let corner = text(&index, (31.0, 36.0), 32.0, 37.0, colour) + &pip(suit, (31, 76), 28, colour);
    let middle = match rank {
        Rank::Ace => rosette() + &pip(suit, (125, 173), 92, colour),
        Rank::Pips(count) => pips::layout(count, suit),
        Rank::Court(court) => court::portrait(court, suit),
    };
    middle + &both_ways(&corner)
}

/// What is round the number of a card that has no suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Framed,
    Bare,
}

/// A number card has one way up, so that 6 and 9 cannot be mistaken for each other.
pub(super) fn number_card(number: &str, setting: Setting) -> String {
    if setting == Setting::Bare {
        return numeral(number, CENTRE, 170.0, 200.0);
    }
    let frame = format!(
        r#"<rect x="17" y="17" width="216" height="316" rx="8" fill="{}" stroke="{}" stroke-width="4"/>"#,
        ink::CREAM,
        ink::BLUE,
    );
    let dots = [38, 212].map(|x| disc(x, 38, 6, ink::GOLD)).concat();
    frame + &both_ways(&dots) + &numeral(number, CENTRE, 112.0, 168.0)
}

/// The ring of 24 beads around an ace.
fn rosette() -> String {
    let bead = disc(125, 97, 4, ink::GOLD);
    let beads = (0..24).map(|n| format!(r#"<g transform="rotate({} 125 175)">{bead}</g>"#, n * 15));
    disc(125, 175, 68, ink::CREAM) + &beads.collect::<String>()
}
