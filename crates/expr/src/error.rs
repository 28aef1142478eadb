//! Why a text has no value.

use std::fmt;
use std::ops::Range;

use make24_rational::{DivisionByZero, ParseRationalErrorKind};

use crate::Parser;
use crate::extended::Grammar;

/// The error of reading an expression, or of evaluating a [`Reading`](crate::Reading).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.kind)]
pub struct ExprError(Box<Details>);

/// Boxed, so that the parser's results stay small on the path without errors.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ExprErrorKind,
    span: Range<usize>,
    suggestions: Vec<String>,
}

impl ExprError {
    /// What is wrong.
    pub fn kind(&self) -> &ExprErrorKind {
        &self.0.kind
    }

    /// Where it is wrong, in bytes. The span is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// The stable name of the [kind](Self::kind).
    pub fn code(&self) -> &'static str {
        self.kind().code()
    }

    /// The whole text, rewritten without this error: once for each thing that it may have meant.
    pub fn suggestions(&self) -> &[String] {
        &self.0.suggestions
    }

    #[cold]
    pub(crate) fn new(kind: ExprErrorKind, span: Range<usize>) -> Self {
        Self(Box::new(Details {
            kind,
            span,
            suggestions: Vec::new(),
        }))
    }

    pub(crate) fn with_suggestions(mut self, suggestions: Vec<String>) -> Self {
        self.0.suggestions = suggestions;
        self
    }
}

/// What is wrong with an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExprErrorKind {
    /// There is nothing but white space.
    #[error("there is nothing to work out")]
    Empty,
    /// The text is longer than [`Parser::MAX_TEXT_LEN`].
    #[error("an expression may be at most {} KiB long", Parser::MAX_TEXT_LEN / 1024)]
    TooLong,
    /// Brackets are nested deeper than [`Parser::MAX_DEPTH`].
    #[error("brackets may be nested at most {} levels deep", Parser::MAX_DEPTH)]
    TooDeep,
    /// A malformed number, such as `1.2.3`, `4 10/3` or `0.83...`. It keeps its own code.
    #[error("{0}")]
    Number(ParseRationalErrorKind),
    /// A character that is no part of arithmetic.
    #[error("`{}` is not a number, an operator or a bracket", shown(*.0))]
    UnexpectedCharacter(char),
    /// A word that is not a known name, or a LaTeX command that is not read. A long one is cut.
    #[error("`{0}` is not a number or an operator")]
    UnknownWord(String),
    /// An operator or a bracket lacks its number: `1+`, `()`.
    #[error("a number is missing")]
    MissingOperand,
    /// Two numbers have nothing between them: `3 4`.
    #[error("an operator is missing between two numbers")]
    MissingOperator,
    /// This bracket is never closed.
    #[error("a `{0}` is never closed")]
    UnclosedBracket(char),
    /// This bracket closes nothing.
    #[error("a `{0}` has no bracket to close")]
    UnopenedBracket(char),
    /// A bracket is closed by one of another kind: `(1+2]`.
    #[error("a `{open}` cannot be closed by a `{close}`")]
    MismatchedBracket {
        /// The opening bracket.
        open: char,
        /// The closing bracket.
        close: char,
    },
    /// `\frac` lacks its numerator or denominator.
    #[error(r"`\frac` needs two parts, as in `\frac{{1}}{{2}}`")]
    IncompleteFrac,
    /// A division followed by an implied multiplication: `6/2(1+2)`.
    #[error("people disagree on whether to divide or multiply first here")]
    AmbiguousDivision,
    /// `除` without `以`, which puts the divisor first at school and last for many people: `2除8`.
    #[error("at school `2除8` means 8 ÷ 2; put the divisor last, after `除以` or `÷`")]
    AmbiguousDivisor,
    /// An operation beyond the four of arithmetic.
    #[error("{} cannot be used{}", .0, if Grammar::CALCULATOR.has(*.0) { ", only + - * and /" } else { "" })]
    Unsupported(Operation),
    /// `=`, `<` or the like, where one expression is wanted.
    #[error("one expression is wanted, not a comparison")]
    UnexpectedRelation,
    /// The divisor is 0. The span is that of the operator.
    #[error("{}", DivisionByZero)]
    DivisionByZero,
    /// An implied multiplication after an exponent: `2^3(4)`. This kind and those below arise only
    /// where powers, roots and factorials are read.
    #[error("people disagree on where this exponent ends")]
    AmbiguousPower,
    /// A factorial after a root sign: `√4!`.
    #[error("people disagree on whether the root or the factorial comes first")]
    AmbiguousRoot,
    /// Three marks in a row, where `!!` is a double factorial.
    #[error("`!!!` needs brackets, as in `(3!)!!` or `(3!!)!`")]
    AmbiguousFactorial,
    /// Powers, roots and factorials would take more digits than are allowed.
    #[error("this would take more than {digits} digits to work out exactly")]
    TooLarge {
        /// The limit.
        digits: usize,
    },
    /// The index of a root is past its limit: `2^(1/1009)`.
    #[error("the index of a root must be below 2^63, and have no prime factor above 997")]
    RootTooDeep,
    /// An even root of a negative number.
    #[error("a negative number has no square root, or other even root")]
    NotReal,
    /// The factorial of something other than 0, 1, 2 and so on.
    #[error("only a whole number from 0 up has a factorial")]
    NoFactorial,
    /// A sum that is no root of a fraction: `√2 + 1`.
    #[error(
        "this sum cannot be kept exact: a root adds only to a multiple of itself, as in √2 + √8"
    )]
    IrrationalSum,
    /// A power whose exponent is not a fraction: `2^√2`.
    #[error("an exponent must be a whole number or a fraction, not a root")]
    IrrationalExponent,
}

impl ExprErrorKind {
    /// A name in `snake_case` that stays the same in every release.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TooLong => "too_long",
            Self::TooDeep => "too_deep",
            Self::Number(kind) => kind.code(),
            Self::UnexpectedCharacter(_) => "unexpected_character",
            Self::UnknownWord(_) => "unknown_word",
            Self::MissingOperand => "missing_operand",
            Self::MissingOperator => "missing_operator",
            Self::UnclosedBracket(_) => "unclosed_bracket",
            Self::UnopenedBracket(_) => "unopened_bracket",
            Self::MismatchedBracket { .. } => "mismatched_bracket",
            Self::IncompleteFrac => "incomplete_frac",
            Self::AmbiguousDivision => "ambiguous_division",
            Self::AmbiguousDivisor => "ambiguous_divisor",
            Self::Unsupported(_) => "unsupported_operation",
            Self::UnexpectedRelation => "unexpected_relation",
            Self::DivisionByZero => "division_by_zero",
            Self::AmbiguousPower => "ambiguous_power",
            Self::AmbiguousRoot => "ambiguous_root",
            Self::AmbiguousFactorial => "ambiguous_factorial",
            Self::TooLarge { .. } => "too_large",
            Self::RootTooDeep => "root_too_deep",
            Self::NotReal => "not_real",
            Self::NoFactorial => "no_factorial",
            Self::IrrationalSum => "irrational_sum",
            Self::IrrationalExponent => "irrational_exponent",
        }
    }
}

/// A character as a message shows it: escaped, unless it is a quotation mark.
fn shown(found: char) -> String {
    match found {
        '\'' | '"' => found.to_string(),
        _ => found.escape_debug().to_string(),
    }
}

/// An operation that is recognised only so that it can be refused by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operation {
    /// `5^2`, `5**2`, `5²`
    Power,
    /// `√4`, `sqrt(4)`, `\sqrt{4}`
    Root,
    /// `4!`
    Factorial,
    /// `7//2`
    FloorDivision,
    /// `7%2`
    Remainder,
    /// `4‼`
    DoubleFactorial,
}

impl Operation {
    /// A name in `snake_case` that stays the same in every release.
    pub fn code(self) -> &'static str {
        match self {
            Self::Power => "power",
            Self::Root => "root",
            Self::Factorial => "factorial",
            Self::FloorDivision => "floor_division",
            Self::Remainder => "remainder",
            Self::DoubleFactorial => "double_factorial",
        }
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Power => "powers",
            Self::Root => "roots",
            Self::Factorial => "factorials",
            Self::FloorDivision => "division that rounds down",
            Self::Remainder => "remainders and percentages",
            Self::DoubleFactorial => "double factorials",
        })
    }
}
