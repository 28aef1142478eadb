//! Puzzles to and from the solver's form.

use make24_api::{Message, joined_cards, read_hand, read_target};
use make24_game::Suit;
use make24_solver::{Preset, Puzzle, Rational, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::link::{self, is_playable};
use crate::view::RuleChoices;
use crate::{reply, to_json};

/// The cards in `text`, to show while they are being typed.
#[wasm_bindgen]
pub fn read_cards(text: &str) -> String {
    let card = |(value, suit): (&Rational, &Suit)| {
        let rank = value.to_i64().filter(|rank| (1..=13).contains(rank));
        json!({ "value": value.to_string(), "rank": rank, "suit": rank.map(|_| suit.code()) })
    };
    reply(|| {
        Ok(read_hand(text)?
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
        let (link, note) = (link::write(&puzzle), joined_cards(&query.cards));
        Ok(json!({ "link": link, "playable": is_playable(&puzzle), "note": note }))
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

/// The code of every message that the libraries give, which a translation must cover.
#[wasm_bindgen]
pub fn message_codes() -> String {
    to_json(&Message::codes().collect::<Vec<_>>())
}

#[derive(Serialize, Deserialize)]
struct Query {
    cards: String,
    target: String,
    rules: RuleChoices,
}

impl Query {
    fn puzzle(&self) -> Result<Puzzle, Message> {
        let (hand, target) = (read_hand(&self.cards)?, read_target(&self.target)?);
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
