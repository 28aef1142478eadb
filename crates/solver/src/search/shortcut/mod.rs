//! Ways to settle a puzzle without a complete search.

mod descent;
mod random;

use super::meet::Tiles;
use super::{Chain, first};
use crate::Undecided;
use crate::budget::Budget;
use crate::part::Part;
use crate::plan::Shortcut;
use crate::problem::Query;
use crate::tree::Tree;

/// The selections of [`Shortcut::FewCards`]: sixteen cards have 2,516, which take a millisecond.
const FEW_CARDS: usize = 4;

/// What a shortcut comes back with.
pub(super) enum Finding {
    Solution(Tree),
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
