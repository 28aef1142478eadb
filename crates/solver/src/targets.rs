//! The whole targets that a hand reaches.

use std::ops::RangeInclusive;

use make24_rational::Rational;
use rustc_hash::FxHashSet;

use crate::budget::{Budget, Meter};
use crate::number::{Word, with_word};
use crate::problem::Query;
use crate::search::meet::{self, Sets};
use crate::{Algorithm, Hand, Rules, SweepError, Undecided, search};

/// For a larger hand, a search for each target of a range costs less than a list of every value.
const MOST_CARDS_LISTED: usize = 7;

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

    fn contains(&self, whole: &Rational) -> bool {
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
    let mut query = Query::new(hand, &zero, rules);
    query.rules = rules.tightened(query.cards[0], &targets.lowest());
    let meter = &mut budget.meter(query.width());
    let mut reached: Vec<_> = match targets
        .as_range()
        .filter(|_| hand.len() > MOST_CARDS_LISTED)
    {
        Some(range) => one_by_one(&query, range, meter)?,
        None => with_word!(query.width(), |W| {
            let problem = query.in_word::<W>();
            among_values(&Sets::new(&problem, budget), targets, meter)?
        }),
    };
    reached.sort_unstable();
    Ok(reached)
}

/// The targets among all the values of a hand, in no order.
pub(crate) fn among_values<W: Word>(
    sets: &Sets<W>,
    targets: &Targets,
    meter: &mut Meter,
) -> Result<Vec<Rational>, Undecided> {
    let mut reached = FxHashSet::default();
    let (mut lease, mut bytes) = (meter.budget.lease(), 0);
    meet::each_value(sets, meter, |value| {
        if let Some(word) = W::quotient(value)
            && let whole = word.to_rational()
            && targets.contains(&whole)
            && reached.insert(whole)
        {
            bytes += 4 * (size_of::<Rational>() + word.heap_bytes());
            lease.cover(bytes)?;
        }
        Ok(())
    })?;
    Ok(reached.into_iter().collect())
}

fn one_by_one(
    query: &Query,
    range: RangeInclusive<i64>,
    meter: &Meter,
) -> Result<Vec<Rational>, Undecided> {
    let quiet = meter.budget.solver.without_progress();
    let count = range.end().abs_diff(*range.start()) as usize + 1;
    let mut reached = Vec::new();
    for (done, target) in range.map(Rational::from).enumerate() {
        meter.budget.poll()?;
        let query = Query {
            target: &target,
            ..*query
        };
        if search::first(&query, Algorithm::Meet, &Budget::new(&quiet))?.is_some() {
            reached.push(target);
        }
        meter.budget.report(done + 1, count);
    }
    Ok(reached)
}
