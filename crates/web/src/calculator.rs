//! The exact calculator.

use make24_expr::{Notation, Parser, Rational, Style};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::message::Message;
use crate::{reply, view};

const PLACES: u16 = 10;
/// Longer working is no help to a reader, and the steps of a long product would fill the memory.
const MOST_TERMS_WORKED: usize = 100;

/// The value of `text` in every form, with how it was read.
#[wasm_bindgen]
pub fn calculate(text: &str) -> String {
    reply(|| {
        let placed = |error| Message::expression(&error, text);
        let reading = Parser::new().expression(text).map_err(placed)?;
        let value = reading.eval().map_err(placed)?;
        let expression = reading.expression();

        let is_mixed = !value.is_integer() && !value.trunc().is_zero();
        let mixed = json!({ "whole": value.trunc().to_string(), "fraction": value.fract().abs().to_string() });
        let decimal = value
            .repeating()
            .filter(|_| !value.is_integer())
            .map(|decimal| {
                let written = decimal.display(Notation::School).to_string();
                json!({ "head": written.split('(').next(), "period": decimal.period() })
            });
        let mut forms = vec![form(
            "read_as",
            vec![expression.display(Style::School).to_string()],
        )];
        forms.extend(forms_of(&value, is_mixed));
        forms.push(form(
            "rpn",
            vec![expression.display(Style::Rpn).to_string()],
        ));

        let is_worked = expression.terms().len() <= MOST_TERMS_WORKED;
        Ok(json!({
            "value": value.to_string(),
            "mixed": is_mixed.then_some(mixed),
            "decimal": decimal,
            "forms": forms,
            "notes": reading.notes().iter().map(|note| Message::note(note, text)).collect::<Vec<_>>(),
            "steps": if is_worked { view::steps(expression) } else { Vec::new() },
        }))
    })
}

/// The forms that say something new about `value`. A decimal whose period is too long has no spellings.
fn forms_of(value: &Rational, is_mixed: bool) -> Vec<Value> {
    if value.is_integer() {
        return vec![form("integer", vec![value.to_string()])];
    }
    let spelt = |write: &dyn Fn(Notation) -> String| {
        [Notation::School, Notation::Compact].map(write).to_vec()
    };
    let decimal = value
        .repeating()
        .map(|decimal| spelt(&|notation| decimal.display(notation).to_string()));
    let rounded = value.rounded(PLACES);
    let forms = [
        Some(form(
            "fraction",
            spelt(&|notation| value.fraction(notation).to_string()),
        )),
        is_mixed.then(|| {
            form(
                "mixed",
                spelt(&|notation| value.mixed(notation).to_string()),
            )
        }),
        Some(form("decimal", decimal.unwrap_or_default())),
        (!rounded.is_exact()).then(|| form("rounded", vec![rounded.to_string()])),
        Some(form(
            "latex",
            vec![value.fraction(Notation::Latex).to_string()],
        )),
    ];
    forms.into_iter().flatten().collect()
}

fn form(code: &str, mut spellings: Vec<String>) -> Value {
    spellings.dedup();
    json!({ "code": code, "spellings": spellings })
}
