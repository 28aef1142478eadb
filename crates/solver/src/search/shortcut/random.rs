//! An easy target, reached from the cards.
//!
//! A hand that is large beside its target has solutions everywhere. So play some steps almost at
//! random, and search the small hand that is left. Failure proves nothing.

use fastrand::Rng;
use make24_expr::Op;
use make24_rational::Rational;

use super::solve_among;
use crate::Undecided;
use crate::budget::Budget;
use crate::problem::Query;
use crate::tree::Tree;

/// Plays down to `left` numbers, up to `tries` times.
pub(super) fn attempt(
    query: &Query,
    left: usize,
    tries: usize,
    budget: &Budget,
) -> Result<Option<Tree>, Undecided> {
    // The seed is fixed, so a puzzle always gets the same solution.
    let (rng, meter) = (&mut Rng::with_seed(24), &mut budget.meter(query.width()));
    // With four numbers left, another try costs less than a second look at these.
    let rules = if left == 4 {
        query.plainest_rules()
    } else {
        query.rules
    };
    for attempt in 0..tries {
        meter.tick(128 * query.cards.len())?;
        if left > 4 {
            budget.poll()?;
        }
        let Some(numbers) = play_down(query, left, attempt % 2 == 0, rng) else {
            continue;
        };
        if let Some(tree) = solve_among(&numbers, query.target, rules, budget)? {
            return Ok(Some(tree));
        }
    }
    Ok(None)
}

/// Plays steps until `left` numbers remain, and returns those in ascending order. A `modest`
/// player keeps the numbers small, or leaves cards out where that is allowed.
fn play_down(
    query: &Query,
    left: usize,
    modest: bool,
    rng: &mut Rng,
) -> Option<Vec<(Rational, Tree)>> {
    let cards = query.cards.iter().enumerate();
    let mut numbers: Vec<_> = cards
        .map(|(i, &card)| (card.clone(), Tree::card(i)))
        .collect();
    while numbers.len() > left {
        let (a, a_tree) = numbers.swap_remove(rng.u32(..numbers.len() as u32) as usize);
        if modest && query.rules.allows_any_subset() {
            continue;
        }
        let (b, b_tree) = numbers.swap_remove(rng.u32(..numbers.len() as u32) as usize);
        let mut ops = [Op::Sub, Op::RevSub, Op::Div, Op::Add, Op::RevDiv, Op::Mul];
        if !modest {
            ops.rotate_left(rng.u32(..6) as usize);
        }
        let steps = || query.rules.steps(&a, ops, &b);
        let plain = steps().find(|(value, _)| value.is_integer() && value.is_positive());
        let (value, op) = plain.or_else(|| steps().next())?;
        numbers.push((value, a_tree.join(op, &b_tree)));
    }
    numbers.sort();
    Some(numbers)
}
