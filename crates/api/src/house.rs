//! House rules, as a request gives them.

use make24_extras::{Extra, HouseRules};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// What differs from the standard game. Solving, checking and listing targets heed it.
///
/// ```
/// use make24_api::{Extra, House};
///
/// let house: House = serde_json::from_str(r#"{"allow": ["powers", "roots"], "in_order": true}"#)?;
/// assert!(house.rules().allows(Extra::Roots) && house.rules().is_in_order());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct House {
    /// What may be used beside the four operators: a list of names, or one text with commas.
    #[serde(deserialize_with = "extras")]
    #[cfg_attr(
        feature = "typescript",
        tsify(
            type = r#"("joining" | "decimals" | "signs" | "powers" | "roots" | "factorials")[] | string"#
        )
    )]
    pub allow: Vec<Extra>,
    /// Whether the cards must be written in the order given.
    pub in_order: bool,
}

impl House {
    /// The same, as the library takes it.
    pub fn rules(&self) -> HouseRules {
        HouseRules::from_iter(self.allow.iter().copied()).with_in_order(self.in_order)
    }
}

fn extras<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Extra>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "`allow` is a list of names, such as powers")]
    enum Given {
        Text(String),
        List(Vec<String>),
    }
    let text = match Option::deserialize(deserializer)? {
        None => String::new(),
        Some(Given::Text(text)) => text,
        Some(Given::List(names)) => names.join(","),
    };
    let rules: HouseRules = text.parse().map_err(Error::custom)?;
    Ok(rules.extras().collect())
}
