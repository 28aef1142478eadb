//! One order for the operands of each chain.
//!
//! A chain of five operands has fifteen last steps, and all give the same solution. Where a puzzle
//! [regroups freely](crate::problem::Query::regroups_freely), one order is enough, and the rules
//! allow it if they allow any:
//!
//! - A sum adds its terms one at a time, and then subtracts one at a time: `a + b - c - d`.
//! - A product multiplies one factor at a time, and divides only once: `a * b / (c * d)`.
//! - Otherwise whole numbers go before fractions, and then operands go by their lowest card.
//! - Nothing worth 0 is subtracted, and nothing worth 1 divides: it can be added, or multiply.

use make24_expr::Op;

use crate::distinct::Spelling;
use crate::number::{Fraction, Word};
use crate::operators::is_additive;
use crate::part::Part;

/// Where an operand belongs in a chain. Operands of equal rank may go either way round.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u8);

impl Rank {
    /// Anything may follow it.
    pub(super) const FIRST: Self = Self(0);

    const FRACTION: u8 = 1 << 4;
    const INVERSE: u8 = 1 << 5;

    fn of<W: Word>((part, value): (Part, &Fraction<W>)) -> Self {
        let lowest_card = part.index().trailing_zeros() as u8;
        Self(lowest_card | (Self::FRACTION * u8::from(W::quotient(value).is_none())))
    }
}

/// A spelling, and the rank of its last operand.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) spelling: Spelling,
    pub(super) last: Rank,
}

impl Way {
    pub(super) fn unranked(spelling: Spelling) -> Self {
        let last = Rank::FIRST;
        Self { spelling, last }
    }
}

/// Says which spellings of one step have their operands in order.
#[derive(Clone, Copy)]
pub(super) struct Order {
    op: Op,
    ranks: [Rank; 2],
    /// Whether the right operand is worth 0 in a sum, or 1 in a product.
    is_neutral: bool,
}

impl Order {
    /// For `left op right`, where `op` is not reversed.
    #[inline]
    pub(super) fn new<W: Word>(
        left: (Part, &Fraction<W>),
        op: Op,
        right: (Part, &Fraction<W>),
    ) -> Self {
        let ranks = [left, right].map(Rank::of);
        let is_neutral = match is_additive(op) {
            true => right.1.is_zero(),
            false => right.1.numer == right.1.denom,
        };
        Self {
            op,
            ranks,
            is_neutral,
        }
    }

    /// The rank of the last operand of `left op right`, if its operands are in order.
    #[inline(always)]
    pub(super) fn last(&self, left: &Way, right: &Way) -> Option<Rank> {
        let last = |way: &Way| way.spelling.tree.continues(self.op).then_some(way.last);
        let follows = |last: Rank, next: Rank| (last <= next).then_some(next);
        let ([a, b], inverse) = (self.ranks, Rank(Rank::INVERSE));
        match (last(left), self.op, last(right)) {
            (_, Op::Sub | Op::Div, None) if self.is_neutral => None,
            (left, Op::Div, right) => (left.max(right) < Some(inverse)).then_some(inverse),
            (left, Op::Sub, None) => follows(left.unwrap_or(a), Rank(b.0 | Rank::INVERSE)),
            (_, Op::Sub, Some(_)) | (Some(_), _, Some(_)) => None,
            (Some(last), _, None) => follows(last, b),
            (None, _, Some(last)) => follows(last, a),
            (None, _, None) => Some(a.max(b)),
        }
    }
}
