#![doc = include_str!("../README.md")]

mod art;
mod deck;
mod page;
mod worksheet;

pub use art::{Back, BackError, CardArt, Joker};
pub use deck::DeckPages;
pub use worksheet::Worksheet;
