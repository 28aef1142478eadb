//! The thirds of a game's own range of ratings.

use std::cmp::Reverse;
use std::ops::{Bound, RangeBounds};

use crate::Rating;

/// A third of one game's solvable puzzles, by rating.
///
/// [`Dots`](crate::Dots) are thirds of the classic game, and with larger numbers nearly every
/// puzzle has three. The borders between these thirds are drawn afresh for each game and size of
/// hand. They do not depend on the seed or the split, so no puzzle has two difficulties in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Difficulty {
    /// The third with the lowest ratings.
    Easy,
    /// The middle third.
    Medium,
    /// The third with the highest ratings.
    Hard,
}

impl Difficulty {
    /// All three, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Orders puzzles from easy to hard, with no ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(Reverse<u64>, u64);

impl Rank {
    pub(super) fn new(rating: &Rating, fingerprint: u64) -> Self {
        // Floats that are not negative have the order of their bits.
        Self(Reverse(rating.ease.to_bits()), fingerprint)
    }
}

/// The ranks of one difficulty.
#[derive(Clone, Debug)]
pub(super) struct Band(Bound<Rank>, Bound<Rank>);

impl Band {
    /// How many puzzles to rate for the borders. More cards cost more to rate, and a game must be
    /// able to deal one hand without a wait.
    pub(super) fn sample_size(cards: usize) -> usize {
        match cards {
            ..=4 => 450,
            5 => 150,
            _ => 75,
        }
    }

    /// A third of a sample that is not empty, and of whatever lies around it.
    pub(super) fn new(difficulty: Difficulty, mut sample: Vec<Rank>) -> Self {
        sample.sort_unstable();
        let [lower, upper] = [1, 2].map(|thirds| sample[(sample.len() * thirds - 1) / 3]);
        match difficulty {
            Difficulty::Easy => Self(Bound::Unbounded, Bound::Included(lower)),
            Difficulty::Medium => Self(Bound::Excluded(lower), Bound::Included(upper)),
            Difficulty::Hard => Self(Bound::Excluded(upper), Bound::Unbounded),
        }
    }

    pub(super) fn contains(&self, rank: Rank) -> bool {
        (self.0, self.1).contains(&rank)
    }
}
