//! The catalogue, for a page that words a message anew whenever its language changes.

use std::fmt::Display;

use make24_game::{Language, Mode};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::wasm_bindgen;

/// The words of a message, from its code and the JSON object of its arguments.
#[wasm_bindgen]
pub fn phrase(language: &str, code: &str, args: &str) -> Option<String> {
    let args: Map<String, Value> = serde_json::from_str(args).ok()?;
    let texts = (args.iter()).filter_map(|(name, value)| match value {
        Value::String(text) => Some((name.as_str(), text as &dyn Display)),
        _ => None,
    });
    (language.parse::<Language>().ok()?).phrase(code, &Vec::from_iter(texts))
}

/// A number, a step or a sentence as the game of this name shows it: with `0.75` for `3/4` in the
/// edition of decimals.
#[wasm_bindgen]
pub fn as_shown(mode: &str, text: &str) -> String {
    Mode::new(mode.parse().unwrap_or_default())
        .shown(text)
        .into_owned()
}
