//! Every solution, from the last step down.
//!
//! The tasks are the splits of the hand, and a [`Speller`] finds what each can do.

use super::Sets;
use super::ledger::Ledgers;
use super::speller::Speller;
use crate::budget::{Lease, Meter};
use crate::distinct::Classes;
use crate::number::Word;
use crate::part::Part;
use crate::problem::{Problem, Query};
use crate::search::{Flow, Visit, found};
use crate::tree::Tree;
use crate::{Undecided, workers};

/// Smaller hands are done before another thread could start.
const FEWEST_CARDS_FOR_THREADS: usize = 7;

/// Every distinct solution, in its simplest spelling.
pub(in crate::search) fn classes<'a, W: Word>(
    problem: &Problem<W>,
    query: &Query,
    meter: &mut Meter<'a>,
) -> Result<Classes<'a>, Undecided> {
    let (budget, cards) = (meter.budget, &query.cards);
    let (sets, mut lease) = (Sets::new(problem, budget), budget.lease());
    let ledgers = Ledgers::new(&sets, budget.lease())?;
    let splits = last_splits(problem, &mut lease, meter)?;
    let new = || Speller::new(&ledgers, query, budget);
    let list = |speller: &mut Speller<W>, task: usize, meter: &mut Meter| {
        let flow = speller.solve(splits[task], meter, &mut |_| Ok(()));
        found(flow).map(drop)
    };
    let spellers = if cards.len() >= FEWEST_CARDS_FOR_THREADS {
        workers::fold(splits.len(), meter, new, list)?
    } else {
        let mut speller = new();
        (0..splits.len()).try_for_each(|task| list(&mut speller, task, meter))?;
        vec![speller]
    };
    // Everything but the classes is freed before they are merged.
    let mut others: Vec<_> = spellers.into_iter().map(|it| it.classes).collect();
    let mut classes = others.pop().unwrap_or_else(|| Classes::new(cards, budget));
    for other in others {
        classes.merge(other, meter)?;
    }
    if let Some(card) = lone_card(problem) {
        classes.add_tree(card, meter)?;
    }
    Ok(classes)
}

/// Visits each distinct solution as soon as it is found.
pub(in crate::search) fn stream<W: Word>(
    problem: &Problem<W>,
    query: &Query,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let budget = meter.budget;
    let (sets, mut lease) = (Sets::new(problem, budget), budget.lease());
    let ledgers = Ledgers::new(&sets, budget.lease())?;
    let mut speller = Speller::new(&ledgers, query, budget);
    if let Some(card) = lone_card(problem) {
        speller.classes.add_tree(card, meter)?;
        visit(card)?;
    }
    let splits = last_splits(problem, &mut lease, meter)?;
    (splits.into_iter()).try_for_each(|split| speller.solve(split, meter, visit))
}

/// The solution that takes no step, if there is one.
fn lone_card<W: Word>(problem: &Problem<W>) -> Option<Tree> {
    let mut places = problem.playable_parts().map_while(Part::single);
    let place = places.find(|&place| problem.cards[place] == problem.target);
    place.map(Tree::card)
}

/// The operands that the last step can have. Even splits come first, as they give their first
/// solution soonest.
fn last_splits<W: Word>(
    problem: &Problem<W>,
    lease: &mut Lease,
    meter: &mut Meter,
) -> Result<Vec<(Part, Part)>, Undecided> {
    let mut splits = Vec::new();
    let has_last_step = problem.target.obeys(problem.rules);
    for part in problem.playable_parts().take_while(|_| has_last_step) {
        let sizes = (1..=part.len() / 2).rev();
        splits.extend(sizes.flat_map(|size| part.splits_of(size..=size)));
        meter.tick(1 << part.len())?;
        lease.cover(splits.capacity() * size_of::<(Part, Part)>())?;
    }
    Ok(splits)
}
