//! Every step between two sets of values: the inner loop of the search.

use make24_expr::Op;

use crate::Undecided;
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::problem::Problem;
use crate::search::undone;
use crate::tree::is_additive;

/// Which number of `known op other = result` is being worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    /// The result, from the two operands.
    Forward,
    /// The other operand, from the result and the known one.
    Backward,
}

/// One step, with the number that it works out.
pub(super) struct Step<'a, W> {
    pub(super) known: &'a Fraction<W>,
    pub(super) op: Op,
    /// The other operand when going forward, the result when going backward.
    pub(super) given: &'a Fraction<W>,
    /// May be undefined, or against the rules.
    pub(super) found: Fraction<W>,
}

/// Visits each step that the operators allow between one of `knowns` and one of `givens`.
///
/// Going backward, a known zero takes no part in `*` and `/`: `0 * x` and `0 / x` are zero for
/// nearly every `x`, which is not one value to look for. Callers treat that case themselves.
#[inline(always)]
pub(super) fn each_step<'a, W: Word, E: From<Undecided>>(
    problem: &Problem<W>,
    direction: Direction,
    knowns: &'a [Fraction<W>],
    givens: &'a [Fraction<W>],
    meter: &mut Meter,
    mut visit: impl FnMut(Step<'a, W>, &mut Meter) -> Result<(), E>,
) -> Result<(), E> {
    let ops = match direction {
        Direction::Forward => [Op::Add, Op::RevSub, Op::Mul, Op::RevDiv, Op::Sub, Op::Div],
        Direction::Backward => Op::ALL.map(undone),
    };
    let allowed = ops.map(|op| problem.allows(op));
    for known in knowns {
        let scales = direction == Direction::Forward || !known.is_zero();
        for given in givens {
            meter.tick(ops.len())?;
            for (i, found) in given.results(known).into_iter().enumerate() {
                let op = ops[i];
                if allowed[i] && (scales || is_additive(op)) {
                    let step = Step {
                        known,
                        op,
                        given,
                        found,
                    };
                    visit(step, meter)?;
                }
            }
        }
    }
    Ok(())
}
