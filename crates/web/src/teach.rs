//! The teacher's page: pages to print, a lesson for the class, and its board of 1 to 100.

mod class;
mod lesson;
mod link;
mod own;
mod wall;

use make24_api::{Engine, Message};
use make24_game::{Chapter, Technique};
use make24_print::{DeckPages, Pack, PackError, Sheets};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::class::{teach_check, teach_class, teach_qr_code};
pub use self::lesson::{teach_play, teach_resume};
use self::link::Product;
pub use self::wall::{teach_board, teach_empty_wall, teach_fill, teach_wall};
use crate::{reply, to_json};

#[derive(Serialize, Tsify)]
struct Pages {
    html: String,
    unsolved: Unsolved,
}

/// The hands for which no solution was found.
#[derive(Default, Serialize, Tsify)]
struct Unsolved {
    /// These have none.
    proved: Vec<String>,
    /// These may have one beyond the bounds of the search.
    open: Vec<String>,
}

/// What a sheet or a lesson can be about.
#[derive(Serialize, Tsify)]
struct Topics {
    /// The code and the title of each.
    techniques: Vec<(&'static str, String)>,
    chapters: Vec<String>,
}

impl Unsolved {
    fn among(sheets: &Sheets) -> Self {
        let mut unsolved = Self::default();
        for deal in sheets.deals().filter(|deal| deal.formula().is_none()) {
            let list = match deal.is_unsolvable() {
                true => &mut unsolved.proved,
                false => &mut unsolved.open,
            };
            list.push(deal.puzzle().hand().to_string());
        }
        unsolved
    }
}

impl From<String> for Pages {
    fn from(html: String) -> Self {
        let unsolved = Unsolved::default();
        Self { html, unsolved }
    }
}

/// The worksheets, puzzle cards or deck that a link asks for, as an HTML document.
#[wasm_bindgen]
pub fn teach_pages(link: &str) -> String {
    reply(|| {
        let order = link::read(link)?;
        let (pack, back) = (&order.pack, order.back);
        if order.product == Product::Deck {
            let deck = DeckPages::new().with_back(back);
            let html = deck
                .with_numerals(pack.numerals)
                .with_language(pack.language)
                .to_string();
            return Ok(html.into());
        }
        let sheets = deal(pack)?;
        let html = match order.product {
            Product::Cards => sheets.puzzle_cards(back).to_string(),
            _ => sheets.worksheets().to_string(),
        };
        let unsolved = Unsolved::among(&sheets);
        Ok(Pages { html, unsolved })
    })
}

/// The `Topics` in a language.
#[wasm_bindgen]
pub fn teach_topics(language: &str) -> String {
    let language = language.parse().unwrap_or_default();
    let technique = |it: &Technique| (it.code(), it.title(language));
    to_json(&Topics {
        techniques: Technique::ALL.iter().map(technique).collect(),
        chapters: Chapter::all().map(|it| it.title(language)).collect(),
    })
}

/// What there is to say about each line of the teacher's own hands in a link.
#[wasm_bindgen]
pub fn teach_lines(link: &str) -> String {
    let own = link::own_hands(link).ok().flatten();
    to_json(&own.unwrap_or_default().notes)
}

fn engine() -> Engine {
    Engine::new()
        .with_memory_limit(crate::MEMORY_LIMIT)
        .with_details(true)
}

fn deal(pack: &Pack) -> Result<Sheets, Message> {
    engine().series(|solver, restart_clock| {
        let sheets = pack.deal_with_progress(solver, restart_clock);
        sheets.map_err(|error| match error {
            PackError::Deal(error) => error.into(),
            _ => Message::error(error.code(), &error).with("limit", &Pack::MAX_HANDS),
        })
    })
}
