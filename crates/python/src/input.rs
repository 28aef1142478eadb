//! Cards, targets and options, as `_input.py` hands them over.

use std::num::NonZeroUsize;
use std::time::Duration;

use make24_api::{Engine, Hand, Message, Rational, Setup, read_target};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::Failure;

/// An `int` that fits a machine word, or the text of any other number.
pub(crate) enum Number {
    Whole(i64),
    Text(String),
}

/// A list of cards, or a hand as a person types it.
pub(crate) enum Cards {
    List(Vec<Number>),
    Text(String),
}

impl Number {
    pub(crate) fn target(&self) -> Result<Rational, Failure> {
        match self {
            Self::Whole(whole) => Ok((*whole).into()),
            Self::Text(text) => Ok(read_target(text)?),
        }
    }

    fn card(&self, setup: &Setup) -> Result<Rational, Failure> {
        match self {
            Self::Whole(whole) => Ok((*whole).into()),
            Self::Text(text) => Ok(setup.read_card(text)?),
        }
    }
}

impl Cards {
    pub(crate) fn hand(&self, setup: &Setup) -> Result<Hand, Failure> {
        match self {
            Self::Text(text) => Ok(setup.read_hand(text)?),
            Self::List(cards) => {
                let cards: Result<Vec<_>, _> = cards.iter().map(|it| it.card(setup)).collect();
                Ok(Hand::new(cards?)?)
            }
        }
    }
}

impl FromPyObject<'_, '_> for Number {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = |_| Ok(Self::Text(number.str()?.to_string_lossy().into()));
        number.extract().map(Self::Whole).or_else(text)
    }
}

impl FromPyObject<'_, '_> for Cards {
    type Error = PyErr;

    fn extract(cards: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match cards.cast::<PyString>() {
            Ok(text) => Ok(Self::Text(text.to_string_lossy().into())),
            Err(_) => cards.extract().map(Self::List),
        }
    }
}

/// Reads the options that `T` knows from a JSON object of all of them.
pub(crate) fn options<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    let bad = |error: &dyn std::fmt::Display| Message::error("bad_option", error);
    // By way of a value, so that an error names the option and not a place in the JSON.
    let all: serde_json::Value = serde_json::from_str(json).map_err(|error| bad(&error))?;
    Ok(serde_path_to_error::deserialize(all).map_err(|error| bad(&error))?)
}

/// What a call may spend.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct Limits {
    /// In seconds.
    time_limit: Option<f64>,
    /// In MiB.
    memory_limit: Option<NonZeroUsize>,
    pub(crate) threads: Option<NonZeroUsize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time_limit: Some(30.0),
            memory_limit: NonZeroUsize::new(1024),
            threads: None,
        }
    }
}

impl Limits {
    pub(crate) fn engine(&self) -> Result<Engine, Failure> {
        let seconds = self.time_limit.unwrap_or(f64::INFINITY);
        if seconds <= 0.0 {
            let text = "time_limit: give a number of seconds above 0, or None";
            return Err(Message::error("bad_option", &text).into());
        }
        let mebibytes = self.memory_limit.map_or(usize::MAX, NonZeroUsize::get);
        Ok(Engine::new()
            .with_time_limit(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            .with_memory_limit(mebibytes.saturating_mul(1 << 20))
            .with_option_names(|option| match option.split_once(' ') {
                Some((name, value)) => format!("{name}={value:?}"),
                None => option.into(),
            }))
    }
}
