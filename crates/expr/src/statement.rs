//! Expressions joined by `=`, `<` and the like.

use std::fmt;
use std::ops::Range;

use make24_rational::Rational;
use smallvec::SmallVec;

use crate::Reading;

/// One expression, or several with a [`Relation`] between each two: `1/3 < 0.5 = 1/2`.
#[derive(Clone, Debug)]
pub struct Statement {
    pub(crate) sides: SmallVec<[Reading; 2]>,
    pub(crate) relations: SmallVec<[(Relation, Range<usize>); 1]>,
}

impl Statement {
    /// The expressions, from left to right. There is at least one.
    pub fn sides(&self) -> &[Reading] {
        &self.sides
    }

    /// The expressions, to keep.
    pub fn into_sides(self) -> impl Iterator<Item = Reading> {
        self.sides.into_iter()
    }

    /// The relation after each side but the last, with its place in bytes.
    pub fn relations(&self) -> &[(Relation, Range<usize>)] {
        &self.relations
    }
}

/// A claim about two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// `=` or `==`
    Equal,
    /// `≠` or `!=`
    NotEqual,
    /// `<`
    Less,
    /// `≤` or `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `≥` or `>=`
    GreaterOrEqual,
}

impl Relation {
    /// Whether the claim is true.
    pub fn holds(self, left: &Rational, right: &Rational) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
}

/// Writes the ASCII form.
impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
        })
    }
}
