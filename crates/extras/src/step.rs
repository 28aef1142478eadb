//! One line of working.

use std::fmt;

use make24_expr::extended::{self, Higher, Item};
use make24_expr::{Op, Rational, Style};

use crate::Exact;
use crate::exact::bits;

/// One operation with its result. It displays as `2^3 = 8` or `8 / (1/3) = 24`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    operands: Vec<Exact>,
    operation: Item,
    result: Exact,
}

impl Step {
    /// A minus sign is a subtraction from 0.
    pub(crate) fn new(operation: &Item, operands: &[Exact], result: &Exact) -> Self {
        let (mut operation, mut operands) = (operation.clone(), operands.to_vec());
        if operation == Item::Neg {
            operation = Item::Op(Op::Sub);
            operands.insert(0, Rational::ZERO.into());
        }
        Self {
            operands,
            operation,
            result: result.clone(),
        }
    }

    /// What the step makes.
    pub fn result(&self) -> &Exact {
        &self.result
    }

    /// Writes the step in a style: `√16 = 4`.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(
                f,
                "{} = {}",
                self.question(style),
                self.result.display(style)
            )
        })
    }

    /// Writes the step without its result: `√16`.
    pub fn question(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.to_plain() {
            Some(step) => write!(f, "{}", step.question(style)),
            None => extended::write(f, style, &self.items(style)),
        })
    }

    /// The step, if it is one of the four operators on fractions.
    #[doc(hidden)]
    pub fn to_plain(&self) -> Option<make24_expr::Step> {
        let (Item::Op(op), [left, right]) = (&self.operation, self.operands.as_slice()) else {
            return None;
        };
        make24_expr::Step::new(
            left.as_rational()?.clone(),
            *op,
            right.as_rational()?.clone(),
        )
        .ok()
    }

    /// Whether the result is written just as the question is, as in `√2 = √2`. For long numbers
    /// that is not worth finding out.
    pub(crate) fn says_nothing(&self) -> bool {
        self.result.as_rational().is_none()
            && bits(&self.result.radicand) <= 64
            && self.items(Style::Rpn) == self.result.items()
    }

    fn items(&self, style: Style) -> Vec<Item> {
        let mut items = Vec::new();
        for operand in &self.operands {
            match operand.as_rational() {
                // Working writes a fraction with a slash, in every line alike.
                Some(fraction) if style == Style::Ascii && !fraction.is_integer() => {
                    let text = match self.operation {
                        Item::Higher(Higher::Sqrt) => fraction.to_string(),
                        _ => format!("({fraction})"),
                    };
                    items.push(Item::Spelled(fraction.clone(), text.into()));
                }
                _ => items.extend(operand.items()),
            }
        }
        items.push(self.operation.clone());
        items
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Ascii).fmt(f)
    }
}
