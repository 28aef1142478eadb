//! Questions about every hand of a deck.

mod hands;
mod marks;
mod shelf;
mod stats;
mod unsolvable;
mod whole;

use crate::{Deck, Hand, Preset, Rules, Targets};
use hands::Hands;
pub use stats::TargetStats;
pub(crate) use stats::stats;
pub(crate) use unsolvable::unsolvable;

/// Every hand of one size that a deck can give, each once whatever the order of its cards.
///
/// ```
/// use make24_solver::{Deck, Solver, Sweep};
///
/// let sweep = Sweep::new(Deck::range(1..=13), 4)?;
/// assert_eq!(sweep.hand_count(), 1820);
/// assert_eq!(Solver::new().unsolvable(&sweep, &24.into())?.len(), 458);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    deck: Deck,
    size: usize,
    rules: Rules,
    hand_count: u64,
}

impl Sweep {
    /// The most hands that a sweep can have.
    pub const MAX_HANDS: u64 = 10_000_000;

    /// The hands of `size` cards from `deck`, under the classic rules.
    ///
    /// # Errors
    ///
    /// If no [`Hand`] has that size, or there are no such hands or more than
    /// [`Sweep::MAX_HANDS`].
    pub fn new(deck: Deck, size: usize) -> Result<Self, SweepError> {
        if !(1..=Hand::MAX_CARDS).contains(&size) {
            return Err(SweepError::Size(size));
        }
        match hands::count(&deck, size) {
            0 => Err(SweepError::NoHands),
            hand_count @ ..=Self::MAX_HANDS => Ok(Self {
                deck,
                size,
                rules: Rules::default(),
                hand_count,
            }),
            _ => Err(SweepError::TooManyHands),
        }
    }

    /// The same hands under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The number of cards in a hand.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of hands.
    pub fn hand_count(&self) -> u64 {
        self.hand_count
    }

    /// The hands in numeric order, each with its cards ascending.
    pub fn hands(&self) -> impl Iterator<Item = Vec<i64>> + use<> {
        let hands = Hands::new(&self.deck, self.size);
        let mut next = hands.first();
        std::iter::from_fn(move || {
            let hand = next?;
            next.take_if(|next| !hands.advance(next));
            Some(hands.values(&hand).collect())
        })
    }
}

/// Every hand of a known game, under its rules.
impl From<Preset> for Sweep {
    fn from(preset: Preset) -> Self {
        let sweep = Self::new(preset.deck(), preset.size());
        (sweep.expect("every preset's deck is small enough")).with_rules(preset.rules())
    }
}

/// A [`Sweep`] or a range of [`Targets`] that is empty or too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SweepError {
    /// No hand has this many cards.
    #[error("a hand has 1 to {most} cards, not {0}", most = Hand::MAX_CARDS)]
    Size(usize),
    /// The deck has too few cards for one hand.
    #[error("the deck has too few cards for one hand")]
    NoHands,
    /// There are more than [`Sweep::MAX_HANDS`].
    #[error("a sweep covers at most {} hands", Sweep::MAX_HANDS)]
    TooManyHands,
    /// The range of targets is empty.
    #[error("the range of targets is empty")]
    NoTargets,
    /// There are more than [`Targets::MAX_COUNT`].
    #[error("a range holds at most {} targets", Targets::MAX_COUNT)]
    TooManyTargets,
}
