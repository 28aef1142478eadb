//! The catalogue, for a page that words a message anew whenever its language changes.

use std::fmt::Display;

use make24_game::Language;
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
