//! Telling puzzles apart, and keeping some out of a data set.

use std::collections::HashSet;
use std::slice;
use std::sync::Arc;

use make24_rational::Rational;
use make24_solver::{Deck, Hand, Puzzle};

use super::random::Random;

/// A side of a data set.
///
/// The values of a hand alone decide its side, unless [`SplitBy`] says otherwise: not their order, the
/// target, the rules, the deck or the seed. So sets that were made apart share no hand, as long as they
/// agree on the [share](super::Dealer::with_test_percent) of test hands.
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

/// What decides a puzzle's side of a [`Split`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SplitBy {
    /// The values of its cards, so that no hand is on both sides.
    #[default]
    Hand,
    /// Its target, so that no target is on both sides.
    Target,
}

/// Keeps out the other side of a split, and the hands that are excluded.
#[derive(Clone, Debug)]
pub(crate) struct Sieve {
    pub(crate) must: Option<Must>,
    pub(super) side: Option<Split>,
    pub(super) split_by: SplitBy,
    pub(super) test_percent: u8,
    excluded: Arc<HashSet<u64>>,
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

    fn of(numbers: &[Rational], test_percent: u8) -> Self {
        match Random::new(hash_hand(numbers)).below(100) < test_percent.into() {
            true => Self::Test,
            false => Self::Train,
        }
    }
}

impl SplitBy {
    /// Both ways.
    pub const ALL: &[Self] = &[Self::Hand, Self::Target];

    /// `hand` or `target`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Target => "target",
        }
    }
}

/// What a mode asks of each puzzle, beyond its deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Must {
    HaveCardAbove(i64),
    HaveNegative,
    HaveFraction,
    /// The target is one more card of this deck.
    SpareTarget(Deck),
}

impl Must {
    fn holds(&self, puzzle: &Puzzle) -> bool {
        let (mut cards, target) = (puzzle.hand().iter(), puzzle.target());
        match self {
            &Self::HaveCardAbove(limit) => cards.any(|card| *card > limit.into()),
            Self::HaveNegative => cards.any(Rational::is_negative),
            Self::HaveFraction => cards.any(|card| !card.is_integer()),
            Self::SpareTarget(deck) => {
                let copies = target.to_i64().and_then(|it| deck.copies(it));
                copies.is_none_or(|copies| cards.filter(|&it| it == target).count() < copies)
            }
        }
    }
}

impl Sieve {
    pub(super) fn exclude<'a>(&mut self, hands: impl IntoIterator<Item = &'a Hand>) {
        self.excluded = Arc::new(hands.into_iter().map(|hand| hash_hand(hand)).collect());
    }

    pub(super) fn passes(&self, puzzle: &Puzzle) -> bool {
        let hand = puzzle.hand();
        self.is_on_side(SplitBy::Hand, hand)
            && self.passes_target(puzzle.target())
            && self.must.as_ref().is_none_or(|must| must.holds(puzzle))
            && (self.excluded.is_empty() || !self.excluded.contains(&hash_hand(hand)))
    }

    pub(super) fn passes_target(&self, target: &Rational) -> bool {
        self.is_on_side(SplitBy::Target, slice::from_ref(target))
    }

    fn is_on_side(&self, split_by: SplitBy, numbers: &[Rational]) -> bool {
        let side = self.side.filter(|_| self.split_by == split_by);
        side.is_none_or(|side| side == Split::of(numbers, self.test_percent))
    }
}

impl Default for Sieve {
    fn default() -> Self {
        Self {
            must: None,
            side: None,
            split_by: SplitBy::Hand,
            test_percent: 10,
            excluded: Arc::default(),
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
