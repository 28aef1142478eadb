//! `make24 rate`.

use std::fmt::{self, Display};
use std::io::{self, Write};

use make24_api::{Engine, Hand, HouseRules, Puzzle, RateReply};
use make24_game::Dots;
use serde::Serialize;

use crate::exit::Exit;
use crate::files::{self, InputArgs, RowResult, RowWriter, Status, Task};
use crate::options::{CardArgs, CourtArgs, GameArgs, HouseArgs, LimitArgs};
use crate::output::{self, BOLD, DIM, or_blank};
use crate::{json, language};

const USAGE: &str = "make24 rate [OPTIONS] <CARD>...
       make24 rate [OPTIONS] --input <FILE>";

const EXAMPLES: &str = "\
Examples:
  make24 rate 3 3 8 8
  make24 rate A 2 Q Q --json
  make24 rate 25 50 75 100 3 6 --rules countdown --target 952
  make24 rate --input puzzles.csv --format csv";

/// Say how hard people find a puzzle
///
/// The difficulty runs from 0 to 100, and estimates the percentage of classic hands that people
/// solve faster. Each third of that scale is one dot.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    /// Write a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    house: HouseArgs,

    #[command(flatten)]
    courts: CourtArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    if args.input.is_given() {
        let (threads, task) = (
            args.limits.threads,
            Rate(args.limits.for_rows(), args.house.house()),
        );
        return files::run(
            &args.input,
            args.json,
            &args.game,
            args.courts,
            threads,
            task,
        );
    }
    let puzzle = args.game.puzzle(args.cards.counted(args.courts)?)?;
    let puzzle = puzzle.with_house(args.house.house());
    let reply = args.limits.showing("Rating").rate(&puzzle);
    let written = match reply.undecided {
        _ if args.json => json::print(&reply),
        None => describe(&reply),
        Some(_) => Ok(()),
    };
    Ok(Exit::of_reply(reply.solvable, reply.undecided.as_ref()).once_written(written)?)
}

fn describe(reply: &RateReply) -> io::Result<()> {
    let mut out = output::stdout();
    writeln!(out, "{BOLD}{}{BOLD:#}", Report(reply))?;
    for reason in &reply.reasons {
        writeln!(out, "  - {reason}")?;
    }
    if !reply.techniques.is_empty() {
        let titles = reply
            .techniques
            .iter()
            .map(|it| it.title(language::chosen()));
        let titles = output::joined(titles, "\n");
        writeln!(out, "{}", words!("rate.techniques", titles = titles))?;
    }
    if let Some(share) = reply
        .solvable_first_moves
        .filter(|_| reply.solvable == Some(true))
    {
        let percent = format_args!("{:.0}", share * 100.0);
        writeln!(out, "{}", words!("rate.first_moves", percent = percent))?;
    }
    if reply.solvable == Some(true) && reply.calibrated == Some(false) {
        writeln!(out, "{DIM}{}{DIM:#}", words!("rate.estimate"))?;
    }
    Ok(())
}

struct Rate(Engine, HouseRules);

impl Task for Rate {
    fn columns(&self) -> Vec<&'static str> {
        vec!["solvable", "difficulty", "dots", "calibrated", "reason"]
    }

    fn may_be_slow(&self, hand: &Hand) -> bool {
        hand.len() > 4 || !self.1.is_standard()
    }

    fn answer(&self, puzzle: &Puzzle, _: &str, out: RowWriter) {
        out.write(&Report(&self.0.rate(&puzzle.clone().with_house(self.1))));
    }
}

/// A rating on one line, without its reasons.
struct Report<'a>(&'a RateReply);

impl Report<'_> {
    fn grade(&self) -> &'static str {
        match (self.0.solvable, self.0.dots) {
            (Some(false), _) => "unsolvable",
            (_, Some(1)) => "easy",
            (_, Some(2)) => "medium",
            _ => "hard",
        }
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.dots.and_then(Dots::new).zip(self.0.difficulty) {
            Some((dots, score)) => {
                let score = format_args!("{score:.1}");
                words!(
                    "rate.line",
                    dots = dots,
                    grade = self.grade(),
                    score = score
                )
                .fmt(f)
            }
            None => words!("cli.undecided", limit = or_blank(self.0.undecided.as_ref())).fmt(f),
        }
    }
}

impl RowResult for Report<'_> {
    fn reply(&self) -> &impl Serialize {
        self.0
    }

    fn status(&self) -> Status {
        match (&self.0.undecided, self.0.solvable) {
            (Some(limit), _) => Status::undecided(limit),
            (_, Some(false)) => Status::new("unsolvable"),
            _ => Status::new("rated").with_reason(self.grade()),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn Display])) {
        write(&[
            &or_blank(self.0.solvable),
            &or_blank(self.0.difficulty),
            &or_blank(self.0.dots),
            &or_blank(self.0.calibrated),
            &or_blank(self.0.undecided.as_ref().map(|limit| limit.reason)),
        ]);
    }
}
