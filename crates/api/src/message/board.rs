//! What a board of 1 to 100 refuses.

use make24_game::{Board, BoardError};

use super::Message;

pub(super) const CODES: &[&str] = &["error.bad_digits", "error.off_board"];

impl Message {
    /// Why a board refused digits or an answer. `typed` is that text, which the place refers to.
    pub fn of_board(error: &BoardError, typed: &str) -> Self {
        let message = || Self::listed("error", error.code(), error);
        match error {
            BoardError::Mistake(mistake) => Self::of_mistake(mistake, typed),
            BoardError::OffBoard(value) => message().with("value", value),
            _ => message().with("count", &Board::MAX_DIGITS),
        }
    }
}
