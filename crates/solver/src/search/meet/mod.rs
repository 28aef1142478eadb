//! Work from the cards and from the target, and meet in the middle.
//!
//! Walk down any solution from its last step, always into an operand that has more than half of
//! the cards. The walk ends at a *middle step*: neither of its operands has more than half, and
//! fewer than half lie outside it. So a solution exists only if, for some such division of the
//! cards in three, a value of one operand and a value of the other give a *want* of the outside
//! cards: a number that they can turn into the target.
//!
//! Sets are therefore built for half a hand at most. For each division, the search pairs the two
//! smaller sets and looks the results up in the largest. Expressions are rebuilt only for a hit.

mod every;
mod hit;
mod pairs;
mod set;
mod sets;
mod steps;
mod tiles;

use make24_expr::Op;

use super::{Flow, Stop, recursive};
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;
use crate::{Undecided, workers};
pub(super) use every::classes;
use hit::{Hit, Operand};
pub(crate) use pairs::Pairs;
pub(crate) use sets::{Sets, Shelf};
use steps::{Direction, each_step};
pub(super) use tiles::Tiles;

/// Smaller hands are done before another thread could start.
const FEWEST_CARDS_FOR_THREADS: usize = 8;

/// Stops with the first solution found.
pub(super) fn first<W: Word>(sets: &Sets<W>, meter: &mut Meter) -> Flow<Hit<W>> {
    let problem = sets.problem;
    let mut middles = problem.playable_parts().flat_map(|used| {
        let fewest = (used.len().div_ceil(2) + 1).min(used.len());
        (used.parts(fewest..=used.len())).map(move |middle| (used, middle))
    });
    if problem.hand.len() < FEWEST_CARDS_FOR_THREADS || sets.is_in_sweep() {
        return middles.try_for_each(|(used, middle)| meet_at(sets, used, middle, meter));
    }
    // With any subset of sixteen cards there are millions of middles, so list them in batches.
    loop {
        let batch: Vec<_> = middles.by_ref().take(1 << 15).collect();
        if batch.is_empty() {
            return Ok(());
        }
        workers::try_each(batch.len(), meter, |task, meter| {
            meet_at(sets, batch[task].0, batch[task].1, meter)
        })?;
    }
}

/// Visits every value that the hand can make, with repeats.
pub(crate) fn each_value<W: Word>(
    sets: &Sets<W>,
    meter: &mut Meter,
    mut visit: impl FnMut(&Fraction<W>) -> Result<(), Undecided>,
) -> Result<(), Undecided> {
    let problem = sets.problem;
    for part in problem.playable_parts() {
        if let Some(place) = part.single() {
            visit(&problem.cards[place])?;
        }
        sets.each_source(part, Direction::Forward, meter, |_, step, _| {
            match step.found.obeys(problem.rules) {
                true => visit(&step.found),
                false => Ok(()),
            }
        })?;
    }
    Ok(())
}

/// Looks for a solution over the cards of `used` whose middle step has the cards of `middle`.
fn meet_at<W: Word>(sets: &Sets<W>, used: Part, middle: Part, meter: &mut Meter) -> Flow<Hit<W>> {
    let problem = sets.problem;
    meter.tick(1)?;
    if let Some(place) = middle.single()
        && problem.cards[place] == problem.target
    {
        return Err(Stop::Found(Hit::Card(place)));
    }
    let (outside, half) = (used.without(middle), used.len().div_ceil(2));
    let wants = sets.wants(outside, meter)?;
    if wants.values().is_empty() {
        return Ok(());
    }
    let hit = |want: &Fraction<W>, (part, value): (Part, &Fraction<W>), op, right| {
        let left = Operand::Value(part, value.clone());
        Err(Stop::Found(Hit::Step {
            outside,
            want: want.clone(),
            left,
            op,
            right,
        }))
    };
    // The most even splits come first: they need the smallest sets.
    let sizes = (middle.len().saturating_sub(half)..=middle.len() / 2).rev();
    for (small, large) in sizes.flat_map(|size| middle.splits_of(size..=size)) {
        let (smalls, larges) = (sets.values(small, meter)?, sets.values(large, meter)?);
        let (direction, givens, lookup) = if wants.values().len() > larges.values().len() {
            (Direction::Forward, larges, wants)
        } else {
            (Direction::Backward, wants, larges)
        };
        let (values, filter) = ((smalls.values(), givens.values()), lookup.filter());
        let may_matter = |found: &_| filter.passes(found);
        each_step(problem, direction, values, meter, may_matter, |step, _| {
            if !lookup.contains(&step.found) {
                return Ok(());
            }
            let (other, want) = match direction {
                Direction::Forward => (step.given, &step.found),
                Direction::Backward => (&step.found, step.given),
            };
            let other = Operand::Value(large, other.clone());
            hit(want, (small, step.known), step.op, other)
        })?;
    }
    // A zero absorbs the other operand, which may then be anything, of any size.
    let zero = &Fraction::new(W::ZERO, W::one());
    if wants.contains(zero) {
        for part in middle.parts(1..=half.min(middle.len() - 1)) {
            if sets.values(part, meter)?.contains(zero)
                && let Some((op, rest)) = absorb(problem, middle.without(part), meter)?
            {
                return hit(zero, (part, zero), op, Operand::Tree(rest));
            }
        }
    }
    Ok(())
}

/// A way for a zero to use up the cards of `part`: an operator, and its right operand.
fn absorb<W: Word>(
    problem: &Problem<W>,
    part: Part,
    meter: &mut Meter,
) -> Result<Option<(Op, Tree)>, Undecided> {
    let Some(op) = [Op::Mul, Op::Div]
        .into_iter()
        .find(|&op| problem.allows(op))
    else {
        return Ok(None);
    };
    let mut operand = recursive::any(problem, part, |value| !value.is_zero(), meter)?;
    if operand.is_none() && op == Op::Mul {
        operand = recursive::any(problem, part, |_| true, meter)?;
    }
    Ok(operand.map(|tree| (op, tree)))
}
