//! Hands and targets as people type them.

use std::fmt::Display;
use std::ops::Range;

use make24_expr::ExprErrorKind;
use make24_solver::{Hand, HandError, Rational, parse_card, parse_number};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::Message;

/// Reads cards with white space between them. An error marks the bad card, and suggests the hand
/// that was meant if it has commas in place of spaces.
///
/// ```
/// # use make24_api::read_hand;
/// assert_eq!(read_hand("A 2.5 Q♥")?.to_string(), "1 5/2 12");
/// assert_eq!(read_hand("1,5,5,5").unwrap_err().suggestions(), ["1 5 5 5"]);
/// # Ok::<(), make24_api::Message>(())
/// ```
pub fn read_hand(text: &str) -> Result<Hand, Message> {
    text.parse().map_err(|error: HandError| {
        let place = matches!(error, HandError::Card(_)).then(|| bad_card(text));
        let message = Message::from(error).at(text, place.flatten());
        match spaced_out(text) {
            // One comma among spaces is more likely a decimal comma than a separator.
            Some(_) if text.matches(',').count() == 1 => message
                .with_remedy(&"write decimals with a point, and put spaces between cards")
                .with("advice", &"point"),
            Some(meant) => message
                .with_remedy(&format_args!("put spaces between cards: {meant}"))
                .with("advice", &"spaces")
                .with_suggestions(&[meant]),
            None => message,
        }
    })
}

/// A note on a hand such as `1346`, which reads as one card and was probably meant as several.
pub fn joined_cards(text: &str) -> Option<Message> {
    let (meant, card) = (spaced_out(text)?, parse_card(text).ok()?);
    let count = meant.split(' ').count();
    let words = format!("{card} is one card; for {count} cards, put spaces between them: {meant}");
    let note = Message::listed("note", "joined_cards", &words).with("value", &card);
    Some(note.with_suggestions(&[meant]))
}

/// Reads a target: a number in any notation that a card may have, but not a letter.
pub fn read_target(text: &str) -> Result<Rational, Message> {
    parse_number(text).map_err(|error| {
        let message = Message::of_syntax(&ExprErrorKind::Number(*error.kind()));
        (message.at(text, Some(error.span()))).with("field", &"target")
    })
}

/// A number in a request. A float is refused, as it may have been rounded.
#[derive(Deserialize)]
#[serde(untagged, expecting = "give a whole number, or any number in a string")]
pub(crate) enum Numeric {
    Whole(i64),
    Text(String),
}

impl Numeric {
    /// Deserialises an optional number, and leaves a text to `parse`.
    pub(crate) fn read<'de, D: Deserializer<'de>, T: From<Rational>, E: Display>(
        deserializer: D,
        parse: fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, D::Error> {
        let read = |given| match given {
            Self::Whole(whole) => Ok(Rational::from(whole).into()),
            Self::Text(text) => parse(&text).map_err(Error::custom),
        };
        Option::deserialize(deserializer)?.map(read).transpose()
    }
}

/// Whether the text is a jack, a queen or a king, and not the number that one is worth.
pub(crate) fn is_court(text: &str) -> bool {
    !text.contains(char::is_numeric) && parse_card(text).is_ok_and(|card| card > 10.into())
}

/// The text with a `T` of the same length for each J, Q and K, so that places in it stay true.
pub(crate) fn with_tens(text: &str) -> String {
    let mut spelt = text.to_owned();
    let words = text.split(|c: char| !c.is_alphabetic());
    for court in words.filter(|word| is_court(word)) {
        let start = court.as_ptr().addr() - text.as_ptr().addr();
        let ten = if court.is_ascii() { "T" } else { "Ｔ" };
        spelt.replace_range(start..start + court.len(), ten);
    }
    spelt
}

fn bad_card(text: &str) -> Option<Range<usize>> {
    let word = (text.split_whitespace()).find(|word| parse_card(word).is_err())?;
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    Some(start..start + word.len())
}

/// The hand that was probably meant by `1346`, `A2QQ` or `3,3,8,8`.
fn spaced_out(text: &str) -> Option<String> {
    let is_comma = |c| matches!(c, ',' | ';' | '，' | '、');
    let (text, mut cards) = (text.trim(), Vec::new());
    if text.contains(is_comma) {
        cards.extend(text.split(is_comma).flat_map(str::split_whitespace));
    } else if text.len() <= 8 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        let mut rest = text;
        while !rest.is_empty() {
            let is_ten = text.len() > 4 && rest.starts_with("10");
            let (card, tail) = rest.split_at(if is_ten { 2 } else { 1 });
            cards.push(card);
            rest = tail;
        }
    }
    let is_hand = (3..=Hand::MAX_CARDS).contains(&cards.len());
    (is_hand && cards.iter().all(|card| parse_card(card).is_ok())).then(|| cards.join(" "))
}
