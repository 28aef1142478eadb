//! Puzzles to and from the solver's form.

use make24_expr::Parser;
use make24_game::Suit;
use make24_solver::{Hand, HandError, Preset, Puzzle, Rational, Rules, parse_card};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::message::Message;
use crate::session::is_playable;
use crate::{link, reply};

/// The cards in `text`, to show while they are being typed.
#[wasm_bindgen]
pub fn read_cards(text: &str) -> String {
    let card = |(value, suit): (&Rational, &Suit)| {
        let rank = value.to_i64().filter(|rank| (1..=13).contains(rank));
        json!({ "value": value.to_string(), "rank": rank, "suit": rank.map(|_| suit.code()) })
    };
    reply(|| {
        Ok(hand(text)?
            .iter()
            .zip(Suit::ALL.iter().cycle())
            .map(card)
            .collect::<Value>())
    })
}

/// The link to the puzzle that the form holds, and whether it fits the table.
///
/// # Errors
///
/// `query` is not the JSON of a form.
#[wasm_bindgen]
pub fn read_query(query: &str) -> Result<String, String> {
    let query: Query = serde_json::from_str(query).map_err(|error| error.to_string())?;
    Ok(reply(|| {
        let puzzle = query.puzzle()?;
        Ok(json!({ "link": link::write(&puzzle), "playable": is_playable(&puzzle) }))
    }))
}

/// The form for the puzzle in a link, and whether it fits the table.
#[wasm_bindgen]
pub fn read_link(link: &str) -> String {
    reply(|| {
        let puzzle = link::read(link)?;
        let query = Query {
            cards: puzzle.hand().to_string(),
            target: puzzle.target().to_string(),
            rules: puzzle.rules().into(),
        };
        Ok(json!({ "query": query, "playable": is_playable(&puzzle) }))
    })
}

/// The name, the rules and any fixed target of each preset.
#[wasm_bindgen]
pub fn presets() -> String {
    let preset = |preset: &Preset| {
        let target = preset.target().map(|target| target.to_string());
        json!({ "name": preset.name(), "target": target, "rules": RuleChoices::from(preset.rules()) })
    };
    Preset::ALL
        .iter()
        .map(preset)
        .collect::<Value>()
        .to_string()
}

#[derive(Serialize, Deserialize)]
struct Query {
    cards: String,
    target: String,
    rules: RuleChoices,
}

/// [`Rules`] as the form's tick boxes.
#[derive(Serialize, Deserialize)]
pub(crate) struct RuleChoices {
    operators: String,
    fractions: bool,
    negatives: bool,
    subset: bool,
}

impl Query {
    fn puzzle(&self) -> Result<Puzzle, Message> {
        let hand = hand(&self.cards)?;
        let target = Parser::new()
            .expression(&self.target)
            .and_then(|reading| reading.eval());
        let target = target
            .map_err(|error| Message::expression(&error, &self.target).with("field", &"target"))?;
        let operators = self.rules.operators.parse();
        let operators = operators
            .map_err(|_| Message::error("no_operators", &"choose at least one operator"))?;
        let rules = Rules::default()
            .with_operators(operators)
            .with_fractions(self.rules.fractions)
            .with_negatives(self.rules.negatives)
            .with_any_subset(self.rules.subset);
        Ok(Puzzle::new(hand, target).with_rules(rules))
    }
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

/// Reads a hand, marking the place of a bad card.
fn hand(text: &str) -> Result<Hand, Message> {
    text.parse().map_err(|error: HandError| {
        let mut start = 0;
        for piece in text.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            if matches!(error, HandError::Card(_)) && !word.is_empty() && parse_card(word).is_err()
            {
                return Message::from(error).at(text, start..start + word.len());
            }
            start += piece.len();
        }
        error.into()
    })
}
