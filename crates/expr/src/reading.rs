//! An expression together with where it came from.

use std::fmt;
use std::ops::Range;

use make24_rational::Rational;

use crate::extended::Side;
use crate::{Expr, ExprError, ExprErrorKind};

/// An expression as the [`Parser`](crate::Parser) read it, with the place of each term.
#[derive(Clone, Debug)]
pub struct Reading {
    expr: Expr,
    span: Range<usize>,
    term_spans: Vec<Range<usize>>,
    notes: Vec<Note>,
}

impl Reading {
    /// A side that was read in the plain grammar.
    #[inline]
    pub(crate) fn of(side: Side) -> Self {
        Self {
            expr: Expr::of(side.items),
            span: side.span,
            term_spans: side.spans,
            notes: side.notes,
        }
    }
    /// The expression.
    pub fn expression(&self) -> &Expr {
        &self.expr
    }

    /// The expression, without the places.
    pub fn into_expression(self) -> Expr {
        self.expr
    }

    /// The place of the whole expression, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The place of each of the expression's [terms](Expr::terms). A negative number's takes in its
    /// sign, and an implied multiplication's is empty.
    pub fn term_spans(&self) -> &[Range<usize>] {
        &self.term_spans
    }

    /// What the text holds that the expression does not show, from left to right.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The exact value, or an error that points at the operator that divides by zero.
    pub fn eval(&self) -> Result<Rational, ExprError> {
        self.expr.run(|index, left, op, right| {
            let span = || self.term_spans[index].clone();
            (op.apply(&left, &right))
                .map_err(|_| ExprError::new(ExprErrorKind::DivisionByZero, span()))
        })
    }
}

/// A remark on how a piece of text was read, for a writer who may have meant something else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) kind: NoteKind,
    pub(crate) span: Range<usize>,
}

/// How a piece of text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// `0.5(4)` is a repeating decimal with this value, not a product.
    RepeatingDecimal(Rational),
    /// `2 1/2` or `2\frac{1}{2}` is a mixed number with this value, not a product.
    MixedNumber(Rational),
    /// A `+` with nothing on its left is a sign, and leaves no term.
    PlusSign,
    /// `÷ 1/4` is two divisions, not one by a quarter. So is `/ 1/4`, whatever its spaces suggest.
    TwoDivisions,
    /// The `!=` of `4!=24` means "is not equal to", even where there are factorials.
    NotEqual,
    /// The `!!` of `3!!` is a factorial taken twice, not a double factorial.
    TwoFactorials,
}

impl Note {
    /// How the text was read.
    pub fn kind(&self) -> &NoteKind {
        &self.kind
    }

    /// The place of the text, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// A name in `snake_case` that stays the same in every release.
    pub fn code(&self) -> &'static str {
        match self.kind {
            NoteKind::RepeatingDecimal(_) => "repeating_decimal",
            NoteKind::MixedNumber(_) => "mixed_number",
            NoteKind::PlusSign => "plus_sign",
            NoteKind::TwoDivisions => "two_divisions",
            NoteKind::NotEqual => "not_equal",
            NoteKind::TwoFactorials => "two_factorials",
        }
    }
}

/// Continues a sentence whose subject is the text: "`0.5(4)` is read as the repeating decimal…".
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            NoteKind::RepeatingDecimal(it) => {
                write!(f, "is read as a repeating decimal, {it}, not as a product")
            }
            NoteKind::MixedNumber(value) => write!(f, "is read as one mixed number, {value}"),
            NoteKind::PlusSign => f.write_str("is read as a sign, which changes nothing"),
            NoteKind::TwoDivisions => {
                f.write_str("is read as two divisions; to divide by a fraction, put it in brackets")
            }
            NoteKind::TwoFactorials => {
                f.write_str("is read as two factorials; for a double factorial, write `‼`")
            }
            NoteKind::NotEqual => f.write_str(
                "is read as \"is not equal to\"; after a factorial, put a space before `=`",
            ),
        }
    }
}
