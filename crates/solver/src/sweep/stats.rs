//! How many hands reach each target.

use std::cmp::Reverse;

use make24_rational::Rational;
use rustc_hash::FxHashMap;

use super::hands::{Hands, Picks};
use super::shelf::{self, SweepShelf};
use super::{Sweep, whole};
use crate::budget::{Budget, Lease, Meter};
use crate::number::with_word;
use crate::targets::Found;
use crate::{Rules, Targets, Undecided, targets};

/// How many hands of a [`Sweep`] reach one target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetStats {
    target: Rational,
    tally: Tally,
}

impl TargetStats {
    /// The target, a whole number.
    pub fn target(&self) -> &Rational {
        &self.target
    }

    /// The number of hands that reach it.
    pub fn hands(&self) -> u64 {
        self.tally.hands
    }

    /// The same, counting each different order of a hand's cards.
    pub fn ordered(&self) -> u128 {
        self.tally.ordered
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) hands: u64,
    pub(super) ordered: u128,
}

pub(crate) fn stats(
    sweep: &Sweep,
    targets: &Targets,
    budget: &Budget,
) -> Result<Vec<TargetStats>, Undecided> {
    let (hands, _lease) = Hands::leased(sweep, budget)?;
    let meter = &mut budget.meter(shelf::width(&hands, &Rational::ZERO));
    let mut totals = Tallies::new(budget);
    let rules = sweep
        .rules
        .tightened(&hands.values[0].into(), &targets.lowest());
    let partial: Vec<_> = match whole::tally(&hands, rules, targets, meter)? {
        Some(tallies) => tallies,
        None => tally(&hands, rules, targets, meter)?,
    };
    for (target, tally) in partial {
        meter.tick(1)?;
        totals.add(target, tally)?;
    }
    let mut stats: Vec<_> = (totals.by_target.iter())
        .map(|(target, &tally)| TargetStats {
            target: target.clone(),
            tally,
        })
        .collect();
    stats.sort_unstable_by(|a, b| {
        (Reverse(a.ordered()), &a.target).cmp(&(Reverse(b.ordered()), &b.target))
    });
    let lease = budget.lease();
    if let Some(range) = targets.as_range() {
        let unreached = range.end().abs_diff(*range.start()) as usize + 1 - stats.len();
        lease.claim(unreached * size_of::<TargetStats>())?;
        stats.reserve_exact(unreached);
        for target in range.map(Rational::from) {
            meter.tick(1)?;
            if !totals.by_target.contains_key(&target) {
                let tally = Tally::default();
                stats.push(TargetStats { target, tally });
            }
        }
    }
    Ok(stats)
}

/// Tallies under any rules. A target may come once from each thread.
fn tally(
    hands: &Hands,
    rules: Rules,
    targets: &Targets,
    meter: &mut Meter,
) -> Result<Vec<(Rational, Tally)>, Undecided> {
    let (budget, zero) = (meter.budget, Rational::ZERO);
    let new = || Tallies::new(budget);
    let add = |tallies: &mut Tallies, hand: &Picks, reached: Found| {
        let ordered = hand.orders().into();
        let one = Tally { hands: 1, ordered };
        (reached.found.into_iter()).try_for_each(|target| tallies.add(target, one))
    };
    let tallies = with_word!(shelf::width(hands, &zero), |W| {
        let shelf = SweepShelf::<W>::new(hands, &zero, rules, hands.size - 1, false, budget)?;
        hands.fold(meter, new, |tallies, hand, meter| {
            let reached = shelf.with_hand(hand, |sets| targets::among_values(sets, targets, meter));
            add(tallies, hand, reached?)
        })?
    });
    Ok(tallies.into_iter().flat_map(|t| t.by_target).collect())
}

struct Tallies<'a> {
    by_target: FxHashMap<Rational, Tally>,
    lease: Lease<'a>,
}

impl<'a> Tallies<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self {
            by_target: FxHashMap::default(),
            lease: budget.lease(),
        }
    }

    fn add(&mut self, target: Rational, more: Tally) -> Result<(), Undecided> {
        let tally = self.by_target.entry(target).or_default();
        tally.hands += more.hands;
        tally.ordered += more.ordered;
        // The table, the room for it to double, and the list that it will become.
        (self.lease).cover(5 * self.by_target.len() * size_of::<TargetStats>())
    }
}
