//! `make24 print board`.

use anyhow::ensure;
use make24_api::Message;
use make24_game::{Board, BoardError};
use make24_print::BoardPages;

use super::Destination;
use crate::language;
use crate::options::{HouseArgs, LimitArgs, RuleArgs};

const EXAMPLES: &str = "\
Examples:
  make24 print board 4 4 4 4 -o fours.html
  make24 print board 2027 --in-order -o year.html
  make24 print board 1 2 3 4 --allow joining,powers -o board.html";

/// A sheet for making 1 to 100 from a few digits, with each square's par and a key
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// One to six digits, as 2 0 2 7 or 2027
    #[arg(value_name = "CARD", required = true)]
    digits: Vec<String>,

    /// The heading [default: 1 to 100 from the digits]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Allow no extra [default: those of --allow, or else all, as in four fours and the year game]
    #[arg(long, conflicts_with = "allow")]
    no_extras: bool,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    house: HouseArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let typed = args.digits.join(" ");
    let refusal = |error: BoardError| Message::of_board(&error, &typed);
    let board = Board::new(&typed).map_err(refusal)?;
    // In `10 4 4`, the 10 is meant as one card.
    let cards = typed.split([' ', ',']).filter(|it| !it.is_empty()).count();
    ensure!(
        cards == 1 || cards == board.digits().len(),
        refusal(BoardError::Digits)
    );

    let mut rules = args.rules.setup().rules().with_house(args.house.house());
    if !args.no_extras && rules.house().extras().next().is_none() {
        rules = rules.with_house(board.rules().house());
    }
    let engine = args.limits.engine();
    let pages = engine.search(|solver| BoardPages::new(solver, board.with_rules(rules)))?;
    let pages = args.title.iter().fold(pages, BoardPages::with_title);
    args.destination
        .write(&pages.with_language(language::chosen()))
}
