//! The site's WebAssembly module: the game, the solver and the calculator, speaking JSON.
//!
//! Everything that decides anything is here or in the crates below. The JavaScript in `site/` sends
//! what the player did and draws what comes back; `site/app/types.js` describes the JSON. A function
//! that can fail returns `{"ok": …}` or `{"error": message}`.

mod art;
mod calculator;
mod link;
mod message;
mod query;
mod search;
mod session;
mod view;

pub use art::{back_svg, card_svg};
pub use calculator::calculate;
pub use query::{presets, read_cards, read_link, read_query};
pub use search::{find_all, find_nearest, find_one, rate};
pub use session::Session;

use make24_solver::Solver;
use serde::Serialize;

use message::Message;

/// A phone ends a page that takes much more than this.
const MEMORY_LIMIT: usize = 256 << 20;

fn solver() -> Solver<'static> {
    Solver::new().with_memory_limit(MEMORY_LIMIT)
}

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
