//! A puzzle made ready for a search.

use std::array;
use std::ops::Deref;

use make24_expr::Op;
use make24_rational::Rational;

use crate::number::{Fraction, Width, Word, weight};
use crate::operators::ordinary;
use crate::part::Part;
use crate::{Algorithm, Hand, Operators, Puzzle, Rules};

/// The cards of a hand in ascending order, so that no result depends on the order they came in.
#[derive(Clone, Copy)]
pub(crate) struct Sorted<'a> {
    cards: [&'a Rational; Hand::MAX_CARDS],
    len: usize,
}

impl<'a> Sorted<'a> {
    #[inline]
    pub(crate) fn new(hand: &'a [Rational]) -> Self {
        let mut cards = array::from_fn(|place| hand.get(place).unwrap_or(&hand[0]));
        cards[..hand.len()].sort_unstable();
        let len = hand.len();
        Self { cards, len }
    }
}

impl<'a> Deref for Sorted<'a> {
    type Target = [&'a Rational];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.cards[..self.len]
    }
}

/// A puzzle with its cards sorted. The leaves of a [`Tree`](crate::tree::Tree) are places in that order.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub(crate) cards: Sorted<'a>,
    pub(crate) target: &'a Rational,
    pub(crate) rules: Rules,
}

impl<'a> Query<'a> {
    #[inline]
    pub(crate) fn new(cards: &'a [Rational], target: &'a Rational, rules: Rules) -> Self {
        Self {
            cards: Sorted::new(cards),
            target,
            rules,
        }
    }

    /// The same question, under the rules that `algorithm` answers it soonest.
    #[inline]
    pub(crate) fn tuned_for(mut self, algorithm: Algorithm) -> Self {
        self.rules = algorithm.rules_for(self.rules, self.cards[0], self.target);
        self
    }

    /// Whether any solution stays one, with no more fractions or negative steps, when its chains
    /// are regrouped to add before they subtract and multiply before they divide.
    pub(crate) fn regroups_freely(&self) -> bool {
        self.rules.operators() == Operators::ALL
            && !self.cards[0].is_negative()
            && self.cards.iter().all(|card| card.is_integer())
    }

    /// Whether the target is heavier than any value of the cards can be.
    pub(crate) fn is_out_of_range(&self) -> bool {
        weight([self.target]) > weight(self.cards.iter().copied())
    }

    #[inline]
    pub(crate) fn width(&self) -> Width {
        Width::of(self.cards.iter().copied().chain([self.target]))
    }

    /// The puzzle in a word that its [`Query::width`] fits.
    #[inline]
    pub(crate) fn in_word<W: Word>(&self) -> Problem<W> {
        let card = |place: usize| W::fraction(self.cards[place]);
        let hand = Part::whole(&self.cards);
        Problem::new(hand, card, W::fraction(self.target), self.rules)
    }
}

impl<'a> From<&'a Puzzle> for Query<'a> {
    #[inline]
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle.hand(), puzzle.target(), puzzle.rules())
    }
}

/// A puzzle in the word that is exact for it.
pub(crate) struct Problem<W> {
    /// In ascending order. Only the places of `hand` are in use.
    pub(crate) cards: [Fraction<W>; Hand::MAX_CARDS],
    pub(crate) hand: Part,
    pub(crate) target: Fraction<W>,
    pub(crate) rules: Rules,
    /// Whether all four operators are allowed, and cards and steps are all whole and not negative.
    /// The `meet` search then keeps every denominator at one, and does not look at it.
    pub(crate) is_natural: bool,
}

impl<W: Word> Problem<W> {
    #[inline]
    pub(crate) fn new(
        hand: Part,
        card: impl Fn(usize) -> Fraction<W>,
        target: Fraction<W>,
        rules: Rules,
    ) -> Self {
        let mut cards = [Fraction::UNDEFINED; Hand::MAX_CARDS];
        for (place, slot) in cards[..hand.len()].iter_mut().enumerate() {
            *slot = card(place);
        }
        let is_natural = |card: &Fraction<W>| card.denom == W::one() && !card.is_negative();
        Self {
            is_natural: rules == rules.plain().with_operators(Operators::ALL)
                && cards[..hand.len()].iter().all(is_natural),
            cards,
            hand,
            target,
            rules,
        }
    }

    /// The selections of cards that a solution may use, smallest first.
    #[inline]
    pub(crate) fn playable_parts(&self) -> impl Iterator<Item = Part> + use<W> {
        let size = self.hand.len();
        let fewest = if self.rules.allows_any_subset() {
            1
        } else {
            size
        };
        self.hand.parts(fewest..=size)
    }

    /// Whether the rules allow `op`, which may be reversed.
    #[inline]
    pub(crate) fn allows(&self, op: Op) -> bool {
        self.rules.operators().contains(ordinary(op))
    }

    /// The result of one step, if the rules allow it.
    #[inline]
    pub(crate) fn step(&self, a: &Fraction<W>, op: Op, b: &Fraction<W>) -> Option<Fraction<W>> {
        let result = self.allows(op).then(|| a.apply(op, b))?;
        result.obeys(self.rules).then_some(result)
    }
}
