//! `make24 hint`.

use std::io::{self, Write};

use make24_api::{GivenHint, HintRequest, Message, Puzzle};
use make24_game::{Hint, HintLevel, Style};
use serde_json::json;

use crate::diagnostic::diagnostic;
use crate::exit::Exit;
use crate::json;
use crate::language::worded;
use crate::options::{CardArgs, CourtArgs, GameArgs, HouseArgs, LimitArgs};
use crate::output::{self, BOLD, DIM};

const EXAMPLES: &str = "\
Examples:
  make24 hint 3 3 8 8
  make24 hint 3 3 8 8 --level 2
  make24 hint 3 3 8 8 --after 8/3 --level 3
  make24 hint 3 3 8 8 --after '8*3'
  make24 hint 1 1 2 5 --allow powers --level 4";

/// Give a hint, from the start or from the middle
///
/// The exit status is 0 while the target can still be made, 1 at a dead end, and 3 if that is undecided.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    /// 1: whether it can be done; 2: the last step; 3: the first step; 4: the solution
    #[arg(long, short, value_name = "N", default_value = "1")]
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
    house: HouseArgs,

    #[command(flatten)]
    courts: CourtArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let puzzle = args.game.puzzle(args.cards.counted(args.courts)?)?;
    let puzzle = puzzle.with_house(args.house.house());
    let request = (HintRequest::new().with_level(args.level))
        .with_after(&args.after)
        .with_courts_as_ten(args.courts.courts_as_ten);
    let reply = args.limits.showing("Thinking").hint(&puzzle, &request);
    let reply = match reply {
        Ok(reply) => reply,
        Err(error) => return Ok(Exit::BadInput.once_written(refuse(args.json, &puzzle, &error))?),
    };
    let written = match &reply.given {
        _ if args.json => json::print(&reply),
        Some(given) => describe(given, !args.after.is_empty()),
        None => Ok(()),
    };
    Ok(Exit::of_reply(reply.solvable, reply.undecided.as_ref()).once_written(written)?)
}

/// The lines of a hint: a whole solution has each step on its own.
pub(super) fn hint_lines(hint: &Hint) -> Vec<String> {
    let Some(formula) = hint.formula() else {
        return vec![format!("{BOLD}{}{BOLD:#}", worded(hint))];
    };
    let label = output::label(anstyle::Style::new(), "table.one_line");
    let last = format!("{label}{BOLD}{}{BOLD:#}", formula.display(Style::School));
    let steps = hint.steps().into_iter();
    steps
        .map(|it| it.display(Style::School).to_string())
        .chain([last])
        .collect()
}

fn describe(given: &GivenHint, has_steps: bool) -> io::Result<()> {
    let (mut out, hint) = (output::stdout(), &given.hint);
    if has_steps {
        writeln!(
            out,
            "{DIM}{}{DIM:#}",
            words!("table.numbers", numbers = output::joined(&given.table, " "))
        )?;
    }
    for line in given.idea.iter().chain(&hint_lines(hint)) {
        writeln!(out, "{line}")?;
    }
    let has_more = hint.is_on_the_way() && given.level < 4 && *hint != Hint::Solved;
    if has_more && output::is_terminal() {
        writeln!(
            out,
            "{DIM}{}{DIM:#}",
            words!("table.more", next = given.level + 1)
        )?;
    }
    Ok(())
}

/// Says why a step of `--after` cannot be taken.
pub(super) fn refuse(as_json: bool, puzzle: &Puzzle, error: &Message) -> io::Result<()> {
    let table: Vec<_> = error.arg("table").unwrap_or_default().lines().collect();
    if as_json {
        let (after, span) = error.place().unzip();
        return json::print(&json!({
            "cards": puzzle.hand(), "target": puzzle.target(), "table": table,
            "error": error.to_string(), "reason": error.reason(), "suggestions": error.suggestions(),
            "after": after, "span": span.map(|span| [span.start, span.end]),
        }));
    }
    output::error(words!("table.bad_step", why = error));
    write!(output::stderr(), "{}", diagnostic(error))?;
    output::note(words!("table.note", numbers = table.join(" ")));
    Ok(())
}
