//! Puzzles to and from the solver's form.

use make24_api::{HouseRules, Message, joined_cards, read_hand, read_target};
use make24_game::{Hand, LinkError, Mode, Preset, Puzzle, Rational, Rules, Suit};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{reply, to_json};

/// The cards in `text`, to show while they are being typed.
#[wasm_bindgen]
pub fn read_cards(text: &str, courts_as_ten: bool) -> String {
    let card = |((printed, value), suit): ((&Rational, &Rational), &Suit)| {
        let rank = printed.to_i64().filter(|rank| (1..=13).contains(rank));
        json!({ "value": value.to_string(), "rank": rank, "suit": rank.map(|_| suit.code()) })
    };
    reply(|| {
        let (printed, values) = (hand(text, false)?, hand(text, courts_as_ten)?);
        let cards = printed.iter().zip(&values).zip(Suit::ALL.iter().cycle());
        Ok(cards.map(card).collect::<Value>())
    })
}

/// The puzzle that the form holds: its link, its cards as numbers, and whether it fits the table.
///
/// # Errors
///
/// `query` is not the JSON of a form.
#[wasm_bindgen]
pub fn read_query(query: &str) -> Result<String, String> {
    let query: Query = serde_json::from_str(query).map_err(|error| error.to_string())?;
    Ok(reply(|| {
        let puzzle = query.puzzle()?;
        let cards = puzzle.hand().to_string();
        let (mode, note) = (Mode::around(puzzle), joined_cards(&query.cards));
        let house = query.house.link();
        let playable = mode.fits_table() && house.is_empty();
        let link = mode.link().replace("&v=", &format!("{house}&v="));
        Ok(json!({ "link": link, "cards": cards, "playable": playable, "note": note }))
    }))
}

/// The form for the puzzle in a link, and whether it fits the table.
#[wasm_bindgen]
pub fn read_link(link: &str) -> String {
    reply(|| {
        let (house, link) = HouseChoices::take_from(link)?;
        let mode = Mode::from_link(&link)?;
        let playable = mode.fits_table() && house.is_standard();
        let [puzzle] = mode.course().given() else {
            return Err(LinkError::Incomplete.into());
        };
        let query = Query {
            cards: puzzle.hand().to_string(),
            target: puzzle.target().to_string(),
            rules: puzzle.rules().into(),
            house,
            courts_as_ten: false,
        };
        Ok(json!({ "query": query, "playable": playable }))
    })
}

/// The name, the rules and any fixed target of each preset.
#[wasm_bindgen]
pub fn presets() -> String {
    let preset = |preset: &Preset| {
        let target = preset.target().map(|target| target.to_string());
        json!({ "name": preset.name(), "target": target, "rules": RuleChoices::from(preset.rules()) })
    };
    Value::from_iter(Preset::ALL.iter().map(preset)).to_string()
}

/// The code of every message that the libraries give, which a translation must cover.
#[wasm_bindgen]
pub fn message_codes() -> String {
    to_json(&Message::codes().collect::<Vec<_>>())
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Query {
    cards: String,
    target: String,
    rules: RuleChoices,
    #[serde(default, skip_serializing_if = "HouseChoices::is_standard")]
    house: HouseChoices,
    /// A link has numbers, and so needs no word of this.
    #[serde(default, skip_serializing)]
    courts_as_ten: bool,
}

impl Query {
    fn puzzle(&self) -> Result<Puzzle, Message> {
        let hand = hand(&self.cards, self.courts_as_ten)?;
        let target = read_target(&self.target)?;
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

/// [`Rules`] as the form's tick boxes.
#[derive(Serialize, Deserialize)]
pub(crate) struct RuleChoices {
    operators: String,
    fractions: bool,
    negatives: bool,
    subset: bool,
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

/// House rules as the form's tick boxes. Only the solver's links have them, since the table does not.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct HouseChoices {
    allow: Vec<String>,
    in_order: bool,
}

impl HouseChoices {
    /// Those of a link, and the rest of it.
    fn take_from(link: &str) -> Result<(Self, String), LinkError> {
        let (mut house, mut rest) = (Self::default(), Vec::new());
        for field in link.split('&') {
            match field.split_once('=') {
                Some(("allow", names)) if house.allow.is_empty() => {
                    let rules = names.replace("%2C", ",").parse::<HouseRules>();
                    let rules = rules.map_err(|_| LinkError::Field(field.into()))?;
                    house.allow = rules.extras().map(|extra| extra.to_string()).collect();
                }
                Some(("order", "yes")) => house.in_order = true,
                _ => rest.push(field),
            }
        }
        Ok((house, rest.join("&")))
    }

    fn link(&self) -> String {
        let allow = (!self.allow.is_empty()).then(|| format!("&allow={}", self.allow.join(",")));
        allow.unwrap_or_default() + if self.in_order { "&order=yes" } else { "" }
    }

    fn is_standard(&self) -> bool {
        self.allow.is_empty() && !self.in_order
    }
}

/// With `courts_as_ten`, J, Q and K count 10. A card that is typed as a number keeps its value.
fn hand(text: &str, courts_as_ten: bool) -> Result<Hand, Message> {
    let cards = read_hand(text)?.into_iter().zip(text.split_whitespace());
    Ok(Hand::new(cards.map(|(value, typed)| {
        match courts_as_ten && !typed.contains(char::is_numeric) {
            true => value.min(10.into()),
            false => value,
        }
    }))?)
}
