//! Numbers that are written with the digits of several cards, or with a point.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use make24_expr::extended::{Item, Side};
use make24_rational::Rational;
use make24_solver::Extra;

use super::{Claim, Claims};
use crate::answer::Judge;
use crate::{Mistake, MistakeKind as Kind};

/// What may stand between the digits of two cards: a point, and the start of a period.
const MARKS: [char; 2] = ['.', '('];

impl Judge<'_> {
    /// The ASCII digits and marks that `text` writes `number` with, without the sign and brackets
    /// around them. A period is left open, as in `.(4`. A letter or a fraction has none.
    pub(super) fn typed(&self, text: &str, number: &Rational) -> Option<String> {
        let ascii = |c: char| {
            let mut alphabets = ["0123456789.", "０１２３４５６７８９．", "⁰¹²³⁴⁵⁶⁷⁸⁹"].into_iter();
            let place = alphabets.find_map(|it| it.chars().position(|known| known == c))?;
            Some(char::from(b"0123456789."[place]))
        };
        let digits = |text: &str| -> Option<String> {
            text.trim_matches(|c| ascii(c).is_none())
                .chars()
                .map(ascii)
                .collect()
        };
        let text = text.trim_matches(|c| ascii(c).is_none());
        let digits = match text.split_once(['(', '（', '\\']) {
            Some((start, period)) if self.allows(Extra::Decimals) => {
                format!("{}({}", digits(start)?, digits(period)?)
            }
            _ => digits(text)?,
        };
        (closed(&digits).parse() == Ok(number.abs())).then_some(digits)
    }

    /// Suggests `.4` for `0.4`, where the mistake is that no 0 is left for it.
    pub(crate) fn without_zeros(&self, text: &str, side: &Side, mistake: Mistake) -> Mistake {
        let lacks_zero = |mistake: &Mistake| match mistake.kind() {
            Kind::NumberNotDealt(card) | Kind::CardOverused { card, .. } => card.is_zero(),
            _ => false,
        };
        if !self.allows(Extra::Decimals) || !lacks_zero(&mistake) {
            return mistake;
        }
        let zero = |(item, span): (&Item, &Range<usize>)| {
            let digits = self.typed(&text[span.clone()], item.number()?)?;
            let at = text[span.clone()].find(['0', '０'])?;
            digits.starts_with("0.").then_some(span.start + at)
        };
        let mut zeros = BTreeSet::new();
        zeros.extend(side.items.iter().zip(&side.spans).filter_map(zero));
        // If a 0 was dealt, the first of these may need it.
        let rewrite = |kept: Option<&usize>| {
            let stays = |(at, _): &(usize, char)| !zeros.contains(at) || Some(at) == kept;
            String::from_iter(text.char_indices().filter(stays).map(|(_, c)| c))
        };
        let helps = |text: &String| {
            let judged = self.judge(text, None);
            judged.is_ok_and(|it| !it.outcome.is_err_and(|it| lacks_zero(&it)))
        };
        let found = [zeros.first(), None].map(rewrite).into_iter().find(helps);
        found.into_iter().fold(mistake, Mistake::with_suggestion)
    }

    /// Keeps the digits of each decimal that is made of cards: `.4` is not the card 2/5.
    pub(crate) fn spell_decimals(&self, text: &str, side: &mut Side) {
        for (item, span) in side.items.iter_mut().zip(&side.spans) {
            if let Item::Number(number) = item
                && let Some(digits) = self.typed(&text[span.clone()], number)
                && digits.contains('.')
                && self.has_digits_of(&digits)
            {
                let text = match number.is_negative() {
                    true => format!("(-{})", closed(&digits)),
                    false => closed(&digits),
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
        let mut open = BTreeMap::new();
        open.insert((0, claim.used), claim);
        let (mut done, mut furthest) = (Claims::new(), 0);
        while let Some(((offset, _), claim)) = open.pop_first() {
            furthest = offset;
            let rest = &digits[offset..];
            let (rest, may_follow) = match rest.strip_prefix('.') {
                Some(rest) => (rest, self.allows(Extra::Decimals)),
                None => (rest, offset == 0 || self.allows(Extra::Joining)),
            };
            let (rest, may_follow) = match rest.strip_prefix('(') {
                Some(rest) => (rest, may_follow && self.allows(Extra::Repeating)),
                None => (rest, may_follow),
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

    /// Whether these are marks and the digits of cards, however often each is used.
    pub(super) fn has_digits_of(&self, digits: &str) -> bool {
        let mut is_reached = vec![false; digits.len() + 1];
        is_reached[0] = true;
        for offset in 0..digits.len() {
            let rest = digits[offset..].trim_start_matches(MARKS);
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
            true if digits.contains('(') && !self.allows(Extra::Repeating) => {
                Kind::ForbiddenRepeating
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
            digits[self.spell(claim, digits, 0, is_in_order).err()?..].trim_start_matches(MARKS);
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

/// Typed digits as a number is written.
fn closed(digits: &str) -> String {
    [digits, if digits.contains('(') { ")" } else { "" }].concat()
}
