//! What a house allows beyond the standard game.

mod bounds;
mod questions;
mod search;

use std::fmt;
use std::str::FromStr;

pub use self::bounds::Bounds;
pub use self::questions::Reached;

/// Something that the standard game forbids. It displays, and is read, as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extra {
    /// Cards written side by side, as `44`. Results cannot be joined, and no number starts with 0.
    Joining,
    /// A point before a card or between two: `.4` and `4.4`.
    Decimals,
    /// A minus sign before a card or a bracket.
    Signs,
    /// `4^4`
    Powers,
    /// `√4`
    Roots,
    /// `4!`
    Factorials,
    /// `6!!` or `6‼`, which is 6 × 4 × 2. A factorial taken twice is then written `(3!)!`.
    DoubleFactorials,
    /// With [`Self::Decimals`], cards after the point that repeat for ever: `.(4)` is 4/9.
    Repeating,
}

impl Extra {
    /// Every extra.
    pub const ALL: &[Self] = &[
        Self::Joining,
        Self::Decimals,
        Self::Signs,
        Self::Powers,
        Self::Roots,
        Self::Factorials,
        Self::DoubleFactorials,
        Self::Repeating,
    ];

    /// The name, which stays the same in every release.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Joining => "joining",
            Self::Decimals => "decimals",
            Self::Signs => "signs",
            Self::Powers => "powers",
            Self::Roots => "roots",
            Self::Factorials => "factorials",
            Self::DoubleFactorials => "double-factorials",
            Self::Repeating => "repeating",
        }
    }

    /// What a sentence calls it.
    pub(crate) const fn words(self) -> &'static str {
        match self {
            Self::DoubleFactorials => "double factorials",
            Self::Repeating => "repeating decimals",
            _ => self.name(),
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Extra {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Extra {
    type Err = ExtraError;

    fn from_str(text: &str) -> Result<Self, ExtraError> {
        let mut all = Self::ALL.iter().copied();
        all.find(|extra| extra.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ExtraError(text.trim().chars().take(40).collect()))
    }
}

/// The error of reading a word that names no [`Extra`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` cannot be allowed: choose from joining, decimals, signs, powers, roots, factorials, double-factorials and repeating", .0.escape_debug())]
pub struct ExtraError(String);

/// The extras that are allowed, and whether the cards must stay in the order dealt. The default is
/// the standard game. They are a part of a puzzle's [`Rules`](crate::Rules).
///
/// The extras display, and are read, as a list with commas.
///
/// ```
/// use make24_solver::{Extra, HouseRules};
///
/// let house: HouseRules = "powers, joining".parse()?;
/// assert_eq!(house, HouseRules::default().with(Extra::Joining).with(Extra::Powers));
/// assert_eq!(house.to_string(), "joining,powers");
/// assert!(house.with_in_order(true).is_in_order());
/// # Ok::<(), make24_solver::ExtraError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    extras: u8,
    is_in_order: bool,
}

impl HouseRules {
    /// Allows `extra` too.
    #[must_use]
    pub const fn with(mut self, extra: Extra) -> Self {
        self.extras |= extra.bit();
        self
    }

    /// Forbids `extra`.
    #[must_use]
    pub const fn without(mut self, extra: Extra) -> Self {
        self.extras &= !extra.bit();
        self
    }

    /// Sets whether the cards must be written in the order of the hand.
    #[must_use]
    pub const fn with_in_order(mut self, is_in_order: bool) -> Self {
        self.is_in_order = is_in_order;
        self
    }

    /// Whether `extra` is allowed.
    #[inline]
    pub const fn allows(self, extra: Extra) -> bool {
        self.extras & extra.bit() != 0
    }

    /// The extras that are allowed.
    pub fn extras(self) -> impl Iterator<Item = Extra> {
        (Extra::ALL.iter().copied()).filter(move |&extra| self.allows(extra))
    }

    /// Whether the cards must be written in the order of the hand.
    pub const fn is_in_order(self) -> bool {
        self.is_in_order
    }

    /// Whether there are only so many formulas, so that a search which finds none is a proof. Powers,
    /// roots and both kinds of factorial allow endless ones.
    pub const fn is_finite(self) -> bool {
        !(self.allows(Extra::Powers)
            || self.allows(Extra::Roots)
            || self.allows(Extra::Factorials)
            || self.allows(Extra::DoubleFactorials))
    }

    /// Whether this is the standard game: no extras, and any order.
    #[inline]
    pub const fn is_standard(self) -> bool {
        self.extras == 0 && !self.is_in_order
    }
}

impl FromIterator<Extra> for HouseRules {
    fn from_iter<I: IntoIterator<Item = Extra>>(extras: I) -> Self {
        extras.into_iter().fold(Self::default(), Self::with)
    }
}

impl FromStr for HouseRules {
    type Err = ExtraError;

    fn from_str(text: &str) -> Result<Self, ExtraError> {
        let words = text.split(|c: char| c == ',' || c.is_whitespace());
        words
            .filter(|word| !word.is_empty())
            .map(str::parse)
            .collect()
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.extras().map(Extra::name).collect::<Vec<_>>().join(","))
    }
}
