//! A class's board of 1 to 100: its sheet to print, and its squares with pupils' names on them.

use make24_api::Message;
use make24_game::{Board, BoardAnswer, RestoreError, Style, Wall};
use make24_print::BoardPages;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Pages, engine, link};
use crate::{reply, to_json};

#[derive(Serialize, Tsify)]
struct ClassWall {
    /// To keep, and for the next change.
    saved: String,
    /// Such as `2027`.
    digits: String,
    /// From 1 up.
    squares: Vec<Option<NamedSquare>>,
}

#[derive(Serialize, Tsify)]
struct NamedSquare {
    expression: String,
    extras: usize,
    name: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Filling {
    wall: ClassWall,
    square: u8,
    /// If not, the square keeps an answer with as few extras.
    is_put: bool,
}

impl From<&Wall> for ClassWall {
    fn from(wall: &Wall) -> Self {
        let square = |answer: &BoardAnswer| NamedSquare {
            expression: answer.formula().display(Style::School).to_string(),
            extras: answer.extras(),
            name: answer.name().unwrap_or_default().to_owned(),
        };
        Self {
            saved: wall.to_string(),
            digits: wall.board().digits().to_string().replace(' ', ""),
            squares: Vec::from_iter(Board::SQUARES.map(|it| wall.answer(it).map(square))),
        }
    }
}

/// The sheet and the key that a board's link asks for. The pars take long enough to need a worker.
#[wasm_bindgen]
pub fn teach_board(link: &str) -> String {
    reply(|| {
        let (board, title, language) = link::board(link)?;
        let pages = engine().search(|solver| BoardPages::new(solver, board))?;
        let pages = title.into_iter().fold(pages, BoardPages::with_title);
        Ok(Pages::from(pages.with_language(language).to_string()))
    })
}

/// The `ClassWall` of a board's link, with every square empty.
#[wasm_bindgen]
pub fn teach_empty_wall(link: &str) -> String {
    reply(|| Ok(ClassWall::from(&Wall::new(link::board(link)?.0))))
}

/// The `ClassWall` that was saved, with the square `emptied` if one is named.
///
/// # Errors
///
/// `"newer"` or `"damaged"`.
#[wasm_bindgen]
pub fn teach_wall(saved: &str, emptied: Option<u8>) -> Result<String, String> {
    let mut wall = restore(saved)?;
    if let Some(square) = emptied {
        wall.clear(square);
    }
    Ok(to_json(&ClassWall::from(&wall)))
}

/// Judges a pupil's expression, and gives the `Filling` of the square of its value.
///
/// # Errors
///
/// As for [`teach_wall`].
#[wasm_bindgen]
pub fn teach_fill(saved: &str, expression: &str, name: &str) -> Result<String, String> {
    let mut wall = restore(saved)?;
    Ok(reply(|| {
        let filled = wall.fill(expression, name);
        let (answer, is_put) = filled.map_err(|error| Message::of_board(&error, expression))?;
        Ok(Filling {
            wall: (&wall).into(),
            square: answer.square(),
            is_put,
        })
    }))
}

fn restore(saved: &str) -> Result<Wall, &'static str> {
    saved.parse().map_err(|error| match error {
        RestoreError::Newer => "newer",
        _ => "damaged",
    })
}
