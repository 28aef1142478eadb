//! The deck's pictures.

use make24_game::{Card, HandError};
use make24_print::CardArt;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply;

/// The SVG of a playing card such as `Q♦`, or of a plain number card if there is no suit.
#[wasm_bindgen]
pub fn card_svg(face: &str) -> String {
    reply(|| {
        let card: Card = face.parse().map_err(HandError::from)?;
        Ok(CardArt::from(&card).to_string())
    })
}

/// The SVG of a card back.
///
/// # Errors
///
/// No back has this name.
#[cfg(feature = "site")]
#[wasm_bindgen]
pub fn back_svg(name: &str) -> Result<String, String> {
    let back = name.parse().map_err(|error| format!("{error}"))?;
    Ok(CardArt::back(back).to_string())
}
