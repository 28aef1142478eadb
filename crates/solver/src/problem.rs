//! A puzzle made ready for a search.

use std::ops::Deref;

use make24_expr::Op;
use make24_rational::Rational;

use crate::number::{Fraction, Width, Word};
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
    pub(crate) fn new(hand: impl IntoIterator<Item = &'a Rational>) -> Self {
        static UNUSED: Rational = Rational::ZERO;
        let (mut cards, mut len) = ([&UNUSED; Hand::MAX_CARDS], 0);
        for card in hand {
            cards[len] = card;
            len += 1;
        }
        cards[..len].sort_unstable();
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
    pub(crate) fn new(
        cards: impl IntoIterator<Item = &'a Rational>,
        target: &'a Rational,
        rules: Rules,
    ) -> Self {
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
        // Whole cards give no fractions without `/`, so no fraction need be wanted either.
        if algorithm == Algorithm::Meet && !self.allows(Op::Div) && self.has_whole_cards() {
            self.rules = self.rules.with_fractions(false);
        }
        self
    }

    /// Whether any solution stays one, with no more fractions or negative steps, when its chains
    /// are regrouped to add before they subtract and multiply before they divide.
    pub(crate) fn regroups_freely(&self) -> bool {
        self.rules.operators() == Operators::ALL
            && !self.cards[0].is_negative()
            && self.has_whole_cards()
    }

    /// The first of the [`Rules::tiers`].
    #[inline]
    pub(crate) fn plainest_rules(&self) -> Rules {
        self.rules.tiers(self.target).next().unwrap_or(self.rules)
    }

    /// The same question for some of the cards.
    pub(crate) fn part(&self, part: Part) -> Self {
        let cards = part.places().map(|place| self.cards[place]);
        Self::new(cards, self.target, self.rules)
    }

    #[inline]
    pub(crate) fn allows(&self, op: Op) -> bool {
        self.rules.operators().contains(op)
    }

    #[inline]
    pub(crate) fn has_whole_cards(&self) -> bool {
        self.cards.iter().all(|card| card.is_integer())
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
        Self::new(puzzle.hand().iter(), puzzle.target(), puzzle.rules())
    }
}

/// What is known of every number in a search, which lets `meet` try fewer steps. The special kinds
/// need all four operators.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    Any,
    /// No numerator or denominator is negative.
    Unsigned,
    /// Besides, every denominator is one.
    Natural,
}

/// A puzzle in the word that is exact for it.
pub(crate) struct Problem<W> {
    /// In ascending order. Only the places of `hand` are in use.
    pub(crate) cards: [Fraction<W>; Hand::MAX_CARDS],
    pub(crate) hand: Part,
    pub(crate) target: Fraction<W>,
    pub(crate) rules: Rules,
    pub(crate) numbers: Numbers,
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
        let in_use = &cards[..hand.len()];
        let is_unsigned = rules.operators() == Operators::ALL
            && !rules.allows_negatives()
            && !in_use[0].is_negative();
        let numbers = match (is_unsigned, rules.allows_fractions()) {
            (true, true) => Numbers::Unsigned,
            (true, false) if in_use.iter().all(|card| card.denom == W::one()) => Numbers::Natural,
            _ => Numbers::Any,
        };
        Self {
            numbers,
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
        let may_leave = self.rules.allows_any_subset();
        self.hand.parts(if may_leave { 1 } else { size }..=size)
    }

    /// Whether the rules allow `op`, which may be reversed.
    #[inline]
    pub(crate) fn allows(&self, op: Op) -> bool {
        self.rules.operators().contains(op.unreversed())
    }

    /// The result of one step, if the rules allow it.
    #[inline]
    pub(crate) fn step(&self, a: &Fraction<W>, op: Op, b: &Fraction<W>) -> Option<Fraction<W>> {
        let result = self.allows(op).then(|| a.apply(op, b))?;
        result.obeys(self.rules).then_some(result)
    }
}
