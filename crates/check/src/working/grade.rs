//! Grades every step of some working, and not only up to the first mistake.

use std::collections::HashMap;
use std::ops::Range;

use make24_rational::Rational;
use make24_solver::{Solver, Undecided};

use super::walk::{Node, Walk};
use crate::{Mistake, Table, Verdict};

/// What [`Checker::steps`](crate::Checker::steps) or [`Checker::trace`](crate::Checker::trace) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graded {
    /// Whether the working is correct. Its expression is the steps of the path, joined up.
    pub verdict: Verdict,
    /// The steps in order. A line that only says again what has been done is not among them.
    pub steps: Vec<GradedStep>,
    /// The index of the first step that has a mistake.
    pub first_invalid: Option<usize>,
    /// The index of the valid step, before any invalid one, that put the target out of reach.
    /// A puzzle that had no solution to begin with has none.
    pub first_dead_end: Option<usize>,
    /// The indexes of the steps from the cards to the target, if the working is correct.
    pub path: Option<Vec<usize>>,
    /// The limit that left some step's `solvable` open.
    pub undecided: Option<Undecided>,
}

/// One step of [`Graded`] working.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradedStep {
    /// The equation, without markup or `(left: …)`.
    pub text: String,
    /// Its place in the whole text, in bytes.
    pub span: Range<usize>,
    /// Why it is invalid, if it is.
    pub mistake: Option<Mistake>,
    /// The index of the step that made its table, unless it is taken on the cards.
    pub parent: Option<usize>,
    /// The numbers on the table after it. An invalid step leaves the result that it claims, so
    /// that one slip does not spoil the steps after it.
    pub left: Vec<Rational>,
    /// Whether those numbers can make the target; `None` if the search reached a limit.
    pub solvable: Option<bool>,
}

impl Graded {
    /// How many steps do not go on from the one before.
    pub fn backtracks(&self) -> usize {
        let steps = self.steps.iter().enumerate();
        steps
            .filter(|(index, step)| step.parent != index.checked_sub(1))
            .count()
    }

    pub(super) fn of(walk: &Walk<'_>, verdict: Verdict, solver: &Solver) -> Self {
        let (listed, path) = walk.listed();
        let mut reach = Reach {
            solver,
            known: HashMap::new(),
            undecided: None,
        };
        let index_of = |node: &Node| listed.binary_search_by_key(&node.line, |it| it.line).ok();
        let mut steps: Vec<GradedStep> = Vec::with_capacity(listed.len());
        for node in &listed {
            let (written, parent) = (walk.written(node), index_of(walk.parent(node)));
            // No valid step leads out of a dead end.
            let is_dead = node.mistake.is_none()
                && parent.is_some_and(|at| steps[at].solvable == Some(false));
            steps.push(GradedStep {
                text: written.text.to_string(),
                span: written.span.clone(),
                mistake: node.mistake.clone(),
                parent,
                left: node.table.numbers(),
                solvable: if is_dead {
                    Some(false)
                } else {
                    reach.of(&node.table)
                },
            });
        }
        let first_invalid = steps.iter().position(|step| step.mistake.is_some());
        let valid = &steps[..first_invalid.unwrap_or(steps.len())];
        let first_dead_end = (valid.iter().position(|step| step.solvable == Some(false)))
            .filter(|&at| at > 0 || reach.of(walk.start()) != Some(false));
        Self {
            path: verdict
                .is_correct()
                .then(|| path.into_iter().filter_map(index_of).collect()),
            verdict,
            steps,
            first_invalid,
            first_dead_end,
            undecided: reach.undecided,
        }
    }
}

/// Asks the solver about each table once.
struct Reach<'a> {
    solver: &'a Solver<'a>,
    /// By the numbers, and how many of them are cards.
    known: HashMap<(Vec<Rational>, usize), Option<bool>>,
    undecided: Option<Undecided>,
}

impl Reach<'_> {
    fn of(&mut self, table: &Table) -> Option<bool> {
        let cards = table.piles().iter().filter(|pile| pile.is_card()).count();
        *self
            .known
            .entry((table.numbers(), cards))
            .or_insert_with(|| {
                let found = table.is_in_reach(self.solver);
                found.map_err(|why| self.undecided = Some(why)).ok()
            })
    }
}
