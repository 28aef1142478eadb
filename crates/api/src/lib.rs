#![doc = include_str!("../README.md")]

mod calculate;
mod check;
mod deal;
mod engine;
mod hint;
mod house;
mod message;
mod rate;
mod reading;
mod setup;
mod solve;
mod targets;
mod written;

pub use make24_check::Verdict;
pub use make24_expr::{Notation, Relation, Step};
pub use make24_extras::{Exact, Extra, Formula, HouseRules};
pub use make24_game::{Card, Dealer, Hint};
pub use make24_solver::{
    Algorithm, Expr, Hand, Op, Operators, Preset, Puzzle, Rational, Rules, Solver,
};

// Each question's file decides what it makes public.
pub use crate::calculate::*;
pub use crate::check::*;
pub use crate::deal::*;
pub use crate::engine::Engine;
pub use crate::hint::*;
pub use crate::house::House;
pub use crate::message::{Message, Remark};
pub use crate::rate::*;
pub use crate::reading::{joined_cards, read_hand, read_target};
pub use crate::setup::Setup;
pub use crate::solve::*;
pub use crate::targets::*;
pub use crate::written::{StepParts, Written};
