//! Every four-card hand of a deck at once.
//!
//! Four cards make the target if two of them make a value that the other two want. So list the
//! values of every pair of cards, with a bit for each pair that makes the value; one lookup of a
//! want then finds every pair that meets it, in all hands together.

use std::slice;

use make24_expr::Op;

use super::gathering::Gathering;
use super::steps::{Batch, Direction};
use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fraction, Word};
use crate::problem::Problem;

/// Which pairs of cards meet which.
pub(crate) struct Pairs<'a> {
    /// For each pair, a bit for each pair that makes one of its wants.
    met: BitRows,
    /// For each card, whether it can turn zero into the target.
    wants_zero: Vec<bool>,
    _lease: Lease<'a>,
}

impl<'a> Pairs<'a> {
    /// Works out the pairs of `cards` for the target and rules of `game`, whose own cards play no
    /// part. Gives `None` where pairs can rule nothing out: if cards may be left out, or if the
    /// target is zero.
    pub(crate) fn new<W: Word>(
        cards: &[Fraction<W>],
        game: &Problem<W>,
        meter: &mut Meter<'a>,
    ) -> Result<Option<Self>, Undecided> {
        let target = &game.target;
        if game.rules.allows_any_subset() || target.is_zero() {
            return Ok(None);
        }
        let (count, lease) = (number(0, cards.len()), meter.budget.lease());
        let pairs = || (0..cards.len()).flat_map(|high| (0..=high).map(move |low| (low, high)));
        let card = |place: usize| &cards[place..=place];
        let targets = &slice::from_ref(target)[..usize::from(target.obeys(game.rules))];
        let wants_of = |place| results(game, Direction::Backward, (card(place), targets), meter);
        let wants: Vec<_> = (0..cards.len()).map(wants_of).collect::<Result<_, _>>()?;

        let mut values = Gathering::new(Op::ALL.len() * count, meter)?;
        let mut makers = BitRows::new(Op::ALL.len() * count, count, &lease)?;
        let mut made = Vec::with_capacity(count);
        for (index, (low, high)) in pairs().enumerate() {
            made.push(results(
                game,
                Direction::Forward,
                (card(low), card(high)),
                meter,
            )?);
            for value in &made[index] {
                makers.set(values.insert(value, meter)?, index);
            }
        }

        let mut met = BitRows::new(count, count, &lease)?;
        for (index, (low, high)) in pairs().enumerate() {
            let mut meet = |wants: &[Fraction<W>], _: &mut Meter| {
                for value in wants.iter().filter_map(|want| values.position(want)) {
                    met.unite(index, makers.row(value));
                }
                Ok(())
            };
            // The two cards come off the target together, or one after the other.
            let mut batch = Batch::new(game, Direction::Backward, &mut meet);
            batch.add(&made[index], targets, meter)?;
            batch.add(card(low), &wants[high], meter)?;
            batch.add(card(high), &wants[low], meter)?;
            batch.flush(meter)?;
        }
        let wants_zero = wants
            .iter()
            .map(|wants| wants.iter().any(Fraction::is_zero))
            .collect();
        Ok(Some(Self {
            met,
            wants_zero,
            _lease: lease,
        }))
    }

    /// Whether four cards, given as ascending places among the cards, make the target. `None` if
    /// the only hope is a zero that absorbs other cards, which pairs do not see.
    #[inline]
    pub(crate) fn is_solvable(&self, hand @ [a, b, c, d]: [usize; 4]) -> Option<bool> {
        let splits = [[a, b, c, d], [a, c, b, d], [a, d, b, c]];
        let is_met = splits.into_iter().fold(false, |any, [a, b, c, d]| {
            let (one, other) = (number(a, b), number(c, d));
            any | self.met.get(one, other) | self.met.get(other, one)
        });
        let may_absorb = hand
            .iter()
            .fold(false, |any, &card| any | self.wants_zero[card]);
        (is_met || !may_absorb).then_some(is_met)
    }
}

/// The numbers that one step works out within the rules.
fn results<W: Word>(
    game: &Problem<W>,
    direction: Direction,
    (knowns, givens): (&[Fraction<W>], &[Fraction<W>]),
    meter: &mut Meter,
) -> Result<Vec<Fraction<W>>, Undecided> {
    let mut results = Vec::with_capacity(Op::ALL.len());
    let mut keep = |found: &[Fraction<W>], _: &mut Meter| {
        results.extend_from_slice(found);
        Ok(())
    };
    let mut batch = Batch::new(game, direction, &mut keep);
    batch.add(knowns, givens, meter)?;
    batch.flush(meter)?;
    Ok(results)
}

/// The number of a pair, counting by its higher card first.
#[inline]
fn number(low: usize, high: usize) -> usize {
    high * (high + 1) / 2 + low
}

/// A table of bits.
struct BitRows {
    words: Vec<u64>,
    words_per_row: usize,
}

impl BitRows {
    fn new(rows: usize, columns: usize, lease: &Lease) -> Result<Self, Undecided> {
        let words_per_row = columns.div_ceil(64);
        lease.claim(rows * words_per_row * size_of::<u64>())?;
        let words = vec![0; rows * words_per_row];
        Ok(Self {
            words,
            words_per_row,
        })
    }

    #[inline]
    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    fn get(&self, row: usize, column: usize) -> bool {
        self.words[row * self.words_per_row + column / 64] >> (column % 64) & 1 == 1
    }

    fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.words_per_row + column / 64] |= 1 << (column % 64);
    }

    #[inline]
    fn unite(&mut self, row: usize, other: &[u64]) {
        for (word, other) in self.words[row * self.words_per_row..].iter_mut().zip(other) {
            *word |= other;
        }
    }
}
