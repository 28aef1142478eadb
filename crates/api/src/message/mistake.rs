//! What is wrong with an answer.

use make24_check::{Mistake, MistakeKind as Kind, rounded_from};

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.card_overused",
    "error.card_unused",
    "error.false_denial",
    "error.false_equation",
    "error.forbidden_decimal",
    "error.forbidden_operator",
    "error.forbidden_repeating",
    "error.forbidden_sign",
    "error.fraction_step",
    "error.irrational_step",
    "error.joined_cards",
    "error.leading_zero",
    "error.negative_step",
    "error.not_on_table",
    "error.number_not_dealt",
    "error.out_of_order",
    "error.rounded_step",
    "error.separate_steps",
    "error.solution_exists",
    "error.split_fraction",
    "error.too_many_steps",
    "error.unproved_claim",
    "error.wrong_left",
    "error.wrong_value",
];

impl Message {
    pub(crate) fn of_mistake(mistake: &Mistake, answer: &str) -> Self {
        let message = Self::listed("error", mistake.code(), mistake);
        let message = match mistake.kind() {
            Kind::Syntax(kind) | Kind::NoValue(kind) => Self::of_syntax(kind),
            Kind::UnsupportedOperation(operation) => message.with("operation", &operation.code()),
            Kind::ForbiddenOperator(op) => message.with("operator", op),
            Kind::NumberNotDealt(value)
            | Kind::JoinedCards(value)
            | Kind::SplitFraction(value)
            | Kind::FalseDenial(value)
            | Kind::OutOfOrder { card: value } => message.with("value", value),
            Kind::CardOverused { card, dealt } => message.with("value", card).with("count", dealt),
            Kind::CardUnused(cards) | Kind::WrongLeft(cards) => {
                message.with_list("cards", cards.iter())
            }
            Kind::FractionStep(step) | Kind::NegativeStep(step) => message.with_step(step),
            Kind::WrongValue { value, target } => {
                let message = message.with("value", value).with("target", target);
                match rounded_from(target) {
                    Some((exact, digits)) => message.with("exact", &exact).with("digits", &digits),
                    None => message,
                }
            }
            Kind::FalseEquation { value, claimed } | Kind::RoundedStep { value, claimed } => {
                message.with("value", value).with("claimed", claimed)
            }
            Kind::NotOnTable { number, table } => message
                .with("value", number)
                .with_list("cards", table.iter()),
            Kind::FractionWorking(step) | Kind::NegativeWorking(step) => message.with("step", step),
            Kind::IrrationalStep(root) => message.with("value", root),
            Kind::IrrationalValue { value, target } => {
                message.with("value", value).with("target", target)
            }
            Kind::IrrationalEquation { value, claimed } => {
                message.with("value", value).with("claimed", claimed)
            }
            _ => message,
        };
        (message.at(answer, mistake.span())).with_suggestions(mistake.suggestions())
    }
}
