//! One line of working, under any rules.

use std::fmt;

use crate::exact::bits;
use crate::extended::{self, Higher, Item};
use crate::{Exact, Op, Rational, Step, Style};

/// One operation with its result. It displays as `2^3 = 8` or `8 / (1/3) = 24`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormulaStep {
    question: Question,
    result: Exact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Question {
    Plain(Step),
    /// The operands, which are written out only when they are shown, and the items after them.
    Extended(Vec<Exact>, Vec<Item>),
}

impl FormulaStep {
    /// A minus sign is a subtraction from 0.
    pub(crate) fn new(operands: &[Exact], operation: &[Item], result: &Exact) -> Self {
        let plain = |left: &Exact, op, right: &Exact| {
            let (left, right) = (left.as_rational()?, right.as_rational()?);
            Step::new(left.clone(), op, right.clone()).ok()
        };
        match (operands, operation) {
            ([right], [Item::Neg]) => {
                let operands = [Rational::ZERO.into(), right.clone()];
                Self::new(&operands, &[Item::Op(Op::Sub)], result)
            }
            ([left, right], [Item::Op(op)]) if let Some(step) = plain(left, *op, right) => {
                step.into()
            }
            _ => Self {
                question: Question::Extended(operands.to_vec(), operation.to_vec()),
                result: result.clone(),
            },
        }
    }

    /// What the step makes.
    pub fn result(&self) -> &Exact {
        &self.result
    }

    /// The step, if it is one of the four operators on two fractions.
    pub fn as_step(&self) -> Option<&Step> {
        match &self.question {
            Question::Plain(step) => Some(step),
            Question::Extended(..) => None,
        }
    }

    /// Writes the step in a style: `√16 = 4`. At school, joining two cards is just `44`.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        let (question, result) = (self.question(style), self.result.display(style));
        let joins = matches!(&self.question, Question::Extended(_, items) if matches!(items[..], [Item::Number(_)]));
        fmt::from_fn(move |f| match joins && style == Style::School {
            true => write!(f, "{question}"),
            false => write!(f, "{question} = {result}"),
        })
    }

    /// Writes the step without its result: `√16`.
    pub fn question(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.as_step() {
            Some(step) => fmt::Display::fmt(&step.question(style), f),
            None => extended::write(f, style, &self.items(style)),
        })
    }

    /// Whether the result is written just as the question is, as in `√2 = √2`. For long numbers
    /// that is not worth finding out.
    pub(crate) fn says_nothing(&self) -> bool {
        self.result.as_rational().is_none()
            && bits(self.result.radicand()) <= 64
            && self.items(Style::Rpn) == self.result.items()
    }

    /// The items of a question that is not plain.
    fn items(&self, style: Style) -> Vec<Item> {
        let Question::Extended(operands, operation) = &self.question else {
            return Vec::new();
        };
        let written = |operand: &Exact| match operand.as_rational() {
            // Working writes a fraction with a slash, in every line alike.
            Some(fraction) if style == Style::Ascii && !fraction.is_integer() => {
                let text = match operation[..] {
                    [Item::Higher(Higher::Sqrt)] => fraction.to_string(),
                    _ => format!("({fraction})"),
                };
                vec![Item::spelled(fraction.clone(), text)]
            }
            _ => operand.items(),
        };
        let operands = operands.iter().flat_map(written);
        operands.chain(operation.clone()).collect()
    }
}

impl From<Step> for FormulaStep {
    fn from(step: Step) -> Self {
        Self {
            result: step.result().clone().into(),
            question: Question::Plain(step),
        }
    }
}

impl fmt::Display for FormulaStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Ascii).fmt(f)
    }
}
