//! Counting, listing and numbering the hands of a deck.

use std::ops::Deref;

use super::Sweep;
use crate::budget::{Budget, Lease, Meter};
use crate::{Deck, Hand, Undecided, workers};

/// The number of hands, or `u64::MAX` if it is larger.
pub(super) fn count(deck: &Deck, size: usize) -> u64 {
    if let Some(range) = deck.as_range() {
        let span = u128::from(range.end().abs_diff(*range.start()));
        return multisets(if range.is_empty() { 0 } else { span + 1 }, size);
    }
    // `ways[k]` counts the hands of `k` cards from the values so far.
    let mut ways = vec![0_u64; size + 1];
    ways[0] = 1;
    for value in deck.values() {
        let copies = deck.copies(value).unwrap_or(size);
        for k in (1..=size).rev() {
            let without = &ways[k.saturating_sub(copies)..=k];
            ways[k] = without.iter().copied().fold(0, u64::saturating_add);
        }
    }
    ways[size]
}

/// The number of ways to pick `size` of `values` values with repeats, or `u64::MAX` if larger.
fn multisets(values: u128, size: usize) -> u64 {
    let ways =
        (0..size as u128).try_fold(1, |ways, k| Some((values + k).checked_mul(ways)? / (k + 1)));
    ways.and_then(|ways| ways.try_into().ok())
        .unwrap_or(u64::MAX)
}

/// One hand: for each card, the position of its value in the deck, in ascending order.
#[derive(Clone, Copy)]
pub(super) struct Picks {
    picks: [u32; Hand::MAX_CARDS],
    len: usize,
}

impl Picks {
    /// The number of different orders of the cards.
    pub(super) fn orders(&self) -> u64 {
        let factorial = |n: usize| (1..=n as u64).product::<u64>();
        let runs = self.chunk_by(u32::eq).map(|run| factorial(run.len()));
        factorial(self.len) / runs.product::<u64>()
    }
}

impl Deref for Picks {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.picks[..self.len]
    }
}

/// The hands of one size, in numeric order.
pub(super) struct Hands {
    /// The deck's different values, in ascending order.
    pub(super) values: Vec<i64>,
    /// How often a hand can hold each.
    copies: Vec<u8>,
    pub(super) size: usize,
}

impl Hands {
    pub(super) fn new(deck: &Deck, size: usize) -> Self {
        let values: Vec<_> = deck.values().collect();
        let copies = |&value| deck.copies(value).map_or(size, |copies| copies.min(size)) as u8;
        Self {
            copies: values.iter().map(copies).collect(),
            values,
            size,
        }
    }

    /// The hands of a sweep, with the lease for their deck, which may have millions of values.
    pub(super) fn leased<'a>(
        sweep: &Sweep,
        budget: &'a Budget,
    ) -> Result<(Self, Lease<'a>), Undecided> {
        let lease = budget.lease();
        lease.claim(count(&sweep.deck, 1) as usize * (size_of::<i64>() + size_of::<u8>()))?;
        Ok((Self::new(&sweep.deck, sweep.size), lease))
    }

    pub(super) fn values(&self, hand: &Picks) -> impl Iterator<Item = i64> {
        hand.iter().map(|&pick| self.values[pick as usize])
    }

    pub(super) fn first(&self) -> Option<Picks> {
        let mut hand = Picks {
            picks: [0; Hand::MAX_CARDS],
            len: self.size,
        };
        self.fill(&mut hand.picks[..self.size], 0).then_some(hand)
    }

    /// Moves on to the next hand, and says whether there is one.
    #[inline]
    pub(super) fn advance(&self, hand: &mut Picks) -> bool {
        (0..self.size).rev().any(|place| {
            let next = hand.picks[place] + 1;
            self.fill(&mut hand.picks[place..self.size], next)
        })
    }

    /// Runs `task` on every hand, over all threads. Each thread takes runs of hands in numeric
    /// order, and works on a state of its own.
    pub(super) fn fold<'a, S: Send>(
        &self,
        meter: &mut Meter<'a>,
        new_state: impl Fn() -> S + Sync,
        task: impl Fn(&mut S, &Picks, &mut Meter<'a>) -> Result<(), Undecided> + Sync,
    ) -> Result<Vec<S>, Undecided> {
        // Short runs keep the threads even to the end, and make the progress smooth.
        let run = (multisets(self.values.len() as u128, self.size) / 256).clamp(1, 256) as usize;
        let (mut starts, mut next) = (Vec::new(), self.first());
        let mut lease = meter.budget.lease();
        while let Some(hand) = &mut next {
            meter.tick(run)?;
            starts.push(*hand);
            lease.cover(size_of_val(&starts[..]))?;
            next.take_if(|hand| !(0..run).all(|_| self.advance(hand)));
        }
        workers::fold(starts.len(), meter, new_state, |state, index, meter| {
            let mut hand = starts[index];
            for _ in 0..run {
                task(state, &hand, meter)?;
                if !self.advance(&mut hand) {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Fills `picks` with the lowest cards from `pick` up, and says whether there were enough.
    #[inline]
    fn fill(&self, picks: &mut [u32], mut pick: u32) -> bool {
        let mut used = 0;
        for slot in picks {
            if self.copies.get(pick as usize) == Some(&used) {
                (pick, used) = (pick + 1, 0);
            }
            (*slot, used) = (pick, used + 1);
        }
        (pick as usize) < self.copies.len()
    }
}

/// Gives each selection of up to `most` cards a number of its own, with no gaps for a deck whose
/// values repeat freely.
pub(super) struct Numbering {
    /// What the card at each place adds, for each value.
    addends: Vec<Vec<usize>>,
    count: usize,
}

impl Numbering {
    /// How many numbers there would be.
    pub(super) fn count_for(values: usize, most: usize) -> u64 {
        multisets(values as u128 + 1, most)
    }

    pub(super) fn new(values: usize, most: usize) -> Self {
        // A selection's number counts the smaller selections, then those of its own size that come
        // before it when compared from the highest card down.
        let addend = |pick: usize, place: usize| {
            (multisets(values as u128, place) + multisets(pick as u128, place + 1)) as usize
        };
        let addends = |place| (0..values).map(|pick| addend(pick, place)).collect();
        Self {
            addends: (0..most).map(addends).collect(),
            count: Self::count_for(values, most) as usize,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// The number of a selection, given in ascending order, or `None` if it has too many cards.
    #[inline]
    pub(super) fn number(&self, picks: impl Iterator<Item = u32>) -> Option<usize> {
        let addend = |(place, pick): (usize, u32)| Some(self.addends.get(place)?[pick as usize]);
        picks.enumerate().map(addend).sum()
    }
}
