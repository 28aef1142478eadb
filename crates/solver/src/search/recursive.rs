//! Take two numbers, put their result back, and recurse.

use make24_expr::Op;

use super::{Flow, Stop, Visit, found};
use crate::Undecided;
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;

/// Visits every way to make the target from the cards of `part`.
pub(super) fn each<W: Word>(
    problem: &Problem<W>,
    part: Part,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    search(
        problem,
        part,
        |value| *value == problem.target,
        meter,
        visit,
    )
}

/// Any expression over the cards of `part` whose value is `wanted`.
pub(super) fn any<W: Word>(
    problem: &Problem<W>,
    part: Part,
    wanted: fn(&Fraction<W>) -> bool,
    meter: &mut Meter,
) -> Result<Option<Tree>, Undecided> {
    let mut take = |tree| Err(Stop::Found(tree));
    found(search(problem, part, wanted, meter, &mut take))
}

fn search<W: Word>(
    problem: &Problem<W>,
    part: Part,
    wanted: impl Fn(&Fraction<W>) -> bool,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let mut numbers: Vec<_> = part.places().map(|i| problem.cards[i].clone()).collect();
    let mut reduction = Reduction {
        problem,
        part,
        wanted,
        visit,
        moves: Vec::with_capacity(part.len()),
    };
    reduction.reduce(&mut numbers, meter)
}

struct Reduction<'a, W, F> {
    problem: &'a Problem<W>,
    part: Part,
    wanted: F,
    visit: Visit<'a>,
    /// The steps taken so far. The result of `(i, op, j)` replaces number `i`, and the last number
    /// moves to `j`.
    moves: Vec<(usize, Op, usize)>,
}

impl<W: Word, F: Fn(&Fraction<W>) -> bool> Reduction<'_, W, F> {
    /// Tries every way to reduce `numbers` to one, and leaves them as they were.
    fn reduce(&mut self, numbers: &mut [Fraction<W>], meter: &mut Meter) -> Flow {
        let last = numbers.len() - 1;
        if last == 0 && (self.wanted)(&numbers[0]) {
            let tree = self.replay();
            return (self.visit)(tree);
        }
        for j in 1..=last {
            for i in 0..j {
                meter.tick(Op::ALL.len())?;
                let (a, b) = (numbers[i].clone(), numbers[j].clone());
                numbers.swap(j, last);
                // The reversed operators stand in for the pair in its other order.
                for op in Op::ALL {
                    if let Some(result) = self.problem.step(&a, op, &b)
                        && (last > 1 || (self.wanted)(&result))
                    {
                        numbers[i] = result;
                        self.moves.push((i, op, j));
                        self.reduce(&mut numbers[..last], meter)?;
                        self.moves.pop();
                    }
                }
                numbers.swap(j, last);
                numbers[i] = a;
            }
        }
        Ok(())
    }

    fn replay(&self) -> Tree {
        let mut trees: Vec<_> = self.part.places().map(Tree::card).collect();
        for &(i, op, j) in &self.moves {
            let right = trees.swap_remove(j);
            trees[i] = trees[i].join(op, &right);
        }
        trees[0]
    }
}
