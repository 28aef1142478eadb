//! The whole targets that a hand reaches.

use std::ops::RangeInclusive;

use make24_rational::Rational;
use rustc_hash::FxHashSet;

use crate::budget::{Budget, Lease, Meter};
use crate::number::{Word, with_word};
use crate::plan::{MOST_CARDS_POLISHED, Planner};
use crate::problem::Query;
use crate::search::Chain;
use crate::search::meet::{self, Sets};
use crate::{Hand, Rules, SweepError, Undecided, search};

/// The whole numbers to ask about, in [`Solver::targets`](crate::Solver::targets) and
/// [`Solver::stats`](crate::Solver::stats).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Targets(Option<RangeInclusive<i64>>);

impl Targets {
    /// Every whole number from zero up.
    pub const FROM_ZERO: Self = Self(None);

    /// The most targets that a range can hold.
    pub const MAX_COUNT: u64 = 10_000_000;

    /// The whole numbers in a range.
    ///
    /// # Errors
    ///
    /// If it is empty, or holds more than [`Targets::MAX_COUNT`].
    pub fn range(targets: RangeInclusive<i64>) -> Result<Self, SweepError> {
        if targets.is_empty() {
            Err(SweepError::NoTargets)
        } else if targets.end().abs_diff(*targets.start()) >= Self::MAX_COUNT {
            Err(SweepError::TooManyTargets)
        } else {
            Ok(Self(Some(targets)))
        }
    }

    /// The range of targets made by [`Targets::range`].
    pub fn as_range(&self) -> Option<RangeInclusive<i64>> {
        self.0.clone()
    }

    pub(crate) fn contains(&self, whole: &Rational) -> bool {
        match &self.0 {
            Some(range) => whole.to_i64().is_some_and(|whole| range.contains(&whole)),
            None => !whole.is_negative(),
        }
    }

    pub(crate) fn lowest(&self) -> Rational {
        self.0.as_ref().map_or(0, |range| *range.start()).into()
    }
}

/// The targets that `hand` reaches, in ascending order.
pub(crate) fn reached(
    hand: &Hand,
    rules: Rules,
    targets: &Targets,
    budget: &Budget,
) -> Result<Vec<Rational>, Undecided> {
    let zero = Rational::ZERO;
    let mut query = Query::new(hand.iter(), &zero, rules);
    if Planner::default().argues_before_listing(hand.len()) && Chain::is_complete(&query) {
        let mut reached = Found::new(targets, &budget.meter(query.width()));
        Chain::new(&query, budget)?.each_value(|value| reached.add(value))?;
        return Ok(reached.into_sorted());
    }
    query.rules = rules.tightened(query.cards[0], &targets.lowest());
    let list = || {
        let meter = &mut budget.meter(query.width());
        with_word!(meter.width, |W| {
            let problem = query.in_word::<W>();
            among_values(&Sets::new(&problem, budget), targets, meter).map(Found::into_sorted)
        })
    };
    let Some(range) = targets.as_range() else {
        return list();
    };
    let count = range.end().abs_diff(*range.start()) + 1;
    if let Some(misses) = Planner::misses_before_listing(hand.len(), rules, count)
        && let Some(reached) = one_by_one(&query, range.clone(), misses, budget)?
    {
        return Ok(reached);
    }
    match list() {
        // A search needs far less memory than a list.
        Err(Undecided::MemoryLimit) if hand.len() >= MOST_CARDS_POLISHED => {
            one_by_one(&query, range, u64::MAX, budget).map(Option::unwrap_or_default)
        }
        listed => listed,
    }
}

/// The targets among all the values of a hand.
pub(crate) fn among_values<'a, W: Word>(
    sets: &Sets<W>,
    targets: &Targets,
    meter: &mut Meter<'a>,
) -> Result<Found<'a>, Undecided> {
    let mut reached = Found::new(targets, meter);
    meet::each_whole(sets, meter, |whole| reached.add(whole.to_rational()))?;
    Ok(reached)
}

/// Searches for each target in turn, and gives `None` after more than `misses` failures.
fn one_by_one(
    query: &Query,
    range: RangeInclusive<i64>,
    mut misses: u64,
    budget: &Budget,
) -> Result<Option<Vec<Rational>>, Undecided> {
    let greatest = query.greatest().floor().to_i64().unwrap_or(i64::MAX);
    let range = (*range.start()).max(-greatest)..=(*range.end()).min(greatest);
    let (solver, count) = (budget.solver.for_subsearch(), range.clone().count());
    let (mut reached, mut lease) = (Vec::new(), budget.lease());
    for (done, target) in range.map(Rational::from).enumerate() {
        budget.poll()?;
        let query = Query {
            target: &target,
            ..*query
        };
        if search::first(&query, &Budget::new(&solver))?.is_some() {
            reached.push(target);
            lease.cover(size_of_val(&reached[..]))?;
        } else if let Some(left) = misses.checked_sub(1) {
            misses = left;
        } else {
            return Ok(None);
        }
        budget.report(done + 1, count);
    }
    Ok(Some(reached))
}

/// The targets met so far among the values of a hand.
pub(crate) struct Found<'a> {
    targets: Targets,
    pub(crate) found: FxHashSet<Rational>,
    bytes_each: usize,
    lease: Lease<'a>,
}

impl<'a> Found<'a> {
    fn new(targets: &Targets, meter: &Meter<'a>) -> Self {
        Self {
            targets: targets.clone(),
            found: FxHashSet::default(),
            bytes_each: 4 * size_of::<Rational>() + meter.width.heap_bytes(),
            lease: meter.budget.lease(),
        }
    }

    #[inline]
    fn add(&mut self, value: Rational) -> Result<(), Undecided> {
        if value.is_integer() && self.targets.contains(&value) && self.found.insert(value) {
            self.lease.cover(self.found.len() * self.bytes_each)?;
        }
        Ok(())
    }

    fn into_sorted(self) -> Vec<Rational> {
        let mut sorted: Vec<_> = self.found.into_iter().collect();
        sorted.sort_unstable();
        sorted
    }
}
