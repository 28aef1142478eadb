//! Rounds as the page draws them.

use make24_api::{Message, StepParts, Written};
use make24_game::{Pile, Round, Rules, Style};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::link;

/// [`Rules`] as the form's tick boxes.
#[derive(Serialize, Deserialize)]
pub(crate) struct RuleChoices {
    pub(crate) operators: String,
    pub(crate) fractions: bool,
    pub(crate) negatives: bool,
    pub(crate) subset: bool,
}

impl From<Rules> for RuleChoices {
    fn from(rules: Rules) -> Self {
        Self {
            operators: rules.operators().to_string(),
            fractions: rules.allows_fractions(),
            negatives: rules.allows_negatives(),
            subset: rules.allows_any_subset(),
        }
    }
}

pub(crate) fn round(round: &Round) -> Value {
    let (puzzle, position) = (round.deal().puzzle(), round.position());
    let ending = round.ending().map(|ending| {
        json!({
            "code": ending.code(),
            "won": ending.is_win(),
            "points": round.points(),
            "answer": round.answer().map(Written::from),
        })
    });
    json!({
        "cards": round.deal().cards(),
        "target": puzzle.target().to_string(),
        "rules": RuleChoices::from(puzzle.rules()),
        "link": link::write(puzzle),
        "piles": position.piles().iter().map(pile).collect::<Value>(),
        "steps": position.steps().map(StepParts::from).collect::<Vec<_>>(),
        "stuck": position.piles().len() == 1 && position.solution().is_none(),
        "hint": round.hint().map(Message::from),
        "hintsUsed": round.hints_used(),
        "millis": u64::try_from(round.elapsed().as_millis()).unwrap_or(u64::MAX),
        "ending": ending,
    })
}

fn pile(pile: &Pile) -> Value {
    let expression =
        (!pile.is_card()).then(|| pile.expression().display(Style::School).to_string());
    json!({ "slot": pile.slot(), "value": pile.value().to_string(), "expression": expression })
}
