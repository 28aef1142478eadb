//! The native part of the Python package `make24`.
//!
//! Options come in and replies go out as the JSON of `Engine::ask`, so a new option or key needs no
//! change here, except a key of a data set's rows. The package's Python files give them their types.
#![cfg(feature = "extension")]

mod deals;
mod error;
mod input;
mod question;
mod run;

#[pyo3::pymodule]
mod _native {
    use make24_game::{Card, HandError};

    use crate::error::Failure;
    #[pymodule_export]
    use crate::{
        deals::Deals,
        error::{InputError, UndecidedError},
        question::Question,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// One card as an SVG document: a face such as "Q♦", or a number for a plain number card.
    #[pyo3::pyfunction]
    fn card_svg(face: &str) -> Result<String, Failure> {
        let card: Card = face.parse().map_err(HandError::from)?;
        Ok(make24_print::CardArt::from(&card).to_string())
    }
}
