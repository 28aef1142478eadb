//! The operations that the search takes as single steps.

use make24_expr::Op;
use make24_expr::extended::{Higher, Item};

use crate::Extra;

/// An operation on two values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Binary {
    Op(Op),
    /// A power whose base stands under this many square roots. Taken as one operation, it gets
    /// from 2 and 2048 to 256 without holding either 2²⁰⁴⁸ or the 256th root of 2.
    Power {
        roots: u8,
    },
}

/// An operation on one value.
#[derive(Clone, Copy)]
pub(super) enum Unary {
    Neg = 1,
    Sqrt,
    Factorial,
    DoubleFactorial,
}

/// The kinds of operation that are worth trying on a pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kinds {
    pub(super) sums: bool,
    pub(super) products: bool,
    pub(super) powers: bool,
}

impl Kinds {
    pub(super) const ALL: Self = Self {
        sums: true,
        products: true,
        powers: true,
    };
    pub(super) const NONE: Self = Self {
        sums: false,
        products: false,
        powers: false,
    };
}

impl Binary {
    /// The postfix items of the operation on two formulas.
    pub(super) fn join(self, mut left: Vec<Item>, right: Vec<Item>) -> Vec<Item> {
        let (roots, last) = match self {
            Self::Op(op) => (0, Item::Op(op)),
            Self::Power { roots } => (roots, Item::Higher(Higher::Power)),
        };
        left.extend((0..roots).map(|_| Unary::Sqrt.item()));
        left.extend(right);
        left.push(last);
        left
    }
}

impl Unary {
    pub(super) const ALL: [Self; 4] = [
        Self::Neg,
        Self::Sqrt,
        Self::Factorial,
        Self::DoubleFactorial,
    ];

    pub(super) fn item(self) -> Item {
        match self {
            Self::Neg => Item::Neg,
            Self::Sqrt => Item::Higher(Higher::Sqrt),
            Self::Factorial => Item::Higher(Higher::Factorial),
            Self::DoubleFactorial => Item::Higher(Higher::DoubleFactorial),
        }
    }

    pub(super) fn extra(self) -> Extra {
        match self {
            Self::Neg => Extra::Signs,
            Self::Sqrt => Extra::Roots,
            Self::Factorial => Extra::Factorials,
            Self::DoubleFactorial => Extra::DoubleFactorials,
        }
    }
}
