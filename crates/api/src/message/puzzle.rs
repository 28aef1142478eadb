//! Hands, rules, and why a search stopped.

use make24_expr::ParseRationalErrorKind as Number;
use make24_expr::Style::School;
use make24_solver::{Bounds, Extra, Hand, HandError, Rules, SweepError, Undecided};

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.bad_card",
    "error.bad_range",
    "error.cancelled",
    "error.house_rules",
    "error.memory_limit",
    "error.missing_target",
    "error.no_cards",
    "error.search_bounds",
    "error.time_limit",
    "error.too_many_cards",
    "error.unsupported",
    "note.joined_cards",
    "note.search_bounds",
    "rules.instructions",
];

/// The reasons that leave a question open.
pub(super) const UNDECIDED: &[&str] = &["cancelled", "memory_limit", "search_bounds", "time_limit"];

impl From<HandError> for Message {
    fn from(error: HandError) -> Self {
        let message = Self::listed("error", error.code(), &error);
        match &error {
            HandError::Card(card) => {
                let message = message.with("found", &card.text());
                match card.cause().kind() {
                    Number::Empty | Number::TooLong | Number::Unexpected(_) => message,
                    cause => message.with("error", &cause.code()),
                }
            }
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
            .with_list("extras", rules.house().extras().map(Extra::name))
            .with("in_order", &rules.house().is_in_order())
            .with("fractions", &rules.allows_fractions())
            .with("negatives", &rules.allows_negatives())
            .with("subset", &rules.allows_any_subset())
    }
}

impl From<Undecided> for Message {
    fn from(error: Undecided) -> Self {
        match error {
            Undecided::Bounded(bounds) => bounds.into(),
            _ => Self::listed("error", error.code(), &error),
        }
    }
}

impl Message {
    /// What a search with powers, roots or factorials has left open. `lead` starts the sentence.
    pub(crate) fn of_bounds(topic: &'static str, lead: &str, bounds: Bounds) -> Self {
        let text = format_args!("{lead} beyond the bounds of the search, which are {bounds}");
        Self::listed(topic, "search_bounds", &text)
            .with("digits", &bounds.digits)
            .with("roots", &bounds.roots)
            .with("factorial", &bounds.factorial)
    }
}

impl From<Bounds> for Message {
    fn from(bounds: Bounds) -> Self {
        Self::of_bounds("error", "nothing was found, but a solution may lie", bounds)
    }
}

impl From<SweepError> for Message {
    fn from(error: SweepError) -> Self {
        Self::listed("error", "bad_range", &error)
    }
}
