//! The three exercises.

use make24_solver::{Op, Operators};

/// What an [`Exercise`](crate::Exercise) leaves out of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ExerciseKind {
    /// Each operator is a blank. Any brackets are given.
    Operators,
    /// The brackets are left out, and the line is false without them.
    Brackets,
    /// One card is a blank, and no other number will do in its place.
    MissingCard,
}

impl ExerciseKind {
    /// Every kind, in the order of a menu.
    pub const ALL: &[Self] = &[Self::Operators, Self::Brackets, Self::MissingCard];

    /// The stable name that `FromStr` reads, such as `missing-card`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Operators => "operators",
            Self::Brackets => "brackets",
            Self::MissingCard => "missing-card",
        }
    }

    /// Whether a line of `size` numbers with these operators can be worth doing.
    pub(super) fn suits(self, operators: Operators, size: usize) -> bool {
        let has_choice = operators.iter().count() > 1;
        let has_inverse = operators.contains(Op::Sub) || operators.contains(Op::Div);
        match self {
            Self::Operators => size > 1 && has_choice,
            Self::Brackets => size > 2 && (has_choice || has_inverse),
            Self::MissingCard => size > 1,
        }
    }
}
