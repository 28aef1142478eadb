//! Ways to play, as data.

mod course;
mod dealing;
mod link;

use std::iter;
use std::ops::RangeInclusive;
use std::time::Duration;

use make24_solver::{Deck, Op, Preset, Puzzle, Rational, Rules};

pub use self::course::{Course, Rival};
pub use self::link::{LinkError, LinkFields};
use crate::Dots;
use crate::round::Scoring;

/// How many cards fit a table, and a hand whose hints come at once.
const TABLE_SIZES: RangeInclusive<usize> = 2..=6;
/// The numbers that can be read on a card.
const TABLE_NUMBERS: RangeInclusive<i64> = -9999..=9999;

/// What is dealt and what scores: a deck, rules, targets, a level, a clock and a [`Course`].
///
/// ```
/// use make24_game::{Course, Dots, Mode, ModeName, Solver};
///
/// let mode = Mode::new(ModeName::Countdown).with_large(2);
/// let deal = mode.deal(&Solver::new(), 7, Dots::One, &[])?;
/// assert_eq!(deal.cards().len(), 6);
///
/// let race = mode.with_course(Course::Set(5));
/// assert_eq!(race.link(), "mode=countdown&large=2&count=5&v=1");
/// assert_eq!(Mode::from_link(&race.link())?, race);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    name: ModeName,
    rules: Rules,
    size: usize,
    deck: Deck,
    large: Option<usize>,
    targets: RangeInclusive<i64>,
    pub(crate) level: Option<Dots>,
    clock: Clock,
    pub(crate) scoring: Scoring,
    course: Course,
    pub(crate) rival: Option<Rival>,
}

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
}

/// How a hand is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clock {
    /// The player is shown no time.
    Off,
    /// The time counts up.
    Stopwatch,
    /// The hand ends after this long.
    Limit(Duration),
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
            level: None,
            clock: Clock::Stopwatch,
            scoring: Scoring::Exact,
            course: Course::Endless,
            rival: None,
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
        }
    }

    /// One given hand, in the game that could have dealt it, or else in a custom one like it.
    pub fn around(puzzle: Puzzle) -> Self {
        let mut named = ModeName::ALL.iter().copied().map(Self::new);
        let mode = named.find(|mode| mode.could_deal(&puzzle));
        let mode = mode.unwrap_or_else(|| Self::like(&puzzle));
        mode.with_course(Course::Given(vec![puzzle]))
    }

    builders! {
        /// Deals this many of Countdown's large tiles, from 0 to 4.
        with_large(large: usize);
        /// Stays at this level.
        with_level(level: Dots);
    }

    /// Plays the same game over another course, against nobody.
    #[must_use]
    pub fn with_course(self, course: Course) -> Self {
        Self {
            course,
            rival: None,
            ..self
        }
    }

    /// One hand in this game, as a link would share it. A hand under other rules, as a drill may
    /// bring, goes in [its own](Self::around).
    #[must_use]
    pub fn with_hand(&self, puzzle: &Puzzle) -> Self {
        if puzzle.rules() != self.rules {
            return Self::around(puzzle.clone());
        }
        self.clone()
            .with_course(Course::Given(vec![puzzle.clone()]))
    }

    /// Which game this is.
    pub fn name(&self) -> ModeName {
        self.name
    }

    /// What a solution may do.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The target, if every hand that it deals has the same one.
    pub fn target(&self) -> Option<i64> {
        let (low, high) = self.targets.clone().into_inner();
        (low == high).then_some(low)
    }

    /// How each hand is timed.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Which hands come, and when they end.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Whose times there are to beat.
    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// The number of cards in the largest hand.
    pub fn size(&self) -> usize {
        let given = self.course.given().iter().map(|it| it.hand().len());
        given.max().unwrap_or(self.size)
    }

    /// Whether every hand has 2 to 6 cards, with at most four digits above and below any fraction
    /// bar. Only a single given hand can fail this.
    pub fn fits_table(&self) -> bool {
        self.course.given().iter().all(fits_table)
    }

    fn could_deal(&self, puzzle: &Puzzle) -> bool {
        let in_deck = |card: &Rational| {
            card.to_i64()
                .is_some_and(|card| self.deck.copies(card) != Some(0))
        };
        let target = puzzle.target().to_i64();
        (puzzle.rules(), puzzle.hand().len()) == (self.rules, self.size)
            && target.is_some_and(|target| self.targets.contains(&target))
            && puzzle.hand().iter().all(in_deck)
    }

    /// The custom game with as much of `puzzle` as a table can deal again.
    fn like(puzzle: &Puzzle) -> Self {
        let custom = Self::new(ModeName::Custom);
        let whole = |number: &Rational| number.to_i64().filter(|it| TABLE_NUMBERS.contains(it));
        let cards = || puzzle.hand().iter().filter_map(whole);
        let target = whole(puzzle.target());
        Self {
            rules: puzzle.rules(),
            size: (puzzle.hand().len()).clamp(*TABLE_SIZES.start(), *TABLE_SIZES.end()),
            deck: Deck::range(cards().fold(1, i64::min)..=cards().fold(13, i64::max)),
            targets: target.map_or(custom.targets.clone(), |target| target..=target),
            ..custom
        }
    }
}

/// The classic game.
impl Default for Mode {
    fn default() -> Self {
        Self::new(ModeName::Classic)
    }
}

impl ModeName {
    /// Every game, in the order of a menu.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Starter,
        Self::Ten,
        Self::Krypto,
        Self::Countdown,
        Self::Custom,
    ];

    /// The stable name that `FromStr` reads, such as `countdown`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Starter => "starter",
            Self::Ten => "ten",
            Self::Krypto => "krypto",
            Self::Countdown => "countdown",
            Self::Custom => "custom",
        }
    }
}

/// Text that is no [`ModeName`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the modes are classic, starter, ten, krypto, countdown and custom")]
#[non_exhaustive]
pub struct ModeNameError;

/// A deck with so many copies of each value in each range.
fn pool(copies: &[(RangeInclusive<i64>, usize)]) -> Deck {
    let ranges = copies.iter().cloned();
    Deck::pool(ranges.flat_map(|(values, count)| iter::repeat_n(values, count).flatten()))
}

fn fits_table(puzzle: &Puzzle) -> bool {
    let is_legible = |number: &Rational| {
        let parts = number.to_i64_pair();
        parts.is_some_and(|(numer, denom)| {
            TABLE_NUMBERS.contains(&numer) && TABLE_NUMBERS.contains(&denom)
        })
    };
    let mut numbers = puzzle.hand().iter().chain([puzzle.target()]);
    TABLE_SIZES.contains(&puzzle.hand().len()) && numbers.all(is_legible)
}
