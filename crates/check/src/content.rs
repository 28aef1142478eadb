//! Whether an expression keeps to the cards and the rules.

mod digits;

use std::ops::Range;
use std::slice;

use make24_expr::Exact;
use make24_expr::extended::{self, Item, Quota};
use make24_rational::Rational;
use make24_solver::{Extra, Rules};
use smallvec::{SmallVec, smallvec};

use crate::answer::Judge;
use crate::{Mistake, MistakeKind as Kind};

/// Which cards the numbers of an expression have taken.
#[derive(Clone, Copy, Default)]
pub(crate) struct Claim {
    /// A bit for each card.
    used: u32,
    /// Four bits for each card, which say the how-manyth number took it.
    numbers: u64,
}

/// With the cards 1, 2 and 12 and joining, a `12` is one card or two, so each choice is kept open.
type Claims = SmallVec<[Claim; 2]>;

impl Claim {
    /// The indexes of the cards that the `nth` number is made of.
    pub(crate) fn cards_of(self, nth: usize) -> impl Iterator<Item = usize> {
        let taker = move |card: usize| (self.numbers >> (4 * card) & 15) as usize;
        (0..16).filter(move |&card| self.has(card) && taker(card) == nth)
    }

    fn has(self, card: usize) -> bool {
        self.used >> card & 1 == 1
    }

    fn with(self, card: usize, nth: usize) -> Self {
        Self {
            used: self.used | 1 << card,
            numbers: self.numbers | (nth as u64) << (4 * card),
        }
    }
}

impl Judge<'_> {
    /// The value of postfix items and the cards that they take, if their numbers, their operators
    /// and their steps are allowed. `spans` gives their places in `text`.
    pub(crate) fn content(
        &self,
        text: &str,
        items: &[Item],
        spans: &[Range<usize>],
    ) -> Result<(Exact, Claim), Mistake> {
        // The fault of `-2^4` is its sign, even where the card is −2 and there is no 2.
        let is_signed_power = |pair: &[Item]| matches!(pair, [Item::Higher(_), Item::Neg]);
        if !self.rules.house().is_finite()
            && !self.allows(Extra::Signs)
            && let Some(at) = items.windows(2).position(is_signed_power)
        {
            return Err(Mistake::at(Kind::ForbiddenSign, spans[at + 1].clone()));
        }
        let mut claim = self.claim(text, items, spans, false)?;
        if self.rules.house().is_in_order() {
            claim = self.claim(text, items, spans, true)?;
        }
        Ok((self.steps(items, spans)?, claim))
    }

    /// Goes through the numbers and the operators from left to right.
    fn claim(
        &self,
        text: &str,
        items: &[Item],
        spans: &[Range<usize>],
        is_in_order: bool,
    ) -> Result<Claim, Mistake> {
        let (house, operators) = (self.rules.house(), self.rules.operators());
        let may_spell = house.allows(Extra::Joining) || house.allows(Extra::Decimals);
        let (mut claims, mut nth): (Claims, _) = (smallvec![Claim::default()], 0);
        for (item, span) in items.iter().zip(spans) {
            let kind = match (item, item.number()) {
                (_, Some(number)) => {
                    let typed = || self.typed(&text[span.clone()], number);
                    let digits = if may_spell { typed() } else { None };
                    if self.take(&mut claims, number, digits.as_deref(), nth, is_in_order) {
                        nth += 1;
                        continue;
                    }
                    let digits = if house.is_standard() { None } else { typed() };
                    self.stray(claims[0], number, digits.as_deref(), is_in_order)
                }
                (&Item::Op(op), _) if !operators.contains(op) => Kind::ForbiddenOperator(op),
                (Item::Neg, _) if !house.allows(Extra::Signs) => Kind::ForbiddenSign,
                _ => continue,
            };
            return Err(Mistake::at(kind, span.clone()));
        }
        let (fewest, most) = (claims[0], claims[claims.len() - 1]);
        match self.needs_every_card {
            false => Ok(fewest),
            true if most.used.count_ones() as usize == self.cards.len() => Ok(most),
            true => {
                let unused = (0..self.cards.len()).filter(|&card| !fewest.has(card));
                let unused = unused.map(|card| self.cards[card].clone()).collect();
                Err(Mistake::new(Kind::CardUnused(unused)))
            }
        }
    }

    /// Lets the `nth` number take its cards, if it can. The claims with fewer cards come first.
    #[inline]
    fn take(
        &self,
        claims: &mut Claims,
        number: &Rational,
        digits: Option<&str>,
        nth: usize,
        is_in_order: bool,
    ) -> bool {
        let is_signed = number.is_negative() && self.allows(Extra::Signs);
        // In the standard game there is never a choice.
        if let ([claim], None, false, false) = (&mut claims[..], digits, is_signed, is_in_order) {
            let mut cards = self.cards.iter().enumerate();
            let card = cards.position(|(at, card)| !claim.has(at) && card == number);
            return card.map(|card| *claim = claim.with(card, nth)).is_some();
        }
        if digits.is_some_and(|it| self.has_leading_zero(it)) {
            return false;
        }
        let mut next = Claims::new();
        for &claim in claims.iter() {
            let is_number = |&card: &usize| {
                self.cards[card] == *number || is_signed && self.cards[card] == -number
            };
            let cards = self.free(claim, is_in_order).filter(is_number);
            let with = |card| claim.with(card, nth);
            // A card that was dealt negative is of no use to any other number.
            let needs_sign = |&card: &usize| self.cards[card] != *number;
            match is_in_order {
                true => next.extend(cards.map(with)),
                false => next.extend(cards.min_by_key(needs_sign).map(with)),
            }
            if let Some(digits) = digits.filter(|_| is_signed || !number.is_negative()) {
                let spelt = self.spell(claim, digits, nth, is_in_order);
                next.extend(spelt.unwrap_or_default());
            }
        }
        next.sort_by_key(|claim| (claim.used.count_ones(), claim.used));
        next.dedup_by_key(|claim| claim.used);
        (!next.is_empty()).then(|| *claims = next).is_some()
    }

    /// The cards that may come next.
    fn free(&self, claim: Claim, is_in_order: bool) -> impl Iterator<Item = usize> {
        let next = (u32::BITS - claim.used.leading_zeros()) as usize;
        let may_skip = self.rules.allows_any_subset() || (next == 0 && !self.needs_every_card);
        let range = match is_in_order {
            true if may_skip => next..self.cards.len(),
            true => next..self.cards.len().min(next + 1),
            false => 0..self.cards.len(),
        };
        range.filter(move |&card| !claim.has(card))
    }

    /// Why no card is left for `number`, which was typed with these `digits`.
    #[cold]
    fn stray(
        &self,
        claim: Claim,
        number: &Rational,
        digits: Option<&str>,
        is_in_order: bool,
    ) -> Kind {
        let is_card = |number: &Rational| self.cards.contains(number);
        let is_signed = self.allows(Extra::Signs) && number.is_negative() && !is_card(number);
        let number = if is_signed { -number } else { number.clone() };
        let is_joined =
            |it: i64| (1..1_000_000).contains(&it) && self.has_digits_of(&it.to_string());
        if is_in_order {
            let card = digits.and_then(|digits| self.stuck_at(claim, digits, true));
            let card = card.filter(|_| !is_card(&number)).unwrap_or(number);
            Kind::OutOfOrder { card }
        } else if let Some(kind) = digits.and_then(|digits| self.misspelt(claim, &number, digits)) {
            kind
        } else if is_card(&number) {
            self.overused(number)
        } else if number.is_negative() && is_card(&-&number) {
            Kind::ForbiddenSign
        } else if number.to_i64().is_some_and(is_joined) {
            Kind::JoinedCards(number)
        } else {
            Kind::NumberNotDealt(number)
        }
    }

    fn overused(&self, card: Rational) -> Kind {
        let dealt = self.cards.iter().filter(|&other| *other == card).count();
        Kind::CardOverused { card, dealt }
    }

    fn steps(&self, items: &[Item], spans: &[Range<usize>]) -> Result<Exact, Mistake> {
        // A sign that the player put on a card is a step too, and nothing after it is looked at.
        let is_signed = |at: &usize| {
            let Some(number) = items[*at].number().filter(|number| number.is_negative()) else {
                return false;
            };
            let written = items[..=*at].iter().filter_map(Item::number);
            let is_same = |it: &&Rational| *it == number;
            written.filter(is_same).count() > self.cards.iter().filter(is_same).count()
        };
        let signed = (0..items.len())
            .filter(|_| !self.rules.allows_negatives())
            .find(is_signed);
        let check = |at: usize, operation: &Item, operands: &[Exact], result: &Exact| {
            broken_rule(self.rules, operation, operands, result)
                .map_or(Ok(()), |kind| Err(Mistake::at(kind, spans[at].clone())))
        };
        let so_far = &items[..signed.map_or(items.len(), |at| at + 1)];
        let observe =
            |at, operands: &[Exact], result: &Exact| check(at, &items[at], operands, result);
        let value = extended::evaluate(so_far, spans, &mut Quota::full(), observe)?;
        signed.map_or(Ok(()), |at| check(at, &Item::Neg, &[-&value], &value))?;
        Ok(value)
    }
}

/// What is wrong with the result of a step. A sign makes no new fraction, but it may no more go
/// below zero than any other step may.
#[inline]
pub(crate) fn broken_rule(
    rules: Rules,
    operation: &Item,
    operands: &[Exact],
    result: &Exact,
) -> Option<Kind> {
    let rules = rules.with_fractions(rules.allows_fractions() || matches!(operation, Item::Neg));
    if rules.allows_result(result) {
        return None;
    }
    let step = extended::step(operands, slice::from_ref(operation), result);
    let is_negative = rules.allows_fractions() || result.is_integer();
    Some(match (step.as_step().cloned(), is_negative) {
        (Some(step), false) => Kind::FractionStep(step),
        (Some(step), true) => Kind::NegativeStep(step),
        (None, false) => Kind::FractionWorking(step.to_string()),
        (None, true) => Kind::NegativeWorking(step.to_string()),
    })
}
