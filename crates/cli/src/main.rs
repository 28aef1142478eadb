//! Solve, check, play and print the 24 game, exactly.

// `println!` panics on a closed pipe; everything is written through `output` instead.
#![warn(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
mod language;

mod argv;
mod commands;
mod diagnostic;
mod exit;
mod files;
mod json;
mod options;
mod output;
mod progress;

use std::env;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use make24_api::Language;

use crate::commands::Command;
use crate::exit::Exit;

const EXAMPLES: &str = "\
Examples:
  make24 solve 3 3 8 8
  make24 solve A 5 5 5 --steps
  make24 check 3 3 8 8 --answer '8/(3-8/3)'
  make24 calc '0.1(6) + 1/3'
  make24 play

Exit status:
  0  yes: solved, correct, or a whole listing or file was processed
  1  no: unsolvable, a wrong answer, a dead end
  2  bad input or usage
  3  undecided: a time or memory limit, or a bound of the search, was reached";

/// Solve, check, play and print the 24 game, exactly
#[derive(Debug, Parser)]
#[command(name = "make24", bin_name = "make24", version, after_help = EXAMPLES)]
#[command(max_term_width = 100, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language of verdicts, hints, reasons, errors in the input and printed pages
    #[arg(long, global = true, value_name = "TAG", default_value_t, value_parser = language::Tags)]
    #[arg(display_order = 900)]
    language: Language,
}

// Ctrl-C keeps its default meaning. That ends any search at once, and lets a calling shell script
// see the signal and stop too, which a handler that returned an exit code would not.
fn main() -> ExitCode {
    let definition = Cli::command();
    let arguments = argv::protect_values(&definition, env::args_os().collect());
    let matches = definition.get_matches_from(arguments);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    language::choose(cli.language);
    cli.command.run().unwrap_or_else(|e| Exit::after(&e)).into()
}

#[test]
fn the_definition_is_consistent() {
    Cli::command().debug_assert();
}
