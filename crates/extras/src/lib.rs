#![doc = include_str!("../README.md")]

mod calculation;
mod check;
mod exact;
mod formula;
mod house;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod solve;
mod step;

pub use make24_check::Mistake;
pub use make24_expr::{Expr, ExprError, Note, Relation, Style};
pub use make24_rational::{Rational, Rounded};
pub use make24_solver::{Hand, Puzzle, Rules, Solver, Targets, Undecided};

pub use calculation::{Calculation, Side};
pub use check::{Verdict, check};
pub use exact::Exact;
pub use formula::Formula;
pub use house::{Extra, ExtraError, HouseRules};
pub use search::Bounds;
pub use solve::{Outcome, Reached, solve, targets};
pub use step::Step;
