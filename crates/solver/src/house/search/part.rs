//! Selections of cards, the ways to divide them, and the numbers that they spell.

use std::iter;

use make24_expr::extended::Item;
use make24_rational::Rational;

use super::patience::Stop;
use super::{Cost, EXTRA};
use crate::part::ones;
use crate::{Extra, HouseRules};

/// A bit for each card. Of equal cards in no fixed order, a part holds the first ones.
pub(super) type Part = u32;

/// The cards spent before and after those that remain. In no fixed order, all count as before.
pub(super) type Spent = (Part, Part);

/// Takes a number, the item that writes it, and its cost.
pub(super) type NumberSink<'a> = &'a mut dyn FnMut(&Rational, &Item, Cost) -> Result<(), Stop>;

pub(super) struct Cards {
    cards: Vec<Rational>,
    digits: Vec<Option<String>>,
    /// The cards that can stand in for the next one.
    twins: Part,
    house: HouseRules,
}

impl Cards {
    pub(super) fn new(hand: &[Rational], joinable: Part, house: HouseRules) -> Self {
        let with_digits = |(index, card): (usize, &Rational)| {
            let has_digits = joinable >> index & 1 == 1 && card.is_integer() && !card.is_negative();
            (card.clone(), has_digits.then(|| card.to_string()))
        };
        let mut cards = Vec::from_iter(hand.iter().enumerate().map(with_digits));
        let mut twins = 0;
        if !house.is_in_order() {
            cards.sort_unstable();
            let bit = |at: usize| Part::from(cards[at] == cards[at + 1]) << at;
            twins = (0..cards.len() - 1).map(bit).sum();
        }
        let (cards, digits) = cards.into_iter().unzip();
        Self {
            cards,
            digits,
            twins,
            house,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.cards.len()
    }

    pub(super) fn all(&self) -> Part {
        (1 << self.len()) - 1
    }

    pub(super) fn is_in_order(&self) -> bool {
        self.house.is_in_order()
    }

    /// The cards of the part, from left to right.
    pub(super) fn each(&self, part: Part) -> impl Iterator<Item = &Rational> {
        ones(part).map(|index| &self.cards[index])
    }

    /// Every different part of `whole` but the empty one.
    pub(super) fn parts_of(&self, whole: Part) -> impl Iterator<Item = Part> + use<> {
        let twins = self.twins;
        let next = move |&part: &Part| Some(part.wrapping_sub(1) & whole).filter(|&part| part != 0);
        iter::successors((whole != 0).then_some(whole), next)
            .filter(move |&part| misplaced(part, twins) == 0)
    }

    /// The left and right operands that `whole` divides into; in no fixed order, each pair once.
    pub(super) fn splits(&self, whole: Part) -> Vec<(Part, Part)> {
        if self.is_in_order() {
            let cuts = ones(whole).skip(1).map(|index| whole & below(index));
            return cuts.map(|left| (left, whole ^ left)).collect();
        }
        let is_first = |&(left, right): &(Part, Part)| right != 0 && left <= right;
        self.halves(whole).filter(is_first).collect()
    }

    /// The parts of `whole` that one operand may hold, each with what is spent around it.
    pub(super) fn operands(&self, whole: Part) -> Vec<(Part, Spent)> {
        if !self.is_in_order() {
            let operand = |(part, rest)| (part, (rest, 0));
            return self.halves(whole).map(operand).collect();
        }
        let from = |first: usize| {
            ones(whole & !below(first)).map(move |last| {
                let (before, after) = (whole & below(first), whole & !below(last + 1));
                (whole ^ before ^ after, (before, after))
            })
        };
        ones(whole).flat_map(from).collect()
    }

    /// The last operand that may have been spent, whether it stands before what remains, and what
    /// was spent earlier.
    pub(super) fn last_spent(&self, (before, after): Spent) -> Vec<(Part, bool, Spent)> {
        if !self.is_in_order() {
            let last = |(part, rest)| (part, true, (rest, 0));
            return self.halves(before).map(last).collect();
        }
        let left = ones(before)
            .map(|first| (before & !below(first), true, (before & below(first), after)));
        let right = ones(after).map(|last| {
            let spent = after & below(last + 1);
            (spent, false, (before, after ^ spent))
        });
        left.chain(right).collect()
    }

    /// Each way to write all of `part` as one number that costs less than `ceiling`.
    pub(super) fn numbers(
        &self,
        part: Part,
        ceiling: Cost,
        sink: NumberSink<'_>,
    ) -> Result<(), Stop> {
        let count = part.count_ones();
        if count == 1 {
            let card = &self.cards[part.ilog2() as usize];
            sink(card, &Item::Number(card.clone()), 0)?;
        }
        let most_cards = match self.house.allows(Extra::Joining) {
            true => u32::MAX,
            false => 2 * u32::from(self.house.allows(Extra::Decimals)),
        };
        if count > most_cards {
            return Ok(());
        }
        self.spell(part, &mut String::new(), 0, ceiling, sink)
    }

    /// Goes on from `text` with the cards that are `left`.
    fn spell(
        &self,
        left: Part,
        text: &mut String,
        cost: Cost,
        ceiling: Cost,
        sink: NumberSink<'_>,
    ) -> Result<(), Stop> {
        if left == 0 && cost == 0 {
            // That is the card itself.
            return Ok(());
        } else if left == 0 {
            let text = text.clone() + if text.contains('(') { ")" } else { "" };
            // Only digits past the length limit of a number fail to be one.
            let Ok(value) = text.parse::<Rational>() else {
                return Ok(());
            };
            let item = match text.contains('.') {
                true => Item::spelled(value.clone(), text),
                false => Item::Number(value.clone()),
            };
            return sink(&value, &item, cost);
        }
        let len = text.len();
        let may_join = text.is_empty() || self.house.allows(Extra::Joining) && text != "0";
        let may_point = self.house.allows(Extra::Decimals) && !text.contains('.');
        let may_repeat = self.house.allows(Extra::Repeating) && !text.contains('(');
        // What may come before the next card, and how many extras that is.
        let joints = [
            (may_join, "", Cost::from(len > 0)),
            (may_point, ".", 1),
            (may_point && may_repeat, ".(", 2),
            (may_join && may_repeat && text.contains('.'), "(", 2),
        ];
        // The next card in a fixed order; otherwise the first of each kind.
        let next = match self.is_in_order() {
            true => left & left.wrapping_neg(),
            false => left & !((left & self.twins) << 1),
        };
        for index in ones(next) {
            let Some(digits) = &self.digits[index] else {
                return Ok(());
            };
            for &(_, joint, extras) in joints.iter().filter(|(is_allowed, ..)| *is_allowed) {
                let cost = cost + EXTRA * extras;
                // Each card after this one is an extra too.
                if cost + EXTRA * (left.count_ones() - 1) >= ceiling {
                    continue;
                }
                text.extend([joint, digits]);
                self.spell(left ^ 1 << index, text, cost, ceiling, sink)?;
                text.truncate(len);
            }
        }
        Ok(())
    }

    /// Each part of `whole`, with the part that it leaves.
    fn halves(&self, whole: Part) -> impl Iterator<Item = (Part, Part)> {
        self.parts_of(whole).map(move |part| {
            let mut rest = whole ^ part;
            while let gaps @ 1.. = misplaced(rest, self.twins) {
                rest ^= gaps | gaps << 1;
            }
            (part, rest)
        })
    }
}

/// The cards that `part` lacks though it holds their twin.
fn misplaced(part: Part, twins: Part) -> Part {
    part >> 1 & twins & !part
}

fn below(index: usize) -> Part {
    (1 << index) - 1
}
