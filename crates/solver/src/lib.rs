//! An exact, fast solver for the 24 game, Countdown and their relatives.

mod algorithm;
mod deck;
mod hand;
mod name;
mod operators;
mod outcome;
mod preset;
mod puzzle;
mod rules;

pub use algorithm::{Algorithm, Unsupported};
pub use deck::Deck;
pub use hand::{CardError, Hand, HandError, parse_card};
pub use make24_expr::{Expr, Op};
pub use make24_rational::Rational;
pub use name::NameError;
pub use operators::Operators;
pub use outcome::{Nearest, Outcome, Undecided};
pub use preset::Preset;
pub use puzzle::Puzzle;
pub use rules::{Rules, Violation};
