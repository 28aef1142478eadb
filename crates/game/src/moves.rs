//! What a player can do, and why it may be refused.

use make24_expr::{Formula, Op, Style};
use make24_solver::{Extra, Undecided};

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
    /// [Uses an extra](crate::Position::apply) on the piles in these slots.
    Apply(Extra, Vec<usize>),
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
    /// Ends the round as lost, or settles for the [nearest](crate::Round::nearest) number.
    GiveUp,
    /// Only lets the time pass, which ends a round whose clock has run out.
    Wait,
    /// After a win, gives another of the hand's distinct solutions. It scores nothing.
    Find(String),
}

/// Why a move was refused. A refused move changes nothing, and costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// What was typed is wrong, or the rules do not allow the step.
    #[error(transparent)]
    Mistake(#[from] Mistake),
    /// A slot is empty, or was given twice.
    #[error("choose two different numbers from the table")]
    NoSuchPile,
    /// No step has been taken.
    #[error("there is no step to take back")]
    NothingToUndo,
    /// The game's allowance of hints is used up.
    #[error("no hints are left; win hands in a row to earn more")]
    NoHintsLeft,
    /// The round has ended, or none has begun.
    #[error("no round is in play")]
    RoundOver,
    /// In a duel, nobody has buzzed yet, or somebody has already.
    #[error("the first to buzz plays the hand")]
    OutOfTurn,
    /// The call of "no solution" cannot be judged under these house rules.
    #[error("with powers, roots or factorials, it cannot be proved that there is no solution")]
    NoProof,
    /// What was [found](Move::Find) is the same solution as this one, which the player has already.
    #[error("that is a rearrangement of {}, which you have found", .0.display(Style::School))]
    Rearrangement(Formula),
    /// The solver reached one of its limits while looking for a hint.
    #[error(transparent)]
    Undecided(#[from] Undecided),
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
            Self::OutOfTurn => "out_of_turn",
            Self::NoProof => "no_proof",
            Self::Rearrangement(_) => "rearrangement",
            Self::Undecided(_) => "undecided",
        }
    }
}
