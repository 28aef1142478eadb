//! The hands that cannot make a target.

use make24_rational::Rational;

use super::Sweep;
use super::hands::Hands;
use super::library::{self, Library};
use crate::budget::Budget;
use crate::number::with_word;
use crate::search::Engine;
use crate::{Algorithm, Undecided};

pub(crate) fn unsolvable(
    sweep: &Sweep,
    target: &Rational,
    algorithm: Algorithm,
    budget: &Budget,
) -> Result<Vec<Vec<i64>>, Undecided> {
    let hands = Hands::new(&sweep.deck, sweep.size);
    let width = library::width(&hands, target);
    let rules = algorithm.rules_for(sweep.rules, &hands.values[0].into(), target);
    let engine = Engine::new(algorithm, sweep.size, rules);
    let lease = budget.lease();
    let bytes_per_hand = 2 * size_of::<Vec<i64>>() + (sweep.size + 2) * size_of::<i64>();
    let found = with_word!(width, |W| {
        let half = sweep.size.div_ceil(2).min(sweep.size - 1);
        let library = Library::<W>::new(&hands, target, rules, half, budget)?;
        hands.fold(&mut budget.meter(width), Vec::new, |found, hand, meter| {
            if !library.with_hand(hand, |sets| engine.is_solvable(sets, meter))? {
                lease.claim(bytes_per_hand)?;
                found.push(hands.values(hand).collect());
            }
            Ok(())
        })?
    });
    // Each thread's hands are in order already, and this sort merges such runs.
    let mut found: Vec<Vec<i64>> = found.into_iter().flatten().collect();
    found.sort();
    Ok(found)
}
