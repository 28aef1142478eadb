//! The verdict on an answer, as every front end gives it.

use std::fmt::Display;

use make24_check::Verdict;
use make24_solver::{Hand, Puzzle, Rational};
use serde::Serialize;

use crate::{Advice, Message, Remark};

/// The verdict on an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckReply {
    /// The cards, in the order given.
    pub cards: Hand,
    /// The number to make.
    pub target: Rational,
    /// Whether the answer is correct, and if not, why.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The house rule that would help, which the message ends by naming.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// The answer that was found in a longer text, and judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extracted: Option<String>,
    /// The verdict on each step, if the answer was read as working.
    #[serde(flatten)]
    pub working: Option<CheckedWorking>,
    /// The limit that left a claim of no solution, or a step's `solvable`, open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Remark>,
    /// The mistake, with what a translation needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Message>,
}

impl CheckReply {
    pub(super) fn new(puzzle: &Puzzle, verdict: Verdict) -> Self {
        Self {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            verdict,
            advice: None,
            extracted: None,
            working: None,
            undecided: None,
            detail: None,
        }
    }

    /// The answer as it was read, under any rules. It has no reversed operators.
    pub fn expression(&self) -> Option<impl Display> {
        self.verdict.formula()
    }

    /// The value of the [expression](Self::expression), under any rules.
    pub fn value(&self) -> Option<impl Display> {
        self.verdict.exact()
    }
}

/// The verdicts on the steps of some working.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckedWorking {
    /// The steps, in order.
    pub steps: Vec<CheckedStep>,
    /// The index of the first invalid step.
    pub first_invalid: Option<usize>,
    /// The index of the valid step, before any invalid one, that put the target out of reach.
    pub first_dead_end: Option<usize>,
    /// In a search, the indexes of the steps from the cards to the target, or null if it is not correct.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Option<Vec<usize>>>,
    /// In a search, how many steps do not go on from the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backtracks: Option<usize>,
}

/// The verdict on one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckedStep {
    /// The equation, without markup or `(left: …)`.
    pub text: String,
    /// Whether it is true, keeps to the rules, and uses and leaves the right numbers.
    pub valid: bool,
    /// Whether the target is still in reach after it, unless that is undecided.
    pub solvable: Option<bool>,
    /// The numbers on the table after it. An invalid step leaves the result that it claims.
    pub left: Vec<Rational>,
    /// In a search, the index of the step that made its table, or null if it is taken on the cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<Option<usize>>,
    /// Why it is invalid.
    #[serde(flatten)]
    pub mistake: Option<Remark>,
}
