//! The English for each mistake, in words that a child can act on.

use std::fmt;

use make24_expr::Op;
use make24_rational::Rational;

use super::{Mistake, MistakeKind};
use crate::rounded_from;

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(message) = &self.0.message {
            return f.write_str(message);
        }
        use MistakeKind as Kind;
        match self.kind() {
            Kind::Empty => f.write_str("there is no answer"),
            Kind::Syntax(kind) | Kind::NoValue(kind) => kind.fmt(f),
            Kind::SeparateSteps => f.write_str("join the steps into one expression"),
            Kind::UnsupportedOperation(operation) => write!(f, "this game does not allow {operation}"),
            Kind::ForbiddenOperator(op) => f.write_str(match op {
                Op::Add => "this game does not allow adding",
                Op::Sub => "this game does not allow subtracting",
                Op::Mul => "this game does not allow multiplying",
                Op::Div => "this game does not allow dividing",
                Op::RevSub => "`~` is not allowed: swap the two sides and use `-`",
                Op::RevDiv => r"`\` is not allowed: divide with `/`",
            }),
            Kind::ForbiddenSign => f.write_str(
                "`+` and `-` go between two numbers; only a card that was dealt negative has a sign",
            ),
            Kind::NumberNotDealt(number) => write!(f, "{number} is not one of the cards"),
            Kind::JoinedCards(number) => {
                write!(f, "cards cannot be joined to make {number}: put an operator between them")
            }
            Kind::SplitFraction(card) => write!(f, "to divide by the card {card}, put it in brackets"),
            Kind::CardOverused { card, dealt: 1 } => write!(f, "{card} can be used only once"),
            Kind::CardOverused { card, dealt: 2 } => write!(f, "{card} can be used only twice"),
            Kind::CardOverused { card, dealt } => write!(f, "{card} can be used only {dealt} times"),
            Kind::CardUnused(cards) => write!(f, "use every card: {} left over", being(cards)),
            Kind::FractionStep(step) => write!(f, "every step must make a whole number, but {step}"),
            Kind::NegativeStep(step) => write!(f, "no step may go below zero, but {step}"),
            Kind::DivisionByZero => f.write_str("this divides by zero, which cannot be done"),
            Kind::WrongValue { value, target } if let Some((exact, digits)) = rounded_from(target) => {
                write!(f, "this makes {value}, not {digits}; that target looks like a rounded {exact}")
            }
            Kind::WrongValue { value, target } => write!(f, "this makes {value}, not {target}"),
            Kind::FalseEquation { value, claimed } if let Some(step) = &self.0.step => {
                write!(f, "{step} makes {value}, not {claimed}")
            }
            Kind::FalseEquation { value, claimed } => {
                write!(f, "the two sides of `=` differ: one makes {value} and the other {claimed}")
            }
            Kind::FalseDenial(value) => write!(f, "this does make {value}"),
            Kind::RoundedStep { value, .. } => write!(f, "this step is rounded: write its result exactly, as {value}"),
            Kind::NotOnTable { number, table } if table.contains(number) => {
                write!(f, "there is no other {number} on the table: {} left", being(table))
            }
            Kind::NotOnTable { number, table } => write!(f, "{number} is not on the table: {} left", being(table)),
            Kind::WrongLeft(table) => write!(f, "the list of what is left is wrong: {} left", being(table)),
            Kind::SolutionExists => f.write_str("there is a solution"),
            Kind::UnprovedClaim => f.write_str("the search could not tell whether there is a solution"),
            Kind::ForbiddenDecimal => f.write_str("this game does not allow decimal points"),
            Kind::ForbiddenRepeating => f.write_str("this game does not allow repeating decimals"),
            Kind::LeadingZero => f.write_str("joined digits cannot start with 0"),
            Kind::OutOfOrder { card } => write!(f, "use the cards in the order dealt: {card} cannot come here"),
            Kind::FractionWorking(step) => write!(f, "every step must make a whole number, but {step}"),
            Kind::NegativeWorking(step) => write!(f, "no step may go below zero, but {step}"),
            Kind::IrrationalStep(root) => write!(f, "{root} is no fraction: write this step and the next as one"),
            Kind::BeyondFourOperators => f.write_str("only the four operators can be used here"),
            Kind::TooManySteps => f.write_str("there are too many steps to follow"),
            Kind::IrrationalValue { value, target } => write!(f, "this makes {value}, not {target}"),
            Kind::IrrationalEquation { value, claimed } => {
                write!(f, "the two sides of `=` differ: one makes {value} and the other {claimed}")
            }
        }
    }
}

/// `1, 2 and 3`.
fn listed(numbers: &[Rational]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        numbers
            .iter()
            .enumerate()
            .try_for_each(|(index, number)| match numbers.len() - index {
                1 => write!(f, "{number}"),
                2 => write!(f, "{number} and "),
                _ => write!(f, "{number}, "),
            })
    })
}

/// `1 is` or `1 and 2 are`.
fn being(numbers: &[Rational]) -> impl fmt::Display {
    let verb = if numbers.len() == 1 { "is" } else { "are" };
    fmt::from_fn(move |f| write!(f, "{} {verb}", listed(numbers)))
}
