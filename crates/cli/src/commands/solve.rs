//! `make24 solve`.

mod report;

use std::io::{BufWriter, Write};

use make24_api::{Engine, Hand, Puzzle, SolveRequest, rounded_from};

use self::report::Report;
use crate::exit::Exit;
use crate::files::{self, InputArgs, RowWriter, Task};
use crate::options::{AlgorithmArgs, CardArgs, CourtArgs, GameArgs, HouseArgs, LimitArgs};
use crate::{json, output};

const USAGE: &str = "make24 solve [OPTIONS] <CARD>...
       make24 solve [OPTIONS] --input <FILE>";

const EXAMPLES: &str = "\
Examples:
  make24 solve 3 3 8 8
  make24 solve A 5 5 5 --steps
  make24 solve 2 4 8 10 --all
  make24 solve 1/2 -3 0.75 8 --target -2/3
  make24 solve 100 75 50 25 6 3 --rules countdown --target 952 --nearest
  make24 solve 4 4 4 4 --target 31 --allow joining,powers,roots,factorials
  make24 solve 1 1 9 9 --target 10 --in-order
  make24 solve 1 2 3 4 5 6 7 8 9 --target 100 --in-order --ops +- --allow joining --all
  make24 solve --input puzzles.csv --count --format csv";

/// Find a way to make the target, or prove that there is none
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    #[command(flatten)]
    question: Question,

    /// Write one JSON object a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    courts: CourtArgs,

    #[command(flatten)]
    house: HouseArgs,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

// What to find out about each puzzle.
#[derive(Clone, Copy, Debug, clap::Args)]
struct Question {
    /// Show each solution step by step
    #[arg(long)]
    steps: bool,

    /// List every distinct solution, simplest first
    #[arg(long)]
    all: bool,

    /// Count the distinct solutions
    #[arg(long)]
    count: bool,

    /// If the target is out of reach, show the closest value that is not
    #[arg(long)]
    nearest: bool,

    #[command(flatten)]
    algorithm: AlgorithmArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let (question, limits) = (args.question, args.limits);
    let mut request = question.request();
    request.house = args.house.house();
    request.validate()?;
    if args.input.is_given() {
        let task = Solve {
            question,
            request,
            engine: limits.for_rows(),
        };
        return files::run(
            &args.input,
            args.json,
            &args.game,
            args.courts,
            limits.threads,
            task,
        );
    }
    let puzzle = args.game.puzzle(args.cards.counted(args.courts)?)?;
    let reply = limits.showing("Solving").solve(&puzzle, &request)?;
    let written = if args.json {
        json::print(&reply)
    } else if reply.undecided.is_none() {
        let mut out = BufWriter::new(output::stdout_in_blocks());
        (Report(question, &reply).write_in_full(&mut out)).and_then(|()| out.flush())
    } else {
        Ok(())
    };
    if let (Some(false), Some((meant, _))) = (reply.solvable, rounded_from(&reply.target)) {
        output::note(words!("solve.rounded", meant = meant));
    }
    Ok(Exit::of_reply(reply.solvable, reply.undecided.as_ref()).once_written(written)?)
}

impl Question {
    fn request(self) -> SolveRequest {
        let mut request = SolveRequest::default();
        (request.all, request.count, request.nearest) = (self.all, self.count, self.nearest);
        request.algorithm = self.algorithm.algorithm;
        request
    }
}

struct Solve {
    question: Question,
    request: SolveRequest,
    engine: Engine,
}

impl Task for Solve {
    fn columns(&self) -> Vec<&'static str> {
        report::columns(self.question)
    }

    /// One solution of six cards takes about as long as handing the row to another thread.
    fn may_be_slow(&self, hand: &Hand) -> bool {
        hand.len()
            > if self.request == SolveRequest::new() {
                6
            } else {
                5
            }
    }

    fn answer(&self, puzzle: &Puzzle, _: &str, out: RowWriter) {
        match self.engine.solve(puzzle, &self.request) {
            Ok(reply) => out.write(&Report(self.question, &reply)),
            Err(error) => out.refuse(error.reason(), &error),
        }
    }
}
