//! Why a text has no value.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use make24_rational::{DivisionByZero, ParseRationalErrorKind};

use crate::Parser;

/// The error of reading an expression, or of evaluating a [`Reading`](crate::Reading).
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl fmt::Display for ExprError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}

impl Error for ExprError {}

/// What is wrong with an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExprErrorKind {
    /// There is nothing but white space.
    Empty,
    /// The text is longer than [`Parser::MAX_TEXT_LEN`].
    TooLong,
    /// Brackets are nested deeper than [`Parser::MAX_DEPTH`].
    TooDeep,
    /// A malformed number, such as `1.2.3`, `4 10/3` or `0.83...`. It keeps its own code.
    Number(ParseRationalErrorKind),
    /// A character that is no part of arithmetic.
    UnexpectedCharacter(char),
    /// A word that is not a known name, or a LaTeX command that is not read. A long one is cut.
    UnknownWord(String),
    /// An operator or a bracket lacks its number: `1+`, `()`.
    MissingOperand,
    /// Two numbers have nothing between them: `3 4`.
    MissingOperator,
    /// This bracket is never closed.
    UnclosedBracket(char),
    /// This bracket closes nothing.
    UnopenedBracket(char),
    /// A bracket is closed by one of another kind: `(1+2]`.
    MismatchedBracket {
        /// The opening bracket.
        open: char,
        /// The closing bracket.
        close: char,
    },
    /// `\frac` lacks its numerator or denominator.
    IncompleteFrac,
    /// A division followed by an implied multiplication: `6/2(1+2)`.
    AmbiguousDivision,
    /// An operation beyond the four of arithmetic.
    Unsupported(Operation),
    /// `=`, `<` or the like, where one expression is wanted.
    UnexpectedRelation,
    /// The divisor is 0. The span is that of the operator.
    DivisionByZero,
    /// An implied multiplication after an exponent: `2^3(4)`. This kind and those below arise only
    /// where powers, roots and factorials are read.
    AmbiguousPower,
    /// A factorial after a root sign: `√4!`.
    AmbiguousRoot,
    /// Powers, roots and factorials would take more digits than are allowed.
    TooLarge {
        /// The limit.
        digits: usize,
    },
    /// The index of a root is past its limit: `2^(1/1009)`.
    RootTooDeep,
    /// An even root of a negative number.
    NotReal,
    /// The factorial of something other than 0, 1, 2 and so on.
    NoFactorial,
    /// A sum that is no root of a fraction: `√2 + 1`.
    IrrationalSum,
    /// A power whose exponent is not a fraction: `2^√2`.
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
            Self::Unsupported(_) => "unsupported_operation",
            Self::UnexpectedRelation => "unexpected_relation",
            Self::DivisionByZero => "division_by_zero",
            Self::AmbiguousPower => "ambiguous_power",
            Self::AmbiguousRoot => "ambiguous_root",
            Self::TooLarge { .. } => "too_large",
            Self::RootTooDeep => "root_too_deep",
            Self::NotReal => "not_real",
            Self::NoFactorial => "no_factorial",
            Self::IrrationalSum => "irrational_sum",
            Self::IrrationalExponent => "irrational_exponent",
        }
    }
}

impl fmt::Display for ExprErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there is nothing to work out"),
            Self::TooLong => {
                write!(
                    f,
                    "an expression may be at most {} KiB long",
                    Parser::MAX_TEXT_LEN / 1024
                )
            }
            Self::TooDeep => {
                write!(
                    f,
                    "brackets may be nested at most {} levels deep",
                    Parser::MAX_DEPTH
                )
            }
            Self::Number(kind) => kind.fmt(f),
            Self::UnexpectedCharacter(found @ ('\'' | '"')) => {
                write!(f, "`{found}` is not a number, an operator or a bracket")
            }
            Self::UnexpectedCharacter(found) => {
                write!(
                    f,
                    "`{}` is not a number, an operator or a bracket",
                    found.escape_debug()
                )
            }
            Self::UnknownWord(word) => write!(f, "`{word}` is not a number or an operator"),
            Self::MissingOperand => f.write_str("a number is missing"),
            Self::MissingOperator => f.write_str("an operator is missing between two numbers"),
            Self::UnclosedBracket(open) => write!(f, "a `{open}` is never closed"),
            Self::UnopenedBracket(close) => write!(f, "a `{close}` has no bracket to close"),
            Self::MismatchedBracket { open, close } => {
                write!(f, "a `{open}` cannot be closed by a `{close}`")
            }
            Self::IncompleteFrac => f.write_str(r"`\frac` needs two parts, as in `\frac{1}{2}`"),
            Self::AmbiguousDivision => {
                f.write_str("people disagree on whether to divide or multiply first here")
            }
            Self::Unsupported(operation @ (Operation::FloorDivision | Operation::Remainder)) => {
                write!(f, "{operation} cannot be used")
            }
            Self::Unsupported(operation) => {
                write!(f, "{operation} cannot be used, only + - * and /")
            }
            Self::UnexpectedRelation => f.write_str("one expression is wanted, not a comparison"),
            Self::DivisionByZero => DivisionByZero.fmt(f),
            Self::AmbiguousPower => f.write_str("people disagree on where this exponent ends"),
            Self::AmbiguousRoot => {
                f.write_str("people disagree on whether the root or the factorial comes first")
            }
            Self::TooLarge { digits } => {
                write!(f, "this would take more than {digits} digits to work out exactly")
            }
            Self::RootTooDeep => f.write_str(
                "the index of a root must be below 2^63, and have no prime factor above 997",
            ),
            Self::NotReal => f.write_str("a negative number has no square root, or other even root"),
            Self::NoFactorial => f.write_str("only a whole number from 0 up has a factorial"),
            Self::IrrationalSum => f.write_str(
                "this sum cannot be kept exact: a root adds only to a multiple of itself, as in √2 + √8",
            ),
            Self::IrrationalExponent => {
                f.write_str("an exponent must be a whole number or a fraction, not a root")
            }
        }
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
        })
    }
}
