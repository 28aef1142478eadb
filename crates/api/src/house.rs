//! House rules, as a request gives them.

use std::borrow::Cow;

use make24_solver::{HouseRules, Puzzle};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::Message;

/// What differs from the standard game.
#[derive(Default, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "HouseRules")
)]
#[serde(default)]
struct Keys {
    /// What may be used beside the four operators: a list of names, or one text with commas.
    #[cfg_attr(
        feature = "typescript",
        tsify(
            type = r#"("joining" | "decimals" | "signs" | "powers" | "roots" | "factorials" | "double-factorials" | "repeating")[] | string"#
        )
    )]
    allow: Option<Names>,
    /// Whether the cards must be written in the order given.
    in_order: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`allow` is a list of names, such as powers")]
enum Names {
    Text(String),
    List(Vec<String>),
}

/// Reads the keys `allow` and `in_order`.
pub(crate) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<HouseRules, D::Error> {
    let Keys { allow, in_order } = Keys::deserialize(deserializer)?;
    let names = match allow {
        None => String::new(),
        Some(Names::Text(text)) => text,
        Some(Names::List(names)) => names.join(","),
    };
    let rules: HouseRules = names.parse().map_err(Error::custom)?;
    Ok(rules.with_in_order(in_order))
}

/// The puzzle with a request's house rules added to its own.
pub(crate) fn added(puzzle: &Puzzle, house: HouseRules) -> Cow<'_, Puzzle> {
    match house.is_standard() {
        true => Cow::Borrowed(puzzle),
        false => Cow::Owned(puzzle.clone().with_house(house)),
    }
}

/// The error for an option that does not apply under house rules.
pub(crate) fn refusal(option: &str, why: &str) -> Message {
    Message::listed("error", "house_rules", &why).with("option", &option)
}
