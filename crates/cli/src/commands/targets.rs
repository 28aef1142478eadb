//! `make24 targets`.

mod map;

use std::io::{BufWriter, Write};

use serde_json::json;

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
    let (hand, setup) = (args.cards.hand()?, args.rules.setup());
    let request = args.targets.request().with_house(args.house.house());
    let reply = (args.limits.showing("Searching")).targets(&hand, &setup, &request)?;
    let mut out = BufWriter::new(output::stdout_in_blocks());
    if args.json {
        for target in &reply.targets {
            json::write(&mut out, &json!({ "target": target }))?;
        }
    } else if output::is_terminal() {
        let (range, is_complete) = (request.range(setup.preset), reply.undecided.is_none());
        map::draw(
            &mut out,
            &reply.targets,
            range,
            is_complete,
            output::width(),
        )?;
    } else {
        for target in &reply.targets {
            writeln!(out, "{target}")?;
        }
    }
    out.flush()?;
    if let Some(note) = reply.undecided {
        output::note(note);
    }
    Ok(Exit::Yes)
}
