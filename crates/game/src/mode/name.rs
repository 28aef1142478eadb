//! The games that have a name, and what each is.

use std::iter;
use std::ops::RangeInclusive;
use std::time::Duration;

use make24_solver::{Deck, Extra, HouseRules, Op, Preset};

use super::{Clock, Course, Mode};
use crate::dealer::Must;
use crate::round::Scoring;

/// The games. Each keeps its own score, level and statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ModeName {
    /// Four playing cards make 24.
    #[default]
    Classic,
    /// Three numbers up to 9 make one up to 10, by adding and subtracting, with no clock.
    Starter,
    /// Four digits make 10.
    Ten,
    /// Five cards of a 56-card deck make a sixth.
    Krypto,
    /// Any of six tiles make three digits in 30 seconds, with points for coming close.
    Countdown,
    /// The classic game with whatever its [link](Mode::from_link) changes.
    Custom,
    /// Three numbers from the times tables make a fourth, with × and ÷ alone.
    Times,
    /// Four numbers from 1 to 9 make 24.
    Single,
    /// Four numbers up to 24, at least one of them above 9, make 24.
    Double,
    /// Four numbers, at least one of them negative, make 24.
    Integers,
    /// Four numbers, at least one of them a fraction, make 24.
    Fractions,
    /// Four numbers, at least one of them a decimal, make 24.
    Decimals,
    /// The classic game with powers, roots and factorials.
    Advanced,
    /// Four digits make 10, in the order dealt.
    Train,
}

impl Mode {
    /// A game as it is usually played: hand after hand, at a level that climbs.
    pub fn new(name: ModeName) -> Self {
        let of = |preset: Preset| Self {
            name,
            rules: preset.rules(),
            size: preset.size(),
            deck: preset.deck(),
            large: None,
            targets: preset.targets(),
            unit: 1,
            must: None,
            technique: None,
            level: None,
            clock: Clock::Stopwatch,
            scoring: Scoring::Exact,
            course: Course::Endless,
            rival: None,
            seats: Default::default(),
        };
        let edition = |copies: &[_], must| Self {
            deck: pool(copies),
            must,
            ..of(Preset::TwentyFour)
        };
        // Whole numbers, and some more that are so many parts of a unit.
        let in_parts = |unit: i64, parts: &[i64]| Self {
            deck: Deck::pool(
                (1..=12)
                    .map(|it| it * unit)
                    .chain(parts.iter().copied())
                    .flat_map(|it| [it; 2]),
            ),
            unit,
            must: Some(Must::HaveFraction),
            ..of(Preset::TwentyFour)
        };
        let housed = |preset: Preset, house: HouseRules| Self {
            rules: preset.rules().with_house(house),
            ..of(preset)
        };
        match name {
            ModeName::Classic | ModeName::Custom => of(Preset::TwentyFour),
            ModeName::Starter => Self {
                rules: Preset::Krypto
                    .rules()
                    .with_operators([Op::Add, Op::Sub].into_iter().collect()),
                size: 3,
                deck: pool(&[(1..=5, 3), (6..=9, 2)]),
                targets: 1..=10,
                clock: Clock::Off,
                ..of(Preset::TwentyFour)
            },
            ModeName::Ten => of(Preset::Ten),
            ModeName::Krypto => Self {
                deck: pool(&[(1..=6, 3), (7..=10, 4), (11..=17, 2), (18..=25, 1)]),
                ..of(Preset::Krypto)
            },
            ModeName::Countdown => Self {
                clock: Clock::Limit(Duration::from_secs(30)),
                scoring: Scoring::Near,
                ..of(Preset::Countdown)
            },
            ModeName::Times => Self {
                rules: (Preset::Krypto.rules())
                    .with_operators([Op::Mul, Op::Div].into_iter().collect()),
                size: 3,
                targets: 2..=100,
                ..edition(&[(2..=10, 3), (11..=12, 1)], None)
            },
            ModeName::Single => edition(&[(1..=9, 4)], None),
            ModeName::Double => edition(&[(1..=12, 3), (13..=24, 2)], Some(Must::HaveCardAbove(9))),
            ModeName::Integers => edition(&[(-9..=-1, 2), (1..=9, 3)], Some(Must::HaveNegative)),
            ModeName::Fractions => in_parts(12, &[2, 3, 4, 6, 6, 8, 9, 10, 18]),
            ModeName::Decimals => {
                in_parts(100, &[10, 20, 25, 30, 40, 50, 60, 75, 80, 120, 150, 250])
            }
            ModeName::Advanced => {
                let extras = [Extra::Powers, Extra::Roots, Extra::Factorials];
                housed(Preset::TwentyFour, extras.into_iter().collect())
            }
            ModeName::Train => housed(Preset::Ten, HouseRules::default().with_in_order(true)),
        }
    }
}

impl ModeName {
    /// Every game.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Starter,
        Self::Ten,
        Self::Krypto,
        Self::Countdown,
        Self::Custom,
        Self::Times,
        Self::Single,
        Self::Double,
        Self::Integers,
        Self::Fractions,
        Self::Decimals,
        Self::Advanced,
        Self::Train,
    ];

    pub(super) fn is_edition(self) -> bool {
        (Self::Times..=Self::Decimals).contains(&self)
    }

    /// The stable name that `FromStr` reads, such as `countdown`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Starter => "starter",
            Self::Ten => "ten",
            Self::Krypto => "krypto",
            Self::Countdown => "countdown",
            Self::Custom => "custom",
            Self::Times => "times",
            Self::Single => "single",
            Self::Double => "double",
            Self::Integers => "integers",
            Self::Fractions => "fractions",
            Self::Decimals => "decimals",
            Self::Advanced => "advanced",
            Self::Train => "train",
        }
    }
}

/// Text that is no [`ModeName`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the modes are {}", Vec::from_iter(ModeName::ALL.iter().map(|it| it.code())).join(", "))]
#[non_exhaustive]
pub struct ModeNameError;

/// A deck with so many copies of each value in each range.
fn pool(copies: &[(RangeInclusive<i64>, usize)]) -> Deck {
    let ranges = copies.iter().cloned();
    Deck::pool(ranges.flat_map(|(values, count)| iter::repeat_n(values, count).flatten()))
}
