//! One line of working.

use std::{fmt, mem};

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

    /// The same step with only `+ - * /`: `3 ~ 10` becomes `10 - 3`.
    #[must_use]
    pub fn unreverse(&self) -> Self {
        let mut step = self.clone();
        if self.op.is_reversed() {
            mem::swap(&mut step.left, &mut step.right);
            step.op = self.op.unreversed();
        }
        step
    }

    /// Writes the step in another style: `8 ÷ (1/3) = 24`.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        let (question, result) = (self.question(style), style.value(&self.result));
        fmt::from_fn(move |f| write!(f, "{question} = {result}"))
    }

    /// Writes the step without its result: `8 ÷ (1/3)`.
    pub fn question(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (left, op, right) = (&self.left, self.op, &self.right);
            if op.is_reversed() && !style.has_reversed_operators() {
                return f.write_str(&self.unreverse().question(style).to_string());
            }
            if style == Style::Rpn {
                return write!(f, "{} {} {op}", style.value(left), style.value(right));
            }
            self.write_operand(f, style, left)?;
            f.write_str(style.operator(op))?;
            self.write_operand(f, style, right)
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
