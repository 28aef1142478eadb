#![doc = include_str!("../README.md")]

mod art;
mod board;
mod cutting;
mod deck;
mod key;
mod pack;
mod page;
mod puzzle_cards;
mod sheets;
mod typeset;
mod words;
mod worksheet;

pub use art::{Back, BackError, CardArt, Joker};
pub use board::BoardPages;
pub use deck::DeckPages;
pub use make24_game::{Language, LanguageError};
pub use pack::{Pack, PackError};
pub use sheets::Sheets;
pub use worksheet::Worksheet;
