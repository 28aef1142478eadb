//! `make24 solve`.

mod report;

use std::io::{BufWriter, Write};

use make24_solver::{Outcome, Puzzle, Solver, Undecided};

use self::report::{Findings, Report};
use crate::exit::Exit;
use crate::files::{self, InputArgs, RowWriter, Task};
use crate::options::{AlgorithmArgs, CardArgs, GameArgs, LimitArgs};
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
    if args.input.is_given() {
        let task = Solve { question, limits };
        return files::run(&args.input, args.json, &args.game, limits.threads, task);
    }
    let puzzle = args.game.puzzle(args.cards.hand()?)?;
    question.algorithm.supports(puzzle.hand().len())?;
    let findings = limits.search("Solving", |solver| question.ask(solver, &puzzle));
    let report = Report::new(&puzzle, question, &findings);
    let written = if args.json {
        json::print(&report)
    } else if findings.is_ok() {
        let mut out = BufWriter::new(output::stdout());
        report.write_in_full(&mut out).and_then(|()| out.flush())
    } else {
        Ok(())
    };
    Ok(Exit::yes_if(!findings?.solutions.is_empty()).once_written(written)?)
}

impl Question {
    fn ask(self, solver: Solver, puzzle: &Puzzle) -> Result<Findings, Undecided> {
        let solver = self.algorithm.apply(solver);
        let solutions = if self.all {
            solver.solutions(puzzle)?
        } else {
            match solver.solve(puzzle) {
                Outcome::Solved(solution) => vec![solution],
                Outcome::Unsolvable => Vec::new(),
                Outcome::Undecided(why) => return Err(why),
            }
        };
        let count = match solutions.len() {
            1 if self.count && !self.all => Some(solver.count(puzzle)?),
            count => (self.count || self.all).then_some(count),
        };
        let nearest = match solutions[..] {
            [] if self.nearest => solver.nearest(puzzle)?,
            _ => None,
        };
        Ok(Findings {
            solutions,
            count,
            nearest,
        })
    }
}

struct Solve {
    question: Question,
    limits: LimitArgs,
}

impl Task for Solve {
    fn columns(&self) -> Vec<&'static str> {
        report::columns(self.question)
    }

    fn answer(&self, puzzle: &Puzzle, _: &str, out: RowWriter) {
        if let Err(unsupported) = self.question.algorithm.supports(puzzle.hand().len()) {
            return out.refuse("unsupported", &unsupported);
        }
        let findings = self
            .limits
            .search_row(|solver| self.question.ask(solver, puzzle));
        out.write(&Report::new(puzzle, self.question, &findings));
    }
}
