//! How the program ends.

use std::io;
use std::process::ExitCode;

use make24_solver::{Puzzle, Rational, Undecided};
use serde::Serialize;

use crate::files::Status;
use crate::json::{Text, Texts};
use crate::output;

/// The exit status, which scripts may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// Solved, correct, on the way; or a listing or a whole file was processed.
    Yes = 0,
    /// Unsolvable, a wrong answer, a dead end.
    No = 1,
    /// Bad input or usage.
    BadInput = 2,
    /// A time or memory limit was reached.
    Undecided = 3,
}

impl Exit {
    pub(crate) fn yes_if(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }

    /// This verdict, even if the reader of the output left before its end.
    pub(crate) fn once_written(self, written: io::Result<()>) -> io::Result<Self> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(self),
        }
    }

    /// Reports the error that ended a command, and gives the status that goes with it.
    pub(crate) fn after(error: &anyhow::Error) -> Self {
        let io_error = error.downcast_ref::<io::Error>();
        if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            // The reader, such as `head`, has all that it wants.
            return Self::Yes;
        }
        let undecided = error.chain().find_map(|cause| cause.downcast_ref());
        if let Some(limit) = undecided.and_then(limit_reached) {
            output::say(format_args!("undecided: {limit}"));
            return Self::Undecided;
        }
        output::error(format_args!("{error:#}"));
        Self::BadInput
    }
}

/// Says which limit ended a search, if one did.
pub(crate) fn limit_reached(undecided: &Undecided) -> Option<&'static str> {
    match undecided {
        Undecided::Cancelled => Some("the time limit was reached; raise it with --time-limit"),
        Undecided::MemoryLimit => {
            Some("the memory limit was reached; raise it with --memory-limit")
        }
        _ => None,
    }
}

/// The JSON object for a puzzle that a limit left undecided.
#[derive(Serialize)]
pub(crate) struct Unanswered<'a> {
    cards: Texts<'a, Rational>,
    target: Text<&'a Rational>,
    solvable: (),
    reason: &'static str,
    message: Option<&'static str>,
}

impl<'a> Unanswered<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, why: &Undecided) -> Self {
        Self {
            cards: Texts(puzzle.hand()),
            target: Text(puzzle.target()),
            solvable: (),
            reason: Status::undecided(why).reason,
            message: limit_reached(why),
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
