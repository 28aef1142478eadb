//! One line of working.

use std::fmt;

use make24_rational::{DivisionByZero, Rational};

use crate::op::Rank;
use crate::{Op, Style};

/// One operation with its result. It displays as `5 + (-2) = 3` or `8 / (1/3) = 24`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    left: Rational,
    op: Op,
    right: Rational,
    result: Rational,
}

impl Step {
    /// Works out `left op right`.
    pub fn new(left: Rational, op: Op, right: Rational) -> Result<Self, DivisionByZero> {
        let result = op.apply(&left, &right)?;
        Ok(Self {
            left,
            op,
            right,
            result,
        })
    }

    /// The value before the operator.
    pub fn left(&self) -> &Rational {
        &self.left
    }

    /// The operator.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The value after the operator.
    pub fn right(&self) -> &Rational {
        &self.right
    }

    /// What the step makes.
    pub fn result(&self) -> &Rational {
        &self.result
    }

    /// Writes the step in another style: `8 ÷ (1/3) = 24`.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (mut left, mut op, mut right) = (&self.left, self.op, &self.right);
            if op.is_reversed() && !style.has_reversed_operators() {
                (left, op, right) = (right, op.unreversed(), left);
            }
            if style == Style::Rpn {
                let [left, right, result] = [left, right, &self.result].map(|n| style.value(n));
                return write!(f, "{left} {right} {op} = {result}");
            }
            self.write_operand(f, style, left)?;
            f.write_str(style.operator(op))?;
            self.write_operand(f, style, right)?;
            write!(f, " = {}", style.value(&self.result))
        })
    }

    fn write_operand(
        &self,
        f: &mut fmt::Formatter<'_>,
        style: Style,
        number: &Rational,
    ) -> fmt::Result {
        let has_slash = !number.is_integer() && style != Style::Latex;
        if number.is_negative() || (has_slash && self.op.rank() == Rank::Product) {
            let (open, close) = style.brackets();
            write!(f, "{open}{}{close}", style.value(number))
        } else {
            write!(f, "{}", style.value(number))
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Ascii).fmt(f)
    }
}
