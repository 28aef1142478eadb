//! The questions of the npm package, which `npm/api.js` wraps and the site asks too.

use make24_api::Engine;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{reply, to_json};

/// The types that are written as text, and so have no fields to derive one from.
#[wasm_bindgen(typescript_custom_section)]
const TEXT_TYPES: &str = include_str!("../npm/text-types.d.ts");

/// Answers one question. `subject` is the JSON of the cards, and `text` an answer or a sum.
#[wasm_bindgen]
pub fn ask(question: &str, subject: &str, text: &str, options: &str) -> String {
    let cards: serde_json::Value = serde_json::from_str(subject).unwrap_or_default();
    let (cards, text) = (to_json(&cards), to_json(&text));
    let json = format!(r#"{{"cards":{cards},"text":{text},"options":{options}}}"#);
    match (Engine::new().with_option_names(camel_case)).ask(question, &json) {
        Ok(answer) => format!(r#"{{"ok":{answer}}}"#),
        Err(error) => reply::<()>(|| Err(error)),
    }
}

/// An option, with its value if it has one, as it is written in JavaScript.
fn camel_case(name: &str) -> String {
    if let Some(extra) = name.strip_prefix("allow ") {
        return format!("allow: [{extra:?}]");
    }
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
        name + &initial.to_uppercase() + rest
    })
}
