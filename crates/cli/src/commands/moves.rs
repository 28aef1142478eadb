//! `make24 moves`.

use std::io::{self, BufWriter, Write};

use make24_api::{MovesReply, MovesRequest};

use super::hint::refuse;
use crate::exit::Exit;
use crate::json;
use crate::options::{CardArgs, CourtArgs, GameArgs, HouseArgs, LimitArgs};
use crate::output::{self, DIM, GOOD, joined};

const EXAMPLES: &str = "\
Examples:
  make24 moves 4 7 8 8
  make24 moves 3 3 8 8 --after 8/3
  make24 moves 25 4 7 --target 107 --rules countdown --json";

/// List each legal step, what it leaves, and whether the target is still in reach
///
/// The exit status is 0 while the target can still be made, and 1 at a dead end.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    /// Cards already combined, such as 8/3; repeat it for later steps
    #[arg(long, value_name = "STEP")]
    after: Vec<String>,

    /// Write a JSON object for each move
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    courts: CourtArgs,

    #[command(flatten)]
    house: HouseArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let puzzle = args.game.puzzle(args.cards.counted(args.courts)?)?;
    let puzzle = puzzle.with_house(args.house.house());
    let request = MovesRequest::new()
        .with_after(&args.after)
        .with_courts_as_ten(args.courts.courts_as_ten);
    let reply = match args.limits.showing("Searching").moves(&puzzle, &request) {
        Ok(reply) => reply,
        Err(error) => return Ok(Exit::BadInput.once_written(refuse(args.json, &puzzle, &error))?),
    };
    let mut out = BufWriter::new(output::stdout_in_blocks());
    let written = match args.json {
        true => reply
            .moves
            .iter()
            .try_for_each(|step| json::write(&mut out, step)),
        false => describe(&mut out, &reply),
    };
    let written = written.and_then(|()| out.flush());
    if let (Some(_), Some(limit)) = (reply.solvable, &reply.undecided) {
        output::note(words!("moves.some_undecided", limit = limit));
    }
    let limit = reply
        .undecided
        .as_ref()
        .filter(|_| reply.solvable.is_none());
    Ok(Exit::of_reply(reply.solvable, limit).once_written(written)?)
}

/// A line for each move, those that keep the target in reach first.
fn describe(out: &mut impl Write, reply: &MovesReply) -> io::Result<()> {
    let lines = reply.moves.iter().map(|it| {
        (
            it.solvable,
            it.step.to_string(),
            joined(&it.left, " ").to_string(),
        )
    });
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_key(|(solvable, ..)| (*solvable != Some(true), solvable.is_some()));
    let widths = lines.iter().map(|(_, step, left)| (step.len(), left.len()));
    let (steps, lefts) = widths.fold((0, 0), |(a, b), (step, left)| (step.max(a), left.max(b)));
    for (solvable, step, left) in &lines {
        let (style, outlook) = match solvable {
            Some(true) => (GOOD, "moves.in_reach"),
            Some(false) => (DIM, "moves.dead_end"),
            None => (DIM, "moves.undecided"),
        };
        let (left, outlook) = (
            words!("check.leaves", left = format!("{left:lefts$}")),
            words!(outlook),
        );
        writeln!(out, "{step:steps$}  {left}  {style}{outlook}{style:#}")?;
    }
    match lines.is_empty() {
        true => writeln!(
            out,
            "{}",
            words!("moves.none", numbers = joined(&reply.table, " "))
        ),
        false => Ok(()),
    }
}
