#![doc = include_str!("../README.md")]

mod answer;
mod checker;
mod content;
mod extract;
mod fractions;
mod markup;
mod mistake;
mod table;
mod verdict;
mod working;

pub use make24_expr::{ExprErrorKind, Operation, Step};
pub use make24_solver::{Expr, Hand, Op, Operators, Puzzle, Rational, Rules};

pub use crate::checker::{Checker, check, check_part};
pub use crate::extract::extract_answer;
pub use crate::mistake::{Class, Mistake, MistakeKind};
pub use crate::verdict::Verdict;
pub use crate::working::{Line, Working};
