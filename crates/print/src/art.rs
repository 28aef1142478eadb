//! One side of a card, drawn as SVG.
//!
//! All drawing is in hundredths of an inch, on a card of 250 by 350.

mod back;
mod court;
mod face;
mod ink;
mod joker;
mod lettering;
mod pips;
mod puzzle;

use std::fmt;

use make24_game::{Card, Dots, Suit};
use make24_solver::{Puzzle, Rational};

use self::face::Setting;
use crate::typeset::Typeset;

pub use back::{Back, BackError};
pub use joker::Joker;

/// One side of a poker-size card. Its `Display` is a complete SVG document.
///
/// The SVG needs no font and has no ids, so it looks the same everywhere and any number of cards
/// can be pasted into one page.
///
/// ```
/// let card = make24_print::CardArt::number(&75.into());
/// assert_eq!(card.name(), "number-75");
/// assert!(card.to_string().starts_with("<svg"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardArt {
    name: String,
    shapes: String,
    /// What a card without a suit is drawn from.
    number: Option<(Rational, Setting)>,
    bleed: bool,
}

impl CardArt {
    /// The playing card worth `value`: an ace for 1, pips up to 10, and a jack, queen or king for
    /// 11 to 13. Any other value gets a [plain number card](Self::number).
    pub fn face(value: &Rational, suit: Suit) -> Self {
        Self::playing(value, suit, false)
    }

    /// A card without a suit that shows any number, a fraction stacked.
    pub fn number(value: &Rational) -> Self {
        Self::suitless(value, Setting::Framed, Typeset::default())
    }

    /// A card with nothing but its number, as large as it will go.
    pub(crate) fn numeral(value: &Rational) -> Self {
        Self::suitless(value, Setting::Bare, Typeset::default())
    }

    /// One of the two jokers.
    pub fn joker(joker: Joker) -> Self {
        Self::new(format!("{}-joker", joker.name()), joker.shapes())
    }

    /// A back, which looks the same upside down.
    pub fn back(back: Back) -> Self {
        Self::new(format!("{back}-back"), back.shapes())
    }

    /// The 54 faces of a deck: ace to king in each suit, then the jokers.
    pub fn deck() -> impl Iterator<Item = Self> {
        Self::all_faces(false)
    }

    /// The same deck with 1, 11, 12 and 13 in the corners in place of A, J, Q and K.
    pub fn deck_with_numerals() -> impl Iterator<Item = Self> {
        Self::all_faces(true)
    }

    /// Whether to replace the rounded outline with an eighth of an inch of bleed on every side,
    /// for a print shop that cuts the cards itself.
    #[must_use]
    pub fn with_bleed(self, bleed: bool) -> Self {
        Self { bleed, ..self }
    }

    /// Whether to show 3/4 as 0.75. A number whose decimal never ends stays a fraction.
    pub(crate) fn with_decimals(self, decimals: bool) -> Self {
        let Some((value, setting)) = &self.number else {
            return self;
        };
        Self::suitless(value, *setting, Typeset { decimals }).with_bleed(self.bleed)
    }

    /// A name that suits a file, such as `queen-of-hearts` or `blue-back`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The drawing without the card under it.
    pub(crate) fn shapes(&self) -> &str {
        &self.shapes
    }

    pub(crate) fn all_faces(numerals: bool) -> impl Iterator<Item = Self> {
        let suit = move |suit| (1..=13).map(move |n| Self::playing(&n.into(), suit, numerals));
        let jokers = [Joker::Red, Joker::Black].map(Self::joker);
        Suit::ALL.into_iter().flat_map(suit).chain(jokers)
    }

    pub(crate) fn puzzle(
        puzzle: &Puzzle,
        dots: Option<Dots>,
        number: usize,
        typeset: Typeset,
    ) -> Self {
        Self::new(
            "puzzle-card".into(),
            puzzle::card(puzzle, dots, number, typeset),
        )
    }

    fn suitless(value: &Rational, setting: Setting, typeset: Typeset) -> Self {
        let number = typeset.number(value);
        let spelt = number.replace('−', "minus-").replace('/', "-over-");
        Self {
            number: Some((value.clone(), setting)),
            ..Self::new(
                format!("number-{spelt}"),
                face::number_card(&number, setting),
            )
        }
    }

    fn playing(value: &Rational, suit: Suit, numerals: bool) -> Self {
        match face::Rank::of(value) {
            Some(rank) => Self::new(
                format!("{}-of-{}", rank.name(), suit.code()),
                face::playing_card(rank, suit, numerals),
            ),
            None => Self::number(value),
        }
    }

    fn new(name: String, shapes: String) -> Self {
        Self {
            name,
            shapes,
            number: None,
            bleed: false,
        }
    }
}

/// The picture of a dealt card: a king is a king even where it counts 10.
impl From<&Card> for CardArt {
    fn from(card: &Card) -> Self {
        match card.rank().zip(card.suit()) {
            Some((rank, suit)) => Self::face(&rank.into(), suit),
            None => Self::number(card.value()).with_decimals(card.to_string().contains('.')),
        }
    }
}

impl fmt::Display for CardArt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, card) = if self.bleed {
            (
                r#"width="2.75in" height="3.75in" viewBox="-12.5 -12.5 275 375""#,
                r#"x="-12.5" y="-12.5" width="275" height="375""#,
            )
        } else {
            (
                r#"width="2.5in" height="3.5in" viewBox="0 0 250 350""#,
                r##"x=".5" y=".5" width="249" height="349" rx="15" stroke="#b9bdc7""##,
            )
        };
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} role="img"><title>{title}</title><rect {card} fill="{paper}"/>{shapes}</svg>"#,
            title = self.name.replace('-', " "),
            paper = ink::PAPER,
            shapes = self.shapes,
        )
    }
}

/// `half`, and `half` again upside down: what makes a card read the same from both ends.
fn both_ways(half: &str) -> String {
    format!(r#"<g>{half}</g><g transform="rotate(180 125 175)">{half}</g>"#)
}

/// `left`, and its mirror image on the right of the card.
fn mirrored(left: &str) -> String {
    format!(r#"{left}<g transform="matrix(-1 0 0 1 250 0)">{left}</g>"#)
}

fn filled(path: &str, colour: &str) -> String {
    format!(r#"<path d="{path}" fill="{colour}"/>"#)
}

fn stroked(path: &str, colour: &str, width: f32) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

fn disc(x: i32, y: i32, radius: i32, colour: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
}
