//! A hand given on the command line.

use std::path::Path;

use anyhow::bail;
use make24_api::{Hand, Setup, joined_cards};

use super::CourtArgs;
use crate::language::worded;
use crate::output;

#[derive(Debug, clap::Args)]
pub(crate) struct CardArgs {
    /// The cards: numbers such as 8, -3, 3/4 or 0.1(6), or the letters A T J Q K
    #[arg(value_name = "CARD", required = true)]
    cards: Vec<String>,
}

impl CardArgs {
    pub(crate) fn hand(&self) -> anyhow::Result<Hand> {
        hand(&self.cards)
    }

    pub(crate) fn counted(&self, courts: CourtArgs) -> anyhow::Result<Hand> {
        read(&self.cards, courts.courts_as_ten)
    }

    pub(crate) fn is_given(&self) -> bool {
        !self.cards.is_empty()
    }
}

pub(crate) fn hand(words: &[String]) -> anyhow::Result<Hand> {
    read(words, false)
}

fn read(words: &[String], courts_as_ten: bool) -> anyhow::Result<Hand> {
    let text = words.join(" ");
    let hand = Setup::new()
        .with_courts_as_ten(courts_as_ten)
        .read_hand(&text);
    if hand.is_err() && Path::new(&text).is_file() {
        bail!(words!("cli.not_a_hand", found = text));
    }
    joined_cards(&text)
        .into_iter()
        .map(worded)
        .for_each(output::note);
    Ok(hand?)
}
