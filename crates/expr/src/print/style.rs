//! The symbols and number forms of each style.

use std::fmt::{self, Write};

use make24_rational::Rational;

use crate::Op;

/// A way to write expressions and steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `(-3) * 3|4`: what `Display` writes.
    #[default]
    Ascii,
    /// `(−3) × (3/4)`: the signs of a school book. A reversed operator is turned round.
    School,
    /// `\left(-3\right) \times \frac{3}{4}`. A reversed operator is turned round.
    Latex,
    /// `-3 3|4 *`: reverse Polish notation, with `neg` for a minus sign on a result.
    Rpn,
}

impl Style {
    /// The operator with the space around it.
    pub(crate) fn operator(self, op: Op) -> &'static str {
        match (op, self) {
            (Op::Add, _) => " + ",
            (Op::Sub, Self::School) => " − ",
            (Op::Sub, _) => " - ",
            (Op::Mul, Self::School) => " × ",
            (Op::Mul, Self::Latex) => r" \times ",
            (Op::Mul, _) => " * ",
            (Op::Div, Self::School) => " ÷ ",
            (Op::Div, Self::Latex) => r" \div ",
            (Op::Div, _) => " / ",
            (Op::RevSub, _) => " ~ ",
            (Op::RevDiv, _) => r" \ ",
        }
    }

    pub(crate) fn has_reversed_operators(self) -> bool {
        matches!(self, Self::Ascii | Self::Rpn)
    }

    pub(crate) fn minus(self) -> &'static str {
        if self == Self::School { "−" } else { "-" }
    }

    pub(crate) fn brackets(self) -> (&'static str, &'static str) {
        if self == Self::Latex {
            (r"\left(", r"\right)")
        } else {
            ("(", ")")
        }
    }

    /// A value that stands alone, such as the result of a step.
    pub(crate) fn value(self, number: &Rational) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            self.write_value(f, number, if self == Self::Rpn { '|' } else { '/' })
        })
    }

    /// A number among operators, in a form that none of them can split.
    pub(crate) fn write_number(self, out: &mut impl Write, number: &Rational) -> fmt::Result {
        let has_slash = self == Self::School && !number.is_integer();
        let (open, close) = if number.is_negative() || has_slash {
            self.brackets()
        } else {
            ("", "")
        };
        out.write_str(open)?;
        self.write_value(out, number, if has_slash { '/' } else { '|' })?;
        out.write_str(close)
    }

    fn write_value(self, out: &mut impl Write, number: &Rational, bar: char) -> fmt::Result {
        if number.is_negative() {
            out.write_str(self.minus())?;
        }
        let size = number.abs();
        if size.is_integer() {
            write!(out, "{size}")
        } else if self == Self::Latex {
            write!(out, r"\frac{{{}}}{{{}}}", size.numer(), size.denom())
        } else {
            write!(out, "{}{bar}{}", size.numer(), size.denom())
        }
    }
}
