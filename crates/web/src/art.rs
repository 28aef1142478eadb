//! The deck's pictures.

use make24_game::Suit;
use make24_print::{Back, CardArt};
use wasm_bindgen::prelude::wasm_bindgen;

/// The SVG of a playing card, or of a plain number card if there is no suit.
///
/// # Errors
///
/// `number` is not a number.
#[wasm_bindgen]
pub fn card_svg(number: &str, suit: &str) -> Result<String, String> {
    let number = number.parse().map_err(|error| format!("{error}"))?;
    let art = match Suit::ALL.into_iter().find(|known| known.code() == suit) {
        Some(suit) => CardArt::face(&number, suit),
        None => CardArt::number(&number),
    };
    Ok(art.to_string())
}

/// The SVG of a card back.
///
/// # Errors
///
/// No back has this name.
#[wasm_bindgen]
pub fn back_svg(name: &str) -> Result<String, String> {
    let back = name.parse::<Back>().map_err(|error| error.to_string())?;
    Ok(CardArt::back(back).to_string())
}
