//! Advice about an option, which is for whoever sets the options and not for a player.

use std::fmt::Display;

use make24_game::Language;
use serde::Serialize;

use super::Message;

/// A message that names an option, taken apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Advice {
    /// The message without the advice, which is all that a player should see.
    pub problem: String,
    /// The advice, such as "raise it with --time-limit".
    pub text: String,
    /// The option's stable name, such as `time_limit` or `allow`.
    pub option: &'static str,
    /// The value to give it, such as `powers`, if there is a certain one.
    pub value: Option<&'static str>,
}

/// The option that would help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Helpful {
    pub(crate) option: &'static str,
    /// Without one, the option is a limit to be raised.
    pub(crate) value: Option<&'static str>,
    /// The two as the user would type them.
    pub(crate) typed: String,
}

impl Message {
    /// The option that would help, if there is one and [options have names](crate::Engine::with_option_names).
    pub fn advice(&self) -> Option<Advice> {
        let Helpful {
            option,
            value,
            typed,
        } = self.0.helpful.as_ref()?;
        let code = value.map_or("advice.raise", |_| "advice.allow");
        Some(Advice {
            problem: self.problem().into(),
            text: self.0.language.phrase(code, &[("flag", typed)])?,
            option,
            value: *value,
        })
    }

    /// The same for a player, who cannot set options.
    #[must_use]
    pub fn without_advice(self) -> Self {
        self.with_helpful(None)
    }

    pub(crate) fn with_helpful(mut self, helpful: Option<Helpful>) -> Self {
        self.0.helpful = helpful;
        self
    }
}

impl Advice {
    pub(super) fn after_problem(&self, language: Language) -> String {
        let args: [(_, &dyn Display); _] = [("problem", &self.problem), ("text", &self.text)];
        language.phrase("advice.after", &args).unwrap_or_default()
    }
}
