//! Writing fractions and mixed numbers.

use std::fmt;

use crate::Rational;

/// A family of ways to write numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `2|15`, `-1&2|15`, `1.13#1`: one word, which stays one number inside an expression.
    Compact,
    /// `2/15`, `-1 2/15`, `1.1(3)`
    School,
    /// `\frac{2}{15}`, `-1\frac{2}{15}`, `1.1\overline{3}`
    Latex,
}

impl Rational {
    /// Writes the value as one fraction, or as a whole number if it is one.
    pub fn fraction(&self, notation: Notation) -> impl fmt::Display + use<> {
        let (numer, denom) = (self.abs().numer(), self.denom());
        let digits = match notation {
            _ if self.is_integer() => numer.to_string(),
            Notation::Compact => format!("{numer}|{denom}"),
            Notation::School => format!("{numer}/{denom}"),
            Notation::Latex => format!(r"\frac{{{numer}}}{{{denom}}}"),
        };
        signed(self.is_negative(), digits)
    }

    /// Writes the value as a whole part and a proper fraction, leaving out either if it is 0. The
    /// sign covers both: −17/15 is `-1 2/15`.
    ///
    /// ```
    /// # use make24_rational::{Notation, Rational};
    /// assert_eq!(Rational::new(17, 15)?.mixed(Notation::Compact).to_string(), "1&2|15");
    /// # Ok::<(), make24_rational::DivisionByZero>(())
    /// ```
    pub fn mixed(&self, notation: Notation) -> impl fmt::Display + use<> {
        let size = self.abs();
        let whole = size.trunc();
        let joint = match notation {
            Notation::Compact => "&",
            Notation::School => " ",
            Notation::Latex => "",
        };
        let digits = if whole.is_zero() || size.is_integer() {
            size.fraction(notation).to_string()
        } else {
            format!("{whole}{joint}{}", (size - &whole).fraction(notation))
        };
        signed(self.is_negative(), digits)
    }
}

/// Puts the sign in front, with width and fill working as for integers.
pub(crate) fn signed(is_negative: bool, digits: String) -> impl fmt::Display {
    fmt::from_fn(move |f| f.pad_integral(!is_negative, "", &digits))
}
