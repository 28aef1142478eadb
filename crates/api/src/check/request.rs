//! How an answer is to be read.

use make24_check::{Checker, Extraction};
use make24_solver::{Puzzle, parse_card};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::{HouseRules, Message, house};

/// How to read an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct CheckRequest {
    /// First find the answer in a longer text, such as a language model's reply. `true` stands for
    /// `lenient`. The strict ways, `tag` and `boxed`, also refuse card letters.
    #[serde(deserialize_with = "extraction")]
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#"boolean | "lenient" | "tag" | "boxed""#)
    )]
    pub extract: Option<Extraction>,
    /// A claim that there is no solution is correct if it is true.
    pub allow_no_solution: bool,
    /// The answer is working, and each of its steps gets a verdict.
    pub steps: bool,
    /// The answer is a search: working that may go back to any table that it has reached.
    pub trace: bool,
    /// In working, a result that is rounded or cut off to two places or more stands for its exact value.
    pub allow_rounded: bool,
    /// All up to the last such text is thinking, and a reply without it is still thinking.
    pub thinking_end: Option<String>,
    /// In the answer, J, Q and K count 10.
    pub courts_as_ten: bool,
    /// House rules to add to the puzzle's own.
    #[serde(flatten, deserialize_with = "house::read")]
    #[cfg_attr(feature = "typescript", tsify(type = "HouseRules"))]
    pub house: HouseRules,
}

builders! { CheckRequest:
    with_extract(extract: Extraction),
    with_allow_no_solution(allow_no_solution: bool),
    with_steps(steps: bool),
    with_trace(trace: bool),
    with_allow_rounded(allow_rounded: bool),
    with_thinking_end(thinking_end: &str) => thinking_end.to_owned(),
    with_courts_as_ten(courts_as_ten: bool),
}

impl CheckRequest {
    pub(super) fn is_working(&self) -> bool {
        self.steps || self.trace
    }

    /// What a reply says once it has finished thinking.
    pub(super) fn spoken<'a>(&self, reply: &'a str) -> Result<&'a str, Message> {
        match self.thinking_end.as_deref() {
            None => Ok(reply),
            Some("") => Err(Message::error(
                "bad_option",
                &"the text that ends the thinking is empty",
            )),
            Some(end) => Ok(reply.rsplit_once(end).map_or("", |(_, spoken)| spoken)),
        }
    }

    /// A strict reader knows no card letters.
    pub(super) fn checker<'a>(&self, puzzle: &'a Puzzle) -> Checker<'a> {
        let checker = Checker::new(puzzle).with_rounding(self.allow_rounded);
        match self.extract {
            Some(way) if way != Extraction::Lenient => checker.with_letters(&|_| None),
            _ if self.courts_as_ten => {
                checker.with_letters(&|letter| Some(parse_card(letter).ok()?.min(10.into())))
            }
            _ => checker,
        }
    }
}

fn extraction<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Extraction>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "extract is true, false, lenient, tag or boxed")]
    enum Given {
        Switch(bool),
        Name(String),
    }
    match Option::deserialize(deserializer)? {
        None | Some(Given::Switch(false)) => Ok(None),
        Some(Given::Switch(true)) => Ok(Some(Extraction::Lenient)),
        Some(Given::Name(name)) => name.parse().map(Some).map_err(Error::custom),
    }
}
