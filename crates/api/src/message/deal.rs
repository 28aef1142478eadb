//! Why no hand could be dealt, and what goes wrong with an exercise.

use make24_game::{DealError, ExerciseError};

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.bad_date",
    "error.bad_dots",
    "error.bad_large_tiles",
    "error.bad_share",
    "error.bad_size",
    "error.blank_left",
    "error.conflicting_options",
    "error.empty_range",
    "error.empty_side",
    "error.line_changed",
    "error.misplaced_bracket",
    "error.no_exercise_from_hand",
    "error.no_pool",
    "error.no_such_exercise",
    "error.no_such_hand",
    "error.not_found",
    "error.too_few_hands",
    "error.too_few_of_size",
    "error.too_few_of_target",
    "error.too_many_targets",
];

impl From<DealError> for Message {
    fn from(error: DealError) -> Self {
        if let DealError::Undecided(undecided) = error {
            return undecided.into();
        }
        let message = Self::listed("error", error.code(), &error);
        match &error {
            DealError::BadSize { size, most } | DealError::TooFewOfSize { size, most } => {
                message.with("size", size).with("most", most)
            }
            DealError::BadLargeTiles { count, least, most } => {
                (message.with("count", count).with("least", least)).with("most", most)
            }
            DealError::TooFewHands { most } => message.with("most", most),
            DealError::TooFewOfTarget { target } => message.with("target", target),
            DealError::TooManyTargets { most } => message.with("most", most),
            DealError::NotFound { tried } => message.with("tried", tried),
            _ => message,
        }
    }
}

impl From<ExerciseError> for Message {
    fn from(error: ExerciseError) -> Self {
        let message = || Self::listed("error", error.code(), &error);
        match &error {
            ExerciseError::Deal(error) => error.clone().into(),
            ExerciseError::NotInGame(kind) | ExerciseError::NotFromHand(kind) => message()
                .with("exercise", kind)
                .with("exercise_needs", kind),
            _ => message(),
        }
    }
}
