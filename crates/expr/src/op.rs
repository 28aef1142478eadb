//! The six binary operators.

use std::fmt;
use std::str::FromStr;

use make24_rational::{DivisionByZero, Rational};

use crate::{Style, parse};

/// A binary operator. The two reversed ones let a search treat a pair of operands as unordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    /// `a + b`
    Add,
    /// `a - b`
    Sub,
    /// `a * b`
    Mul,
    /// `a / b`
    Div,
    /// `a ~ b`, which is `b - a`
    RevSub,
    /// `a \ b`, which is `b / a`
    RevDiv,
}

impl Op {
    /// All six operators.
    pub const ALL: [Self; 6] = [
        Self::Add,
        Self::Sub,
        Self::Mul,
        Self::Div,
        Self::RevSub,
        Self::RevDiv,
    ];

    /// The four operators of school arithmetic.
    pub const BASIC: [Self; 4] = [Self::Add, Self::Sub, Self::Mul, Self::Div];

    /// The ASCII symbol.
    pub const fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Sub => '-',
            Self::Mul => '*',
            Self::Div => '/',
            Self::RevSub => '~',
            Self::RevDiv => '\\',
        }
    }

    /// The exact value of `left`, this operator, `right`.
    #[inline]
    pub fn apply(self, left: &Rational, right: &Rational) -> Result<Rational, DivisionByZero> {
        match self {
            Self::Add => Ok(left + right),
            Self::Sub => Ok(left - right),
            Self::Mul => Ok(left * right),
            Self::Div => left.checked_div(right),
            Self::RevSub => Ok(right - left),
            Self::RevDiv => right.checked_div(left),
        }
    }

    /// The operator that a person would write, with the operands swapped: `-` for `~` and `/` for
    /// `\`. The other four are their own.
    #[inline]
    #[must_use]
    pub const fn unreversed(self) -> Self {
        match self {
            Self::RevSub => Self::Sub,
            Self::RevDiv => Self::Div,
            plain => plain,
        }
    }

    /// The sign in another style, such as `×`.
    pub fn display(self, style: Style) -> impl fmt::Display {
        style.operator(self).trim()
    }

    pub(crate) fn rank(self) -> Rank {
        match self {
            Self::Add | Self::Sub | Self::RevSub => Rank::Sum,
            Self::Mul | Self::Div | Self::RevDiv => Rank::Product,
        }
    }

    pub(crate) fn is_reversed(self) -> bool {
        self != self.unreversed()
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// Reads any spelling that an expression may use, such as `*`, `×`, `x` or `\times`.
impl FromStr for Op {
    type Err = ParseOpError;

    fn from_str(text: &str) -> Result<Self, ParseOpError> {
        parse::operator(text).ok_or(ParseOpError)
    }
}

/// Text that is not one operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of + - * /")]
#[non_exhaustive]
pub struct ParseOpError;

/// How tightly something binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}
