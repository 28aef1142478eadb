//! `make24 unsolvable`.

use std::io::{self, BufWriter, Write};

use make24_api::UnsolvableRequest;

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
    let mut request = UnsolvableRequest::new();
    (request.size, request.values) = (args.deck.size, args.deck.values());
    request.algorithm = args.algorithm.algorithm;
    let reply = (args.limits.sweeping("Solving")).unsolvable(&args.game.setup(), &request)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for hand in &reply.hands {
        if args.json {
            json::write(&mut out, hand)?;
        } else {
            writeln!(out, "{}", joined(&hand.cards, " "))?;
        }
    }
    out.flush()?;
    let count = grouped(reply.hands.len() as u64);
    let total = counted(reply.hand_count, "hand");
    output::say(format_args!("{count} of {total} cannot make {target}"));
    Ok(Exit::Yes)
}
