//! What a page says, in its language.

use std::fmt::Display;

use make24_game::Language;
use make24_solver::Rules;

/// The phrases whose codes begin with `print.`.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub(crate) Language);

impl Words {
    pub(crate) fn get(self, code: &str) -> String {
        self.with(code, "", &"")
    }

    /// A phrase with one blank.
    pub(crate) fn with(self, code: &str, blank: &str, value: &dyn Display) -> String {
        let phrase = self.0.phrase(&format!("print.{code}"), &[(blank, value)]);
        phrase.expect("English has every phrase of a page")
    }

    pub(crate) fn rules(self, rules: Rules) -> String {
        self.with("rules", "rules", &self.0.instructions(rules))
    }
}
