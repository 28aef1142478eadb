//! The boards of 1 to 100 of the player at the table.

use make24_api::Message;
use make24_game::{Board, BoardAnswer, LinkError, LinkFields, Mode, ModeName, Style, Wall};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Session, refusal};
use crate::{board, to_json};

#[derive(Serialize, Tsify)]
struct BoardView {
    digits: String,
    link: String,
    /// From 1 up.
    squares: Vec<Option<FilledSquare>>,
    /// The digits of each of the player's boards, the latest first.
    begun: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct FilledSquare {
    expression: String,
    extras: usize,
}

#[wasm_bindgen]
impl Session {
    /// The `BoardView` of the board that the player turned to last, or null.
    pub fn board(&self) -> String {
        let walls = self.player().walls();
        let filled = |answer: &BoardAnswer| FilledSquare {
            expression: answer.formula().display(Style::School).to_string(),
            extras: answer.extras(),
        };
        to_json(&walls.last().map(|wall| BoardView {
            digits: digits(wall, ""),
            link: format!("cards={}&v=1", digits(wall, ",")),
            squares: Vec::from_iter(Board::SQUARES.map(|it| wall.answer(it).map(filled))),
            begun: walls.iter().rev().map(|it| digits(it, "")).collect(),
        }))
    }

    /// Turns to the board of digits such as `2030`.
    pub fn open_board(&mut self, digits: &str) -> Option<String> {
        refusal(self.wall(digits).map(|_| ()))
    }

    /// Turns to the board of a link such as `cards=2,0,3,0&v=1`.
    pub fn open_board_link(&mut self, link: &str) -> Option<String> {
        match linked_digits(link) {
            Ok(digits) => self.open_board(&digits),
            Err(error) => refusal(Err(error.into())),
        }
    }

    /// Puts an expression on the square of its value, unless that has one with as few extras. The
    /// digits are named because another tab may have turned to others.
    pub fn fill_board(&mut self, digits: &str, text: &str) -> Option<String> {
        refusal(self.wall(digits).and_then(|wall| {
            let filled = wall.fill(text, "").map(|_| ());
            filled.map_err(|error| Message::of_board(&error, text))
        }))
    }
}

impl Session {
    fn wall(&mut self, digits: &str) -> Result<&mut Wall, Message> {
        Ok(self.player_mut().open_wall(board::read(digits)?))
    }
}

fn digits(wall: &Wall, between: &str) -> String {
    wall.board().digits().to_string().replace(' ', between)
}

fn linked_digits(link: &str) -> Result<String, LinkError> {
    let (mode, mut fields) = LinkFields::split(link, &["cards"], Some(ModeName::Classic))?;
    if mode != Mode::default() {
        return Err(LinkError::Field(mode.link().replace("&v=1", "")));
    }
    (fields.take("cards", |text| Some(text.to_owned()))?).ok_or(LinkError::Incomplete)
}
