//! A quick attempt at a large hand, before any large set is built.
//!
//! A large hand with an easy target has solutions everywhere. So play some steps almost at random,
//! and search the small hand that is left; if that keeps failing, leave more numbers. Failure
//! proves nothing, and the full search follows it.

use fastrand::Rng;
use make24_expr::Op;
use make24_rational::Rational;

use super::plainest;
use crate::budget::Budget;
use crate::operators::ordinary;
use crate::problem::Query;
use crate::tree::Tree;
use crate::{Algorithm, Rules, Undecided};

pub(super) const FEWEST_CARDS: usize = FEWEST_LEFT + FEWEST_STEPS;

const FEWEST_LEFT: usize = 5;

/// Each card multiplies the cost of a search by about fifteen, so with three steps played all the
/// attempts together add a hundredth to the cost of the full search.
const FEWEST_STEPS: usize = 3;
const ATTEMPTS: usize = 32;

pub(super) fn attempt(query: &Query, budget: &Budget) -> Result<Option<Tree>, Undecided> {
    // The seed is fixed, so a puzzle always gets the same solution.
    let rng = &mut Rng::with_seed(24);
    let quiet = budget.solver.without_progress();
    for size in FEWEST_LEFT..=query.cards.len() - FEWEST_STEPS {
        for attempt in 0..ATTEMPTS {
            budget.poll()?;
            let Some(left) = play_down(query, size, attempt % 2 == 0, rng) else {
                continue;
            };
            let (values, trees): (Vec<_>, Vec<_>) = left.into_iter().unzip();
            let small = Query::new(&values, query.target, query.rules);
            match plainest(&small, Algorithm::Meet, &Budget::new(&quiet)) {
                Ok(Some(tree)) => return Ok(Some(expand(tree, &values, &trees))),
                Ok(None) => {}
                Err(Undecided::MemoryLimit) => return Ok(None),
                Err(undecided) => return Err(undecided),
            }
        }
    }
    Ok(None)
}

/// Plays steps until `size` numbers are left, and returns those in ascending order. A `modest`
/// player keeps the numbers small, or leaves cards out where that is allowed.
fn play_down(
    query: &Query,
    size: usize,
    modest: bool,
    rng: &mut Rng,
) -> Option<Vec<(Rational, Tree)>> {
    let cards = query.cards.iter().enumerate();
    let mut numbers: Vec<_> = cards
        .map(|(i, &card)| (card.clone(), Tree::card(i)))
        .collect();
    let mut draw = |len: usize| rng.u32(..len as u32) as usize;
    while numbers.len() > size {
        let (a, left) = numbers.swap_remove(draw(numbers.len()));
        if modest && query.rules.allows_any_subset() {
            continue;
        }
        let (b, right) = numbers.swap_remove(draw(numbers.len()));
        let mut steps = steps(&a, &b, query.rules.plain());
        steps.retain(|(value, _)| !value.is_zero());
        if steps.is_empty() {
            steps = self::steps(&a, &b, query.rules);
        }
        let smallest = (0..steps.len()).min_by_key(|&i| steps[i].0.abs())?;
        let (value, op) = steps.swap_remove(if modest { smallest } else { draw(steps.len()) });
        numbers.push((value, left.join(op, &right)));
    }
    numbers.sort();
    Some(numbers)
}

/// Replaces each leaf of `tree` by the steps that made its number. A search names equal numbers
/// by the first of their places, so each leaf takes any equal number that is still unused.
fn expand(tree: Tree, values: &[Rational], trees: &[Tree]) -> Tree {
    let mut unused: Vec<_> = values.iter().zip(trees).collect();
    tree.substitute(|place| {
        let equal = unused
            .iter()
            .position(|(value, _)| **value == values[place]);
        *unused
            .remove(equal.expect("a solution uses each number once"))
            .1
    })
}

/// The steps that the rules allow between two numbers, with their results.
fn steps(a: &Rational, b: &Rational, rules: Rules) -> Vec<(Rational, Op)> {
    let step = |op| {
        let (left, right) = if ordinary(op) == op { (a, b) } else { (b, a) };
        Some((rules.step(left, ordinary(op), right).ok()?, op))
    };
    Op::ALL.into_iter().filter_map(step).collect()
}
