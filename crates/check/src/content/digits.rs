//! Numbers that are written with the digits of several cards, or with a point.

use std::collections::BTreeMap;

use make24_expr::extended::{Item, Side};
use make24_rational::Rational;
use make24_solver::Extra;

use super::{Claim, Claims};
use crate::MistakeKind as Kind;
use crate::answer::Judge;

/// The ASCII digits and point that `text` writes `number` with, without the sign and brackets around
/// them. A letter or a fraction has none.
pub(super) fn typed(text: &str, number: &Rational) -> Option<String> {
    let ascii = |c: char| {
        let mut alphabets = ["0123456789.", "０１２３４５６７８９．", "⁰¹²³⁴⁵⁶⁷⁸⁹"].into_iter();
        let place = alphabets.find_map(|alphabet| alphabet.chars().position(|known| known == c))?;
        Some(char::from(b"0123456789."[place]))
    };
    let text = text.trim_matches(|c| ascii(c).is_none());
    let digits: Option<String> = text.chars().map(ascii).collect();
    digits.filter(|digits| digits.parse() == Ok(number.abs()))
}

impl Judge<'_> {
    /// Keeps the digits of each decimal that is made of cards: `.4` is not the card 2/5.
    pub(crate) fn spell_decimals(&self, text: &str, side: &mut Side) {
        for (item, span) in side.items.iter_mut().zip(&side.spans) {
            if let Item::Number(number) = item
                && let Some(digits) = typed(&text[span.clone()], number)
                && digits.contains('.')
                && self.has_digits_of(&digits)
            {
                let text = if number.is_negative() {
                    format!("(-{digits})")
                } else {
                    digits
                };
                *item = Item::spelled(number.clone(), text);
            }
        }
    }

    /// Each way to write `digits` with cards that are left, or else how many of them can be written.
    pub(super) fn spell(
        &self,
        claim: Claim,
        digits: &str,
        nth: usize,
        is_in_order: bool,
    ) -> Result<Claims, usize> {
        let mut open = BTreeMap::from([((0, claim.used), claim)]);
        let (mut done, mut furthest) = (Claims::new(), 0);
        while let Some(((offset, _), claim)) = open.pop_first() {
            furthest = offset;
            let rest = &digits[offset..];
            let (rest, may_follow) = match rest.strip_prefix('.') {
                Some(rest) => (rest, self.allows(Extra::Decimals)),
                None => (rest, offset == 0 || self.allows(Extra::Joining)),
            };
            if offset == digits.len() {
                done.push(claim);
            }
            let mut tried = Vec::new();
            for card in self.free(claim, is_in_order).filter(|_| may_follow) {
                // Of equal cards in no fixed order, the first stands for all.
                if let Some(after) = self.after_card(card, rest)
                    && (is_in_order || !tried.contains(&after.len()))
                {
                    tried.push(after.len());
                    let claim = claim.with(card, nth);
                    open.insert((digits.len() - after.len(), claim.used), claim);
                }
            }
        }
        (!done.is_empty()).then_some(done).ok_or(furthest)
    }

    /// Without joining, `04` is just a way to write the card 4.
    pub(super) fn has_leading_zero(&self, digits: &str) -> bool {
        self.allows(Extra::Joining) && matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..])
    }

    /// Whether these are a point and the digits of cards, however often each is used.
    pub(super) fn has_digits_of(&self, digits: &str) -> bool {
        let mut is_reached = vec![false; digits.len() + 1];
        is_reached[0] = true;
        for offset in 0..digits.len() {
            let rest = digits[offset..].trim_start_matches('.');
            if is_reached[offset] {
                for after in (0..self.cards.len()).filter_map(|card| self.after_card(card, rest)) {
                    is_reached[digits.len() - after.len()] = true;
                }
            }
        }
        is_reached[digits.len()]
    }

    /// What house rules have to say about a number that no cards are left for.
    pub(super) fn misspelt(&self, claim: Claim, number: &Rational, digits: &str) -> Option<Kind> {
        let house = self.rules.house();
        let (has_point, is_card) = (digits.contains('.'), self.cards.contains(&number.abs()));
        let is_spelt = self.allows(if has_point {
            Extra::Decimals
        } else {
            Extra::Joining
        });
        let has_stray_zero = digits.starts_with("0.") && !self.cards.contains(&Rational::ZERO);
        Some(match self.has_digits_of(digits) {
            has_digits if (has_digits || is_card) && self.has_leading_zero(digits) => {
                Kind::LeadingZero
            }
            _ if is_card => return None,
            // The fault of `0.4` in four fours is its 0.
            false if is_spelt && has_stray_zero => Kind::NumberNotDealt(Rational::ZERO),
            true if has_point && !is_spelt && !house.without(Extra::Signs).is_standard() => {
                Kind::ForbiddenDecimal
            }
            true if is_spelt && number.is_negative() => Kind::ForbiddenSign,
            true if is_spelt => {
                let offset = self.spell(claim, digits, 0, false).err()?;
                let is_joined = offset > 0 && !digits[offset..].starts_with('.');
                match is_joined && !self.allows(Extra::Joining) {
                    true => Kind::JoinedCards(number.clone()),
                    false => self.overused(self.stuck_at(claim, digits, false)?),
                }
            }
            _ => return None,
        })
    }

    /// The card whose digits come where those that are left run out.
    pub(super) fn stuck_at(
        &self,
        claim: Claim,
        digits: &str,
        is_in_order: bool,
    ) -> Option<Rational> {
        let rest =
            digits[self.spell(claim, digits, 0, is_in_order).err()?..].trim_start_matches('.');
        let card = (0..self.cards.len()).find(|&card| self.after_card(card, rest).is_some())?;
        Some(self.cards[card].clone())
    }

    /// What follows the digits of a card, if `digits` begin with them.
    fn after_card<'t>(&self, card: usize, digits: &'t str) -> Option<&'t str> {
        let value = &self.cards[card];
        if self.dealt >> card & 1 == 0 || !value.is_integer() || value.is_negative() {
            return None;
        }
        match value.to_i64() {
            Some(digit @ 0..10) => digits.strip_prefix(char::from(b'0' + digit as u8)),
            _ => digits.strip_prefix(&value.to_string()),
        }
    }
}
