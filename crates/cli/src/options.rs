//! The arguments that several commands share, each group with the methods that resolve it.

mod algorithm;
mod cards;
mod courts;
mod deck;
mod game;
mod house;
mod limits;
mod targets;

use std::error::Error;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(crate) use self::algorithm::AlgorithmArgs;
pub(crate) use self::cards::{CardArgs, hand};
pub(crate) use self::courts::CourtArgs;
pub(crate) use self::deck::DeckArgs;
pub(crate) use self::game::{GameArgs, RuleArgs};
pub(crate) use self::house::HouseArgs;
pub(crate) use self::limits::{LimitArgs, ThreadArgs, positive};
pub(crate) use self::targets::TargetsArgs;

/// Reads `A..B`, with both ends included, or a single whole number.
pub(crate) fn range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str| {
        let usage = "write whole numbers of up to 18 digits, as in 1..13";
        text.trim().parse::<i64>().map_err(|_| usage)
    };
    let (low, high) = (end(low)?, end(high.trim_start_matches('='))?);
    if low > high {
        return Err(format!("the range is empty; write {high}..{low}"));
    }
    Ok(low..=high)
}

/// Reads one of a library's names, which help and completions then list.
pub(crate) fn one_of<T>(
    names: impl Iterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
