//! What the hands of a sweep are made of.

use std::ops::RangeInclusive;

use clap::builder::RangedU64ValueParser;
use make24_solver::{Deck, Hand, Sweep};

use super::GameArgs;

const HEADING: &str = "Hands";

#[derive(Debug, clap::Args)]
pub(crate) struct DeckArgs {
    /// The number of cards in a hand [default: 4, or the preset's]
    #[arg(long, value_name = "N", help_heading = HEADING)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Hand::MAX_CARDS as u64))]
    size: Option<usize>,

    /// The values of the cards, both ends included [default: 1..13, or the preset's]
    #[arg(long, value_name = "A..B", value_parser = super::range, help_heading = HEADING)]
    values: Option<RangeInclusive<i64>>,
}

impl DeckArgs {
    /// Every hand of the game.
    pub(crate) fn sweep(&self, game: &GameArgs) -> anyhow::Result<Sweep> {
        let setup = game.setup();
        let deck = (self.values.clone()).map_or_else(|| setup.preset.deck(), Deck::range);
        let size = self.size.unwrap_or(setup.preset.size());
        Ok(Sweep::new(deck, size)?.with_rules(setup.rules()))
    }
}
