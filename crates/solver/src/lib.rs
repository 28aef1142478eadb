#![doc = include_str!("../README.md")]

mod algorithm;
mod bounds;
mod budget;
mod deck;
mod distinct;
mod hand;
mod house;
mod name;
mod nearest;
mod number;
mod operators;
mod outcome;
mod part;
mod plan;
mod preset;
mod problem;
mod puzzle;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod solver;
mod sweep;
mod targets;
mod tiers;
mod tree;
mod workers;

pub use algorithm::{Algorithm, Unsupported};
pub use deck::Deck;
pub use distinct::same_solution;
pub use hand::{CardError, Hand, HandError, parse_card, parse_number};
pub use house::{Bounds, Extra, ExtraError, HouseRules, Reached};
pub use make24_expr::{Expr, Formula, Op};
pub use make24_rational::Rational;
pub use name::NameError;
pub use operators::Operators;
pub use outcome::{Nearest, Outcome, Undecided};
pub use preset::Preset;
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use rules::{Rules, Violation};
pub use solver::Solver;
pub use sweep::{Sweep, SweepError, TargetStats};
pub use targets::Targets;
