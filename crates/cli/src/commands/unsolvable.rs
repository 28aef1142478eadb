//! `make24 unsolvable`.

use std::io::{self, BufWriter, Write};

use make24_api::Hand;
use serde_json::json;

use crate::exit::Exit;
use crate::json;
use crate::options::{AlgorithmArgs, DeckArgs, GameArgs, LimitArgs};
use crate::output::{self, counted, grouped, joined};

const EXAMPLES: &str = "\
Examples:
  make24 unsolvable
  make24 unsolvable --values 1..10
  make24 unsolvable --size 6
  make24 unsolvable --rules ten --no-fractions --json";

/// List every hand that cannot make the target
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    algorithm: AlgorithmArgs,

    /// Write one JSON object a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    deck: DeckArgs,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let target = args.game.target()?;
    let sweep = args.deck.sweep(&args.game)?;
    let hands = args.limits.sweeping("Solving").search(|solver| {
        let solver = (args.algorithm.algorithm).map_or(*solver, |it| solver.with_algorithm(it));
        solver.unsolvable(&sweep, &target)
    })?;
    let mut out = BufWriter::new(io::stdout().lock());
    for hand in &hands {
        if args.json {
            let cards = Hand::new(hand.iter().copied())?;
            json::write(&mut out, &json!({ "cards": cards }))?;
        } else {
            writeln!(out, "{}", joined(hand, " "))?;
        }
    }
    out.flush()?;
    let count = grouped(hands.len() as u64);
    let total = counted(sweep.hand_count(), "hand");
    output::say(format_args!("{count} of {total} cannot make {target}"));
    Ok(Exit::Yes)
}
