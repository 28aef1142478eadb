//! From a meeting of values back to the expression behind it.
//!
//! Sets do not record where their values came from. Repeating the work for the few values of one
//! solution is cheaper than a record for every value.

use make24_expr::Op;

use super::sets::{Sets, sources};
use super::steps::{Direction, Step, steps};
use crate::Undecided;
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::Part;
use crate::tree::Tree;

/// Proof that there is a solution.
pub(in crate::search) enum Hit<W> {
    /// The card at this place is the target.
    Card(usize),
    /// `left op right` is `want`, which the cards of `outside` turn into the target.
    Step {
        outside: Part,
        want: Fraction<W>,
        left: Operand<W>,
        op: Op,
        right: Operand<W>,
    },
}

pub(in crate::search) enum Operand<W> {
    /// One of the values of a part.
    Value(Part, Fraction<W>),
    Tree(Tree),
}

impl<W: Word> Hit<W> {
    pub(in crate::search) fn into_tree(
        self,
        sets: &Sets<W>,
        meter: &mut Meter,
    ) -> Result<Tree, Undecided> {
        match self {
            Self::Card(place) => Ok(Tree::card(place)),
            Self::Step {
                outside,
                want,
                left,
                op,
                right,
            } => {
                let [left, right] = [left, right].map(|operand| match operand {
                    Operand::Value(part, value) => make(sets, part, &value, meter),
                    Operand::Tree(tree) => Ok(tree),
                });
                finish(sets, outside, &want, left?.join(op, &right?), meter)
            }
        }
    }
}

/// An expression for `value`, which is among the values of `part`.
fn make<W: Word>(
    sets: &Sets<W>,
    part: Part,
    value: &Fraction<W>,
    meter: &mut Meter,
) -> Result<Tree, Undecided> {
    if let Some(place) = part.single() {
        return Ok(Tree::card(place));
    }
    let ([a, b], step) = source(sets, part, Direction::Forward, value, meter)?;
    let known = make(sets, a, step.known, meter)?;
    Ok(known.join(step.op, &make(sets, b, step.given, meter)?))
}

/// Extends `tree`, whose value is among the wants of `part`, to a solution.
fn finish<W: Word>(
    sets: &Sets<W>,
    part: Part,
    want: &Fraction<W>,
    tree: Tree,
    meter: &mut Meter,
) -> Result<Tree, Undecided> {
    if part.len() == 0 {
        return Ok(tree);
    }
    let ([a, rest], step) = source(sets, part, Direction::Backward, want, meter)?;
    let tree = make(sets, a, step.known, meter)?.join(step.op, &tree);
    finish(sets, rest, step.given, tree, meter)
}

/// The step that put `value` in a set of `part`, with the parts that it drew on.
fn source<'a, W: Word>(
    sets: &'a Sets<W>,
    part: Part,
    direction: Direction,
    value: &Fraction<W>,
    meter: &mut Meter,
) -> Result<([Part; 2], Step<'a, W>), Undecided> {
    let is_sought = |found: &Fraction<W>| *found == *value && found.is_defined();
    for (a, b) in sources(part, direction) {
        let givens = sets.get(b, direction, meter)?.values();
        for known in sets.values(a, meter)?.values() {
            meter.tick(8 * givens.len())?;
            let step = |given| steps(sets.problem, direction, known, given, is_sought).next();
            if let Some(step) = givens.iter().find_map(step) {
                return Ok(([a, b], step));
            }
        }
    }
    unreachable!("every value of a set came from a step")
}
