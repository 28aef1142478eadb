//! What a round is worth.

use make24_expr::Expr;
use make24_solver::Rational;

use super::{Ending, Round};
use crate::{Pile, Position};

const POINTS_PER_DOT: u32 = 100;
/// Each hint costs this many of a dot's points.
const POINTS_PER_HINT: u32 = 20;
/// How far from the target a number may be, for how many tenths of the points.
const NEAR: [(i64, u32); 2] = [(5, 7), (10, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Only the target scores.
    Exact,
    /// So does a number [`NEAR`] it.
    Near,
}

impl Round {
    /// What the round has won: 100 for each dot, less a fifth of that for each hint. Coming
    /// [close](Ending::Close) wins seven tenths of that within 5, and half within 10.
    pub fn points(&self) -> u32 {
        let tenths = match self.ending {
            Some(Ending::Close) => self.nearest().map_or(0, |it| self.tenths_for(it)),
            Some(ending) if ending.is_win() => 10,
            _ => 0,
        };
        let cost = POINTS_PER_HINT.saturating_mul(self.hints_used);
        let per_dot = POINTS_PER_DOT.saturating_sub(cost) * tenths / 10;
        u32::from(!self.is_practice) * u32::from(self.deal.dots().count()) * per_dot
    }

    /// The nearest that the player has come, even if it was undone, once that is near enough for
    /// points. Giving up, or the end of the clock, settles for it.
    pub fn nearest(&self) -> Option<&Expr> {
        self.nearest.as_ref()
    }

    pub(super) fn note_nearest(&mut self, position: &Position) {
        let made = position.piles().iter().filter(|pile| !pile.is_card());
        let so_far = self.nearest.iter().chain(made.map(Pile::expression));
        let is_near = |it: &&Expr| self.scoring == Scoring::Near && self.tenths_for(it) > 0;
        self.nearest = so_far
            .filter(is_near)
            .min_by_key(|it| self.gap(it))
            .cloned();
    }

    fn tenths_for(&self, expression: &Expr) -> u32 {
        let gap = self.gap(expression);
        let band = NEAR.into_iter().find(|&(most, _)| gap <= most.into());
        band.map_or(0, |(_, tenths)| tenths)
    }

    fn gap(&self, expression: &Expr) -> Rational {
        (expression.eval().unwrap_or_default() - self.deal.puzzle().target()).abs()
    }
}
