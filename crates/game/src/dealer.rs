//! Seeded deals.

mod aim;
mod census;
mod data_set;
mod difficulty;
mod effort;
mod error;
mod judge;
mod mix;
mod pack;
mod queue;
pub(crate) mod random;
mod rota;
mod source;
mod split;

use std::iter;
use std::ops::RangeInclusive;

use make24_rational::Rational;
use make24_solver::{Deck, Hand, Preset, Puzzle, Rules, Solver};

pub use self::data_set::{DataSet, Entry};
pub use self::difficulty::Difficulty;
pub use self::error::DealError;
use self::pack::{Supply, Targets};
use self::split::Sieve;
pub(crate) use self::split::{Must, fingerprint};
pub use self::split::{Split, SplitBy};
use crate::{Deal, Dots, Technique};

/// What to deal. The same settings and seed give the same deals on every platform.
///
/// ```
/// use make24_game::{Dealer, Dots};
/// use make24_solver::Solver;
///
/// let dealer = Dealer::default().with_dots(Dots::Two).with_repeats(false);
/// for deal in dealer.deal(&Solver::new(), 7, 10) {
///     let deal = deal?;
///     assert_eq!(deal.dots(), Dots::Two);
///     assert!(deal.solution().is_some());
/// }
/// # Ok::<(), make24_game::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    rules: Rules,
    sizes: RangeInclusive<usize>,
    supply: Supply,
    large_tiles: Option<usize>,
    targets: Targets,
    courts_as_ten: bool,
    dots: Option<Dots>,
    difficulty: Option<Difficulty>,
    technique: Option<Technique>,
    /// Under house rules, how often a hand needs an extra, if not as usual.
    pub(crate) extra_percent: Option<usize>,
    pub(crate) shows_decimals: bool,
    pub(crate) sieve: Sieve,
    even_targets: bool,
    unsolvable_percent: u8,
    repeats: bool,
}

impl Dealer {
    /// Deals solvable hands of a known game. Where it has no fixed target, each hand draws one.
    pub fn new(preset: Preset) -> Self {
        Self {
            rules: preset.rules(),
            sizes: preset.size()..=preset.size(),
            supply: Supply::Deck(preset.deck()),
            large_tiles: None,
            targets: preset.targets().into(),
            courts_as_ten: false,
            dots: None,
            difficulty: None,
            technique: None,
            extra_percent: None,
            shows_decimals: false,
            sieve: Sieve::default(),
            even_targets: false,
            unsolvable_percent: 0,
            repeats: true,
        }
    }

    builders! {
        /// Deals for other rules. Where they allow extras, at least a third of the solvable hands
        /// need one, unless such hands are very rare.
        with_rules(rules: Rules);
        /// Deals this many cards to a hand.
        with_size(sizes: usize) => sizes..=sizes;
        /// Deals hands of each of these sizes equally often, in random order.
        with_sizes(sizes: RangeInclusive<usize>);
        /// Gives every hand this target.
        with_target(targets: impl Into<Rational>) => Targets::Fixed(targets.into());
        /// Draws a target with each hand. The two are kept or passed over together, so a target that
        /// more hands can make comes up more often. If that finds nothing for some seconds, each hand
        /// gets one of the targets that it makes.
        with_targets(targets: RangeInclusive<i64>);
        /// Draws from another deck. A range within 1 to 13 is dealt as playing cards, four of each
        /// value, if those are enough for a hand. Anything else is dealt as number tiles.
        with_deck(supply: Deck) => Supply::Deck(supply);
        /// Gives every hand this many large tiles, as a Countdown player may ask. They are the tiles
        /// above 10, in a pool such as that game's.
        with_large_tiles(large_tiles: usize);
        /// Whether jacks, queens and kings count 10. By default they count 11, 12 and 13.
        with_courts_as_ten(courts_as_ten: bool);
        /// Gives every solvable hand this many dots.
        with_dots(dots: Dots);
        /// Gives every solvable hand a solution that shows this technique: the easiest such.
        with_technique(technique: Technique);
        /// Takes every solvable hand from one third of this dealer's own puzzles of that size.
        ///
        /// Each call that deals first rates a sample of the game, which takes up to a tenth of a second.
        ///
        /// ```
        /// use make24_game::{Dealer, Deck, Difficulty, Solver, rate};
        ///
        /// let game = Dealer::default().with_deck(Deck::range(1..=99)).with_targets(10..=100);
        /// let solver = Solver::new();
        /// let easy = game.clone().with_difficulty(Difficulty::Easy).deal_one(&solver, 1)?;
        /// let hard = game.with_difficulty(Difficulty::Hard).deal_one(&solver, 1)?;
        /// assert!(rate(&solver, easy.puzzle())?.difficulty() < rate(&solver, hard.puzzle())?.difficulty());
        /// # Ok::<(), make24_game::DealError>(())
        /// ```
        with_difficulty(difficulty: Difficulty);
        /// Whether to deal each target equally often, to within one, however few hands make it. There
        /// may be up to a million, and one that too few hands fit is an error.
        with_even_targets(even_targets: bool);
        /// Makes this share of the hands unsolvable, from 0, the default, to 100. The share is met as
        /// closely as the count allows, and the seed rounds it up or down.
        with_unsolvable_percent(unsolvable_percent: u8);
        /// Whether one call of [`Self::deal`] may give the same values and target twice, as by default.
        with_repeats(repeats: bool);
    }

    /// Draws from exactly these tiles, in place of a deck. They may be fractions.
    #[must_use]
    pub fn with_pool(self, tiles: impl IntoIterator<Item: Into<Rational>>) -> Self {
        let supply = Supply::Pool(tiles.into_iter().map(Into::into).collect());
        Self { supply, ..self }
    }

    /// Deals only the puzzles on one side of a split.
    #[must_use]
    pub fn with_split(mut self, split: Split) -> Self {
        self.sieve.side = Some(split);
        self
    }

    /// What decides a puzzle's side of a split: by default its hand.
    #[must_use]
    pub fn with_split_by(mut self, split_by: SplitBy) -> Self {
        self.sieve.split_by = split_by;
        self
    }

    /// The share of all hands, or targets, that lies on the test side of a split. It is 10 by default,
    /// and a larger share holds all of a smaller one.
    #[must_use]
    pub fn with_test_percent(mut self, test_percent: u8) -> Self {
        self.sieve.test_percent = test_percent;
        self
    }

    /// Deals none of these hands, in any order or with any target.
    #[must_use]
    pub fn with_excluded<'a>(mut self, hands: impl IntoIterator<Item = &'a Hand>) -> Self {
        self.sieve.exclude(hands);
        self
    }

    /// Deals `count` hands, each from a full deck.
    ///
    /// An error ends the sequence. A request that can be shown impossible gives its error first,
    /// before any hand.
    pub fn deal<'a>(
        &self,
        solver: &Solver<'a>,
        seed: u64,
        count: usize,
    ) -> impl Iterator<Item = Result<Deal, DealError>> + use<'a> {
        let (mut deals, solver) = (DataSet::new(self, seed, count).with_ratings(true), *solver);
        iter::from_fn(move || Some(deals.next_entry(&solver)?.map(Entry::into_deal)))
    }

    /// Deals one hand: the one that [`Self::deal`] gives for a count of 1.
    ///
    /// ```
    /// use make24_game::{Dealer, Preset, Solver};
    ///
    /// let deal = Dealer::new(Preset::Countdown).with_large_tiles(2).deal_one(&Solver::new(), 7)?;
    /// assert_eq!(deal.cards().len(), 6);
    /// # Ok::<(), make24_game::DealError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No hand fits the request, none was found, or the solver reached one of its limits.
    pub fn deal_one(&self, solver: &Solver, seed: u64) -> Result<Deal, DealError> {
        let mut deals = self.deal(solver, seed, 1);
        deals.next().expect("one hand was asked for")
    }

    /// The solvable hand that everyone gets on a day of the Gregorian calendar. It has two dots,
    /// unless others were asked for.
    ///
    /// # Errors
    ///
    /// There is no such date, or no such hand.
    pub fn hand_of_the_day(
        &self,
        solver: &Solver,
        year: i32,
        month: u8,
        day: u8,
    ) -> Result<Deal, DealError> {
        if !(1..=days_in_month(year, month)).contains(&day) {
            return Err(DealError::BadDate);
        }
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let dealer = self.clone().with_unsolvable_percent(0);
        dealer.deal_near(solver, date.cast_unsigned(), Dots::Two, &[])
    }

    /// One hand, of the `level` given and none of the `recent` ones, or as near to that as a few
    /// dozen draws come. Some decks have no hand of some level, and a game must go on regardless.
    pub(crate) fn deal_near(
        &self,
        solver: &Solver,
        seed: u64,
        level: Dots,
        recent: &[Puzzle],
    ) -> Result<Deal, DealError> {
        const DRAWS: usize = 48;
        let recent: Vec<_> = recent.iter().map(fingerprint).collect();
        let is_free = self.dots.is_none() && self.difficulty.is_none();
        let distance = |deal: &Deal| {
            let has_level = is_free && deal.formula().is_some();
            let gap = deal.dots().count().abs_diff(level.count());
            let is_recent = recent.contains(&fingerprint(deal.puzzle()));
            (is_recent, if has_level { gap } else { 0 })
        };
        let deals = DataSet::new(&self.clone().with_repeats(true), seed, 1).with_ratings(true);
        let mut source = deals.into_only_source(solver)?;
        let mut best = source.next(solver)?.into_deal();
        for _ in 1..DRAWS {
            if distance(&best) == (false, 0) || source.is_rare {
                break;
            }
            match source.next(solver).map(Entry::into_deal) {
                Ok(deal) if !source.is_rare && distance(&deal) < distance(&best) => best = deal,
                Ok(_) => {}
                Err(_) => break,
            }
        }
        Ok(best)
    }
}

/// The 24 game, from a 52-card deck.
impl Default for Dealer {
    fn default() -> Self {
        Self::new(Preset::TwentyFour)
    }
}

/// 0 for a month that does not exist.
pub(crate) fn days_in_month(year: i32, month: u8) -> u8 {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}
