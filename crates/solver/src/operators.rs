//! The operators that a game allows.

use std::fmt::{self, Write};
use std::str::FromStr;

use make24_expr::Op;

use crate::NameError;
use crate::hand::AS_EMOJI;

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
        let bits = ops.into_iter().map(|op| 1 << op.unreversed() as u8);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

/// Reads signs such as `+-*/` or `+ − × ÷`, one character each. Spaces and commas between them are
/// skipped. `**` is refused, as it would be meant for a power.
impl FromStr for Operators {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let is_sign = |&c: &char| !c.is_whitespace() && !matches!(c, ',' | '，' | AS_EMOJI);
        let ops = text.chars().filter(is_sign).map(|sign| {
            let op = sign.to_string().parse().ok();
            op.filter(|op| Op::BASIC.contains(op))
        });
        ops.collect::<Option<Self>>()
            .filter(|ops| ops.0 != 0 && !text.contains("**"))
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

/// Whether `op` belongs with `+` rather than with `*`.
#[inline]
pub(crate) const fn is_additive(op: Op) -> bool {
    matches!(op, Op::Add | Op::Sub | Op::RevSub)
}

/// The same step with one of `+ - * /`.
#[inline(always)]
pub(crate) fn unreverse<T>(a: T, op: Op, b: T) -> (T, Op, T) {
    match op {
        Op::RevSub | Op::RevDiv => (b, op.unreversed(), a),
        _ => (a, op, b),
    }
}
