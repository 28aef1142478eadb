//! The hands that cannot make a target.

use std::array;

use make24_rational::Rational;

use super::Sweep;
use super::hands::{Hands, Picks};
use super::shelf::{self, SweepShelf};
use crate::Undecided;
use crate::budget::{Budget, Meter};
use crate::number::{Word, with_word};
use crate::search::Engine;
use crate::search::meet::Pairs;

pub(crate) fn unsolvable(
    sweep: &Sweep,
    target: &Rational,
    budget: &Budget,
) -> Result<Vec<Vec<i64>>, Undecided> {
    let algorithm = budget.solver.planner().algorithm(sweep.size)?;
    let (hands, _lease) = Hands::leased(sweep, budget)?;
    let width = shelf::width(&hands, target);
    let meter = &mut budget.meter(width);
    let rules = algorithm.rules_for(sweep.rules, &hands.values[0].into(), target);
    let half = sweep.size.div_ceil(2).min(sweep.size - 1);
    with_word!(width, |W| {
        let shelf = SweepShelf::<W>::new(&hands, target, rules, half, true, budget)?;
        let pairs = pairs(&hands, &shelf, meter)?;
        let engine = Engine::new(algorithm, sweep.size, rules, meter)?;
        collect(&hands, meter, |hand, meter| {
            meter.tick(1)?;
            let places = || array::from_fn(|card| hand[card] as usize);
            match pairs.as_ref().and_then(|pairs| pairs.is_solvable(places())) {
                Some(is_solvable) => Ok(is_solvable),
                None => shelf.with_hand(hand, |sets| engine.is_solvable(sets, meter)),
            }
        })
    })
}

/// The table that answers a four-card sweep, unless another algorithm was asked for.
fn pairs<'a, W: Word>(
    hands: &Hands,
    shelf: &SweepShelf<W>,
    meter: &mut Meter<'a>,
) -> Result<Option<Pairs<'a>>, Undecided> {
    let is_wanted = meter.budget.solver.planner().sweeps_by_pairs(hands.size);
    let Some(any_hand) = hands.first().filter(|_| is_wanted) else {
        return Ok(None);
    };
    let cards = hands.values.iter().map(|&value| W::fraction(&value.into()));
    match Pairs::new(&cards.collect::<Vec<_>>(), &shelf.problem(&any_hand), meter) {
        // Hand by hand needs next to no memory.
        Err(Undecided::MemoryLimit) => Ok(None),
        pairs => pairs,
    }
}

fn collect(
    hands: &Hands,
    meter: &mut Meter,
    is_solvable: impl Fn(&Picks, &mut Meter) -> Result<bool, Undecided> + Sync,
) -> Result<Vec<Vec<i64>>, Undecided> {
    let budget = meter.budget;
    let bytes_per_hand = 3 * size_of::<Vec<i64>>() + (hands.size + 2) * size_of::<i64>();
    let new = || (Vec::new(), budget.lease());
    let found = hands.fold(meter, new, |(found, lease), hand, meter| {
        if !is_solvable(hand, meter)? {
            found.push(hands.values(hand).collect());
            lease.cover(found.len() * bytes_per_hand)?;
        }
        Ok(())
    })?;
    // Each thread's hands are in order already, and this sort merges such runs.
    let mut found: Vec<Vec<i64>> = found.into_iter().flat_map(|(found, _)| found).collect();
    found.sort();
    Ok(found)
}
