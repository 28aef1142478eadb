//! What the dealer draws cards from.

use std::iter;
use std::ops::RangeInclusive;

use make24_rational::Rational;
use make24_solver::{Deck, Hand, Sweep};

use super::DealError;
use super::random::Random;
use crate::card::{Card, RANKS, Suit};

#[derive(Debug)]
pub(super) struct Pack {
    stock: Stock,
    size: usize,
}

#[derive(Debug)]
enum Stock {
    /// Each of these at most once in a hand.
    Cards(Vec<Card>),
    /// Any of these numbers, any number of times.
    Range(RangeInclusive<i64>),
}

impl Pack {
    pub(super) fn new(deck: &Deck, size: usize, courts_as_ten: bool) -> Result<Self, DealError> {
        let stock = match deck.as_range() {
            Some(range) => match playing_cards(&range, courts_as_ten) {
                Some(cards) if cards.len() >= size || cards.is_empty() => Stock::Cards(cards),
                _ => Stock::Range(range),
            },
            None => {
                let copies = |value| iter::repeat_n(value, deck.copies(value).unwrap_or(size));
                Stock::Cards(deck.values().flat_map(copies).map(Card::tile).collect())
            }
        };
        let most = match &stock {
            Stock::Cards(cards) => cards.len().min(Hand::MAX_CARDS),
            Stock::Range(_) => Hand::MAX_CARDS,
        };
        if !(1..=most).contains(&size) {
            return Err(DealError::BadSize { size, most });
        }
        Ok(Self { stock, size })
    }

    /// A hand, as likely as it would be at a real table.
    pub(super) fn draw(&mut self, random: &mut Random) -> Vec<Card> {
        match &mut self.stock {
            Stock::Cards(cards) => {
                random.shuffle(cards, self.size);
                cards[..self.size].to_vec()
            }
            Stock::Range(range) => {
                let tiles = iter::repeat_with(|| Card::tile(random.within(range)));
                tiles.take(self.size).collect()
            }
        }
    }

    /// A hand with these values, in random order and random suits.
    pub(super) fn draw_values(&mut self, values: &[i64], random: &mut Random) -> Vec<Card> {
        let mut hand: Vec<_> = values.iter().copied().map(Card::tile).collect();
        random.shuffle(&mut hand, self.size);
        if let Stock::Cards(cards) = &mut self.stock {
            let len = cards.len();
            random.shuffle(cards, len);
            for (at, wanted) in hand.iter_mut().enumerate() {
                let found = (at..len).find(|&it| cards[it].value() == wanted.value());
                cards.swap(at, found.expect("the hand comes from this pack"));
                *wanted = cards[at].clone();
            }
        }
        hand
    }

    /// Whether `target` is plainly out of reach. No step makes `|numerator| + denominator` more than
    /// the product of that sum for its two operands.
    pub(super) fn falls_short_of(&self, target: &Rational) -> bool {
        let highest = match &self.stock {
            Stock::Cards(cards) => cards.iter().map(|card| card.value().abs()).max(),
            Stock::Range(range) => Some(
                range
                    .start()
                    .unsigned_abs()
                    .max(range.end().unsigned_abs())
                    .into(),
            ),
        };
        let per_card = highest.unwrap_or_default() + Rational::ONE;
        let bound = (0..self.size).fold(Rational::ONE, |bound, _| bound * &per_card);
        Rational::from(target.abs().numer() + target.denom()) > bound
    }

    /// Every hand that can be drawn, unless there are too many to sweep.
    pub(super) fn sweep(&self) -> Option<Sweep> {
        let deck = match &self.stock {
            Stock::Cards(cards) => Deck::pool(cards.iter().filter_map(|it| it.value().to_i64())),
            Stock::Range(range) => Deck::range(range.clone()),
        };
        Sweep::new(deck, self.size).ok()
    }
}

/// The four suits of each value, or `None` if some value is not the rank of a playing card.
fn playing_cards(values: &RangeInclusive<i64>, courts_as_ten: bool) -> Option<Vec<Card>> {
    let suited = |rank| Suit::ALL.map(|suit| Card::playing(rank, suit, courts_as_ten));
    let fits = values.is_empty() || RANKS.contains(values.start());
    fits.then(|| values.clone().flat_map(suited).collect())?
}
