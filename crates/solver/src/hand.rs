//! Cards and hands, and how they are read.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use make24_rational::{ParseRationalError, Rational};

/// A phone's keyboard puts this after a suit or a sign, to have it drawn in colour.
pub(crate) const AS_EMOJI: char = '\u{fe0f}';

/// The cards of one puzzle, in the order they were given: 1 to 16 rational numbers.
///
/// ```
/// use make24_solver::Hand;
///
/// let hand: Hand = "A 3/4 -2 k".parse()?;
/// assert_eq!(hand.to_string(), "1 3/4 -2 13");
/// assert_eq!(Hand::from([3, 3, 8, 8]), Hand::new(vec![3, 3, 8, 8])?);
/// # Ok::<(), make24_solver::HandError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand(Vec<Rational>);

impl Hand {
    /// The most cards a hand can hold.
    pub const MAX_CARDS: usize = 16;

    /// Makes a hand of the given cards.
    ///
    /// # Errors
    ///
    /// If there are none, or more than [`Hand::MAX_CARDS`].
    pub fn new(cards: impl IntoIterator<Item: Into<Rational>>) -> Result<Self, HandError> {
        let cards = cards.into_iter().take(Self::MAX_CARDS + 1);
        let cards: Vec<_> = cards.map(Into::into).collect();
        match cards.len() {
            0 => Err(HandError::Empty),
            1..=Self::MAX_CARDS => Ok(Self(cards)),
            _ => Err(HandError::TooManyCards),
        }
    }
}

/// An array of no cards, or of too many, does not compile.
impl<T: Into<Rational>, const N: usize> From<[T; N]> for Hand {
    fn from(cards: [T; N]) -> Self {
        const { assert!(0 < N && N <= Self::MAX_CARDS, "a hand holds 1 to 16 cards") };
        Self(cards.map(Into::into).into())
    }
}

impl Deref for Hand {
    type Target = [Rational];

    fn deref(&self) -> &[Rational] {
        &self.0
    }
}

impl IntoIterator for Hand {
    type Item = Rational;
    type IntoIter = std::vec::IntoIter<Rational>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Hand {
    type Item = &'a Rational;
    type IntoIter = std::slice::Iter<'a, Rational>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// Reads cards separated by white space, so `3 3/4` is two cards.
impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let words = text.split_whitespace().take(Self::MAX_CARDS + 1);
        Self::new(words.map(parse_card).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<_> = self.iter().map(Rational::to_string).collect();
        f.pad(&cards.join(" "))
    }
}

/// Reads one card: a number as [`parse_number`] reads it, or one of the letters
/// `A T J Q K` (1, 10, 11, 12, 13) in either case. A suit beside it, as in `K♠`, makes no difference.
///
/// # Errors
///
/// If the text is neither.
pub fn parse_card(text: &str) -> Result<Rational, CardError> {
    rank(text).or_else(|cause| {
        let suited = without_suit(text.trim()).and_then(|text| rank(text).ok());
        suited.ok_or_else(|| CardError {
            text: text.to_owned(),
            cause,
        })
    })
}

/// Reads a target or a card's number: whatever [`Rational`] reads, or a decimal with an exponent.
///
/// ```
/// # use make24_solver::parse_number;
/// assert_eq!(parse_number("2.4e1"), parse_number("48/2"));
/// ```
///
/// # Errors
///
/// If the text is neither.
pub fn parse_number(text: &str) -> Result<Rational, ParseRationalError> {
    (text.parse()).or_else(|error| with_exponent(text.trim()).ok_or(error))
}

fn with_exponent(text: &str) -> Option<Rational> {
    /// Enough for any floating-point number, and a bound on what `1e999999999` can cost.
    const MAX_EXPONENT: u32 = 1000;
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let exponent: i32 = exponent.parse().ok()?;
    let is_decimal = |byte: u8| byte.is_ascii_digit() || b"+-.".contains(&byte);
    if exponent.unsigned_abs() > MAX_EXPONENT || !mantissa.bytes().all(is_decimal) {
        return None;
    }
    Some(mantissa.parse::<Rational>().ok()? * Rational::from(10).pow(exponent).ok()?)
}

fn rank(text: &str) -> Result<Rational, ParseRationalError> {
    let rank = match text.trim() {
        "A" | "a" | "Ａ" | "ａ" => 1,
        "T" | "t" | "Ｔ" | "ｔ" => 10,
        "J" | "j" | "Ｊ" | "ｊ" => 11,
        "Q" | "q" | "Ｑ" | "ｑ" => 12,
        "K" | "k" | "Ｋ" | "ｋ" => 13,
        _ => return parse_number(text),
    };
    Ok(rank.into())
}

fn without_suit(text: &str) -> Option<&str> {
    const SUITS: [char; 8] = ['♠', '♥', '♦', '♣', '♤', '♡', '♢', '♧'];
    let rank = text.trim_end_matches(AS_EMOJI).strip_suffix(SUITS);
    rank.or_else(|| Some(text.strip_prefix(SUITS)?.trim_start_matches(AS_EMOJI)))
}

/// Text that is not a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardError {
    text: String,
    cause: ParseRationalError,
}

impl CardError {
    /// The text that was read.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why the text is not a number, with the place in it.
    pub fn cause(&self) -> &ParseRationalError {
        &self.cause
    }
}

impl fmt::Display for CardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        let mut chars = self.text.chars();
        let shown: String = chars.by_ref().take(SHOWN).collect();
        let cut = if chars.next().is_some() { "…" } else { "" };
        write!(f, "`{}{cut}` is not a card: ", shown.escape_debug())?;
        if self.text.contains(char::is_numeric) {
            self.cause.fmt(f)
        } else {
            f.write_str("write a number, or one of A T J Q K")
        }
    }
}

impl std::error::Error for CardError {}

/// Cards that do not make a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// There are no cards.
    #[error("a hand needs at least one card")]
    Empty,
    /// There are more than [`Hand::MAX_CARDS`].
    #[error("a hand holds at most {} cards", Hand::MAX_CARDS)]
    TooManyCards,
    /// One of them cannot be read.
    #[error(transparent)]
    Card(#[from] CardError),
}

impl HandError {
    /// A stable name for the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "no_cards",
            Self::TooManyCards => "too_many_cards",
            Self::Card(_) => "bad_card",
        }
    }
}
