//! `make24 hint`.

use std::io::{self, Write};

use make24_api::{GivenHint, HintRequest, Message, Puzzle};
use make24_game::{Hint, HintLevel, Style};
use serde_json::json;

use crate::diagnostic::diagnostic;
use crate::exit::Exit;
use crate::json;
use crate::language::worded;
use crate::options::{CardArgs, CourtArgs, GameArgs, LimitArgs};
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
    courts: CourtArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let puzzle = args.game.puzzle(args.cards.counted(args.courts)?)?;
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
        Some(given) => describe(given, given.table.len() < puzzle.hand().len()),
        None => Ok(()),
    };
    Ok(Exit::of_reply(reply.solvable, reply.undecided.as_ref()).once_written(written)?)
}

/// Writes a hint, a whole solution with each step on its own line.
pub(super) fn write_hint(out: &mut impl Write, hint: &Hint) -> io::Result<()> {
    let Hint::Solution { steps, expression } = hint else {
        return writeln!(out, "{BOLD}{}{BOLD:#}", worded(hint));
    };
    for step in steps {
        writeln!(out, "{}", step.display(Style::School))?;
    }
    writeln!(
        out,
        "{}{BOLD}{}{BOLD:#}",
        output::label(anstyle::Style::new(), "table.one_line"),
        expression.display(Style::School)
    )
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
    write_hint(&mut out, hint)?;
    let has_more = matches!(
        hint,
        Hint::Solvable { .. } | Hint::LastStep(_) | Hint::FirstStep(_)
    );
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
