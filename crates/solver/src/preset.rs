//! The games that have a name.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Deck, NameError, Rules, name};

/// A known game: its rules, its deck, the size of a hand and its targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// Four cards from 1 to 13 make 24.
    #[default]
    TwentyFour,
    /// Four digits from 0 to 9 make 10.
    Ten,
    /// Five cards from 1 to 25 make a sixth, in whole, non-negative steps.
    Krypto,
    /// Any of six tiles make a target from 100 to 999, in whole, non-negative steps. The pool has
    /// two each of 1 to 10 and one each of 25, 50, 75 and 100.
    Countdown,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::TwentyFour, Self::Ten, Self::Krypto, Self::Countdown];

    /// The name that [`FromStr`] reads: `24`, `ten`, `krypto` or `countdown`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TwentyFour => "24",
            Self::Ten => "ten",
            Self::Krypto => "krypto",
            Self::Countdown => "countdown",
        }
    }

    /// What a solution may do.
    pub fn rules(self) -> Rules {
        match self {
            Self::TwentyFour | Self::Ten => Rules::default(),
            Self::Krypto => Rules::default().plain(),
            Self::Countdown => Rules::default().plain().with_any_subset(true),
        }
    }

    /// The number of cards in a hand.
    pub fn size(self) -> usize {
        match self {
            Self::TwentyFour | Self::Ten => 4,
            Self::Krypto => 5,
            Self::Countdown => 6,
        }
    }

    /// What hands are drawn from.
    pub fn deck(self) -> Deck {
        match self {
            Self::TwentyFour => Deck::range(1..=13),
            Self::Ten => Deck::range(0..=9),
            Self::Krypto => Deck::range(1..=25),
            Self::Countdown => Deck::pool((1..=10).chain(1..=10).chain([25, 50, 75, 100])),
        }
    }

    /// The target, if every puzzle of the game has the same one.
    pub fn target(self) -> Option<i64> {
        let (low, high) = self.targets().into_inner();
        (low == high).then_some(low)
    }

    /// The targets that a puzzle's own is drawn from.
    pub fn targets(self) -> RangeInclusive<i64> {
        match self {
            Self::TwentyFour => 24..=24,
            Self::Ten => 10..=10,
            Self::Krypto => 1..=25,
            Self::Countdown => 100..=999,
        }
    }
}

impl FromStr for Preset {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::find(text, Self::ALL, Self::name)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
