//! The questions of the npm package, which `npm/api.js` wraps and the site asks too.

use std::time::Duration;

use make24_api::{Engine, Hand, Message, Puzzle, Setup};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply;

/// The types that are written as text, and so have no fields to derive one from.
#[wasm_bindgen(typescript_custom_section)]
const TEXT_TYPES: &str = include_str!("../npm/text-types.d.ts");

/// Answers one question. `subject` is the JSON of the cards, and `text` an answer or a sum.
#[wasm_bindgen]
pub fn ask(question: &str, subject: &str, text: &str, options: &str) -> String {
    let puzzle = |setup: &Setup| -> Result<Puzzle, Message> { setup.puzzle(hand(subject, setup)?) };
    match question {
        "solve" => answer(options, |engine, setup, request| {
            engine.solve(&puzzle(setup)?, request)
        }),
        "check" => answer(options, |engine, setup, request| {
            engine.check(&puzzle(setup)?, text, request)
        }),
        #[cfg(not(feature = "site"))]
        "targets" => answer(options, |engine, setup, request| {
            engine.targets(&hand(subject, setup)?, setup, request)
        }),
        "hint" => answer(options, |engine, setup, request| {
            engine.hint(&puzzle(setup)?, request)
        }),
        #[cfg(not(feature = "site"))]
        "moves" => answer(options, |engine, setup, request| {
            engine.moves(&puzzle(setup)?, request)
        }),
        "rate" => answer(options, |engine, setup, Nothing {}| {
            Ok(engine.rate(&puzzle(setup)?))
        }),
        "deal" => answer(options, |engine, setup, request| {
            engine.deal(setup, request)?.collect::<Result<Vec<_>, _>>()
        }),
        "calculate" => answer(options, |engine, Nothing {}, request| {
            engine.calculate(text, request)
        }),
        _ => reply::<()>(|| Err(bad_option(question, &"there is no such question"))),
    }
}

#[derive(Deserialize)]
struct Nothing {}

#[derive(Deserialize)]
struct Options<S, R> {
    time_limit: Option<f64>,
    memory_limit: Option<usize>,
    #[serde(default)]
    details: bool,
    #[serde(flatten)]
    setup: S,
    #[serde(flatten)]
    request: R,
}

fn answer<S: DeserializeOwned, R: DeserializeOwned, T: serde::Serialize>(
    options: &str,
    ask: impl FnOnce(&Engine, &S, &R) -> Result<T, Message>,
) -> String {
    reply(|| {
        let options = Options::<S, R>::read(options)?;
        let mut engine =
            (Engine::new().with_details(options.details)).with_option_names(camel_case);
        if let Some(mebibytes) = options.memory_limit {
            engine = engine.with_memory_limit(mebibytes.saturating_mul(1 << 20));
        }
        match options.time_limit {
            Some(..=0.0) => return Err(bad_option("time_limit", &"give seconds above 0")),
            Some(seconds) => {
                let limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
                engine = engine.with_time_limit(limit);
            }
            None => {}
        }
        ask(&engine, &options.setup, &options.request)
    })
}

impl<S: DeserializeOwned, R: DeserializeOwned> Options<S, R> {
    /// Takes the options in one at a time, since serde's error would not say which is wrong.
    fn read(text: &str) -> Result<Self, Message> {
        let given: Map<String, Value> =
            serde_json::from_str(text).map_err(|error| bad_option("options", &error))?;
        let read = |name: &str, options| {
            serde_json::from_value::<Self>(options).map_err(|error| bad_option(name, &error))
        };
        for (name, value) in &given {
            let alone = |value| read(name, Value::from_iter([(name, value)]));
            // No option takes such a value, so only a name that is passed over can get by with it.
            if alone(json!([[[]]])).is_ok() {
                return Err(bad_option(name, &"there is no such option"));
            }
            alone(value.clone())?;
        }
        // A key such as `courts_as_ten` is for both parts, and flattening gives it to the first alone.
        let given = Value::from(given);
        let request = R::deserialize(&given).map_err(|error| bad_option("options", &error))?;
        Ok(Self {
            request,
            ..read("options", given)?
        })
    }
}

fn hand(cards: &str, setup: &Setup) -> Result<Hand, Message> {
    let card = |card: &Value| match card {
        Value::String(text) => setup.read_card(text),
        _ => card.as_i64().map(Into::into).ok_or_else(|| {
            let text =
                format_args!("{card} may be rounded; write a fraction in a string, as \"1/3\"");
            bad_option("cards", &text)
        }),
    };
    match serde_json::from_str(cards) {
        Ok(Value::String(text)) => setup.read_hand(&text),
        Ok(Value::Array(cards)) => Ok(Hand::new(
            cards.iter().map(card).collect::<Result<Vec<_>, _>>()?,
        )?),
        _ => Err(bad_option(
            "cards",
            &"give an array, or a string with spaces",
        )),
    }
}

fn bad_option(name: &str, cause: &dyn std::fmt::Display) -> Message {
    let name = camel_case(name);
    Message::error("bad_option", &format_args!("{name}: {cause}")).with("found", &name)
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
        name + &initial.to_uppercase() + rest
    })
}
