//! What to deal.

use std::ops::RangeInclusive;

use make24_game::{
    DataSet, Dealer, Deck, Difficulty, Dots, Hand, Split, SplitBy, Technique, TraceOrder,
    TraceStyle, Tracer,
};
use serde::{Deserialize, Deserializer};

use crate::{Message, Setup, read_hand};

/// What to deal, where it differs from the preset. Every range includes both its ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct DealRequest {
    /// How many puzzles: one by default.
    pub count: Option<usize>,
    /// The same seed gives the same puzzles, on any machine.
    pub seed: u64,
    /// The fewest and the most cards in a hand. Each size is dealt equally often.
    #[serde(deserialize_with = "sizes")]
    #[cfg_attr(feature = "typescript", tsify(type = "number | [number, number]"))]
    pub size: Option<(usize, usize)>,
    /// The lowest and the highest value of a card.
    pub values: Option<(i64, i64)>,
    /// Exactly the cards to draw from, with spaces between them, in place of `values`.
    pub pool: Option<String>,
    /// How many tiles of each hand are above 10, in a pool such as Countdown's.
    pub large: Option<usize>,
    /// The lowest and the highest target, if each puzzle is to draw its own.
    pub targets: Option<(i64, i64)>,
    /// Only solvable hands this hard: 1, 2 or 3.
    pub dots: Option<u8>,
    /// Only solvable hands from this third of the game's own.
    #[cfg_attr(feature = "typescript", tsify(type = r#""easy" | "medium" | "hard""#))]
    pub difficulty: Option<Difficulty>,
    /// Only solvable hands with a solution that shows this technique. The easiest such is given.
    #[cfg_attr(
        feature = "typescript",
        tsify(
            type = r#""adding" | "factors" | "make_one" | "make_zero" | "adjust" | "divide_down" | "fraction" | "spare_one" | "work_back""#
        )
    )]
    pub technique: Option<Technique>,
    /// The share of hands that have no solution.
    pub unsolvable_percent: u8,
    /// J, Q and K count 10.
    pub courts_as_ten: bool,
    /// Never deal the same values and target twice.
    pub no_repeats: bool,
    /// Deal none of these hands, in any order or with any target.
    #[cfg_attr(feature = "typescript", tsify(type = "Numeric[][]"))]
    pub exclude: Vec<Hand>,
    /// Deal each target equally often, however few hands make it.
    pub even_targets: bool,
    /// Only puzzles on this side.
    #[cfg_attr(feature = "typescript", tsify(type = r#""train" | "test""#))]
    pub split: Option<Split>,
    /// What alone decides a puzzle's side: the values of its hand, by default, or its target.
    #[cfg_attr(feature = "typescript", tsify(type = r#""hand" | "target""#))]
    pub split_by: Option<SplitBy>,
    /// The share of all hands, or targets, that is on the test side: 10 by default.
    pub test_percent: Option<u8>,
    /// Whether to rate each puzzle, which costs far more than dealing it. By default a data set is
    /// not rated: that is a request with several sizes, with `targets` or with a `split`.
    pub rating: Option<bool>,
    /// Count each puzzle's distinct solutions.
    pub count_solutions: bool,
    /// Give the solution as working too.
    pub steps: bool,
    /// Write a search for each solution, in this order. It changes no puzzle.
    #[cfg_attr(feature = "typescript", tsify(type = r#""depth" | "breadth""#))]
    pub trace: Option<TraceOrder>,
    /// The wording of that search: by default Stream of Search's.
    #[cfg_attr(feature = "typescript", tsify(type = r#""stream" | "steps""#))]
    pub trace_style: Option<TraceStyle>,
    /// The search steps into exactly this many dead ends, if there are so many, and then succeeds.
    pub detours: Option<usize>,
    /// A search that is not done after this many steps ends unsolved: 10,000 by default.
    pub max_steps: Option<usize>,
}

builders! { DealRequest:
    with_count(count: usize),
    with_seed(seed: u64),
    with_size(size: usize) => (size, size),
    with_sizes(size: RangeInclusive<usize>) => size.into_inner(),
    with_values(values: RangeInclusive<i64>) => values.into_inner(),
    with_pool(pool: &str) => pool.to_owned(),
    with_large_tiles(large: usize),
    with_targets(targets: RangeInclusive<i64>) => targets.into_inner(),
    with_dots(dots: Dots) => dots.count(),
    with_difficulty(difficulty: Difficulty),
    with_technique(technique: Technique),
    with_unsolvable_percent(unsolvable_percent: u8),
    with_courts_as_ten(courts_as_ten: bool),
    with_no_repeats(no_repeats: bool),
    with_exclude(exclude: Vec<Hand>),
    with_even_targets(even_targets: bool),
    with_split(split: Split),
    with_split_by(split_by: SplitBy),
    with_test_percent(test_percent: u8),
    with_rating(rating: bool),
    with_solution_counts(count_solutions: bool),
    with_steps(steps: bool),
    with_trace(trace: TraceOrder),
    with_trace_style(trace_style: TraceStyle),
    with_detours(detours: usize),
    with_max_steps(max_steps: usize),
}

impl DealRequest {
    /// The dealer of these puzzles, for a game or a worksheet.
    ///
    /// # Errors
    ///
    /// There is no such number of dots, a card of the pool cannot be read, or two options conflict.
    pub fn dealer(&self, setup: &Setup) -> Result<Dealer, Message> {
        if let Some(conflict) = self.conflict(setup) {
            return Err(Message::listed("error", "conflicting_options", &conflict));
        }
        let mode = setup.checked_mode()?;
        let mut dealer = (mode.map_or_else(|| Dealer::new(setup.preset), |it| it.dealer()))
            .with_rules(setup.rules())
            .with_courts_as_ten(self.courts_as_ten)
            .with_unsolvable_percent(self.unsolvable_percent)
            .with_excluded(&self.exclude)
            .with_even_targets(self.even_targets)
            .with_split_by(self.split_by.unwrap_or_default())
            .with_repeats(!self.no_repeats);
        if let Some((fewest, most)) = self.size {
            dealer = dealer.with_sizes(fewest..=most);
        }
        if let Some((low, high)) = self.values {
            dealer = dealer.with_deck(Deck::range(low..=high));
        }
        if let Some(pool) = &self.pool {
            // A card at a time, since a pool may be larger than any hand.
            let tiles = pool
                .split_whitespace()
                .map(|it| Ok(read_hand(it)?[0].clone()));
            dealer = dealer.with_pool(tiles.collect::<Result<Vec<_>, Message>>()?);
        }
        if let Some((low, high)) = self.targets {
            dealer = dealer.with_targets(low..=high);
        }
        if let Some(count) = self.dots {
            let bad_dots = || Message::listed("error", "bad_dots", &"a hand has 1, 2 or 3 dots");
            dealer = dealer.with_dots(Dots::new(count).ok_or_else(bad_dots)?);
        }
        dealer = setup.target.iter().fold(dealer, Dealer::with_target);
        dealer = (self.large.into_iter()).fold(dealer, Dealer::with_large_tiles);
        dealer = (self.difficulty.into_iter()).fold(dealer, Dealer::with_difficulty);
        dealer = (self.technique.into_iter()).fold(dealer, Dealer::with_technique);
        dealer = self.split.into_iter().fold(dealer, Dealer::with_split);
        Ok((self.test_percent.into_iter()).fold(dealer, Dealer::with_test_percent))
    }

    pub(super) fn data_set(&self, setup: &Setup) -> Result<DataSet, Message> {
        let set = DataSet::new(&self.dealer(setup)?, self.seed, self.count.unwrap_or(1))
            .with_ratings(self.is_rated())
            .with_solution_counts(self.count_solutions);
        Ok(self.tracer().into_iter().fold(set, DataSet::with_traces))
    }

    fn tracer(&self) -> Option<Tracer> {
        let tracer = Tracer::new(self.trace?)
            .with_style(self.trace_style.unwrap_or_default())
            .with_max_steps(self.max_steps.unwrap_or(Tracer::DEFAULT_MAX_STEPS));
        Some(self.detours.into_iter().fold(tracer, Tracer::with_detours))
    }

    /// Whether the replies will have dots.
    fn is_rated(&self) -> bool {
        let has_sizes = self.size.is_some_and(|(fewest, most)| fewest != most);
        let is_data_set = has_sizes || self.targets.is_some() || self.split.is_some();
        self.rating.unwrap_or(!is_data_set) || self.dots.is_some() || self.difficulty.is_some()
    }

    fn conflict(&self, setup: &Setup) -> Option<&'static str> {
        let draws_targets = self.targets.is_some() || setup.target().is_err();
        let shapes_trace =
            self.trace_style.is_some() || self.detours.is_some() || self.max_steps.is_some();
        if self.pool.is_some() && self.values.is_some() {
            Some("give a pool or a range of values, not both")
        } else if setup.mode.is_some() && (self.pool.is_some() || self.values.is_some()) {
            Some("a mode has its own cards, so give no pool or range of values")
        } else if self.trace.is_some() && !setup.rules().house().is_standard() {
            Some(
                "searches are written for the four operators in any order, and not for house rules",
            )
        } else if self.targets.is_some() && setup.target.is_some() {
            Some("give one target or a range of targets, not both")
        } else if self.test_percent.is_some() && self.split.is_none() {
            Some("a share of test hands needs a split: train or test")
        } else if self.split_by.is_some() && self.split.is_none() {
            Some("splitting by hand or target needs a side: train or test")
        } else if self.split_by == Some(SplitBy::Target) && !draws_targets {
            Some("splitting by target needs a range of targets")
        } else if self.even_targets && !draws_targets {
            Some("even targets need a range of targets")
        } else if shapes_trace && self.trace.is_none() {
            Some("a trace's style, detours and most steps need a trace: depth or breadth")
        } else {
            None
        }
    }
}

fn sizes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<(usize, usize)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a size is a number of cards, or a pair of them")]
    enum Given {
        One(usize),
        Range(usize, usize),
    }
    Ok(Option::deserialize(deserializer)?.map(|given| match given {
        Given::One(size) => (size, size),
        Given::Range(fewest, most) => (fewest, most),
    }))
}
