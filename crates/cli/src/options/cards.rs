//! A hand given on the command line.

use std::path::Path;

use anyhow::bail;
use make24_solver::{Hand, parse_card};

use crate::output;

#[derive(Debug, clap::Args)]
pub(crate) struct CardArgs {
    /// The cards: numbers such as 8, -3, 3/4 or 0.1(6), or the letters A T J Q K
    #[arg(value_name = "CARD", required = true)]
    cards: Vec<String>,
}

impl CardArgs {
    pub(crate) fn hand(&self) -> anyhow::Result<Hand> {
        let text = self.cards.join(" ");
        match (text.parse::<Hand>(), spaced_out(&text)) {
            (Ok(hand), Some(meant)) => {
                let count = meant.len();
                output::note(format_args!(
                    "{hand} is one card; for {count} cards, put spaces between them: {}",
                    meant.join(" ")
                ));
                Ok(hand)
            }
            (Err(_), _) if Path::new(&text).is_file() => {
                bail!("`{text}` is a file, not a hand; solve, check and rate read one with --input")
            }
            // One comma among spaces is more likely a decimal comma than a separator.
            (Err(error), Some(_)) if text.matches(',').count() == 1 => {
                bail!("{error}; write decimals with a point, and put spaces between cards")
            }
            (Err(error), Some(meant)) => {
                bail!("{error}; put spaces between cards: {}", meant.join(" "))
            }
            (hand, None) => Ok(hand?),
        }
    }
}

/// The cards that were probably meant by `1346`, `A2QQ` or `3,3,8,8`.
pub(crate) fn spaced_out(text: &str) -> Option<Vec<&str>> {
    let is_comma = |c| matches!(c, ',' | ';' | '，' | '、');
    let mut cards = Vec::new();
    if text.contains(is_comma) {
        cards.extend(text.split(is_comma).flat_map(str::split_whitespace));
    } else if text.len() <= 8 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        let mut rest = text;
        while !rest.is_empty() {
            let is_ten = text.len() > 4 && rest.starts_with("10");
            let (card, tail) = rest.split_at(if is_ten { 2 } else { 1 });
            cards.push(card);
            rest = tail;
        }
    }
    let is_hand = (3..=Hand::MAX_CARDS).contains(&cards.len());
    (is_hand && cards.iter().all(|card| parse_card(card).is_ok())).then_some(cards)
}
