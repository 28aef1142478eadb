//! `make24 targets`.

mod map;

use std::io::{BufWriter, Write};

use make24_solver::Rational;
use serde::Serialize;

use crate::exit::Exit;
use crate::json::{self, Text};
use crate::options::{CardArgs, LimitArgs, RuleArgs, TargetsArgs};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  make24 targets 3 3 8 8
  make24 targets 4 4 4 4 --targets -20..20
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
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Line<'a> {
    target: Text<&'a Rational>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let (hand, rules, preset) = (args.cards.hand()?, args.rules.rules(), args.rules.preset());
    let targets = args.targets.targets(preset)?;
    let reached = args
        .limits
        .search("Searching", |solver| solver.targets(&hand, rules, &targets))?;
    let mut out = BufWriter::new(output::stdout());
    if args.json {
        for target in reached.iter().map(Text) {
            json::write(&mut out, &Line { target })?;
        }
    } else if output::is_terminal() {
        map::draw(
            &mut out,
            &reached,
            args.targets.range(preset),
            output::width(),
        )?;
    } else {
        for target in &reached {
            writeln!(out, "{target}")?;
        }
    }
    out.flush()?;
    Ok(Exit::Yes)
}
