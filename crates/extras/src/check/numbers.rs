//! The numbers of an answer, as they were typed.

use std::ops::Range;

use make24_expr::Op;
use make24_expr::extended::{Item, Side};
use make24_rational::Rational;

use super::Role;

/// A number of the answer.
pub(super) struct Number<'a> {
    pub(super) item: usize,
    pub(super) value: &'a Rational,
    /// Its ASCII digits and point, unless it is written in some other way.
    pub(super) digits: Option<String>,
    /// The fraction that it makes with the next number, with the item and the role of the slash.
    pub(super) fraction: Option<(Rational, usize, Role)>,
}

pub(super) fn numbers<'a>(answer: &str, side: &'a Side) -> Vec<Number<'a>> {
    const DIV: Item = Item::Op(Op::Div);
    const MUL: Item = Item::Op(Op::Mul);
    let number = |(item, span): (usize, &Range<usize>)| {
        let Item::Number(value) = &side.items[item] else {
            return None;
        };
        let slash = match &side.items[item + 1..] {
            [Item::Number(denom), DIV, ..] => Some((denom, item + 2)),
            [MUL, Item::Number(denom), DIV, ..]
                if answer
                    .get(span.end..side.spans[item + 3].start)
                    .is_some_and(|gap| gap.trim().is_empty()) =>
            {
                Some((denom, item + 3))
            }
            _ => None,
        };
        let fraction = slash
            .filter(|(denom, _)| value.is_integer() && denom.is_integer() && denom.is_positive());
        let fraction = fraction.and_then(|(denom, slash)| {
            let role = Role::BarOfCard {
                is_step: slash == item + 3,
            };
            Some((value / denom, slash, role)).filter(|(card, ..)| !card.is_integer())
        });
        let digits =
            ascii_digits(&answer[span.clone()]).filter(|digits| digits.parse() == Ok(value.abs()));
        Some(Number {
            item,
            value,
            digits,
            fraction,
        })
    };
    side.spans.iter().enumerate().filter_map(number).collect()
}

/// The digits and the point of `text`, without the sign and brackets around them.
fn ascii_digits(text: &str) -> Option<String> {
    let ascii = |c: char| {
        let mut alphabets = ["0123456789.", "０１２３４５６７８９．", "⁰¹²³⁴⁵⁶⁷⁸⁹"].into_iter();
        let place = alphabets.find_map(|alphabet| alphabet.chars().position(|known| known == c))?;
        Some(char::from(b"0123456789."[place]))
    };
    text.trim_matches(|c| ascii(c).is_none())
        .chars()
        .map(ascii)
        .collect()
}
