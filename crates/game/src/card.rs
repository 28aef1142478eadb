//! Playing cards and number tiles.

use std::fmt;
use std::str::FromStr;

use make24_rational::Rational;
use make24_solver::{CardError, parse_card};

/// The ranks of a suit, ace low.
pub(crate) const RANKS: std::ops::RangeInclusive<i64> = 1..=13;

/// A playing card, or a plain tile with a number on it. Shows as `K♠`, `10♥`, `75`, `3/4` or `0.75`.
///
/// ```
/// use make24_game::{Card, Suit};
///
/// let card: Card = "q♥".parse()?;
/// assert_eq!((card.rank(), card.suit()), (Some(12), Some(Suit::Hearts)));
/// assert_eq!(card.to_string(), "Q♥");
/// # Ok::<(), make24_game::CardError>(())
/// ```
///
/// With the feature `serde` it is stored as its `value`, `rank` and `suit`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Stored", try_from = "Stored"))]
pub struct Card {
    value: Rational,
    face: Option<(u8, Suit)>,
    is_decimal: bool,
}

/// The suit of a playing card. It plays no part in the arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
    Clubs,
}

impl Card {
    /// What the card counts for.
    pub fn value(&self) -> &Rational {
        &self.value
    }

    /// What is printed on a playing card, from 1 for an ace to 13 for a king, even where a king
    /// counts 10. `None` for a tile.
    pub fn rank(&self) -> Option<u8> {
        self.face.map(|(rank, _)| rank)
    }

    /// `None` for a tile.
    pub fn suit(&self) -> Option<Suit> {
        self.face.map(|(_, suit)| suit)
    }

    pub(crate) fn tile(value: impl Into<Rational>) -> Self {
        Self {
            value: value.into(),
            face: None,
            is_decimal: false,
        }
    }

    /// The same card, showing a fraction as a decimal if it has one that ends.
    pub(crate) fn into_decimal(self) -> Self {
        let is_decimal = decimal(&self.value).is_some();
        Self { is_decimal, ..self }
    }

    /// `None` if there is no such rank.
    pub(crate) fn playing(rank: i64, suit: Suit, courts_as_ten: bool) -> Option<Self> {
        RANKS.contains(&rank).then(|| Self {
            value: if courts_as_ten { rank.min(10) } else { rank }.into(),
            face: Some((rank as u8, suit)),
            is_decimal: false,
        })
    }

    /// Whether this is a jack, queen or king that counts 10.
    pub(crate) fn is_court_as_ten(&self) -> bool {
        self.rank().is_some_and(|rank| self.value != rank.into())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((rank, suit)) = self.face else {
            let decimal = decimal(&self.value).filter(|_| self.is_decimal);
            return f.pad(&decimal.unwrap_or_else(|| self.value.to_string()));
        };
        let names = [
            "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
        ];
        let name = names[usize::from(rank) - 1];
        f.pad(&format!("{name}{}", suit.symbol()))
    }
}

/// The digits of a number that is not whole, if they end within six places.
pub(crate) fn decimal(number: &Rational) -> Option<String> {
    let rounded = (!number.is_integer()).then(|| number.rounded(6))?;
    (rounded.is_exact()).then(|| rounded.digits().trim_end_matches('0').into())
}

/// Reads a playing card, whose value is then its rank. Without a suit, a number is a tile.
impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let value = parse_card(text)?;
        let mut suits = Suit::ALL.into_iter().zip(['♤', '♡', '♢', '♧']);
        let suit = suits.find(|&(suit, outline)| text.contains([suit.symbol(), outline]));
        let playing = || Self::playing(value.to_i64()?, suit?.0, false);
        Ok(playing().unwrap_or_else(|| Self::tile(value)))
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Stored {
    value: Rational,
    rank: Option<u8>,
    suit: Option<Suit>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    decimal: bool,
}

#[cfg(feature = "serde")]
impl From<Card> for Stored {
    fn from(card: Card) -> Self {
        let ((rank, suit), value, decimal) = (card.face.unzip(), card.value, card.is_decimal);
        Self {
            value,
            rank,
            suit,
            decimal,
        }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for Card {
    type Error = &'static str;

    fn try_from(
        Stored {
            value,
            rank,
            suit,
            decimal,
        }: Stored,
    ) -> Result<Self, Self::Error> {
        let card = match (rank, suit) {
            (None, None) if decimal => return Ok(Self::tile(value).into_decimal()),
            (None, None) => return Ok(Self::tile(value)),
            (Some(rank), Some(suit)) => Self::playing(rank.into(), suit, value != rank.into()),
            _ => None,
        };
        (card.filter(|card| card.value == value)).ok_or("no card has this value, rank and suit")
    }
}

impl Suit {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// A stable name, such as `spades`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Spades => "spades",
            Self::Hearts => "hearts",
            Self::Diamonds => "diamonds",
            Self::Clubs => "clubs",
        }
    }

    /// `♠`, `♥`, `♦` or `♣`.
    pub fn symbol(self) -> char {
        match self {
            Self::Spades => '♠',
            Self::Hearts => '♥',
            Self::Diamonds => '♦',
            Self::Clubs => '♣',
        }
    }

    /// Whether this is hearts or diamonds.
    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}
