//! The prompt, with line editing and history.

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::Calculator;
use crate::exit::Exit;
use crate::output::{self, DIM};

const GREETING: &str =
    "Exact arithmetic. `ans` is the last result, `help` shows more, Ctrl-D leaves.";

const HELP: &str = "\
  8 / (3 - 8/3)       + - * / or × ÷, with ( ) [ ] { }, or LaTeX
  2/15 or 2|15        a fraction; with the bar it stays one number
  1 2/15 or 1&2|15    a mixed number
  1.1(3) or 1.13#1    a repeating decimal
  2^3, sqrt(2), 4!    a power, a root and a factorial
  3/7 < 0.43          a comparison, with < > = <= >= !=
  ans * 2             the last result
  quit                leaves; the up arrow brings back earlier lines";

pub(super) fn run(calculator: &mut Calculator<'_>) -> anyhow::Result<Exit> {
    let mut editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build())?;
    output::say(format_args!("{DIM}{GREETING}{DIM:#}"));
    loop {
        let entry = match editor.readline("> ") {
            Ok(entry) => entry,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(Exit::Yes),
            Err(error) => return Err(error.into()),
        };
        // A paste may hold several lines.
        for line in entry.lines() {
            match line.trim() {
                "" => {}
                "quit" | "exit" | "q" => return Ok(Exit::Yes),
                "help" | "?" => output::say(format_args!("  {HELP}")),
                _ => drop(calculator.respond(line, None)?),
            }
        }
    }
}
