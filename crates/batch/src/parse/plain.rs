//! A line of a file that has no header.
//!
//! ```text
//! line = [list-number] cards [(arrow | ":" | ";" | tab) target] [separator answer]
//! ```

use make24_solver::{Rational, parse_card};

use super::cards::{self, BRACKETS, cuts, is_separator, unwrapped, words};
use super::reading::{Cards, Reading};
use super::{Labelled, Parsed, lone, number};
use crate::error::excerpt;
use crate::row::{Answers, Content, Label, Labels};
use crate::{Doubt, Fields, Id, RowErrorKind};

pub(super) const ARROWS: [&str; 5] = ["=>", "->", "=", "→", "＝"];

/// What may stand between a hand and its answer, from the one that binds least.
const BEFORE_ANSWER: [char; 7] = ['\t', ';', '；', ':', '：', '，', ','];

pub(super) fn row(text: &str, fields: &Fields) -> Labelled {
    let (labels, text) = labelled(text);
    let mut content = content(text, fields);
    if let (Ok(content), Some(_), Some(_)) = (&mut content, &labels.id, &fields.hand) {
        content.doubt.get_or_insert(Doubt::ListNumber);
    }
    (labels, content)
}

/// [`row`] with [`Fields::puzzles`], which needs none of the code that finds answers.
pub(super) fn puzzle_row(text: &str) -> Labelled {
    let (labels, text) = labelled(text);
    let content = |(hand, target)| Content {
        point: cards::doubtful_point(text),
        ..Content::by_place(hand, target, text.contains(is_separator))
    };
    (labels, puzzle(text, Reading::default()).map(content))
}

/// The number of a list's item as its id, and the rest of the line.
fn labelled(text: &str) -> (Labels, &str) {
    let (number, text) = without_list_number(text.trim_start());
    let id = number.map(|number| Id(Label::Text(number.to_owned())));
    let kept = Vec::new();
    (Labels { id, kept }, text)
}

fn content(text: &str, fields: &Fields) -> Parsed<Content> {
    if let Some(name) = fields.chosen().next() {
        return Err(RowErrorKind::MissingField(name.to_owned()));
    }
    if let Some(hand) = &fields.hand {
        return lone::content(text, hand);
    }
    let reading = fields.reading;
    let (head, target, answer) = if fields.wants_answer {
        split_answer(text, reading).ok_or(RowErrorKind::MissingAnswer)?
    } else {
        (text, None, "")
    };
    if head.contains('\n') {
        return Err(RowErrorKind::UnclosedQuote);
    }
    let (hand, target) = match target {
        Some(target) => cards::beside(head, target, reading)?,
        None => puzzle(head, reading)?,
    };
    let before = match answer {
        "" => text,
        _ => &text[..answer.as_ptr().addr() - text.as_ptr().addr()],
    };
    if let Some(cell) = extra_cell(answer, before.chars().next_back()) {
        return Err(RowErrorKind::ExtraCell(excerpt(cell)));
    }
    Ok(Content {
        answers: Answers::One(unquoted(answer)),
        point: cards::doubtful_point(before),
        ..Content::by_place(hand, target, head.contains(is_separator))
    })
}

/// A cell after the answer's own, which follows `mark`. Left in the answer, it could pass for a
/// factor, or for the end of a reply.
pub(super) fn extra_cell(answer: &str, mark: Option<char>) -> Option<&str> {
    if answer.is_ascii() && memchr::memchr3(b'\t', b';', b',', answer.as_bytes()).is_none() {
        return None;
    }
    let answer = answer
        .trim()
        .trim_end_matches(|c: char| c.is_whitespace() || is_separator(c));
    let inside = answer
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    if inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"')) {
        return None;
    }
    if let Some((_, rest)) = answer.split_once('\t') {
        return rest.split('\t').find(|cell| !cell.trim().is_empty());
    }
    // Commas and semicolons also occur in LaTeX's `\,`, in a sentence and between equations.
    let mark = [mark.filter(|&mark| is_separator(mark) && answer.contains(mark))?];
    let at = cuts(answer, &mark).find(|&at| !answer[..at].ends_with('\\'))?;
    let (first, rest) = around(answer, at);
    let has_word = first
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.len() > 1);
    let is_prose = has_word && (rest.starts_with(' ') || !mark[0].is_ascii());
    let is_working = first.contains('=') && rest.contains('=');
    (!is_prose && !is_working).then(|| rest.split(mark).next().unwrap_or(rest).trim())
}

/// Takes the `1.`, `1)` or `(1)` off an item of a numbered list.
fn without_list_number(text: &str) -> (Option<&str>, &str) {
    // In `(3) (3) (8) (8)` the brackets set nothing apart.
    if let Some((digits, rest)) = bracketed_number(text)
        && !rest.is_empty()
        && bracketed_number(rest).is_none()
    {
        return (Some(digits), rest);
    }
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    match rest.as_bytes() {
        // NumPy writes every number of `3. 3. 8. 8.` that way.
        [b'.' | b')', b' ' | b'\t', ..] if !digits.is_empty() && !rest[2..].contains(". ") => {
            (Some(digits), &rest[2..])
        }
        _ => (None, text),
    }
}

/// The digits in the brackets that `text` begins with, and what follows the gap after them.
fn bracketed_number(text: &str) -> Option<(&str, &str)> {
    if text.starts_with(|c: char| c.is_ascii_digit() || "\"'“".contains(c)) {
        return None;
    }
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.split_once(close);
    let (digits, rest) = BRACKETS.iter().find_map(inside)?;
    let digits = digits.trim();
    let is_number = !digits.is_empty() && digits.chars().all(char::is_numeric);
    is_number.then(|| {
        (
            digits,
            rest.trim_start_matches(|c: char| c.is_whitespace() || is_separator(c)),
        )
    })
}

fn puzzle(text: &str, reading: Reading) -> Parsed<Cards> {
    if text.contains(['=', '>', '→', '＝'])
        && let Some((hand, target)) = ARROWS.iter().find_map(|arrow| text.split_once(arrow))
    {
        let target = target.trim().trim_end_matches([',', ';', '。']);
        let (hand, _) = cards::hand(hand, reading.without_target())?;
        return Ok((hand, Some(number::target(target)?)));
    }
    match without_target(text) {
        Some((hand, target)) if is_hand(hand, reading) => cards::beside(hand, target, reading),
        _ => cards::puzzle(text, reading),
    }
}

/// Splits `3 3 8 8:24` or `3 3 8 8=24`.
fn without_target(text: &str) -> Option<(&str, Rational)> {
    let (hand, target) = text.rsplit_once([':', '：', '='])?;
    let target = target.trim().trim_end_matches([',', ';', '。']);
    Some((hand, number::target(target).ok()?))
}

/// The hand, the target if it has a cell of its own, and the answer.
fn split_answer(text: &str, reading: Reading) -> Option<(&str, Option<Rational>, &str)> {
    let is_hand = |text| is_hand(text, reading);
    let marks = || {
        BEFORE_ANSWER
            .into_iter()
            .filter(|&mark| text.contains(mark))
    };
    // With the whole hand in the first cell, the answer may hold any separator.
    for mark in marks() {
        if let Some((hand, rest)) = cuts(text, &[mark]).next().map(|at| around(text, at))
            && (is_hand(hand) || without_target(hand).is_some_and(|(hand, _)| is_hand(hand)))
        {
            if let Some((target, answer)) = rest.split_once(mark)
                && !answer.trim().is_empty()
                && let Ok(target) = number::target(unwrapped(target))
            {
                return Some((hand, Some(target), answer));
            }
            return Some((hand, None, rest));
        }
    }
    // With a cell for each card, the answer is the last cell, unless that is one more card.
    let filled = text.trim_end().trim_end_matches(is_separator);
    let first = marks().filter_map(|mark| Some((cuts(text, &[mark]).next()?, mark)));
    let Some((_, mark)) = first.min() else {
        return split_at_space(text).map(|(hand, answer)| (hand, None, answer));
    };
    match cuts(filled, &[mark]).last().map(|at| around(filled, at)) {
        Some((hand, last)) if parse_card(unwrapped(last)).is_err() => Some((hand, None, last)),
        _ => (filled.len() < text.trim_end().len()).then_some((filled, None, "")),
    }
}

/// Splits `3 3 8 8 8/(3-8/3)`, but not `3 3 8 8 8 / (3 - 8 / 3)`, whose answer begins with a card.
fn split_at_space(text: &str) -> Option<(&str, &str)> {
    let mut answer = text;
    while let Some((word, rest)) = answer.split_once(char::is_whitespace)
        && parse_card(word).is_ok()
    {
        answer = rest.trim_start();
    }
    let hand = &text[..text.len() - answer.len()];
    if let Some(answer) = ARROWS.iter().find_map(|arrow| answer.strip_prefix(arrow)) {
        return Some((hand, answer));
    }
    let begins_well = answer.starts_with(|c: char| c.is_ascii_digit() || "([{（\"".contains(c));
    (begins_well && !hand.is_empty() && parse_card(answer).is_err()).then_some((hand, answer))
}

/// The text on either side of the character at this offset.
fn around(text: &str, at: usize) -> (&str, &str) {
    (&text[..at], &text[text.ceil_char_boundary(at + 1)..])
}

fn is_hand(text: &str, reading: Reading) -> bool {
    if reading.splits(unwrapped(text)) {
        return true;
    }
    if text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b' ')
    {
        return text.trim_ascii().contains(' ');
    }
    let fits = |word| parse_card(word).is_ok() || ARROWS.contains(&word);
    words(text).try_fold(0, |count, word| fits(word).then_some(count + 1)) > Some(1)
}

/// The text of a cell that may be in CSV's quotes.
pub(super) fn unquoted(cell: &str) -> String {
    let cell = cell.trim().trim_end_matches(is_separator);
    match cell.strip_prefix('"').and_then(|c| c.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => cell.to_owned(),
    }
}
