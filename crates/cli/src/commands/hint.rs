//! `make24 hint`.

use std::io::{self, Write};

use make24_expr::{Expr, Step, Style};
use make24_game::{Hint, HintLevel, MoveError, Pile, Position, hint};
use make24_solver::{Rational, Solver};
use serde::Serialize;

use crate::diagnostic::Diagnostic;
use crate::exit::{Exit, Unanswered};
use crate::json::{self, Text, Texts};
use crate::options::{CardArgs, GameArgs, LimitArgs};
use crate::output::{self, BOLD, DIM};

const EXAMPLES: &str = "\
Examples:
  make24 hint 3 3 8 8
  make24 hint 3 3 8 8 --level 2
  make24 hint 3 3 8 8 --after 8/3 --level 3
  make24 hint 3 3 8 8 --after '8*3'";

/// Give a hint, from the start or from the middle
///
/// The exit status is 0 while the target can still be made, and 1 at a dead end.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    /// 1: whether it can be done; 2: the last step; 3: the first step; 4: the solution
    #[arg(long, short, value_name = "N", default_value = "1", value_parser = level)]
    level: HintLevel,

    /// Cards already combined, such as 8/3; repeat it for later steps
    #[arg(long, value_name = "EXPR")]
    after: Vec<String>,

    /// Write a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut position = Position::new(args.game.puzzle(args.cards.hand()?)?);
    for text in &args.after {
        position = match position.after(text) {
            Ok(next) => next,
            Err(error) => {
                refuse(&position, text, &error);
                return Ok(Exit::BadInput);
            }
        };
    }
    let search = |solver: Solver| hint(&solver, &position, args.level);
    let hint = args.limits.search("Thinking", search);
    let written = match &hint {
        Ok(hint) if args.json => json::print(&Report::new(&position, args.level, hint)),
        Ok(hint) => describe(&position, args.level, hint),
        Err(why) if args.json => json::print(&Unanswered::new(position.puzzle(), why)),
        Err(_) => Ok(()),
    };
    Ok(Exit::yes_if(hint?.is_on_the_way()).once_written(written)?)
}

/// Writes a hint, a whole solution with each step on its own line.
pub(super) fn write_hint(out: &mut impl Write, hint: &Hint) -> io::Result<()> {
    let Hint::Solution { steps, expression } = hint else {
        return writeln!(out, "{BOLD}{hint}{BOLD:#}");
    };
    for step in steps {
        writeln!(out, "{}", step.display(Style::School))?;
    }
    writeln!(
        out,
        "In one line: {BOLD}{}{BOLD:#}",
        expression.display(Style::School)
    )
}

fn describe(position: &Position, level: HintLevel, hint: &Hint) -> io::Result<()> {
    let mut out = output::stdout();
    if position.steps().len() > 0 {
        writeln!(out, "{DIM}On the table: {}{DIM:#}", table(position))?;
    }
    write_hint(&mut out, hint)?;
    let has_more = matches!(
        hint,
        Hint::Solvable { .. } | Hint::LastStep(_) | Hint::FirstStep(_)
    );
    if has_more && output::is_terminal() {
        writeln!(
            out,
            "{DIM}For more, use --level {}.{DIM:#}",
            level.number() + 1
        )?;
    }
    Ok(())
}

fn refuse(position: &Position, text: &str, error: &MoveError) {
    output::error(format_args!("cannot take the step in --after: {error}"));
    if let MoveError::Mistake(mistake) = error {
        // With standard error gone there is nowhere left to complain.
        let _ = write!(
            output::stderr(),
            "{}",
            Diagnostic::of_mistake(text, mistake)
        );
    }
    output::note(format_args!("on the table: {}", table(position)));
}

fn table(position: &Position) -> String {
    let numbers: Vec<_> = position
        .piles()
        .iter()
        .map(|it| it.value().to_string())
        .collect();
    numbers.join(" ")
}

fn level(text: &str) -> Result<HintLevel, &'static str> {
    let level = text.parse().ok().and_then(HintLevel::new);
    level.ok_or("write 1, 2, 3 or 4")
}

#[derive(Debug, Serialize)]
struct Report<'a> {
    cards: Texts<'a, Rational>,
    target: Text<&'a Rational>,
    table: Vec<Text<&'a Rational>>,
    level: u8,
    solvable: bool,
    hint: &'static str,
    message: Text<&'a Hint>,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Details<'a> {
    Outlook {
        needs_fraction: bool,
    },
    Step {
        step: Text<&'a Step>,
    },
    Solution {
        steps: Texts<'a, Step>,
        expression: Text<&'a Expr>,
    },
    DeadEnd {
        take_back: Text<&'a Step>,
        undos: usize,
    },
}

impl<'a> Report<'a> {
    fn new(position: &'a Position, level: HintLevel, hint: &'a Hint) -> Self {
        let details = match hint {
            &Hint::Solvable { needs_fraction } => Some(Details::Outlook { needs_fraction }),
            Hint::LastStep(step) | Hint::FirstStep(step) => {
                Some(Details::Step { step: Text(step) })
            }
            Hint::Solution { steps, expression } => Some(Details::Solution {
                steps: Texts(steps),
                expression: Text(expression),
            }),
            Hint::DeadEnd { take_back, undos } => Some(Details::DeadEnd {
                take_back: Text(take_back),
                undos: *undos,
            }),
            _ => None,
        };
        Self {
            cards: Texts(position.puzzle().hand()),
            target: Text(position.puzzle().target()),
            table: position.piles().iter().map(Pile::value).map(Text).collect(),
            level: level.number(),
            solvable: hint.is_on_the_way(),
            hint: hint.code(),
            message: Text(hint),
            details,
        }
    }
}
