//! Ways to settle a puzzle without a complete search.

mod descent;
mod random;

use make24_rational::Rational;

use super::meet::Tiles;
use super::{Chain, first, plainest, triples};
use crate::budget::Budget;
use crate::part::Part;
use crate::plan::Shortcut;
use crate::problem::Query;
use crate::tree::Tree;
use crate::{Rules, Undecided};

/// The selections of [`Shortcut::FewCards`]: sixteen cards have 2,516, which take a millisecond.
const FEW_CARDS: usize = 4;

/// What a shortcut comes back with.
pub(super) enum Finding {
    Solution(Tree),
    /// A solution, and no other has a plainer kind of steps.
    Plainest(Tree),
    Proof,
    Nothing,
}

pub(super) fn take(
    shortcut: Shortcut,
    query: &Query,
    budget: &Budget,
) -> Result<Finding, Undecided> {
    let solver = budget.solver.for_subsearch();
    let budget = &Budget::new(&solver);
    let attempt = match shortcut {
        Shortcut::Bounds if query.is_ruled_out() => return Ok(Finding::Proof),
        Shortcut::Bounds => Ok(None),
        Shortcut::Tiles => {
            let tree = Tiles::new(query).solve(&mut budget.meter(query.width()));
            return Ok(tree.map_or(Finding::Proof, Finding::Solution));
        }
        Shortcut::Triples => return triples::solve(query, budget),
        Shortcut::TriplesAsProof => return triples::refute(query, budget),
        Shortcut::Chain => match Chain::new(query, budget).and_then(|chain| chain.solve()) {
            Err(why) => Err(why),
            finding => return finding,
        },
        Shortcut::FewCards => few_cards(query, budget),
        Shortcut::RandomSteps { left, tries } => random::attempt(query, left, tries, budget),
        Shortcut::Descent { width } => descent::attempt(query, width, budget),
    };
    match attempt {
        Ok(Some(tree)) => Ok(Finding::Solution(tree)),
        Ok(None) | Err(Undecided::MemoryLimit) => Ok(Finding::Nothing),
        Err(why) => Err(why),
    }
}

/// The plainest kind of solution with the fewest cards, if a few will do.
fn few_cards(query: &Query, budget: &Budget) -> Result<Option<Tree>, Undecided> {
    let rules = query.plainest_rules().with_any_subset(false);
    for part in Part::whole(&query.cards).parts(1..=FEW_CARDS) {
        budget.poll()?;
        if let Some(tree) = first(
            &Query {
                rules,
                ..query.part(part)
            },
            budget,
        )? {
            return Ok(Some(tree.within(part)));
        }
    }
    Ok(None)
}

/// The plainest way to make `target` of some numbers in ascending order, each of which stands for
/// the steps that made it.
pub(super) fn solve_among(
    numbers: &[(Rational, Tree)],
    target: &Rational,
    rules: Rules,
    budget: &Budget,
) -> Result<Option<Tree>, Undecided> {
    let small = Query::new(numbers.iter().map(|(value, _)| value), target, rules);
    // A search names equal numbers by the first of their places, so each leaf takes any that is unused.
    let mut used = 0_u32;
    let steps_of = |place: usize| {
        let is_free = |&at: &usize| used >> at & 1 == 0 && numbers[at].0 == numbers[place].0;
        let equal = (0..numbers.len()).find(is_free);
        let equal = equal.expect("a solution uses each number once");
        used |= 1 << equal;
        numbers[equal].1
    };
    Ok(plainest(&small, budget)?.map(|tree| tree.substitute(steps_of)))
}
