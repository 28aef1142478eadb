//! The solver's questions, which may take long. Each takes the query of a link.

use make24_solver::Outcome;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::message::Message;
use crate::{link, reply, solver, view};

/// One solution, or null if there is none.
#[wasm_bindgen]
pub fn find_one(link: &str) -> String {
    reply(|| match solver().solve(&link::read(link)?) {
        Outcome::Solved(solution) => Ok(Some(view::solution(&solution))),
        Outcome::Unsolvable => Ok(None),
        Outcome::Undecided(undecided) => Err(undecided.into()),
    })
}

/// Every distinct solution, simplest first.
#[wasm_bindgen]
pub fn find_all(link: &str) -> String {
    reply(|| Ok(view::solutions(&solver().solutions(&link::read(link)?)?)))
}

/// The expression that comes nearest to the target, or null if the rules allow none.
#[wasm_bindgen]
pub fn find_nearest(link: &str) -> String {
    reply(|| {
        let nearest = solver().nearest(&link::read(link)?)?;
        Ok(nearest.map(|nearest| view::solution(nearest.expression())))
    })
}

/// How hard people find the puzzle, and why.
#[wasm_bindgen]
pub fn rate(link: &str) -> String {
    reply(|| {
        let rating = make24_game::rate(&solver(), &link::read(link)?)?;
        Ok(json!({
            "dots": rating.dots().count(),
            "percentile": rating.is_calibrated().then(|| (rating.difficulty() as u8).clamp(1, 99)),
            "reasons": rating.reasons().iter().map(Message::from).collect::<Vec<_>>(),
        }))
    })
}
