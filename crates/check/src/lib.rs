#![doc = include_str!("../README.md")]

mod answer;
mod checker;
mod content;
mod extract;
mod fractions;
mod mistake;
mod prose;
mod rounding;
mod table;
mod verdict;
mod working;

pub use make24_expr::{Exact, ExprErrorKind, Formula, FormulaStep, Operation, Step};
pub use make24_solver::{
    Expr, Extra, Hand, HouseRules, Op, Operators, Puzzle, Rational, Rules, Solver, Undecided,
};

pub use crate::checker::{Checker, check, check_part};
pub use crate::extract::{Extraction, ExtractionError, claims_no_solution, extract_answer};
pub use crate::mistake::{Class, Mistake, MistakeKind};
pub use crate::rounding::rounded_from;
pub use crate::table::{Pile, Table, TableMove};
pub use crate::verdict::Verdict;
pub use crate::working::{Graded, GradedStep};
