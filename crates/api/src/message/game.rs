//! Hints, the reasons for a rating, and refused moves.

use make24_expr::Style::School;
use make24_expr::{FormulaStep, Step};
use make24_game::{Hint, Idea, LinkError, MoveError, Reason};

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.bad_level",
    "error.bad_link_field",
    "error.incomplete_link",
    "error.newer_link",
    "error.no_hints_left",
    "error.no_proof",
    "error.no_such_pile",
    "error.nothing_to_undo",
    "error.out_of_turn",
    "error.rearrangement",
    "error.round_over",
    "hint.dead_end",
    "hint.first_step",
    "hint.last_step",
    "hint.needs_extra",
    "hint.no_way_found",
    "hint.solution",
    "hint.solvable",
    "hint.solved",
    "hint.unsolvable",
    "idea.adding",
    "idea.adjust",
    "idea.divide_down",
    "idea.factors",
    "idea.fraction",
    "idea.make_one",
    "idea.make_zero",
    "idea.spare_one",
    "idea.work_back",
    "reason.cancelling",
    "reason.factor_pair",
    "reason.in_order",
    "reason.large_number",
    "reason.many_cards",
    "reason.needs_division",
    "reason.needs_extra",
    "reason.needs_fraction",
    "reason.needs_no_extra",
    "reason.no_factor_pair",
    "reason.only_adding",
    "reason.solutions",
    "reason.unsolvable",
];

impl Message {
    /// Why a move was refused. `typed` is its text, if it has any, and is what the place refers to.
    pub fn of_move(error: &MoveError, typed: &str) -> Self {
        match error {
            MoveError::Mistake(mistake) => Self::of_mistake(mistake, typed),
            &MoveError::Undecided(undecided) => undecided.into(),
            MoveError::Rearrangement(known) => Self::listed("error", error.code(), error)
                .with("expression", &known.display(School)),
            _ => Self::listed("error", error.code(), error),
        }
    }

    /// Adds `step`, and as `question` the same without its result.
    pub(super) fn with_step(self, step: &Step) -> Self {
        self.with_formula_step(&step.clone().into())
    }

    fn with_formula_step(self, step: &FormulaStep) -> Self {
        self.with("step", &step.display(School))
            .with("question", &step.question(School))
    }
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match &error {
            LinkError::Hand(error) => error.clone().into(),
            LinkError::Field(field) => {
                Self::listed("error", error.code(), &error).with("found", field)
            }
            _ => Self::listed("error", error.code(), &error),
        }
    }
}

impl From<&Hint> for Message {
    fn from(hint: &Hint) -> Self {
        let (message, steps) = (Self::listed("hint", hint.code(), hint), hint.steps());
        match (hint, hint.formula(), hint.undos(), steps.first()) {
            (Hint::Solvable { needs_fraction }, ..) => message.with("fraction", needs_fraction),
            (_, Some(formula), ..) => message
                .with_list("steps", steps.iter().map(|step| step.display(School)))
                .with("expression", &formula.display(School)),
            (_, _, Some(undos), Some(step)) => (message.with_formula_step(step))
                .with("count", &undos)
                .with("later", &undos.saturating_sub(1)),
            (.., Some(step)) => message.with_formula_step(step),
            _ => message,
        }
    }
}

impl From<&Idea> for Message {
    fn from(idea: &Idea) -> Self {
        let message = Self::listed("idea", idea.technique().code(), idea);
        (idea.args().iter()).fold(message, |message, (name, value)| message.with(name, value))
    }
}

impl From<&Reason> for Message {
    fn from(reason: &Reason) -> Self {
        let message = Self::listed("reason", reason.code(), reason);
        match reason {
            Reason::Solutions(count) | Reason::ManyCards(count) => message.with("count", count),
            Reason::FactorPair(step) => message.with_step(step),
            Reason::LargeNumber(value) => message.with("value", value),
            _ => message,
        }
    }
}
