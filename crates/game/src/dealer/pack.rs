//! What the dealer draws cards and targets from.

use std::iter;
use std::ops::RangeInclusive;

use make24_rational::Rational;
use make24_solver::{Deck, Hand, Sweep};

use super::random::Random;
use super::{DealError, Dealer};
use crate::card::{Card, RANKS, Suit};

/// Where a dealer's cards come from.
#[derive(Clone, Debug)]
pub(super) enum Supply {
    Deck(Deck),
    /// Unlike a deck, it may hold fractions.
    Pool(Vec<Rational>),
}

#[derive(Clone, Debug)]
pub(super) enum Targets {
    Fixed(Rational),
    Drawn(RangeInclusive<i64>),
}

/// The cards for hands of one size.
#[derive(Clone, Debug)]
pub(super) struct Pack {
    stock: Stock,
    size: usize,
    large_tiles: Option<usize>,
}

#[derive(Clone, Debug)]
enum Stock {
    /// Each of these at most once in a hand.
    Cards(Vec<Card>),
    /// Any of these numbers, any number of times.
    Range(RangeInclusive<i64>),
}

impl Pack {
    pub(super) fn new(dealer: &Dealer, size: usize) -> Result<Self, DealError> {
        let stock = Stock::new(dealer, size);
        let most = match &stock {
            Stock::Cards(cards) => cards.len().min(Hand::MAX_CARDS),
            Stock::Range(_) => Hand::MAX_CARDS,
        };
        if !(1..=most).contains(&size) {
            return Err(DealError::BadSize { size, most });
        }
        if let Some(count) = dealer.large_tiles {
            let tiles = match &stock {
                Stock::Cards(cards) if cards[0].suit().is_none() => cards,
                _ => return Err(DealError::NoPool),
            };
            let small = tiles.partition_point(|tile| is_small(tile.value()));
            let (least, most) = (size.saturating_sub(small), size.min(tiles.len() - small));
            if !(least..=most).contains(&count) {
                return Err(DealError::BadLargeTiles { count, least, most });
            }
        }
        Ok(Self {
            stock,
            size,
            large_tiles: dealer.large_tiles,
        })
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The values of tiles that repeat freely.
    pub(super) fn range(&self) -> Option<RangeInclusive<i64>> {
        match &self.stock {
            Stock::Cards(_) => None,
            Stock::Range(range) => Some(range.clone()),
        }
    }

    /// A hand, as likely as it would be at a real table.
    pub(super) fn draw(&mut self, random: &mut Random) -> Vec<Card> {
        match (&mut self.stock, self.large_tiles) {
            (Stock::Cards(cards), None) => {
                random.shuffle(cards, self.size);
                cards[..self.size].to_vec()
            }
            (Stock::Cards(tiles), Some(count)) => {
                let border = tiles.partition_point(|tile| is_small(tile.value()));
                let (small, large) = tiles.split_at_mut(border);
                random.shuffle(large, count);
                random.shuffle(small, self.size - count);
                [&large[..count], &small[..self.size - count]].concat()
            }
            (Stock::Range(range), _) => {
                let tiles = iter::repeat_with(|| Card::tile(random.within(range)));
                tiles.take(self.size).collect()
            }
        }
    }

    /// A hand with these values, in random order and random suits.
    pub(super) fn draw_values(&mut self, values: &[Rational], random: &mut Random) -> Vec<Card> {
        let mut hand: Vec<_> = values.iter().cloned().map(Card::tile).collect();
        random.shuffle(&mut hand, self.size);
        if let (Stock::Cards(cards), None) = (&mut self.stock, self.large_tiles) {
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

    /// Whether `target` is plainly out of reach, even for a hand of nothing but the best card.
    pub(super) fn falls_short_of(&self, target: &Rational) -> bool {
        let falls_short = |card: &Rational| {
            Hand::new(vec![card.clone(); self.size]).is_ok_and(|hand| hand.falls_short_of(target))
        };
        match &self.stock {
            Stock::Cards(cards) => cards.iter().map(Card::value).all(falls_short),
            Stock::Range(range) => [*range.start(), *range.end()]
                .map(Rational::from)
                .iter()
                .all(falls_short),
        }
    }

    /// Every hand that can be drawn, unless there are too many to sweep.
    pub(super) fn hands(&self) -> Option<Hands> {
        let mut values = Vec::new();
        let deck = match &self.stock {
            Stock::Range(range) => Deck::range(range.clone()),
            Stock::Cards(cards) => {
                values.extend(cards.iter().map(Card::value).cloned());
                values.sort_unstable();
                let place = |value| values.partition_point(|it| it < value) as i64;
                Deck::pool(values.iter().map(place))
            }
        };
        let sweep = Sweep::new(deck, self.size).ok()?;
        Some(Hands {
            sweep,
            values,
            large_tiles: self.large_tiles,
        })
    }
}

impl Stock {
    /// Tiles are in ascending order.
    fn new(dealer: &Dealer, size: usize) -> Self {
        let deck = match &dealer.supply {
            Supply::Deck(deck) => deck,
            Supply::Pool(tiles) => {
                let mut tiles = tiles.clone();
                tiles.sort_unstable();
                let tiles = tiles.into_iter().map(Card::tile);
                return Self::Cards(match dealer.shows_decimals {
                    true => tiles.map(Card::into_decimal).collect(),
                    false => tiles.collect(),
                });
            }
        };
        let Some(range) = deck.as_range() else {
            let copies = |value| iter::repeat_n(value, deck.copies(value).unwrap_or(size));
            return Self::Cards(deck.values().flat_map(copies).map(Card::tile).collect());
        };
        match playing_cards(&range, dealer.courts_as_ten) {
            Some(cards) if cards.len() >= size || cards.is_empty() => Self::Cards(cards),
            _ => Self::Range(range),
        }
    }
}

/// The hands of a pack.
#[derive(Clone, Debug)]
pub(super) struct Hands {
    sweep: Sweep,
    /// A sweep knows only whole numbers, so for loose cards it runs over places in this list.
    values: Vec<Rational>,
    large_tiles: Option<usize>,
}

impl Hands {
    /// Where the number of large tiles is fixed, there are fewer.
    pub(super) fn count(&self) -> u64 {
        self.sweep.hand_count()
    }

    pub(super) fn list(&self) -> Vec<Vec<Rational>> {
        let value = |number: i64| match self.values.is_empty() {
            true => number.into(),
            false => self.values[number as usize].clone(),
        };
        let values = |hand: Vec<i64>| hand.into_iter().map(value).collect();
        let large = |hand: &[Rational]| hand.len() - hand.partition_point(is_small);
        let fits = |hand: &Vec<_>| self.large_tiles.is_none_or(|count| count == large(hand));
        self.sweep.hands().map(values).filter(fits).collect()
    }
}

impl Targets {
    /// How many there are, or `u64::MAX` if more.
    pub(super) fn count(&self) -> u64 {
        match self {
            Self::Fixed(_) => 1,
            Self::Drawn(range) if range.is_empty() => 0,
            Self::Drawn(range) => range.end().abs_diff(*range.start()).saturating_add(1),
        }
    }

    pub(super) fn nth(&self, index: usize) -> Rational {
        match self {
            Self::Fixed(target) => target.clone(),
            Self::Drawn(range) => (range.start() + index as i64).into(),
        }
    }

    pub(super) fn draw(&self, random: &mut Random) -> Rational {
        match self {
            Self::Fixed(target) => target.clone(),
            Self::Drawn(range) => random.within(range).into(),
        }
    }

    pub(super) fn nearest_zero(&self) -> Rational {
        match self {
            Self::Fixed(target) => target.clone(),
            Self::Drawn(range) => 0.clamp(*range.start(), *range.end()).into(),
        }
    }
}

impl From<RangeInclusive<i64>> for Targets {
    fn from(range: RangeInclusive<i64>) -> Self {
        match range.start() == range.end() {
            true => Self::Fixed((*range.start()).into()),
            false => Self::Drawn(range),
        }
    }
}

fn is_small(tile: &Rational) -> bool {
    *tile <= 10.into()
}

/// The four suits of each value, or `None` if some value is not the rank of a playing card.
fn playing_cards(values: &RangeInclusive<i64>, courts_as_ten: bool) -> Option<Vec<Card>> {
    let suited = |rank| Suit::ALL.map(|suit| Card::playing(rank, suit, courts_as_ten));
    let fits = values.is_empty() || RANKS.contains(values.start());
    fits.then(|| values.clone().flat_map(suited).collect())?
}
