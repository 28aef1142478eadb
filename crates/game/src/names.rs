//! The small types as text. `FromStr` reads both what `Display` and what serde write.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{
    Difficulty, Dots, Ending, ExerciseKind, HintLevel, ModeName, ModeNameError, Split, SplitBy,
    Suit, Technique, TraceOrder, TraceStyle,
};

/// Text that is none of a type's names. Its `Display` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write {0}")]
pub struct NameError(&'static str);

macro_rules! shown {
    ($($Type:ident::$name:ident),*) => {$(
        impl Display for $Type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.$name().fmt(f)
            }
        }
    )*};
}

macro_rules! read {
    ($($Type:ident::$name:ident, $Error:ident $(($names:literal))?;)*) => {$(
        impl FromStr for $Type {
            type Err = $Error;

            fn from_str(text: &str) -> Result<Self, $Error> {
                // A number may be written as `01` or `+1`.
                let text = text.parse().map_or(text.into(), |it: u8| it.to_string());
                let is_text = |name: &dyn Display| name.to_string().eq_ignore_ascii_case(&text);
                let found = Self::ALL.iter().find(|it| is_text(&it.$name()) || is_text(it));
                found.copied().ok_or($Error $(($names))?)
            }
        }
    )*};
}

shown! { Difficulty::name, HintLevel::number, ModeName::code, Split::name, Suit::code }
shown! { ExerciseKind::code, SplitBy::name, Technique::code, TraceOrder::name, TraceStyle::name }

read! {
    Difficulty::name, NameError("easy, medium or hard");
    Dots::count, NameError("1, 2 or 3");
    Ending::code, NameError("solved, right_call, wrong_call, gave_up, close or time_up");
    ExerciseKind::code, NameError("operators, brackets or missing-card");
    HintLevel::number, NameError("1, 2, 3 or 4");
    ModeName::code, ModeNameError;
    Split::name, NameError("train or test");
    SplitBy::name, NameError("hand or target");
    Suit::code, NameError("spades, hearts, diamonds or clubs");
    Technique::code, NameError("adding, factors, make_one, make_zero, adjust, divide_down, fraction, spare_one or work_back");
    TraceOrder::name, NameError("depth or breadth");
    TraceStyle::name, NameError("stream or steps");
}

macro_rules! stored {
    ($($Type:ty as $Stored:ty: $store:expr;)*) => {$(
        #[cfg(feature = "serde")]
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $store(*self).serialize(serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $Type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <$Stored>::deserialize(from)?.to_string().parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

stored! {
    crate::Date as String: |date: Self| date.to_string();
    Dots as u8: Self::count;
    Ending as String: Self::code;
    ExerciseKind as String: Self::code;
    HintLevel as u8: Self::number;
    crate::Language as String: Self::tag;
    ModeName as String: Self::code;
    SplitBy as String: Self::name;
    Technique as String: Self::code;
    TraceOrder as String: Self::name;
    TraceStyle as String: Self::name;
}
