//! What the search knows of one square, and the hints that give it away.

use std::fmt::Display;

use make24_expr::Formula;
use make24_expr::Style::School;
use make24_solver::Extra;

use super::extras_of;
use crate::{HintLevel, Language};

/// One square of a [`Board`](crate::Board).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Square {
    /// From 1 to 100.
    pub number: u8,
    /// What the search found for it.
    pub par: Par,
}

/// What the search found for a square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Par {
    /// A formula with the fewest extras.
    Found(Formula),
    /// Nothing within the bounds of the search. A player may still fill the square.
    NotFound,
    /// It is proved that nothing fills the square.
    Impossible,
}

impl Square {
    /// A simplest formula, if one was found.
    pub fn formula(&self) -> Option<&Formula> {
        match &self.par {
            Par::Found(formula) => Some(formula),
            Par::NotFound | Par::Impossible => None,
        }
    }

    /// The par as a number: how many extras that formula uses.
    pub fn extras(&self) -> Option<usize> {
        self.formula().map(|formula| extras_of(formula).len())
    }

    /// A hint, as a sentence. The levels give the kinds of extra to use, the last step, the first
    /// step and the formula. Where there is no formula, every level says so.
    pub fn hint(&self, level: HintLevel, language: Language) -> String {
        let say = |code: &str, text: &dyn Display| {
            let args = [("extras", text), ("text", text), ("number", &self.number)];
            language.phrase(code, &args).unwrap_or_default()
        };
        let formula = match &self.par {
            Par::Found(formula) => formula,
            Par::NotFound => return say("square.not_found", &""),
            Par::Impossible => return say("square.impossible", &""),
        };
        let steps = formula.steps().unwrap_or_default();
        match (level, &steps[..]) {
            (HintLevel::Outlook, _) => {
                let used = extras_of(formula);
                let kinds = Extra::ALL.iter().filter(|extra| used.contains(extra));
                let names = Vec::from_iter(kinds.map(|extra| extra.name()));
                say("square.outlook", &names.join("\n"))
            }
            (HintLevel::LastStep, [.., last]) => say("square.last_step", &last.question(School)),
            (HintLevel::FirstStep, [first, ..]) => say("square.first_step", &first.display(School)),
            _ => say("square.solution", &formula.display(School)),
        }
    }
}
