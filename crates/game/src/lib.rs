#![doc = include_str!("../README.md")]

#[macro_use]
mod builders;
mod board;
mod card;
mod date;
mod deal;
mod dealer;
mod exercise;
#[doc(hidden)]
pub mod fit;
mod game;
mod hint;
mod journey;
mod language;
mod mode;
mod moves;
mod names;
mod player;
mod position;
mod rating;
mod round;
mod route;
mod run;
mod save;
mod standing;
mod surroundings;
mod technique;
mod trace;

pub use make24_check::{
    Class, Mistake, MistakeKind, Pile, Table, TableMove, Verdict, check, check_part, extract_answer,
};
pub use make24_expr::{ExprErrorKind, Formula, FormulaStep, Operation, Step, Style};
pub use make24_solver::{
    Algorithm, CardError, Deck, Expr, Extra, Hand, HandError, HouseRules, Nearest, Op, Operators,
    Outcome, Preset, Puzzle, Rational, Rules, Solver, Undecided,
};

pub use crate::board::{Board, BoardAnswer, BoardError, Par, Square, Wall};
pub use crate::card::{Card, Suit};
pub use crate::date::Date;
pub use crate::deal::Deal;
pub use crate::dealer::*;
pub use crate::exercise::{Exercise, ExerciseError, ExerciseKind, Token};
#[allow(deprecated)]
pub use crate::game::Game;
pub use crate::hint::{Hint, HintLevel, HouseHint, hint, hint_with_idea};
pub use crate::journey::{Chapter, Gap, Journey, Question, Stage};
pub use crate::language::{Language, LanguageError};
pub use crate::mode::{Clock, Course, LinkError, LinkFields, Mode, ModeName, ModeNameError, Rival};
pub use crate::moves::{Move, MoveError};
pub use crate::names::NameError;
pub use crate::player::{Day, KindStats, Milestone, Misses, Player, Record, Stats};
pub use crate::position::Position;
pub use crate::rating::{Dots, Rating, Reason, rate};
pub use crate::round::{Ending, Round};
pub use crate::run::{Lap, Run};
pub use crate::save::RestoreError;
pub use crate::standing::Standing;
pub use crate::surroundings::Surroundings;
pub use crate::technique::{Idea, Technique};
pub use crate::trace::{Trace, TraceOrder, TraceStyle, Tracer};
