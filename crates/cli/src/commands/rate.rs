//! `make24 rate`.

mod file;

use std::fmt::{self, Display};
use std::io::{self, Write};

use make24_game::{Dots, Rating, Reason, rate};
use make24_solver::{Puzzle, Rational};
use serde::Serialize;

use self::file::{Rate, Rated};
use crate::exit::Exit;
use crate::files::{self, InputArgs};
use crate::json::{self, Text, Texts};
use crate::options::{CardArgs, GameArgs, LimitArgs};
use crate::output::{self, BOLD, DIM};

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
    input: InputArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    if args.input.is_given() {
        let (threads, task) = (args.limits.threads, Rate(args.limits));
        return files::run(&args.input, args.json, &args.game, threads, task);
    }
    let puzzle = args.game.puzzle(args.cards.hand()?)?;
    let rating = args
        .limits
        .search("Rating", |solver| rate(&solver, &puzzle));
    let rated = Rated {
        puzzle: &puzzle,
        rating,
    };
    let written = match &rated.rating {
        _ if args.json => json::print(&rated),
        Ok(rating) => describe(rating),
        Err(_) => Ok(()),
    };
    Ok(Exit::yes_if(rated.rating?.solution().is_some()).once_written(written)?)
}

/// A rating as JSON.
#[derive(Debug, Serialize)]
pub(crate) struct Report<'a> {
    pub(crate) cards: Texts<'a, Rational>,
    pub(crate) target: Text<&'a Rational>,
    pub(crate) solvable: bool,
    pub(crate) difficulty: f64,
    pub(crate) dots: u8,
    pub(crate) calibrated: bool,
    pub(crate) reasons: Vec<ReasonReport<'a>>,
}

#[derive(Debug, Serialize)]
pub(crate) struct ReasonReport<'a> {
    pub(crate) reason: &'static str,
    pub(crate) message: Text<&'a Reason>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, rating: &'a Rating) -> Self {
        let reason = |reason: &'a Reason| ReasonReport {
            reason: reason.code(),
            message: Text(reason),
        };
        Self {
            cards: Texts(puzzle.hand()),
            target: Text(puzzle.target()),
            solvable: rating.solution().is_some(),
            difficulty: rating.difficulty(),
            dots: rating.dots().count(),
            calibrated: rating.is_calibrated(),
            reasons: rating.reasons().iter().map(reason).collect(),
        }
    }
}

/// A rating on one line, without its reasons.
pub(crate) fn summary(rating: &Rating) -> impl Display {
    let word = match rating.dots() {
        _ if rating.solution().is_none() => "unsolvable",
        Dots::One => "easy",
        Dots::Two => "medium",
        Dots::Three => "hard",
    };
    let (dots, difficulty) = (rating.dots(), rating.difficulty());
    fmt::from_fn(move |f| write!(f, "{dots} {word}, difficulty {difficulty:.1} of 100"))
}

fn describe(rating: &Rating) -> io::Result<()> {
    let mut out = output::stdout();
    writeln!(out, "{BOLD}{}{BOLD:#}", summary(rating))?;
    for reason in rating.reasons() {
        writeln!(out, "  - {reason}")?;
    }
    if rating.solution().is_some() && !rating.is_calibrated() {
        let caveat = "This is an estimate: only the classic game is calibrated against players.";
        writeln!(out, "{DIM}{caveat}{DIM:#}")?;
    }
    Ok(())
}
