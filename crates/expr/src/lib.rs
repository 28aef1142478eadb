#![doc = include_str!("../README.md")]

mod calculation;
mod error;
mod exact;
mod expr;
#[doc(hidden)]
pub mod extended;
mod formula;
mod op;
mod parse;
mod print;
mod reading;
mod regroup;
#[cfg(feature = "serde")]
mod serde;
mod statement;
mod step;
mod template;

pub use make24_rational::{DivisionByZero, Notation, ParseRationalErrorKind, Rational, Rounded};

pub use calculation::{Calculation, Side};
pub use error::{ExprError, ExprErrorKind, Operation};
pub use exact::Exact;
pub use expr::{Expr, PostfixError, Term};
pub use formula::{Formula, FormulaStep};
pub use op::{Op, ParseOpError};
pub use parse::Parser;
pub use print::Style;
pub use reading::{Note, NoteKind, Reading};
pub use statement::{Relation, Statement};
pub use step::Step;
pub use template::{BindError, Template, TemplateTerm};

/// A work stack that stays off the heap for the expressions of a card game.
type Stack<T> = smallvec::SmallVec<[T; 8]>;

/// A place in the text, in bytes.
type Span = std::ops::Range<usize>;
