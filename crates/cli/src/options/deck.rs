//! What the hands of a sweep are made of.

use std::ops::RangeInclusive;

use clap::builder::RangedU64ValueParser;
use make24_api::Hand;

const HEADING: &str = "Hands";

#[derive(Debug, clap::Args)]
pub(crate) struct DeckArgs {
    /// The number of cards in a hand [default: 4, or the preset's]
    #[arg(long, value_name = "N", help_heading = HEADING)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Hand::MAX_CARDS as u64))]
    pub(crate) size: Option<usize>,

    /// The values of the cards, both ends included [default: 1..13, or the preset's]
    #[arg(long, value_name = "A..B", value_parser = super::range, help_heading = HEADING)]
    values: Option<RangeInclusive<i64>>,
}

impl DeckArgs {
    pub(crate) fn values(&self) -> Option<(i64, i64)> {
        self.values.clone().map(RangeInclusive::into_inner)
    }
}
