//! Which cards each number of an answer is made of.
//!
//! With the cards 1, 2 and 12, a `12` is one card or two. So the numbers are matched from left to
//! right, going back on a choice that leads nowhere.

use make24_check::{Mistake, MistakeKind as Kind};
use make24_expr::extended::Side;
use make24_rational::Rational;
use make24_solver::Puzzle;
use rustc_hash::FxHashSet;

use super::numbers::{Number, numbers};
use crate::{Extra, HouseRules};

/// What an item of the answer turned out to be.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Role {
    Number {
        /// Whether its minus sign is the player's, and not the card's.
        is_signed: bool,
        /// Its digits, if the player put a point among them.
        decimal: Option<String>,
    },
    /// The slash of a fraction card. In `2*3/4` it also completes the multiplication.
    BarOfCard {
        is_step: bool,
    },
    Other,
}

/// The role of each item, if the numbers keep to the cards.
pub(super) fn roles(
    puzzle: &Puzzle,
    house: HouseRules,
    answer: &str,
    side: &Side,
) -> Result<Vec<Role>, Mistake> {
    let numbers = numbers(answer, side);
    let matcher = |house| Matcher {
        cards: puzzle.hand(),
        digits: puzzle.hand().iter().map(digits_of_card).collect(),
        needs_every_card: !puzzle.rules().allows_any_subset(),
        house,
        numbers: &numbers,
        roles: vec![Role::Other; side.items.len()],
        seen: FxHashSet::default(),
        furthest: Place::default(),
    };
    let mut strict = matcher(house);
    if strict.matches(Place::default()) {
        return Ok(strict.roles);
    }
    let mut loose = matcher(house.with_in_order(false));
    let is_order_wrong = loose.matches(Place::default());
    let place = if is_order_wrong {
        strict.furthest
    } else {
        loose.furthest
    };
    let Some(number) = numbers.get(place.number) else {
        let unused = (0..)
            .zip(loose.cards)
            .filter(|(index, _)| place.used >> index & 1 == 0);
        return Err(Mistake::new(Kind::CardUnused(
            unused.map(|(_, card)| card.clone()).collect(),
        )));
    };
    let kind = match is_order_wrong {
        true => Kind::OutOfOrder {
            card: loose
                .card_at(number, place.offset)
                .unwrap_or(number.value)
                .clone(),
        },
        false => loose.stray(number, place.offset),
    };
    Err(Mistake::at(kind, side.spans[number.item].clone()))
}

/// The digits with which a card may be joined to others or follow a point.
pub(crate) fn digits_of_card(card: &Rational) -> Option<String> {
    (card.is_integer() && !card.is_negative()).then(|| card.to_string())
}

/// How far a match has come. A later place compares as greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    number: usize,
    /// How many of that number's characters are matched.
    offset: usize,
    /// A bit for each card that is taken.
    used: u32,
}

struct Matcher<'a> {
    cards: &'a [Rational],
    digits: Vec<Option<String>>,
    needs_every_card: bool,
    house: HouseRules,
    numbers: &'a [Number<'a>],
    roles: Vec<Role>,
    seen: FxHashSet<Place>,
    furthest: Place,
}

impl Matcher<'_> {
    /// Whether the rest can be matched. Each call takes a card, so the calls nest no deeper than the hand.
    fn matches(&mut self, at: Place) -> bool {
        if !self.seen.insert(at) {
            return false;
        }
        self.furthest = self.furthest.max(at);
        let Some(number) = self.numbers.get(at.number) else {
            return !self.needs_every_card || at.used.count_ones() as usize == self.cards.len();
        };
        let may_sign = self.house.allows(Extra::Signs) && number.value.is_negative();
        let signed = |is_signed| Role::Number {
            is_signed,
            decimal: None,
        };
        for index in 0..self.cards.len() {
            if !self.is_available(index, at.used) {
                continue;
            }
            let card = &self.cards[index];
            let past = |count| Place {
                number: at.number + count,
                offset: 0,
                used: at.used | 1 << index,
            };
            let is_card =
                |value: &Rational| at.offset == 0 && (value == card || may_sign && -value == *card);
            if let Some((fraction, slash, role)) = &number.fraction
                && is_card(fraction)
                && self.matches(past(2))
            {
                (self.roles[number.item], self.roles[*slash]) =
                    (signed(fraction != card), role.clone());
                return true;
            }
            if is_card(number.value) && !self.has_leading_zero(number) && self.matches(past(1)) {
                self.roles[number.item] = signed(number.value != card);
                return true;
            }
            if (may_sign || !number.value.is_negative())
                && let Some(offset) = self.offset_after(number, at.offset, index)
                && let Some(digits) = &number.digits
                && self.matches(if offset == digits.len() {
                    past(1)
                } else {
                    Place { offset, ..past(0) }
                })
            {
                let decimal = digits.contains('.').then(|| digits.clone());
                self.roles[number.item] = Role::Number {
                    is_signed: may_sign,
                    decimal,
                };
                return true;
            }
        }
        false
    }

    /// Of equal cards only the first that is left is tried.
    fn is_available(&self, index: usize, used: u32) -> bool {
        let first = if self.house.is_in_order() {
            (u32::BITS - used.leading_zeros()) as usize
        } else {
            0
        };
        let is_left = |index: usize| index >= first && used >> index & 1 == 0;
        is_left(index)
            && (index == first || !self.house.is_in_order() || !self.needs_every_card)
            && !(0..index).any(|other| is_left(other) && self.cards[other] == self.cards[index])
    }

    /// Where the digits of a card end, if they come next in the number and may stand there.
    fn offset_after(&self, number: &Number<'_>, offset: usize, card: usize) -> Option<usize> {
        let digits = number
            .digits
            .as_ref()
            .filter(|_| !self.has_leading_zero(number))?;
        let (rest, is_allowed) = match digits[offset..].strip_prefix('.') {
            Some(rest) => (rest, self.house.allows(Extra::Decimals)),
            None => (
                &digits[offset..],
                offset == 0 || self.house.allows(Extra::Joining),
            ),
        };
        let rest = rest.strip_prefix(self.digits[card].as_ref()?.as_str());
        Some(digits.len() - rest.filter(|_| is_allowed)?.len())
    }

    /// Without joining, `04` is just a way to write the card 4.
    fn has_leading_zero(&self, number: &Number<'_>) -> bool {
        let digits = number.digits.as_deref().unwrap_or_default().as_bytes();
        self.house.allows(Extra::Joining) && matches!(digits, [b'0', b'0'..=b'9', ..])
    }

    /// The card that the number is, or whose digits come at `offset`.
    fn card_at(&self, number: &Number<'_>, offset: usize) -> Option<&Rational> {
        let is = |value: &Rational| self.cards.iter().find(|&card| card == value);
        is(number.value)
            .or_else(|| is(&number.value.abs()))
            .or_else(|| {
                let rest = number.digits.as_ref()?[offset..].trim_start_matches('.');
                let mut cards = self.cards.iter().zip(&self.digits);
                cards
                    .find_map(|(card, digits)| rest.starts_with(digits.as_deref()?).then_some(card))
            })
    }

    /// Why the match stops at `offset` of this number.
    fn stray(&self, number: &Number<'_>, offset: usize) -> Kind {
        let digits = number.digits.as_deref().unwrap_or_default();
        let Some(card) = self
            .card_at(number, offset)
            .filter(|_| self.is_made_of_cards(number))
        else {
            // The fault of `0.4` in four fours is its 0.
            let is_zero =
                self.house.allows(Extra::Decimals) && offset == 0 && digits.starts_with("0.");
            return Kind::NumberNotDealt(if is_zero {
                Rational::ZERO
            } else {
                number.value.clone()
            });
        };
        let is_one_card = card.abs() == number.value.abs();
        let is_at_point = digits[offset..].starts_with('.');
        if self.has_leading_zero(number) {
            Kind::LeadingZero
        } else if number.value.is_negative()
            && !card.is_negative()
            && !self.house.allows(Extra::Signs)
        {
            Kind::ForbiddenSign
        } else if !is_one_card && is_at_point && !self.house.allows(Extra::Decimals) {
            Kind::ForbiddenDecimal
        } else if !is_one_card && !is_at_point && offset > 0 && !self.house.allows(Extra::Joining) {
            Kind::JoinedCards(number.value.abs())
        } else {
            let dealt = self.cards.iter().filter(|&other| other == card).count();
            Kind::CardOverused {
                card: card.clone(),
                dealt,
            }
        }
    }

    /// Whether the number is a card, or has only the digits of cards, however often each is used.
    fn is_made_of_cards(&self, number: &Number<'_>) -> bool {
        let digits = number.digits.as_deref().unwrap_or_default();
        let mut is_reached = vec![false; digits.len() + 1];
        is_reached[0] = true;
        for offset in 0..digits.len() {
            for piece in self
                .digits
                .iter()
                .flatten()
                .map(String::as_str)
                .chain(["."])
            {
                if is_reached[offset] && digits[offset..].starts_with(piece) {
                    is_reached[offset + piece.len()] = true;
                }
            }
        }
        is_reached[digits.len()]
            || self
                .cards
                .iter()
                .any(|card| card.abs() == number.value.abs())
    }
}
