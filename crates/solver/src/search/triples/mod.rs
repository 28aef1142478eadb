//! Five and six cards, in fixed lists that vector instructions fill.
//!
//! With the target as one more leaf, a solution is a tree without a root, in which each step ties
//! three numbers by a sum or a product. Cut it at the right edge, and one side is an *anchor* of
//! two or three leaves, the other has three or four, and both give that edge the same size. So the
//! kernel marks the sizes that each anchor makes, and looks for one among those of the other leaves.
//!
//! **A miss is a proof**, under any rules that use every card:
//!
//! - Dropping every sign leaves a tree of sums, distances, products and quotients.
//! - Six leaves split three and three, or are three pairs around one step. Seven leaves lie around
//!   one step as 3, 3 and 1, or as 3, 2 and 2. A pair that goes on with the chain of that step can be
//!   regrouped into the first kind, so only the other pairs are tried.
//! - No list has more than four leaves, so by [`suits`] its numerators and denominators are exact.
//!   Division rounds correctly, so equal fractions give the very same float.
//! - Only `0 × ? = 0` cannot be undone. No leaf is 0, so no list of three needs that. Where two pairs
//!   are both 0, each with one more leaf makes 0 too, which is a hit.
//!
//! A hit proves nothing: unequal fractions may round alike, and the rules are not known here. It
//! names some cards and their size, which leaves two puzzles of up to four cards to solve exactly.
//!
//! A regrouped solution may break rules that the original keeps. So where the rules refuse every
//! hit, a second pass tries the pairs that were left out. Then each solution has a hit of its own,
//! and refusing them all is a proof too. The exception is `0 × ? = 0` again, whose second pair is
//! the target and a card of its size.

mod kernel;
mod lists;

use std::ops::ControlFlow;

use self::kernel::{Hit, Pass, Visit};
use self::lists::Leaves;
use super::shortcut::{Finding, solve_among};
use crate::budget::Budget;
use crate::number::{Fraction, Width, Word};
use crate::problem::Query;
use crate::tree::Tree;
use crate::{Rules, Undecided};

/// After this many hits that the rules refuse, the general search is the quicker way.
const MOST_HITS: usize = 64;

/// Whether the kernel's proof holds for a puzzle.
pub(crate) fn suits(query: &Query) -> bool {
    let leaves = || query.cards.iter().copied().chain([query.target]);
    if !matches!(query.cards.len(), 3 | 5 | 6) || query.rules.allows_any_subset() {
        return false;
    }
    let mut weights = [0.0; 7];
    for (weight, leaf) in weights.iter_mut().zip(leaves()) {
        *weight = match leaf.to_i64_pair() {
            Some((numer, denom)) if numer != 0 => (numer as f64).abs() + denom as f64,
            _ => return false,
        };
    }
    weights.sort_unstable_by_key(|weight| weight.to_bits());
    weights[3..].iter().product::<f64>() < (1_u64 << Width::FLOAT) as f64
}

/// Looks for the solution with the plainest kind of steps.
pub(super) fn solve(query: &Query, budget: &Budget) -> Result<Finding, Undecided> {
    let (plainest, mut hits, mut found) = (query.plainest_rules(), Vec::new(), Ok(None));
    for pass in [Pass::Quick, Pass::Regroupings] {
        let flow = each_hit(query, pass, budget, &mut |hit| {
            if !hits.contains(&hit) {
                found = hit.confirm(query, plainest, budget);
                hits.push(hit);
            }
            match found {
                Ok(None) if hits.len() < MOST_HITS => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        })?;
        if flow.is_break() || hits.is_empty() {
            break;
        }
    }
    if let Some(tree) = found? {
        return Ok(Finding::Plainest(tree));
    }
    match hits.len() {
        0 => Ok(Finding::Proof),
        _ if query
            .cards
            .iter()
            .any(|card| card.abs() == query.target.abs()) =>
        {
            Ok(Finding::Nothing)
        }
        MOST_HITS => Ok(Finding::Nothing),
        _ => less_plain(query, &hits, budget),
    }
}

/// The best that all of a puzzle's hits give, when none has the plainest kind of steps.
fn less_plain(query: &Query, hits: &[Hit], budget: &Budget) -> Result<Finding, Undecided> {
    let mut allowed = Vec::new();
    for hit in hits
        .iter()
        .filter(|_| query.plainest_rules() != query.rules)
    {
        allowed.extend(hit.confirm(query, query.rules, budget)?.map(|_| hit));
    }
    for rules in query.rules.tiers(query.target).skip(1) {
        for hit in &allowed {
            if let Some(tree) = hit.confirm(query, rules, budget)? {
                return Ok(Finding::Plainest(tree));
            }
        }
    }
    Ok(Finding::Proof)
}

/// Whether three cards are proved to have no solution. Their four leaves are two pairs.
#[inline]
pub(super) fn refutes_three(query: &Query) -> bool {
    suits(query) && !kernel::pairs_meet(&leaves(query))
}

/// Looks only for a proof that there is none.
pub(super) fn refute(query: &Query, budget: &Budget) -> Result<Finding, Undecided> {
    let flow = each_hit(query, Pass::Quick, budget, &mut |_| ControlFlow::Break(()))?;
    Ok(if flow.is_break() {
        Finding::Nothing
    } else {
        Finding::Proof
    })
}

impl Hit {
    fn confirm(
        &self,
        query: &Query,
        rules: Rules,
        budget: &Budget,
    ) -> Result<Option<Tree>, Undecided> {
        if !self.size.obeys(rules) {
            return Ok(None);
        }
        let cards = |is_inside| {
            let places = (0..query.cards.len())
                .filter(move |place| (self.places >> place & 1 == 1) == is_inside);
            places.map(|place| (query.cards[place].clone(), Tree::card(place)))
        };
        let (size, inside) = (self.size.to_rational(), Vec::from_iter(cards(true)));
        let may_be_negative = rules
            .tightened(query.cards[0], query.target)
            .allows_negatives();
        let negated = (may_be_negative && !size.is_zero()).then(|| -&size);
        for value in [size].into_iter().chain(negated) {
            if let Some(tree) = solve_among(&inside, &value, rules, budget)? {
                let mut outside = Vec::from_iter(cards(false).chain([(value, tree)]));
                outside.sort();
                if let Some(tree) = solve_among(&outside, query.target, rules, budget)? {
                    return Ok(Some(tree));
                }
            }
        }
        Ok(None)
    }
}

/// Runs one pass of the kernel, and counts its work.
fn each_hit(
    query: &Query,
    pass: Pass,
    budget: &Budget,
    visit: Visit,
) -> Result<ControlFlow<()>, Undecided> {
    let cards = query.cards.len();
    let (flow, anchors) = kernel::run(&leaves(query), cards, pass, visit);
    let work = usize::from(anchors) * if cards == 5 { 100 } else { 600 };
    budget.meter(Width::of([])).tick(work)?;
    Ok(flow)
}

#[inline]
fn leaves(query: &Query) -> Leaves {
    let size = |number| {
        let Fraction { numer, denom } = f64::fraction(number);
        Fraction::new(numer.abs(), denom)
    };
    std::array::from_fn(|at| size(query.cards.get(at).unwrap_or(&query.target)))
}
