//! Telling puzzles apart, and keeping test hands away from training.

use make24_rational::Rational;
use make24_solver::Puzzle;

use super::random::Random;

/// A side of a data set.
///
/// The values of a hand alone decide its side: not their order, the target, the rules, the deck or
/// the seed. So sets that were made apart share no hand, as long as they agree on the
/// [share](super::Dealer::with_test_percent) of test hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Split {
    /// The hands to learn from.
    Train,
    /// The hands that are held out.
    Test,
}

impl Split {
    /// Both sides.
    pub const ALL: &[Self] = &[Self::Train, Self::Test];

    /// `train` or `test`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Test => "test",
        }
    }

    pub(super) fn of(hand: &[Rational], test_percent: u8) -> Self {
        match Random::new(hash_hand(hand)).below(100) < test_percent.into() {
            true => Self::Test,
            false => Self::Train,
        }
    }
}

/// What makes two deals the same, their values in any order and the target, in eight bytes.
///
/// Should two different puzzles ever share one, the later is passed over as a repeat.
pub(crate) fn fingerprint(puzzle: &Puzzle) -> u64 {
    mix(hash_hand(puzzle.hand()), hash(puzzle.target()))
}

/// A sum, so that the order of the cards does not count. Published splits depend on it for good.
fn hash_hand(hand: &[Rational]) -> u64 {
    hand.iter().map(hash).fold(0, u64::wrapping_add)
}

fn hash(number: &Rational) -> u64 {
    match number.to_i64_pair() {
        Some((numer, denom)) => mix(numer.cast_unsigned(), denom.cast_unsigned()),
        None => number.to_string().bytes().map(u64::from).fold(0, mix),
    }
}

fn mix(first: u64, second: u64) -> u64 {
    Random::new(Random::new(first).word() ^ second).word()
}
