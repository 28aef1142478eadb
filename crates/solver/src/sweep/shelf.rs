//! What all the hands of a sweep share: its numbers in one word, and the sets of small parts.

use make24_rational::Rational;

use super::hands::{Hands, Numbering, Picks};
use crate::budget::Budget;
use crate::number::{Fraction, Width, Word};
use crate::part::Part;
use crate::problem::{Numbers, Problem};
use crate::search::meet::{Sets, Shelf};
use crate::{Rules, Undecided};

/// A width that is enough for every hand.
pub(super) fn width(hands: &Hands, target: &Rational) -> Width {
    let heaviest = hands.values.iter().map(|value| value.unsigned_abs()).max();
    let heaviest = Rational::from(heaviest.unwrap_or(0));
    Width::of(std::iter::repeat_n(&heaviest, hands.size).chain([target]))
}

pub(super) struct SweepShelf<'a, W> {
    hands: &'a Hands,
    target: Fraction<W>,
    rules: Rules,
    budget: &'a Budget<'a>,
    numbering: Numbering,
    shelf: Shelf<'a, W>,
}

impl<'a, W: Word> SweepShelf<'a, W> {
    /// Shares the sets of parts with up to `most` cards, or fewer if they might take more than
    /// half of the memory. Each hand builds the larger sets for itself. Sets that are
    /// searched take more room than those that are only read.
    pub(super) fn new(
        hands: &'a Hands,
        target: &Rational,
        rules: Rules,
        most: usize,
        is_searched: bool,
        budget: &'a Budget,
    ) -> Result<Self, Undecided> {
        let values = hands.values.len();
        let fits = |&cards: &usize| {
            let bytes = Shelf::<W>::estimate(cards, is_searched).map(|bytes| bytes as u64);
            let total = bytes.and_then(|b| b.checked_mul(Numbering::count_for(values, cards)));
            total.is_some_and(|total| total <= budget.solver.memory_limit as u64 / 2)
        };
        let numbering = Numbering::new(values, (1..=most).take_while(fits).count());
        Ok(Self {
            hands,
            target: W::fraction(target),
            rules,
            budget,
            shelf: Shelf::new(numbering.count(), budget)?,
            numbering,
        })
    }

    #[inline]
    pub(super) fn problem(&self, hand: &Picks) -> Problem<W> {
        let card = |place: usize| W::fraction(&self.hands.values[hand[place] as usize].into());
        let mut problem = Problem::new(Part::whole(hand), card, self.target.clone(), self.rules);
        // A shared set must be in the same form whichever hand built it.
        if self.hands.values[0] < 0 {
            problem.numbers = Numbers::Any;
        }
        problem
    }

    /// Calls `search` with the sets of one hand.
    #[inline]
    pub(super) fn with_hand<T>(&self, hand: &Picks, search: impl FnOnce(&Sets<W>) -> T) -> T {
        let problem = self.problem(hand);
        let index = |part: Part| {
            self.numbering
                .number(part.places().map(|place| hand[place]))
        };
        search(&Sets::new(&problem, self.budget).on_shelf(&self.shelf, &index))
    }
}
