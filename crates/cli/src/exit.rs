//! How the program ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use make24_api::{Message, Remark};

use crate::language::worded;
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

    /// The status for a reply about a puzzle, which reports the limit if one was reached.
    pub(crate) fn of_reply(solvable: Option<bool>, undecided: Option<&Remark>) -> Self {
        match undecided {
            Some(limit) => Self::undecided(limit),
            None => solvable.map_or(Self::Undecided, Self::yes_if),
        }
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
        let message = error.downcast_ref::<Message>();
        if let Some(limit) = message.filter(|message| message.is_undecided()) {
            return Self::undecided(&worded(limit.clone()));
        }
        let causes = error
            .chain()
            .map(|cause| match cause.downcast_ref::<Message>() {
                Some(message) => worded(message.clone()).to_string(),
                None => cause.to_string(),
            });
        let whole = causes.reduce(|what, why| words!("cli.cause", what = what, why = why));
        output::error(whole.unwrap_or_default());
        Self::BadInput
    }

    fn undecided(limit: &dyn Display) -> Self {
        output::say(words!("cli.undecided", limit = limit));
        Self::Undecided
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
