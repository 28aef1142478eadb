//! Ways to play, as data.

mod course;
mod dealing;
mod link;
mod name;

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::time::Duration;

use make24_solver::{Deck, HouseRules, Puzzle, Rational, Rules};

pub use self::course::{Course, Rival};
pub use self::link::{LinkError, LinkFields};
pub use self::name::{ModeName, ModeNameError};
use crate::card::decimal;
use crate::dealer::Must;
use crate::round::Scoring;
use crate::{Dots, Technique};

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
    /// The value in the deck of a card that is worth 1.
    unit: i64,
    must: Option<Must>,
    technique: Option<Technique>,
    large: Option<usize>,
    targets: RangeInclusive<i64>,
    pub(crate) level: Option<Dots>,
    clock: Clock,
    pub(crate) scoring: Scoring,
    course: Course,
    pub(crate) rival: Option<Rival>,
    seats: [String; 2],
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
    /// One given hand, in the game that could have dealt it, or else in a custom one like it.
    pub fn around(puzzle: Puzzle) -> Self {
        // An edition is played by choice, and never because a hand happens to fit it.
        let named = ModeName::ALL.iter().filter(|it| !it.is_edition());
        let mut named = named.copied().map(Self::new);
        let mode = named.find(|mode| mode.could_deal(&puzzle));
        let mode = mode.unwrap_or_else(|| Self::like(&puzzle));
        mode.with_course(Course::Given(vec![puzzle]))
    }

    builders! {
        /// Deals this many of Countdown's large tiles, from 0 to 4.
        with_large(large: usize);
        /// Stays at this level.
        with_level(level: Dots);
        /// Deals only hands with a solution that shows this technique, and hints at that solution.
        with_technique(technique: Technique);
    }

    /// The custom game with these house rules too. Any other game becomes the custom one that is
    /// most like it, unless it has them already.
    #[must_use]
    pub fn with_house(self, house: HouseRules) -> Self {
        let rules = self.rules.with_house(house);
        if rules == self.rules {
            return self;
        }
        let values = || self.deck.values().map(|it| it / self.unit);
        let deck = Deck::range(values().min().unwrap_or(1)..=values().max().unwrap_or(1));
        let (size, targets, level, clock) = (self.size, self.targets, self.level, self.clock);
        Self {
            rules,
            size,
            deck,
            targets,
            level,
            clock,
            ..Self::new(ModeName::Custom)
        }
    }

    /// Plays the same game over another course, against nobody.
    #[must_use]
    pub fn with_course(self, course: Course) -> Self {
        Self {
            course,
            rival: None,
            seats: Default::default(),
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

    /// The technique that it practises, if any.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// Text in the school style as this game shows it. The edition of decimals has `0.75` for `3/4`
    /// and for `(3/4)`, and keeps a fraction whose digits do not end.
    ///
    /// ```
    /// use make24_game::{Mode, ModeName};
    ///
    /// let text = Mode::new(ModeName::Decimals).shown("(−3/4) × (8 ÷ (1/2)) − 1/3");
    /// assert_eq!(text, "(−0.75) × (8 ÷ 0.5) − 1/3");
    /// ```
    pub fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.name != ModeName::Decimals {
            return text.into();
        }
        let (mut shown, mut rest) = (String::new(), text);
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let (before, on) = rest.split_at(start);
            let end = on.find(|c: char| !c.is_ascii_digit() && c != '/');
            let (number, after) = on.split_at(end.unwrap_or(on.len()));
            let digits = number.parse().ok().and_then(|it| decimal(&it));
            let bare = before.strip_suffix('(').zip(after.strip_prefix(')'));
            let (before, after) = bare.filter(|_| digits.is_some()).unwrap_or((before, after));
            shown.extend([before, digits.as_deref().unwrap_or(number)]);
            rest = after;
        }
        (shown + rest).into()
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

    /// The names of a duel's two players, which its link gives as `first` and `second`. Either may
    /// be empty.
    pub fn seat_names(&self) -> &[String; 2] {
        &self.seats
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
