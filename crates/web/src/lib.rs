//! The WebAssembly module of the npm package and of the site, speaking JSON.
//!
//! Everything that decides anything is in the crates below. The JavaScript in `site/` sends what
//! the player did and draws what comes back. A function that can fail returns `{"ok": …}` or
//! `{"error": message}`. The TypeScript types of the JSON are derived from the structs here.

mod art;
#[cfg(feature = "site")]
mod board;
#[cfg(feature = "site")]
mod line;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "site")]
mod query;
#[cfg(feature = "site")]
mod session;
#[cfg(feature = "site")]
mod teach;
#[cfg(feature = "site")]
mod words;

pub use art::card_svg;
#[cfg(feature = "package")]
pub use package::ask;
#[cfg(feature = "site")]
pub use {
    art::back_svg,
    board::board_pars,
    line::Line,
    query::{presets, read_cards, read_link, read_query},
    session::{Session, inspect_link},
    teach::*,
    words::{as_shown, phrase},
};

use make24_api::Message;
use serde::Serialize;

/// A phone ends a page that takes much more than this.
#[cfg(feature = "site")]
const MEMORY_LIMIT: usize = 256 << 20;

fn reply<T: Serialize>(answer: impl FnOnce() -> Result<T, Message>) -> String {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Reply<T> {
        Ok(T),
        Error(Message),
    }
    to_json(&answer().map_or_else(Reply::Error, Reply::Ok))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings")
}
