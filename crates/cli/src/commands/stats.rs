//! `make24 stats`.

mod chart;

use std::io::{BufWriter, Write};

use make24_api::{RankedTarget, StatsRequest};

use crate::exit::Exit;
use crate::json;
use crate::options::{DeckArgs, GameArgs, LimitArgs, TargetsArgs};
use crate::output::{self, counted};

const EXAMPLES: &str = "\
Examples:
  make24 stats
  make24 stats --top 100 --json
  make24 stats --size 5 --targets 20..30
  make24 stats --rules countdown --target 947";

/// Enough to reach 24, and few enough to fit on the screen.
const CHART_ROWS: usize = 20;

/// Rank the targets by how many hands can make them
///
/// `hands` counts each hand once. `ordered` counts each order of its cards, as dealing does, and
/// decides the rank.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Show only the first N targets [default: 20 on a terminal, otherwise all]
    #[arg(long, value_name = "N", value_parser = crate::options::positive)]
    top: Option<usize>,

    #[command(flatten)]
    targets: TargetsArgs,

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
    let mut request = StatsRequest::new();
    (request.size, request.values) = (args.deck.size, args.deck.values());
    request.targets = args.targets.request().targets;
    let reply = (args.limits.sweeping("Counting")).stats(&args.game.setup(), &request)?;
    let ranking = &reply.targets;
    let is_target = |target| ranking.iter().position(|row| row.target == target);
    let marked = args.game.target().ok().and_then(is_target);

    let draws = output::is_terminal() && !args.json;
    let default_top = if draws { CHART_ROWS } else { usize::MAX };
    let top = args.top.unwrap_or(default_top).min(ranking.len());
    let mut out = BufWriter::new(output::stdout_in_blocks());
    if draws {
        chart::draw(&mut out, ranking, top, marked, output::width())?;
    } else {
        list(&mut out, &ranking[..top], args.json)?;
    }
    out.flush()?;

    let hands = counted(reply.hand_count, "hand");
    let targets = counted(ranking.len() as u64, "target");
    let pairs = ranking.iter().map(|row| row.hands).sum();
    let pairs = counted(pairs, "solvable pair");
    let rank = marked.map(|at| format!("; {} ranks {}", ranking[at].target, ordinal(at + 1)));
    let rank = output::or_blank(rank);
    output::say(format_args!("{hands}, {targets}, {pairs}{rank}"));
    Ok(Exit::Yes)
}

fn list(out: &mut impl Write, rows: &[RankedTarget], json: bool) -> std::io::Result<()> {
    if !json {
        writeln!(out, "target\thands\tordered")?;
    }
    for row in rows {
        if json {
            json::write(out, row)?;
        } else {
            writeln!(out, "{}\t{}\t{}", row.target, row.hands, row.ordered)?;
        }
    }
    Ok(())
}

fn ordinal(number: usize) -> String {
    let suffix = match (number / 10 % 10, number % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{}{suffix}", output::grouped(number as u64))
}

#[test]
fn ordinals_are_english() {
    let words = [1, 2, 3, 4, 11, 13, 20, 22, 111, 1001].map(ordinal);
    assert_eq!(
        words.join(" "),
        "1st 2nd 3rd 4th 11th 13th 20th 22nd 111th 1,001st"
    );
}
