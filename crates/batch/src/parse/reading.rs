//! What the words of a hand stand for, as the caller has said.

use make24_solver::{Hand, Rational, parse_card};

use super::{Parsed, number};
use crate::RowErrorKind;
use crate::error::excerpt;

/// A hand, and the target if that was written with it.
pub(super) type Cards = (Hand, Option<Rational>);

/// How the words of a hand become cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) target_last: bool,
    pub(crate) digits: bool,
    pub(crate) courts_as_ten: bool,
}

impl Reading {
    /// The same for cards whose target has been set apart from them already.
    pub(super) fn without_target(self) -> Self {
        Self {
            target_last: false,
            ..self
        }
    }

    /// Whether digits and gaps are whole numbers, each a card.
    pub(super) fn is_literal(self) -> bool {
        !self.target_last && !self.digits
    }

    /// Whether this word is several cards.
    pub(super) fn splits(self, word: &str) -> bool {
        self.digits && word.chars().count() > 1 && letters(word).all(|it| parse_card(it).is_ok())
    }

    /// Makes a hand of words, or gives the first error among them. An empty word is a gap.
    pub(super) fn cards(self, words: impl IntoIterator<Item: AsRef<str>>) -> Parsed<Cards> {
        let (mut words, mut cards, mut target) = (words.into_iter().peekable(), Vec::new(), None);
        while let Some(word) = words.next() {
            let word = word.as_ref().trim();
            if word.is_empty() {
                return Err(RowErrorKind::Gap);
            } else if self.target_last && words.peek().is_none() && !cards.is_empty() {
                // A target that stands apart keeps its digits together, as in `1199 10`.
                target = Some(self.card(word)?);
            } else if self.splits(word) {
                for digit in letters(word) {
                    cards.push(self.card(digit)?);
                }
            } else if self.digits && word.matches(char::is_numeric).count() > 1 {
                return Err(RowErrorKind::NotDigits(excerpt(word)));
            } else {
                cards.push(self.card(word)?);
            }
        }
        if self.target_last && target.is_none() {
            target = cards.pop();
        }
        Ok((Hand::new(cards).map_err(RowErrorKind::Hand)?, target))
    }

    fn card(self, word: &str) -> Parsed<Rational> {
        let card = number::card(word)?;
        Ok(
            match self.courts_as_ten && !word.contains(char::is_numeric) {
                true => card.min(10.into()),
                false => card,
            },
        )
    }
}

fn letters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
