//! A question's options, read from one JSON object.

use std::fmt::Display;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{Engine, Language, Message};

/// The request of a question that has no options of its own, or the setup of one about no game.
#[derive(Deserialize)]
pub(super) struct Nothing {}

/// The options that change the engine.
#[derive(Deserialize)]
struct Settings {
    /// In seconds.
    time_limit: Option<f64>,
    /// In MiB.
    memory_limit: Option<usize>,
    details: Option<bool>,
    language: Option<Language>,
}

impl Engine {
    /// This engine as the options change it, a setup and a request.
    pub(super) fn read<S: DeserializeOwned, R: DeserializeOwned>(
        &self,
        options: Map<String, Value>,
    ) -> Result<(Self, S, R), Message> {
        // Each part sees every key, since one such as `courts_as_ten` is for two of them.
        let parts = |all: &Value| -> serde_json::Result<(Settings, S, R)> {
            let (settings, setup) = (Settings::deserialize(all)?, S::deserialize(all)?);
            Ok((settings, setup, R::deserialize(all)?))
        };
        self.try_each(&options, &|alone| parts(alone).map(drop))?;
        let (settings, setup, request) =
            parts(&options.into()).map_err(|error| self.bad_option("options", &error))?;
        Ok((self.with_settings(&settings)?, setup, request))
    }

    pub(super) fn bad_option(&self, name: &str, cause: &dyn Display) -> Message {
        let name = self.option_name(name);
        Message::error("bad_option", &format_args!("{name}: {cause}")).with("found", &name)
    }

    /// Takes the options in one at a time, since serde's error would not say which is wrong.
    fn try_each(
        &self,
        options: &Map<String, Value>,
        read: &dyn Fn(&Value) -> serde_json::Result<()>,
    ) -> Result<(), Message> {
        for (name, value) in options {
            let alone = |value| read(&Value::from_iter([(name, value)]));
            // No option takes such a value, so only a name that is passed over can get by with it.
            if alone(json!([[[]]])).is_ok() {
                return Err(self.bad_option(name, &"there is no such option"));
            }
            alone(value.clone()).map_err(|error| self.bad_option(name, &error))?;
        }
        Ok(())
    }

    fn with_settings(&self, settings: &Settings) -> Result<Self, Message> {
        let mut engine = (settings.details.into_iter()).fold(self.clone(), Self::with_details);
        engine = (settings.language.into_iter()).fold(engine, Self::with_language);
        if let Some(mebibytes) = settings.memory_limit {
            engine = engine.with_memory_limit(mebibytes.saturating_mul(1 << 20));
        }
        match settings.time_limit {
            Some(..=0.0) => Err(self.bad_option("time_limit", &"give seconds above 0")),
            Some(seconds) => {
                let limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
                Ok(engine.with_time_limit(limit))
            }
            None => Ok(engine),
        }
    }
}
