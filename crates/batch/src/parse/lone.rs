//! A line without cards, in a file of answers to one hand.
//!
//! ```text
//! line = [target mark] answer | answer mark target
//! ```

use make24_solver::{Hand, Rational};

use super::cards::{is_separator, unwrapped};
use super::plain::{ARROWS, extra_cell, unquoted};
use super::{Parsed, number};
use crate::error::excerpt;
use crate::row::{Answers, Content};
use crate::{Doubt, RowErrorKind};

pub(super) fn content(text: &str, hand: &Hand) -> Parsed<Content> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_separator(c));
    let cell = unquoted(text);
    // A spreadsheet puts quotes around a whole line that has a comma in it.
    let text = if cell.contains('"') { text } else { &cell };
    let (target, answer) = match target_first(text, hand).or_else(|| target_last(text)) {
        Some((target, answer)) => (Some(target), answer),
        None => (None, text),
    };
    let mark = text.strip_suffix(answer).and_then(|it| it.chars().last());
    if let Some(cell) = extra_cell(answer, mark) {
        return Err(RowErrorKind::ExtraCell(excerpt(cell)));
    }
    Ok(Content {
        hand: hand.clone(),
        doubt: target.is_some().then_some(Doubt::TargetByPlace),
        target,
        answers: Answers::One(unquoted(answer)),
        point: None,
    })
}

/// Whether a line was meant as an answer, rather than as a title. Any text is an answer of sorts.
pub(crate) fn resembles_answer(line: &str) -> bool {
    let has_operator = line.contains(|c| "+*/=×÷−＋－＊／√^!".contains(c));
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let has_number = line.contains(char::is_numeric);
    first_word.contains(char::is_numeric)
        || (has_operator && (has_number || !line.split_whitespace().any(is_word)))
}

fn is_word(text: &str) -> bool {
    text.len() > 1 && text.chars().all(char::is_alphabetic)
}

fn target_first<'a>(text: &'a str, hand: &Hand) -> Option<(Rational, &'a str)> {
    let marks = ARROWS
        .iter()
        .chain(&[":", "：", "\t", ";", "；", ",", "，"]);
    let found = marks.filter_map(|&mark| Some((text.find(mark)?, mark)));
    let (at, mark) = found.min_by_key(|&(at, _)| at)?;
    let (before, answer) = (&text[..at], &text[at + mark.len()..]);
    let is_number = |text: &str| number::target(unwrapped(text)).is_ok();
    // A colon also divides. Then it is spaced evenly, and the line has no digits to spare.
    let divides = || {
        let sum = text.split('=').next().unwrap_or(text);
        before.ends_with(' ') == answer.starts_with(' ') && digits(sum) <= digits(&hand.to_string())
    };
    // `8/8 = 1` begins with a step, although `8/8` is a number.
    let is_step =
        || before.contains('/') && answer.split(is_separator).next().is_some_and(is_number);
    if (matches!(mark, ":" | "：") && divides()) || is_step() {
        return None;
    }
    Some((number::target(unwrapped(before)).ok()?, answer))
}

fn target_last(text: &str) -> Option<(Rational, &str)> {
    let marks = ARROWS.iter().chain(&["\t", ";", "；", ",", "，"]);
    let found = marks.filter_map(|&mark| Some((text.rfind(mark)?, mark)));
    let (at, mark) = found.min_by_key(|&(at, _)| std::cmp::Reverse(at))?;
    let (answer, target) = (&text[..at], &text[at + mark.len()..]);
    let target = number::target(unwrapped(target.trim_end_matches(['.', '。']))).ok()?;
    match mark {
        // The last result of several steps is theirs to get right, and sets no target.
        _ if answer.contains('=') && unquoted(answer).contains(is_separator) => None,
        // The checker reads an equation whole, and so tells `=` from `!=`.
        "=" | "＝" => Some((target, text)),
        _ => Some((target, answer)),
    }
}

fn digits(text: &str) -> usize {
    text.matches(char::is_numeric).count()
}
