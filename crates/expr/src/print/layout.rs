//! Where the text of an operation stands around its operands.

use crate::extended::Higher;
use crate::op::Rank;
use crate::{Op, Style};

/// An operand, by its last index, and the loosest rank that it may have without brackets.
pub(super) type Operand = (usize, Rank);

pub(super) struct Layout {
    pub(super) before: &'static str,
    pub(super) first: Operand,
    /// The second operand, after the text that parts it from the first.
    pub(super) second: Option<(&'static str, Operand)>,
    pub(super) after: &'static str,
}

impl Layout {
    #[inline]
    pub(super) fn around(before: &'static str, first: Operand, after: &'static str) -> Self {
        Self {
            before,
            first,
            second: None,
            after,
        }
    }

    #[inline]
    pub(super) fn of_op(style: Style, op: Op, left: usize, right: usize) -> Self {
        if (op, style) == (Op::Div, Style::Latex) {
            return Self::around(r"\frac{", (left, Rank::Sum), "}").with("}{", (right, Rank::Sum));
        }
        // Operators associate to the left, so on the right an equal rank needs brackets.
        let tighter = if op.rank() == Rank::Sum {
            Rank::Product
        } else {
            Rank::Sign
        };
        Self::around("", (left, op.rank()), "").with(style.operator(op), (right, tighter))
    }

    /// Brackets go wherever a reader might hesitate, as in `2^(3^2)` and `(3!)!`. An operation on
    /// one value has only `last`.
    pub(super) fn of_higher(style: Style, higher: Higher, first: usize, last: usize) -> Self {
        use Rank::{Atom, Sign, Sum};
        match (higher, style) {
            (Higher::Power, Style::Latex) => {
                Self::around("", (first, Atom), "}").with("^{", (last, Sum))
            }
            (Higher::Power, _) => Self::around("", (first, Atom), "").with("^", (last, Atom)),
            (Higher::Sqrt, Style::Latex) => Self::around(r"\sqrt{", (last, Sum), "}"),
            (Higher::Sqrt, Style::School) => Self::around("√", (last, Atom), ""),
            (Higher::Sqrt, _) => Self::around("sqrt(", (last, Sum), ")"),
            (Higher::Root, Style::Latex) => {
                Self::around(r"\sqrt[", (first, Sum), "}").with("]{", (last, Sum))
            }
            (Higher::Root, _) => Self::around("", (last, Atom), ")").with("^(1/", (first, Sign)),
            (Higher::Factorial, _) => Self::around("", (last, Atom), "!"),
            (Higher::DoubleFactorial, _) => Self::around("", (last, Atom), "!!"),
        }
    }

    #[inline]
    fn with(self, between: &'static str, second: Operand) -> Self {
        Self {
            second: Some((between, second)),
            ..self
        }
    }
}
