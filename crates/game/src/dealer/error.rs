//! Why a deal cannot be made.

use make24_solver::Undecided;

/// A request that the dealer cannot meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The hand is empty, or larger than the deck or the solver allows.
    #[error("{}", match most {
        0 => "the deck is empty".into(),
        _ => format!("a hand from this deck has 1 to {most} cards, not {size}"),
    })]
    BadSize {
        /// The size asked for.
        size: usize,
        /// The largest possible.
        most: usize,
    },
    /// A range of sizes or of targets ends before it begins.
    #[error("a range of sizes or targets is empty")]
    EmptyRange,
    /// The pool has too few large tiles, or too few small ones for the rest of the hand.
    #[error("a hand of this size from this pool has {least} to {most} large tiles, not {count}")]
    BadLargeTiles {
        /// The number asked for.
        count: usize,
        /// The fewest possible.
        least: usize,
        /// The most possible.
        most: usize,
    },
    /// Large tiles were asked of a range of values.
    #[error("large tiles come from a pool, such as Countdown's, and not from a range of values")]
    NoPool,
    /// The share of unsolvable hands, or of test hands, is over 100 per cent.
    #[error("a share of the hands is at most 100 per cent")]
    BadShare,
    /// The calendar has no such day, or a player asks for the daily of a later one.
    #[error("there is no such date, or it has not come yet")]
    BadDate,
    /// No hand fits the request.
    #[error("no hand in this deck fits the request")]
    NoSuchHand,
    /// Repeats are ruled out, and too few hands fit the request.
    #[error("{} the request, too few to deal without repeats", hands_fit(*most))]
    TooFewHands {
        /// There are no more than this many.
        most: usize,
    },
    /// One size of a range has too few hands to be dealt as often as the others.
    #[error("each size is dealt equally often, but at size {size} {} the request", hands_fit(*most))]
    TooFewOfSize {
        /// The size that falls short.
        size: usize,
        /// It has no more than this many hands.
        most: usize,
    },
    /// Too few hands were found for one target to be dealt as often as the others.
    #[error("each target is dealt equally often, but too few hands were found for {target}")]
    TooFewOfTarget {
        /// The target that falls short.
        target: i64,
    },
    /// There are too many targets to deal each equally often.
    #[error("at most {most} targets can be dealt equally often")]
    TooManyTargets {
        /// The limit.
        most: u64,
    },
    /// The split is by target, and every target is on the other side.
    #[error("no target is on this side of the split")]
    EmptySide,
    /// Unsolvable hands were asked for under rules that allow endless formulas.
    #[error("with powers, roots or factorials, it cannot be proved that there is no solution")]
    NoProof,
    /// There are too many hands to try them all, and none of those tried fits.
    #[error("none of {tried} hands fits the request, and there are too many to try them all")]
    NotFound {
        /// How many were tried.
        tried: usize,
    },
    /// The solver reached one of its limits.
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

impl DealError {
    /// A stable name, such as `no_such_hand`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadSize { .. } => "bad_size",
            Self::EmptyRange => "empty_range",
            Self::BadLargeTiles { .. } => "bad_large_tiles",
            Self::NoPool => "no_pool",
            Self::BadShare => "bad_share",
            Self::BadDate => "bad_date",
            Self::NoSuchHand => "no_such_hand",
            Self::TooFewHands { .. } => "too_few_hands",
            Self::TooFewOfSize { .. } => "too_few_of_size",
            Self::TooFewOfTarget { .. } => "too_few_of_target",
            Self::TooManyTargets { .. } => "too_many_targets",
            Self::EmptySide => "empty_side",
            Self::NoProof => "no_proof",
            Self::NotFound { .. } => "not_found",
            Self::Undecided(_) => "undecided",
        }
    }

    /// The same error, blamed on one size among several.
    pub(super) fn at_size(self, size: usize) -> Self {
        match self {
            Self::NoSuchHand => Self::TooFewOfSize { size, most: 0 },
            Self::TooFewHands { most } => Self::TooFewOfSize { size, most },
            other => other,
        }
    }
}

fn hands_fit(most: usize) -> String {
    match most {
        0 => "no hand fits".into(),
        1 => "only one hand fits".into(),
        _ => format!("at most {most} hands fit"),
    }
}
