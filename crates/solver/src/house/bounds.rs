//! What makes a search with powers, roots or factorials finite.

use std::fmt;

use make24_expr::extended::bits;
use make24_rational::Rational;

use crate::HouseRules;

/// How far a search with powers, roots or factorials looks.
///
/// Two things may go past them: a factorial may have more digits, and the base of a power may
/// stand under more roots, as in `√√√√4^4!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The most digits of a step's numerator and denominator, under any root signs. It is 12, or
    /// more for a puzzle with large numbers.
    pub digits: usize,
    /// The most square roots over a step that is irrational.
    pub roots: u32,
    /// The largest number whose factorial, of either kind, is taken.
    pub factorial: u32,
}

impl Bounds {
    /// `None` if the house rules leave only so many formulas anyway.
    pub(super) fn fitting(
        cards: &[Rational],
        target: &Rational,
        house: HouseRules,
    ) -> Option<Self> {
        let longest = cards.iter().map(bits).fold(bits(target), u64::max) as usize;
        (!house.is_finite()).then_some(Self {
            digits: (longest * 3 / 10 + 6).max(12),
            roots: 2,
            factorial: 64,
        })
    }
}

/// Lists the bounds, to end a sentence.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "numbers of up to {} digits, square roots {} deep, no other root signs, and factorials of up to {}",
            self.digits, self.roots, self.factorial
        )
    }
}
