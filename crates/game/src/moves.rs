//! What a player can do, and why it may be refused.

use std::error::Error;
use std::fmt;

use make24_expr::Op;
use make24_solver::Undecided;

use crate::Mistake;

/// Something that a player does in a [`Round`](crate::Round).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Combines two [piles](crate::Pile). Making the target wins the round.
    Combine {
        /// The slot of the left operand, which empties.
        left: usize,
        /// The operator.
        op: Op,
        /// The slot of the right operand, which takes the result.
        right: usize,
    },
    /// Gives a whole answer over the cards as dealt, whatever is on the table.
    Submit(String),
    /// Types either a whole answer, or a step or two over the numbers on the table.
    Enter(String),
    /// Takes back the last step.
    Undo,
    /// Calls that the hand has no solution. Right or wrong, this ends the round.
    NoSolution,
    /// Takes the next level of hint.
    Hint,
    /// Ends the round as lost.
    GiveUp,
}

/// Why a move was refused. A refused move changes nothing, and costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// What was typed is wrong, or the rules do not allow the step.
    Mistake(Mistake),
    /// A slot is empty, or was given twice.
    NoSuchPile,
    /// No step has been taken.
    NothingToUndo,
    /// The game's allowance of hints is used up.
    NoHintsLeft,
    /// The round has ended, or none has begun.
    RoundOver,
    /// The solver reached one of its limits while looking for a hint.
    Undecided(Undecided),
}

impl MoveError {
    /// A stable name, such as `nothing_to_undo`. A mistake gives its own code.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Mistake(mistake) => mistake.code(),
            Self::NoSuchPile => "no_such_pile",
            Self::NothingToUndo => "nothing_to_undo",
            Self::NoHintsLeft => "no_hints_left",
            Self::RoundOver => "round_over",
            Self::Undecided(_) => "undecided",
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.fmt(f),
            Self::NoSuchPile => f.write_str("choose two different numbers from the table"),
            Self::NothingToUndo => f.write_str("there is no step to take back"),
            Self::NoHintsLeft => f.write_str("no hints are left; win hands in a row to earn more"),
            Self::RoundOver => f.write_str("no round is in play"),
            Self::Undecided(undecided) => undecided.fmt(f),
        }
    }
}

impl Error for MoveError {}
