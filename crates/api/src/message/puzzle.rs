//! Hands, rules, and why a search stopped.

use make24_expr::Style::School;
use make24_solver::{Hand, HandError, Rules, SweepError, Undecided};

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.bad_card",
    "error.bad_range",
    "error.cancelled",
    "error.memory_limit",
    "error.missing_target",
    "error.no_cards",
    "error.time_limit",
    "error.too_many_cards",
    "error.unsupported",
    "note.joined_cards",
    "rules.instructions",
];

/// The reasons that leave a question open.
pub(super) const UNDECIDED: &[&str] = &["cancelled", "memory_limit", "time_limit"];

impl From<HandError> for Message {
    fn from(error: HandError) -> Self {
        let message = Self::listed("error", error.code(), &error);
        match &error {
            HandError::Card(card) => message.with_found(card.text()),
            _ => message.with("limit", &Hand::MAX_CARDS),
        }
    }
}

/// The rules as a sentence for a player.
impl From<Rules> for Message {
    fn from(rules: Rules) -> Self {
        let signs = rules.operators().iter().map(|op| op.display(School));
        Self::listed("rules", "instructions", &rules.instructions())
            .with_list("operators", signs)
            .with("fractions", &rules.allows_fractions())
            .with("negatives", &rules.allows_negatives())
            .with("subset", &rules.allows_any_subset())
    }
}

impl From<Undecided> for Message {
    fn from(error: Undecided) -> Self {
        Self::listed("error", error.code(), &error)
    }
}

impl From<SweepError> for Message {
    fn from(error: SweepError) -> Self {
        Self::listed("error", "bad_range", &error)
    }
}
