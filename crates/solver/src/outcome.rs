//! What a search can come back with.

use make24_expr::Expr;
use make24_rational::Rational;

use crate::{Bounds, Unsupported};

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This expression makes the target.
    Solved(Expr),
    /// Every expression was ruled out, in exact arithmetic.
    Unsolvable,
    /// The search stopped early, so nothing is known.
    Undecided(Undecided),
}

impl Outcome {
    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&Expr> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable | Self::Undecided(_) => None,
        }
    }

    /// Whether the puzzle can be solved, or `None` if that is undecided.
    pub fn solvable(&self) -> Option<bool> {
        match self {
            Self::Solved(_) => Some(true),
            Self::Unsolvable => Some(false),
            Self::Undecided(_) => None,
        }
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// The callback given to [`Solver::with_cancel`](crate::Solver::with_cancel) asked to stop.
    #[error("the search was stopped before it could decide")]
    Cancelled,
    /// Going on would have passed the memory limit.
    #[error("the search reached its memory limit")]
    MemoryLimit,
    /// The chosen algorithm cannot search this hand.
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// Nothing was found within these bounds, which powers, roots and factorials call for.
    #[error(
        "nothing was found, but a solution may lie beyond the bounds of the search, which are {0}"
    )]
    Bounded(Bounds),
    /// The question, or the type of its answer, has no room for house rules.
    #[error("this cannot be answered under house rules")]
    HouseRules,
}

impl Undecided {
    /// A stable name for the reason.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Cancelled => "cancelled",
            Self::MemoryLimit => "memory_limit",
            Self::Unsupported(_) => "unsupported",
            Self::Bounded(_) => "search_bounds",
            Self::HouseRules => "house_rules",
        }
    }
}

/// The closest that a hand can come to a target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    pub(crate) value: Rational,
    pub(crate) expression: Expr,
}

impl Nearest {
    /// The value reached.
    pub fn value(&self) -> &Rational {
        &self.value
    }

    /// An expression with that value.
    pub fn expression(&self) -> &Expr {
        &self.expression
    }
}
