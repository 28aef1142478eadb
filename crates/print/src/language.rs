//! The languages that pages are written in.

mod chinese;
mod english;

use std::fmt;
use std::str::FromStr;

use make24_solver::{Rational, Rules};

/// The language of everything on a page but the title that its maker gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "en"))]
    English,
    /// `zh-Hans`.
    #[cfg_attr(feature = "serde", serde(rename = "zh-Hans"))]
    SimplifiedChinese,
}

impl Language {
    /// Every language.
    pub const ALL: &'static [Self] = &[Self::English, Self::SimplifiedChinese];

    /// The language tag that `Display` writes and `FromStr` reads.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
        }
    }

    /// The rules as a worksheet states them.
    pub fn instructions(self, rules: Rules) -> String {
        (self.words().rules)(rules).trim_end().into()
    }

    pub(crate) fn words(self) -> &'static Words {
        match self {
            Self::English => &english::WORDS,
            Self::SimplifiedChinese => &chinese::WORDS,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Self, LanguageError> {
        let mut known = Self::ALL.iter().copied();
        known
            .find(|language| language.tag().eq_ignore_ascii_case(tag))
            .ok_or_else(|| LanguageError { tag: tag.into() })
    }
}

/// A tag that no [`Language`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no pages in `{tag}`; choose en or zh-Hans")]
pub struct LanguageError {
    tag: String,
}

/// All that a page can say, so that a language which lacks a phrase does not compile. A sentence
/// ends in whatever parts it from the next one.
pub(crate) struct Words {
    pub(crate) make: fn(&Rational) -> String,
    pub(crate) make_the_target: &'static str,
    pub(crate) name: &'static str,
    pub(crate) date: &'static str,
    pub(crate) day: fn(usize) -> String,
    /// Easiest first.
    pub(crate) levels: [&'static str; 3],
    pub(crate) seed: &'static str,
    pub(crate) example: &'static str,

    pub(crate) rules: fn(Rules) -> String,
    pub(crate) comma: &'static str,
    pub(crate) full_stop: &'static str,
    pub(crate) write_no_solution: &'static str,

    /// Stands before the title.
    pub(crate) answers: &'static str,
    pub(crate) cards: &'static str,
    pub(crate) solution: &'static str,
    pub(crate) other_solutions: &'static str,
    pub(crate) no_solution: &'static str,
    pub(crate) no_other: &'static str,
    pub(crate) more: fn(usize) -> String,

    /// Stands before the title.
    pub(crate) score_sheet: &'static str,
    pub(crate) how_to_play: &'static str,
    pub(crate) score_dots: &'static str,
    pub(crate) score_cards: &'static str,
    pub(crate) card: &'static str,
    pub(crate) total: &'static str,

    pub(crate) deck: &'static str,
    pub(crate) print_one_side: &'static str,
    pub(crate) print_both_sides: &'static str,
}
