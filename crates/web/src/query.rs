//! Puzzles to and from the solver's form.

use make24_api::{HouseRules, Message, Setup, joined_cards, read_target};
use make24_game::{self as game, Hand, LinkError, Mode, Preset, Puzzle, Rational, Suit};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{reply, to_json};

/// The cards in `text`, to show while they are being typed.
#[wasm_bindgen]
pub fn read_cards(text: &str, courts_as_ten: bool) -> String {
    let card = |((printed, value), suit): ((&Rational, &Rational), &Suit)| {
        let rank = (1..=13).find(|&rank| *printed == Rational::from(rank));
        let (value, suit) = (value.clone(), rank.map(|_| suit.code()));
        Card { value, rank, suit }
    };
    reply(|| {
        let (printed, values) = (hand(text, false)?, hand(text, courts_as_ten)?);
        let cards = printed.iter().zip(&values).zip(Suit::ALL.iter().cycle());
        Ok(cards.map(card).collect::<Vec<_>>())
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
        let finite = puzzle.rules().house().is_finite();
        let (mode, note) = (Mode::around(puzzle), joined_cards(&query.cards));
        let (link, playable) = (mode.link(), mode.fits_table());
        Ok(Posed {
            link,
            cards,
            playable,
            finite,
            note,
        })
    }))
}

/// The form for the puzzle in a link, and whether it fits the table.
#[wasm_bindgen]
pub fn read_link(link: &str) -> String {
    reply(|| {
        let mode = Mode::from_link(link)?;
        let playable = mode.fits_table();
        let [puzzle] = mode.course().given() else {
            return Err(LinkError::Incomplete.into());
        };
        let query = Query {
            cards: puzzle.hand().to_string(),
            target: puzzle.target().to_string(),
            rules: puzzle.rules().into(),
            courts_as_ten: false,
        };
        Ok(Opened { query, playable })
    })
}

/// The name, the rules and any fixed target of each preset.
#[wasm_bindgen]
pub fn presets() -> String {
    let preset = |preset: &Preset| PresetChoice {
        name: preset.name(),
        target: preset.target().map(|target| target.to_string()),
        rules: preset.rules().into(),
    };
    to_json(&Preset::ALL.iter().map(preset).collect::<Vec<_>>())
}

#[derive(Serialize, Tsify)]
pub(crate) struct Card {
    value: Rational,
    rank: Option<u8>,
    suit: Option<&'static str>,
}

impl From<&game::Card> for Card {
    fn from(card: &game::Card) -> Self {
        let (value, rank, suit) = (
            card.value().clone(),
            card.rank(),
            card.suit().map(Suit::code),
        );
        Self { value, rank, suit }
    }
}

#[derive(Serialize, Tsify)]
struct Posed {
    link: String,
    cards: String,
    playable: bool,
    /// Whether its solutions can be listed.
    finite: bool,
    note: Option<Message>,
}

#[derive(Serialize, Tsify)]
struct Opened {
    query: Query,
    playable: bool,
}

#[derive(Serialize, Tsify)]
struct PresetChoice {
    name: &'static str,
    target: Option<String>,
    rules: Rules,
}

/// A puzzle as the solver's form holds it.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Query {
    cards: String,
    target: String,
    rules: Rules,
    /// A link has numbers, and so needs no word of this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    courts_as_ten: bool,
}

impl Query {
    fn puzzle(&self) -> Result<Puzzle, Message> {
        let hand = hand(&self.cards, self.courts_as_ten)?;
        let target = read_target(&self.target)?;
        let operators = self.rules.operators.parse();
        let operators = operators
            .map_err(|_| Message::error("no_operators", &"choose at least one operator"))?;
        let house = self.rules.allow.join(",").parse::<HouseRules>();
        let house = house.map_err(|error| Message::error("bad_option", &error))?;
        let rules = game::Rules::default()
            .with_house(house.with_in_order(self.rules.in_order))
            .with_operators(operators)
            .with_fractions(self.rules.fractions)
            .with_negatives(self.rules.negatives)
            .with_any_subset(self.rules.subset);
        Ok(Puzzle::new(hand, target).with_rules(rules))
    }
}

/// [`game::Rules`] as the form's tick boxes.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rules {
    operators: String,
    fractions: bool,
    negatives: bool,
    subset: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    allow: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_order: bool,
}

impl From<game::Rules> for Rules {
    fn from(rules: game::Rules) -> Self {
        Self {
            operators: rules.operators().to_string(),
            fractions: rules.allows_fractions(),
            negatives: rules.allows_negatives(),
            subset: rules.allows_any_subset(),
            allow: rules.house().extras().map(|it| it.to_string()).collect(),
            in_order: rules.house().is_in_order(),
        }
    }
}

fn hand(text: &str, courts_as_ten: bool) -> Result<Hand, Message> {
    (Setup::new().with_courts_as_ten(courts_as_ten)).read_hand(text)
}
