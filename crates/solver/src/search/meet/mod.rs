//! Work from the cards and from the target, and meet in the middle.
//!
//! Walk down any solution from its last step, always into an operand that has more than half of
//! the cards. The walk ends at a *middle step*: neither of its operands has more than half, and
//! fewer than half lie outside it. So a solution exists only if, for some such division of the
//! cards in three, a value of one operand and a value of the other give a *want* of the outside
//! cards: a number that they can turn into the target.
//!
//! Sets are therefore built for half a hand at most, and expressions only for a hit.

mod closest;
mod drawers;
mod every;
mod first;
mod gathering;
mod hit;
mod ledger;
mod order;
mod pairs;
mod set;
mod sets;
mod speller;
mod steps;
mod tiles;
mod wholes;
mod window;

use make24_expr::Op;

use super::recursive;
use crate::Undecided;
use crate::budget::Meter;
use crate::number::Word;
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;
pub(crate) use closest::closest;
pub(super) use every::{classes, stream};
pub(super) use first::{first, width};
pub(crate) use pairs::Pairs;
pub(crate) use sets::{Sets, Shelf};
pub(crate) use tiles::Tiles;
pub(crate) use wholes::each_whole;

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
