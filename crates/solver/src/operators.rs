//! The operators that a game allows.

use std::fmt::{self, Write};
use std::str::FromStr;

use make24_expr::Op;

use crate::NameError;

/// A choice among `+ - * /`. The reversed operators `~` and `\` are never part of one.
///
/// ```
/// use make24_solver::{Op, Operators};
///
/// let sums: Operators = "+-".parse()?;
/// assert!(sums.contains(Op::Sub) && !sums.contains(Op::Mul));
/// # Ok::<(), make24_solver::NameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operators(u8);

impl Operators {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// Whether `op` is allowed.
    #[inline]
    pub fn contains(self, op: Op) -> bool {
        self.0 >> op as u8 & 1 == 1
    }

    /// The operators allowed, in the order `+ - * /`.
    pub fn iter(self) -> impl Iterator<Item = Op> {
        Op::BASIC.into_iter().filter(move |&op| self.contains(op))
    }
}

impl Default for Operators {
    fn default() -> Self {
        Self::ALL
    }
}

/// Collects operators, taking a reversed one for its ordinary twin.
impl FromIterator<Op> for Operators {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Self {
        let bits = ops.into_iter().map(|op| 1 << ordinary(op) as u8);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

/// Reads symbols such as `+-*/` or `+ − × ÷`; spaces and commas between them are skipped.
impl FromStr for Operators {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let symbols = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let ops = symbols.map(|symbol| match symbol {
            '+' | '＋' => Some(Op::Add),
            '-' | '−' | '－' => Some(Op::Sub),
            '*' | '×' | 'x' | '·' | '＊' => Some(Op::Mul),
            '/' | '÷' | '／' => Some(Op::Div),
            _ => None,
        });
        ops.collect::<Option<Self>>()
            .filter(|ops| ops.0 != 0)
            .ok_or_else(|| NameError::new(text, "one or more of + - * /".into()))
    }
}

impl fmt::Display for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|op| f.write_char(op.symbol()))
    }
}

impl fmt::Debug for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Operators({self})")
    }
}

/// The operator that a player would write for `op`, with the operands swapped if need be.
#[inline]
pub(crate) fn ordinary(op: Op) -> Op {
    match op {
        Op::RevSub => Op::Sub,
        Op::RevDiv => Op::Div,
        op => op,
    }
}

/// Whether `op` belongs with `+` rather than with `*`.
#[inline]
pub(crate) const fn is_additive(op: Op) -> bool {
    matches!(op, Op::Add | Op::Sub | Op::RevSub)
}
