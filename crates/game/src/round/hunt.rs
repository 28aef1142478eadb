//! After a win: the hunt for a hand's other solutions.

use make24_expr::{Expr, Formula};
use make24_solver::{Solver, Undecided, same_solution};

use super::Round;
use crate::MoveError;

impl Round {
    /// The solutions that the player has [found](crate::Move::Find) since winning.
    pub fn found(&self) -> &[Formula] {
        &self.found
    }

    /// The [other formulas](Self::other_formulas), as expressions of the four operators.
    ///
    /// # Errors
    ///
    /// As for those.
    pub fn other_solutions(&self, solver: &Solver) -> Result<Vec<Expr>, Undecided> {
        let formulas = self.other_formulas(solver)?;
        Ok(formulas.iter().filter_map(Formula::to_expr).collect())
    }

    /// The distinct solutions, simplest first, without those that the player has given.
    ///
    /// # Errors
    ///
    /// The solver reached one of its limits, or the house rules allow endless solutions.
    pub fn other_formulas(&self, solver: &Solver) -> Result<Vec<Formula>, Undecided> {
        let mut formulas = solver.formulas(self.deal.puzzle())?;
        formulas.retain(|formula| self.given_as(formula).is_none());
        Ok(formulas)
    }

    pub(super) fn find(&self, text: &str) -> Result<Self, MoveError> {
        let formula = self.judge(text)?;
        if let Some(known) = self.given_as(&formula) {
            return Err(MoveError::Rearrangement(known.clone()));
        }
        let mut next = self.clone();
        next.found.push(formula);
        Ok(next)
    }

    /// The player's own spelling of a solution, if they have given it.
    fn given_as(&self, formula: &Formula) -> Option<&Formula> {
        let is_same = |given: &&Formula| match (given.to_expr(), formula.to_expr()) {
            (Some(given), Some(other)) => same_solution(&given, &other),
            _ => *given == formula,
        };
        self.answer.iter().chain(&self.found).find(is_same)
    }
}
