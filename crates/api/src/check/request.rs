//! How an answer is to be read.

use make24_check::Extraction;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::{HouseRules, house};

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
    /// House rules to add to the puzzle's own.
    #[serde(flatten, deserialize_with = "house::read")]
    #[cfg_attr(feature = "typescript", tsify(type = "HouseRules"))]
    pub house: HouseRules,
}

builders! { CheckRequest:
    with_extract(extract: Extraction),
    with_allow_no_solution(allow_no_solution: bool),
    with_steps(steps: bool),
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
