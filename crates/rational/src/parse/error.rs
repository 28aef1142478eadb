//! Why a text is not a number.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use crate::Rational;

/// The error of reading a [`Rational`] from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseRationalError {
    pub(super) kind: ParseRationalErrorKind,
    pub(super) span: Range<usize>,
}

impl ParseRationalError {
    /// What is wrong.
    pub fn kind(&self) -> &ParseRationalErrorKind {
        &self.kind
    }

    /// Where it is wrong, in bytes. The span is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The stable name of the [kind](Self::kind).
    pub fn code(&self) -> &'static str {
        self.kind.code()
    }
}

impl fmt::Display for ParseRationalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl Error for ParseRationalError {}

/// What is wrong with the text of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseRationalErrorKind {
    /// There is nothing but white space.
    Empty,
    /// The text is longer than [`Rational::MAX_TEXT_LEN`].
    TooLong,
    /// A character that cannot stand here, such as the second point of `1.2.3`.
    Unexpected(char),
    /// The text stops where digits must follow: `1/`.
    MissingDigits,
    /// `1/0` or `1|0`.
    ZeroDenominator,
    /// The fraction of a school mixed number is 1 or more: `4 10/3`.
    ImproperFraction,
    /// `&` is not followed by a fraction with a bar: `1&2`.
    IncompleteMixed,
    /// `#` is not followed by a count of digits that stand after the point: `1.13#3`, `12#1`.
    PeriodLength,
    /// The brackets of a repeating decimal are empty or not closed: `0.1(6`.
    IncompletePeriod,
    /// Dots do not say which digits repeat: `0.83...`.
    Ellipsis,
}

impl ParseRationalErrorKind {
    /// A name in `snake_case` that stays the same in every release.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TooLong => "too_long",
            Self::Unexpected(_) => "unexpected_character",
            Self::MissingDigits => "missing_digits",
            Self::ZeroDenominator => "zero_denominator",
            Self::ImproperFraction => "improper_fraction",
            Self::IncompleteMixed => "incomplete_mixed",
            Self::PeriodLength => "period_length",
            Self::IncompletePeriod => "incomplete_period",
            Self::Ellipsis => "ellipsis",
        }
    }
}

impl fmt::Display for ParseRationalErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "there is no number",
            Self::TooLong => {
                let most = Rational::MAX_TEXT_LEN / 1024;
                return write!(f, "a number may be at most {most} KiB long");
            }
            Self::Unexpected(' ') => "a space does not belong in this number",
            Self::Unexpected(found) => {
                let found = found.escape_debug();
                return write!(f, "`{found}` does not belong in this number");
            }
            Self::MissingDigits => "this number needs more digits",
            Self::ZeroDenominator => "a fraction cannot have 0 as its denominator",
            Self::ImproperFraction => "the fraction in a mixed number must be less than 1",
            Self::IncompleteMixed => "`&` needs a fraction after it, as in `1&2|3`",
            Self::PeriodLength => {
                "`#` must say how many of the digits after the point repeat, as in `0.16#1`"
            }
            Self::IncompletePeriod => "the digits that repeat go between brackets, as in `0.1(6)`",
            Self::Ellipsis => "dots do not say which digits repeat",
        })
    }
}
