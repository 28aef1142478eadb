#![doc = include_str!("../README.md")]

#[macro_use]
mod builders;
mod ask;
mod calculate;
mod check;
mod deal;
mod engine;
mod hint;
mod house;
mod message;
mod moves;
mod rate;
mod reading;
mod setup;
mod solve;
mod sweep;
mod targets;
mod written;

#[doc(hidden)]
pub use make24_check::rounded_from;
pub use make24_check::{Class, Extraction, Mistake, MistakeKind, Verdict};
pub use make24_expr::{Exact, Formula, FormulaStep, Notation, Relation, Step, Style};
pub use make24_game::{
    Card, Dealer, Difficulty, Dots, Hint, HintLevel, Language, ModeName, MoveError, Split, SplitBy,
    Suit, Technique, TraceOrder, TraceStyle,
};
pub use make24_solver::{
    Algorithm, Expr, Extra, Hand, HouseRules, Op, Operators, Preset, Puzzle, Rational, Rules,
    Solver, Undecided,
};

pub use crate::ask::Question;
pub use crate::calculate::{
    CalculateReply, CalculateRequest, Calculated, CalculationDetail, Comparison, Forms, Piece,
    Value, WorkingLine,
};
pub use crate::check::{CheckReply, CheckRequest, CheckedStep, CheckedWorking};
pub use crate::deal::{DealReply, DealRequest};
pub use crate::engine::Engine;
pub use crate::hint::{GivenHint, HintReply, HintRequest};
pub use crate::message::{Advice, Message, Remark};
pub use crate::moves::{MovesReply, MovesRequest, ValuedMove};
pub use crate::rate::RateReply;
pub use crate::reading::{joined_cards, read_hand, read_target};
pub use crate::setup::Setup;
pub use crate::solve::{Nearest, Solution, SolveReply, SolveRequest};
pub use crate::sweep::{
    RankedTarget, StatsReply, StatsRequest, UnsolvableHand, UnsolvableReply, UnsolvableRequest,
};
pub use crate::targets::{TargetsReply, TargetsRequest};
pub use crate::written::{StepParts, Written};
