//! The six binary operators.

use std::fmt;

use make24_rational::{DivisionByZero, Rational};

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

    pub(crate) fn rank(self) -> Rank {
        match self {
            Self::Add | Self::Sub | Self::RevSub => Rank::Sum,
            Self::Mul | Self::Div | Self::RevDiv => Rank::Product,
        }
    }

    pub(crate) fn is_reversed(self) -> bool {
        self != self.unreversed()
    }

    pub(crate) fn unreversed(self) -> Self {
        match self {
            Self::RevSub => Self::Sub,
            Self::RevDiv => Self::Div,
            plain => plain,
        }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// How tightly something binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Sum,
    Product,
    Sign,
    Atom,
}
