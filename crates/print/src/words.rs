//! What a page says, in its language.

use std::fmt::Display;

use make24_game::Language;
use make24_solver::{Extra, Rules};

/// The phrases whose codes begin with `print.`.
#[derive(Clone, Copy)]
pub(crate) struct Words(pub(crate) Language);

impl Words {
    pub(crate) fn get(self, code: &str) -> String {
        self.with(code, "", &"")
    }

    /// A phrase with one blank.
    pub(crate) fn with(self, code: &str, blank: &str, value: &dyn Display) -> String {
        self.with_all(code, &[(blank, value)])
    }

    pub(crate) fn with_all(self, code: &str, args: &[(&str, &dyn Display)]) -> String {
        let phrase = self.0.phrase(&format!("print.{code}"), args);
        phrase.expect("English has every phrase of a page")
    }

    /// Markup for the rules, with a sample of each extra.
    pub(crate) fn rules(self, rules: Rules) -> String {
        let samples = Vec::from_iter(rules.house().extras().filter_map(sample)).join("\n");
        self.with("rules", "rules", &self.0.instructions(rules)) + &self.list("samples", &samples)
    }

    /// Markup for the blanks at the top of a pupil's page.
    pub(crate) fn name_and_date(self) -> String {
        let (name, date) = (self.get("name"), self.get("date"));
        format!(r#"<span class="blank">{name}</span><span class="blank short">{date}</span>"#)
    }

    /// A sentence that lists `items`, one to a line, unless there are none.
    pub(crate) fn list(self, code: &str, items: &str) -> String {
        match items {
            "" => String::new(),
            _ => self.with(code, code, &items.replace(' ', "&nbsp;")),
        }
    }
}

fn sample(extra: Extra) -> Option<&'static str> {
    Some(match extra.name() {
        "joining" => "4, 5 → 45",
        "decimals" => ".4 = 0.4",
        "signs" => "−4",
        "powers" => "4<sup>3</sup> = 4×4×4",
        "roots" => "√4 = 2",
        "factorials" => "4! = 4×3×2×1",
        "double-factorials" => "6!! = 6×4×2",
        "repeating" => ".(4) = 0.444…",
        _ => return None,
    })
}
