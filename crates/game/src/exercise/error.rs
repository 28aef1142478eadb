//! Why an exercise cannot be made, or an attempt cannot be judged.

use make24_solver::Undecided;

use crate::{DealError, ExerciseKind};

/// An exercise that cannot be made, or an attempt that does not complete its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExerciseError {
    /// The game's hands give no such exercise.
    #[error("this game has no exercise in {}: it needs {}", topic(*.0), needs(*.0))]
    NotInGame(ExerciseKind),
    /// This hand gives none.
    #[error(
        "this hand gives no exercise in {}: it needs a solution of two to six cards with {}",
        topic(*.0),
        needs(*.0)
    )]
    NotFromHand(ExerciseKind),
    /// The attempt still has a blank.
    #[error("fill in every blank")]
    BlankLeft,
    /// The attempt changes what the line gives.
    #[error("keep the rest of the line as it is")]
    LineChanged,
    /// A bracket opens before an operator, or closes after one.
    #[error("a bracket opens before a number, and closes after one")]
    MisplacedBracket,
    /// No hand could be dealt, or the solver reached one of its limits.
    #[error(transparent)]
    Deal(#[from] DealError),
}

impl ExerciseError {
    /// A stable name, such as `no_such_exercise`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotInGame(_) => "no_such_exercise",
            Self::NotFromHand(_) => "no_exercise_from_hand",
            Self::BlankLeft => "blank_left",
            Self::LineChanged => "line_changed",
            Self::MisplacedBracket => "misplaced_bracket",
            Self::Deal(error) => error.code(),
        }
    }
}

impl From<Undecided> for ExerciseError {
    fn from(undecided: Undecided) -> Self {
        Self::Deal(undecided.into())
    }
}

fn topic(kind: ExerciseKind) -> &'static str {
    match kind {
        ExerciseKind::Operators => "putting in the operators",
        ExerciseKind::Brackets => "putting in the brackets",
        ExerciseKind::MissingCard => "finding the missing card",
    }
}

fn needs(kind: ExerciseKind) -> &'static str {
    match kind {
        ExerciseKind::Operators => "a choice of operators, of which few are right",
        ExerciseKind::Brackets => "brackets that change the value",
        ExerciseKind::MissingCard => "a card that no other number can replace",
    }
}
