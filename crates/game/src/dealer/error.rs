//! Why a deal cannot be made.

use std::error::Error;
use std::fmt;

use make24_solver::Undecided;

/// A request that the dealer cannot meet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// The hand is empty, or larger than the deck or the solver allows.
    BadSize {
        /// The size asked for.
        size: usize,
        /// The largest possible.
        most: usize,
    },
    /// The share of unsolvable hands is over 100 per cent.
    BadShare,
    /// The calendar has no such day.
    BadDate,
    /// No hand fits the request.
    NoSuchHand,
    /// Repeats are ruled out, and too few hands fit the request.
    TooFewHands {
        /// There are no more than this many.
        most: usize,
    },
    /// There are too many hands to try them all, and none of those tried fits.
    NotFound {
        /// How many were tried.
        tried: usize,
    },
    /// The solver reached one of its limits.
    Undecided(Undecided),
}

impl DealError {
    /// A stable name, such as `no_such_hand`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadSize { .. } => "bad_size",
            Self::BadShare => "bad_share",
            Self::BadDate => "bad_date",
            Self::NoSuchHand => "no_such_hand",
            Self::TooFewHands { .. } => "too_few_hands",
            Self::NotFound { .. } => "not_found",
            Self::Undecided(_) => "undecided",
        }
    }
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadSize { most: 0, .. } => f.write_str("the deck is empty"),
            Self::BadSize { size, most } => {
                write!(f, "a hand from this deck has 1 to {most} cards, not {size}")
            }
            Self::BadShare => f.write_str("the share of unsolvable hands is at most 100 per cent"),
            Self::BadDate => f.write_str("there is no such date"),
            Self::NoSuchHand => f.write_str("no hand in this deck fits the request"),
            Self::TooFewHands { most: 1 } => {
                f.write_str("only one hand fits the request, too few to deal without repeats")
            }
            Self::TooFewHands { most } => write!(
                f,
                "at most {most} hands fit the request, too few to deal without repeats"
            ),
            Self::NotFound { tried } => write!(
                f,
                "none of {tried} hands fits the request, and there are too many to try them all"
            ),
            Self::Undecided(undecided) => undecided.fmt(f),
        }
    }
}

impl Error for DealError {}

impl From<Undecided> for DealError {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided)
    }
}
