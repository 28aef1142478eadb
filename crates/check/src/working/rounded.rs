//! Decimals that stand for a fraction.

use std::borrow::Cow;

use make24_rational::{Notation, Rational};
use make24_solver::parse_card;

/// `text` with the exact number in the place of each decimal that is one of `exact`, rounded or cut
/// off after two places or more.
pub(super) fn unrounded<'a>(text: &'a str, exact: &[Rational]) -> Cow<'a, str> {
    if !text.contains('.') {
        return text.into();
    }
    let is_decimal = |c: char| c.is_ascii_digit() || c == '.' || c == '…';
    let stands_for = |word: &str| {
        let digits = word.trim_end_matches(['.', '…']);
        let (decimal, unit) = (parse_card(digits).ok()?, unit(digits, 2)?);
        let gap = |size: &Rational| size - &decimal;
        let is_close = |size: &Rational| gap(size) < unit && gap(size) * Rational::from(-2) <= unit;
        exact
            .iter()
            .map(Rational::abs)
            .filter(is_close)
            .min_by_key(|size| gap(size).abs())
    };
    let pieces = text.split_inclusive(|c| !is_decimal(c)).map(|piece| {
        let word = piece.trim_end_matches(|c| !is_decimal(c));
        match stands_for(word) {
            Some(size) => format!(
                "{}{}",
                size.fraction(Notation::Compact),
                &piece[word.len()..]
            )
            .into(),
            None => Cow::Borrowed(piece),
        }
    });
    pieces.collect::<String>().into()
}

/// Whether the decimal that `step` ends in is off by less than one in its last place.
pub(super) fn is_near(step: &str, value: &Rational, claimed: &Rational) -> bool {
    unit(step, 1).is_some_and(|unit| (value - claimed).abs() < unit)
}

/// One in the last place of the decimal that `text` ends in, if that has so many places.
fn unit(text: &str, fewest: usize) -> Option<Rational> {
    let (_, places) = text.rsplit_once('.')?;
    let is_decimal = places.len() >= fewest && places.bytes().all(|byte| byte.is_ascii_digit());
    parse_card(&format!("1e-{}", is_decimal.then_some(places.len())?)).ok()
}
