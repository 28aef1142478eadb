//! A board of 1 to 100 as the pages draw it.

use make24_api::Message;
use make24_game::{Board, HintLevel, Square};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply;
use crate::session::solver;

/// What the search found for a square.
#[derive(Serialize, Tsify)]
struct SquarePar {
    /// The fewest extras, if anything was found.
    par: Option<usize>,
    /// Each says more than the one before.
    hints: Vec<String>,
}

/// The `SquarePar` of each square, for a language and digits such as `en 2030`. It takes long
/// enough to need a worker.
#[wasm_bindgen]
pub fn board_pars(request: &str) -> String {
    let (language, digits) = request.split_once(' ').unwrap_or_default();
    let language = language.parse().unwrap_or_default();
    let par = |square: &Square| {
        let levels = (1..u8::MAX).map_while(HintLevel::new);
        let mut hints = Vec::from_iter(levels.map(|level| square.hint(level, language)));
        hints.dedup();
        let par = square.extras();
        SquarePar { par, hints }
    };
    reply(|| {
        let squares = read(digits)?.squares(&solver())?;
        Ok(Vec::from_iter(squares.iter().map(par)))
    })
}

pub(crate) fn read(digits: &str) -> Result<Board, Message> {
    Board::new(digits).map_err(|error| Message::of_board(&error, digits))
}
