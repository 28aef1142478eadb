//! Exact arithmetic expressions.

mod expr;
mod op;
mod print;
mod regroup;
mod step;
mod template;

pub use make24_rational::{DivisionByZero, Rational};

pub use expr::{Expr, PostfixError, Term};
pub use op::Op;
pub use print::Style;
pub use step::Step;
pub use template::{BindError, Template, TemplateTerm};

/// A work stack that stays off the heap for the expressions of a card game.
type Stack<T> = smallvec::SmallVec<[T; 8]>;
