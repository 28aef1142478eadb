//! Take two numbers, put their result back, and recurse.

use make24_expr::Op;

use super::{Flow, Stop, Visit, found};
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;
use crate::{Hand, Undecided};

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
    let mut numbers = problem.cards.clone();
    for (at, place) in part.places().enumerate() {
        numbers.swap(at, place);
    }
    let mut reduction = Reduction {
        problem,
        part,
        wanted,
        visit,
        moves: [(0, Op::Add, 0); Hand::MAX_CARDS],
    };
    reduction.reduce(&mut numbers[..part.len()], meter)
}

struct Reduction<'a, W, F> {
    problem: &'a Problem<W>,
    part: Part,
    wanted: F,
    visit: Visit<'a>,
    /// The step taken with so many numbers and one more left. The result of `(i, op, j)` replaces
    /// number `i`, and the last number moves to `j`.
    moves: [(u8, Op, u8); Hand::MAX_CARDS],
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
                for (result, op) in a.results(&b).into_iter().zip(Op::ALL) {
                    if (last > 1 || (self.wanted)(&result))
                        && self.problem.allows(op)
                        && result.obeys(self.problem.rules)
                    {
                        numbers[i] = result;
                        self.moves[last] = (i as u8, op, j as u8);
                        self.reduce(&mut numbers[..last], meter)?;
                    }
                }
                numbers.swap(j, last);
                numbers[i] = a;
            }
        }
        Ok(())
    }

    fn replay(&self) -> Tree {
        let mut trees = [Tree::card(0); Hand::MAX_CARDS];
        for (tree, place) in trees.iter_mut().zip(self.part.places()) {
            *tree = Tree::card(place);
        }
        for last in (1..self.part.len()).rev() {
            let (i, op, j) = self.moves[last];
            let (i, j) = (usize::from(i), usize::from(j));
            (trees[i], trees[j]) = (trees[i].join(op, &trees[j]), trees[last]);
        }
        trees[0]
    }
}
