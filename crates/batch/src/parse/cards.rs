//! A hand written as one text, with whatever separators its writer liked.

use make24_solver::{Hand, Rational, parse_card};

use super::reading::{Cards, Reading};
use super::{Parsed, number};
use crate::error::excerpt;
use crate::{Doubt, RowErrorKind};

/// From the one that binds least. The first that a text has cuts it into cells.
const SEPARATORS: [&[char]; 4] = [&['\t'], &[';', '；'], &['，', '、'], &[',']];

pub(super) const BRACKETS: [(char, char); 9] = [
    ('"', '"'),
    ('\'', '\''),
    ('[', ']'),
    ('(', ')'),
    ('{', '}'),
    ('“', '”'),
    ('（', '）'),
    ('【', '】'),
    ('「', '」'),
];

/// Reads text that can hold nothing but cards.
pub(super) fn hand(text: &str, reading: Reading) -> Parsed<Cards> {
    if reading.is_literal()
        && let Some(hand) = naturals(text, |byte| byte == b' ')
    {
        return Ok((hand, None));
    }
    let (separator, cells) = cut(text);
    match separator {
        None => reading.cards(cells[0].split_whitespace().map(unwrapped)),
        Some(separator) => from_cells(text, separator, &cells, reading),
    }
}

/// Reads cards that stand apart from this target.
pub(super) fn beside(text: &str, target: Rational, reading: Reading) -> Parsed<Cards> {
    Ok((hand(text, reading.without_target())?.0, Some(target)))
}

/// Reads cards, and a target if they are set apart from one, as in `3 3 8 8; 24`. A comma alone
/// does not set them apart, since `3 3 8 8,24` may end in a decimal.
pub(super) fn puzzle(text: &str, reading: Reading) -> Parsed<Cards> {
    if text.contains(is_separator)
        && let (Some(separator), cells) = cut(text)
        && let [cards, target] = cells[..]
        && words(target).count() == 1
    {
        let is_wrapped = unwrapped(cards).len() < cards.len();
        let is_clear = is_wrapped || (separator != ',' && !text.contains(['，', '、', '；']));
        let is_strung = reading.splits(unwrapped(cards)) && cards.chars().count() > 2;
        if is_strung || (is_clear && words(cards).count() > 2) {
            if separator == ';' {
                number::among_semicolons(target)?;
            }
            let (hand, _) = hand(cards, reading.without_target())?;
            return Ok((hand, Some(number::target(unwrapped(target))?)));
        }
    }
    hand(text, reading)
}

/// Reads a hand of nothing but digits and gaps. Nearly every hand in a large file is one,
/// and the general way takes several times as long.
pub(super) fn naturals(text: &str, is_gap: impl Fn(u8) -> bool) -> Option<Hand> {
    let mut cards = [0u32; Hand::MAX_CARDS];
    let (mut count, mut in_card) = (0, false);
    for byte in text.bytes() {
        if byte.is_ascii_digit() {
            count += usize::from(!in_card);
            let card = cards.get_mut(count - 1)?;
            *card = card.checked_mul(10)?.checked_add((byte - b'0').into())?;
        } else if !is_gap(byte) {
            return None;
        }
        in_card = byte.is_ascii_digit();
    }
    Hand::new(cards[..count].iter().copied()).ok()
}

/// Whether a line that cannot be read was nevertheless meant as a row, rather than as a title.
pub(crate) fn resembles_cards(line: &str) -> bool {
    let first: Vec<&str> = words(line).take(4).map(without_suit).collect();
    let is_card = |word: &&&str| parse_card(word).is_ok();
    let is_number = |word: &&str| word.parse::<Rational>().is_ok();
    // `3-3-8-8` has four pieces, and a date only three.
    let is_strung = |word: &&str| {
        let pieces = word.split(|c: char| !c.is_alphanumeric());
        pieces.filter(|piece| is_card(&piece)).count() > 3
    };
    first.iter().filter(is_card).count() > 2
        || (first.len() > 1 && first[..2].iter().all(is_number))
        || first.first().is_some_and(is_strung)
}

/// The first number in `text` whose point may mark thousands.
pub(super) fn doubtful_point(text: &str) -> Option<Doubt> {
    let is_doubtful = |word: &&str| number::has_doubtful_point(word);
    let number = text
        .contains('.')
        .then(|| words(text).find(is_doubtful))??;
    Some(Doubt::Point(number.to_owned()))
}

/// The rank in `3S`, and any other word without the marks around it.
fn without_suit(word: &str) -> &str {
    if parse_card(word).is_ok() {
        return word;
    }
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    word.strip_suffix(|c| "SHDCshdc".contains(c))
        .unwrap_or(word)
}

/// The pieces of `text` between separators of any kind, without quotes and brackets.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c| matches!(c, '"' | '\'' | '[' | ']' | '{' | '}' | '【' | '】');
    text.split(move |c: char| c.is_whitespace() || is_separator(c) || is_mark(c))
        .map(|word| word.trim_start_matches(['(', '（']))
        // The bracket of `0.1(6)` belongs to its number.
        .map(|word| word.trim_end_matches(|c| matches!(c, ')' | '）') && !word.contains('(')))
        .filter(|word| !word.is_empty())
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, '\t' | ';' | ',' | '；' | '，' | '、')
}

/// `text` without the space, quotes and brackets that enclose the whole of it.
pub(super) fn unwrapped(mut text: &str) -> &str {
    // Two layers cover `"[3, 3, 8, 8]"`.
    for _ in 0..2 {
        text = text.trim();
        if text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return text;
        }
        let inside = |&(open, close): &(char, char)| {
            let inside = text.strip_prefix(open)?.strip_suffix(close)?;
            (!inside.contains(close)).then_some(inside)
        };
        text = BRACKETS.iter().find_map(inside).unwrap_or(text);
    }
    text.trim()
}

/// Cuts `text` at its weakest separator outside quotes and brackets, and drops empty cells at both
/// ends. With no such separator the one cell is the whole text.
fn cut(text: &str) -> (Option<char>, Vec<&str>) {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_separator(c) || c == '。');
    let text = unwrapped(text);
    for separators in SEPARATORS.into_iter().filter(|&s| text.contains(s)) {
        let cells: Vec<&str> = text.split(outside(separators)).map(str::trim).collect();
        if cells.len() > 1 {
            return (Some(separators[0]), cells);
        }
    }
    (None, vec![text])
}

/// The offsets of these separators in `text`, outside quotes and brackets.
pub(super) fn cuts(text: &str, separators: &[char]) -> impl Iterator<Item = usize> {
    text.match_indices(outside(separators)).map(|(at, _)| at)
}

/// A pattern for one pass from the left, which matches separators outside quotes and brackets.
fn outside(separators: &[char]) -> impl FnMut(char) -> bool {
    let mut closer = None;
    move |c| {
        if closer.is_some() {
            closer = closer.filter(|&closer| closer != c);
            return false;
        }
        if !c.is_ascii_digit() {
            closer = BRACKETS.iter().find(|pair| pair.0 == c).map(|pair| pair.1);
        }
        separators.contains(&c)
    }
}

fn from_cells(text: &str, separator: char, cells: &[&str], reading: Reading) -> Parsed<Cards> {
    let hand = one_card_each(text, cells).and_then(|words| reading.cards(words));
    match (separator, &hand) {
        (_, Err(RowErrorKind::Card(_))) => hand,
        (',', _) => doubtful_comma(text.trim()).map_or(hand, |comma| {
            Err(RowErrorKind::AmbiguousComma(excerpt(comma)))
        }),
        (';', _) => cells
            .iter()
            .copied()
            .try_for_each(number::among_semicolons)
            .and(hand),
        _ => hand,
    }
}

fn one_card_each<'a>(text: &str, cells: &[&'a str]) -> Parsed<Vec<&'a str>> {
    let mut cards = Vec::with_capacity(cells.len());
    for cell in cells.iter().map(|cell| unwrapped(cell)) {
        let is_one_card = !cell.contains(|c: char| c.is_whitespace() || is_separator(c));
        if is_one_card || number::around(cell, ',').is_some() {
            cards.push(cell);
        } else {
            // `3 3, 8 8` is harmless. `7; 3 3 8 8` has an id, and `1 1/2; 2` a mixed number.
            let words = Vec::from_iter(words(cell));
            let is_hand = words.len() > 2 && !cell.contains(['，', '、']);
            if is_hand || parse_card(cell).is_ok() {
                words
                    .iter()
                    .try_for_each(|word| number::card(word).map(drop))?;
                return Err(RowErrorKind::AmbiguousCells(excerpt(text)));
            }
            cards.extend(words);
        }
    }
    Ok(cards)
}

/// Among commas, the one that may be inside a number: it has digits on both sides, and either the
/// other cards are spaced or a zero leads the digits after it.
fn doubtful_comma(text: &str) -> Option<&str> {
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    let is_spaced = text.contains(char::is_whitespace);
    let mut quoted = false;
    let (at, _) = text.bytes().enumerate().find(|&(at, byte)| {
        quoted ^= byte == b'"';
        let (before, after) = (&text.as_bytes()[..at], &text.as_bytes()[at + 1..]);
        let is_tight = before.last().is_some_and(is_digit) && after.first().is_some_and(is_digit);
        let leads_with_zero = matches!(after, [b'0', b'0'..=b'9', ..]);
        byte == b',' && !quoted && is_tight && (is_spaced || leads_with_zero)
    })?;
    let start = at - text[..at].bytes().rev().take_while(is_digit).count();
    let end = at + 1 + text[at + 1..].bytes().take_while(is_digit).count();
    Some(&text[start..end])
}
