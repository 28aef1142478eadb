//! Writing a root as school teaches it: 2√2, not √8.

use std::fmt;
use std::str::FromStr;

use make24_rational::BigInt;
use num_integer::Integer;

use super::{Exact, LARGEST_PRIME};
use crate::extended::{self, Higher, Item};
use crate::{ExprError, Formula, Notation, Op, Style};

impl Exact {
    /// Writes the value in a style. It reads back as the same value.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| match (self.as_rational(), style) {
            (None, _) => extended::write(f, style, &self.items()),
            (Some(fraction), Style::Latex) => write!(f, "{}", fraction.fraction(Notation::Latex)),
            (Some(fraction), Style::Rpn) => write!(f, "{}", fraction.fraction(Notation::Compact)),
            (Some(fraction), Style::School) => f.write_str(&fraction.to_string().replace('-', "−")),
            (Some(fraction), _) => fmt::Display::fmt(fraction, f),
        })
    }

    /// A formula for the value: a number, or `±a × root ÷ b`.
    pub(crate) fn items(&self) -> Vec<Item> {
        if let Some(fraction) = self.as_rational() {
            return vec![Item::Number(fraction.clone())];
        }
        let (outside, mut inside) = self.split(self.radicand.abs().numer());
        let (mut below, mut inside_below) = self.split(self.radicand.denom());
        // √(1/2) is √2/2. A higher root keeps its fraction, which would grow with the index.
        if self.index == 2 {
            let factor = std::mem::replace(&mut inside_below, 1.into());
            (inside, below) = (inside * &factor, below * factor);
        }
        let number = |whole: BigInt| Item::Number(whole.into());
        let mut items = Vec::new();
        let has_factor = outside != 1.into();
        if has_factor {
            items.push(number(outside));
            items.extend(self.is_negative().then_some(Item::Neg));
        }
        items.extend((self.index > 2).then(|| number(self.index.into())));
        items.push(number(inside));
        if inside_below != 1.into() {
            items.extend([number(inside_below), Item::Op(Op::Div)]);
        }
        items.push(Item::Higher(if self.index == 2 {
            Higher::Sqrt
        } else {
            Higher::Root
        }));
        if has_factor {
            items.push(Item::Op(Op::Mul));
        } else if self.is_negative() {
            items.push(Item::Neg);
        }
        if below != 1.into() {
            items.extend([number(below), Item::Op(Op::Div)]);
        }
        items
    }

    /// What comes out from under the root, and what stays. Only small factors are looked for.
    fn split(&self, mut inside: BigInt) -> (BigInt, BigInt) {
        let mut outside = BigInt::from(1);
        for factor in 2..=LARGEST_PRIME {
            if u64::from(factor.ilog2()).saturating_mul(self.index) >= inside.bits() {
                break;
            }
            // Many at a time first, since each division is a pass over the whole number.
            for count in [256, 16, 1] {
                if self.index * u64::from(count) > inside.bits()
                    || (&inside % factor) != BigInt::ZERO
                {
                    continue;
                }
                let taken = BigInt::from(factor).pow(count);
                let divisor = taken.pow(self.index as u32);
                while let (quotient, rest) = inside.div_rem(&divisor)
                    && rest == BigInt::ZERO
                {
                    (inside, outside) = (quotient, outside * &taken);
                }
            }
        }
        (outside, inside)
    }
}

/// Writes ASCII: `-17/15`, or `2 * sqrt(2)`.
impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Ascii).fmt(f)
    }
}

/// Reads any [`Formula`], and works it out.
impl FromStr for Exact {
    type Err = ExprError;

    fn from_str(text: &str) -> Result<Self, ExprError> {
        text.parse::<Formula>()?.eval()
    }
}

impl fmt::Debug for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
