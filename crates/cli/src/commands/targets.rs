//! `make24 targets`.

mod map;

use std::io::{BufWriter, Write};

use crate::exit::Exit;
use crate::json;
use crate::options::{CardArgs, HouseArgs, LimitArgs, RuleArgs, TargetsArgs};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  make24 targets 3 3 8 8
  make24 targets 4 4 4 4 --targets -20..20
  make24 targets 4 4 4 4 --targets 0..100 --allow joining,powers,roots,factorials
  make24 targets 100 75 50 25 6 3 --rules countdown";

/// Show the whole numbers that a hand can make
///
/// On a terminal they are drawn as a map; otherwise they are listed one a line, ascending.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    #[command(flatten)]
    targets: TargetsArgs,

    /// Write one JSON object a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    house: HouseArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let (hand, setup, mut request) = (
        args.cards.hand()?,
        args.rules.setup(),
        args.targets.request(),
    );
    request.house = args.house.house();
    let (reached, bounds) =
        (args.limits.showing("Searching")).targets_and_bounds(&hand, &setup, &request)?;
    let mut out = BufWriter::new(output::stdout());
    if args.json {
        for reply in &reached {
            json::write(&mut out, reply)?;
        }
    } else if output::is_terminal() {
        let reached: Vec<_> = reached.into_iter().map(|reply| reply.target).collect();
        map::draw(
            &mut out,
            &reached,
            request.range(setup.preset),
            bounds.is_none(),
            output::width(),
        )?;
    } else {
        for reply in &reached {
            writeln!(out, "{}", reply.target)?;
        }
    }
    out.flush()?;
    if let Some(note) = bounds {
        output::note(note);
    }
    Ok(Exit::Yes)
}
