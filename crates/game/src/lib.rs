//! Answer checking, hints, difficulty, dealing and rounds for the 24 game.

mod check;

#[allow(unused_imports)]
pub use check::*;
