//! What a solution may do.

use std::error::Error;
use std::fmt;

use make24_expr::Op;
use make24_rational::Rational;

use crate::Operators;

/// What a solution may do. The default is the classic game: all four operators, any value along
/// the way, and every card used once.
///
/// The limits on fractions and negatives apply to the result of each step, the last one included.
/// A card is not a step, so a negative card can be played where negative steps cannot.
///
/// ```
/// use make24_solver::{Op, Rules};
///
/// let rules = Rules::default().with_fractions(false);
/// assert_eq!(rules.step(&8.into(), Op::Div, &4.into()), Ok(2.into()));
/// assert!(rules.step(&8.into(), Op::Div, &3.into()).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    operators: Operators,
    fractions: bool,
    negatives: bool,
    any_subset: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            operators: Operators::ALL,
            fractions: true,
            negatives: true,
            any_subset: false,
        }
    }
}

impl Rules {
    /// Allows only these operators.
    #[must_use]
    pub fn with_operators(self, operators: Operators) -> Self {
        Self { operators, ..self }
    }

    /// Sets whether a step may give a fraction.
    #[must_use]
    pub fn with_fractions(self, fractions: bool) -> Self {
        Self { fractions, ..self }
    }

    /// Sets whether a step may give less than zero.
    #[must_use]
    pub fn with_negatives(self, negatives: bool) -> Self {
        Self { negatives, ..self }
    }

    /// Sets whether cards may be left unused. A single card then counts as a solution.
    #[must_use]
    pub fn with_any_subset(self, any_subset: bool) -> Self {
        Self { any_subset, ..self }
    }

    /// The operators allowed.
    pub fn operators(&self) -> Operators {
        self.operators
    }

    /// Whether a step may give a fraction.
    pub fn allows_fractions(&self) -> bool {
        self.fractions
    }

    /// Whether a step may give less than zero.
    pub fn allows_negatives(&self) -> bool {
        self.negatives
    }

    /// Whether cards may be left unused.
    pub fn allows_any_subset(&self) -> bool {
        self.any_subset
    }

    /// Works out one step.
    ///
    /// # Errors
    ///
    /// The rule that the step breaks.
    #[inline]
    pub fn step(&self, left: &Rational, op: Op, right: &Rational) -> Result<Rational, Violation> {
        if !self.operators.contains(op) {
            return Err(Violation::Operator(op));
        }
        match op.apply(left, right) {
            Err(_) => Err(Violation::DivisionByZero),
            Ok(value) if !self.fractions && !value.is_integer() => Err(Violation::Fraction(value)),
            Ok(value) if !self.negatives && value.is_negative() => Err(Violation::Negative(value)),
            Ok(value) => Ok(value),
        }
    }

    /// Rules that leave the same distinct solutions, if no card or target is below zero, but that
    /// a search gets through sooner.
    ///
    /// Replace every value of a solution by its magnitude, and each `+` or `-` by whichever gives
    /// the new result: that is the same solution, without a negative step. So if `+` and `-` are
    /// both allowed, negative steps need not be tried, which halves every set.
    #[inline]
    pub(crate) fn tightened(self, lowest_card: &Rational, target: &Rational) -> Self {
        let can_flip = self.operators.contains(Op::Add) && self.operators.contains(Op::Sub);
        let needs_negatives = !can_flip || lowest_card.is_negative() || target.is_negative();
        self.with_negatives(self.negatives && needs_negatives)
    }

    /// The same rules with whole, non-negative steps: the ones that people try first.
    pub(crate) fn plain(self) -> Self {
        self.with_fractions(false).with_negatives(false)
    }
}

/// Why [`Rules::step`] refused a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// The operator is not allowed.
    Operator(Op),
    /// The step divides by zero.
    DivisionByZero,
    /// The step gives this fraction.
    Fraction(Rational),
    /// The step gives this negative number.
    Negative(Rational),
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Operator(op) => write!(f, "the rules do not allow `{}`", op.symbol()),
            Self::DivisionByZero => f.write_str("nothing can be divided by zero"),
            Self::Fraction(value) => write!(f, "the step gives {value}, which is not whole"),
            Self::Negative(value) => write!(f, "the step gives {value}, which is less than zero"),
        }
    }
}

impl Error for Violation {}
