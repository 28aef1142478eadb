//! A hand is stored as a list of numbers, and whatever has a name as that name.

use serde::de::{Deserialize, Deserializer, Error};
use serde::{Serialize, Serializer};

use crate::{Algorithm, Extra, Hand, HouseRules, Operators, Preset, Rational};

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<Rational>::deserialize(deserializer)?).map_err(Error::custom)
    }
}

macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }
    )*};
}

stored_as_text!(Algorithm, Extra, Operators, Preset);

/// House rules as they are stored.
#[derive(Default, Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    allow: Vec<Extra>,
    in_order: bool,
}

impl Serialize for HouseRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (allow, in_order) = (self.extras().collect(), self.is_in_order());
        Keys { allow, in_order }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for HouseRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Keys { allow, in_order } = Keys::deserialize(deserializer)?;
        Ok(Self::from_iter(allow).with_in_order(in_order))
    }
}

pub(crate) fn is_standard(house: &HouseRules) -> bool {
    house.is_standard()
}
