//! `make24 unsolvable`.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::exit::Exit;
use crate::json::{self, Texts};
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

#[derive(Serialize)]
struct Line<'a> {
    cards: Texts<'a, i64>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let target = args.game.require_target()?;
    let sweep = args.deck.sweep(&args.game)?;
    let hands = args.limits.sweep("Solving", |solver| {
        args.algorithm.apply(solver).unsolvable(&sweep, &target)
    })?;
    let mut out = BufWriter::new(io::stdout().lock());
    for hand in &hands {
        if args.json {
            json::write(&mut out, &Line { cards: Texts(hand) })?;
        } else {
            writeln!(out, "{}", joined(hand, " "))?;
        }
    }
    out.flush()?;
    let (count, total) = (
        grouped(hands.len() as u64),
        counted(sweep.hand_count(), "hand"),
    );
    output::say(format_args!("{count} of {total} cannot make {target}"));
    Ok(Exit::Yes)
}
