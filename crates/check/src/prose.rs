//! Finds the arithmetic in a line of prose, Markdown or LaTeX.
//!
//! A formula is never cut down to a part that would read better. Whatever may belong to it stays
//! in, such as the `+ five` of `12*2 + five`, for the checker to refuse.

pub(crate) mod markup;
mod token;
pub(crate) mod wording;

use std::borrow::Cow;
use std::ops::Range;

use self::token::{Kind, Token};

/// An expression of two numbers or more, or an equation with one.
#[derive(Debug)]
pub(crate) struct Formula<'a> {
    pub(crate) span: Range<usize>,
    /// Without the markup around each side.
    pub(crate) text: Cow<'a, str>,
    /// The numbers of its longest side, as written.
    pub(crate) operands: Vec<&'a str>,
    /// Whether it has more than one side.
    pub(crate) is_equation: bool,
    /// Whether its line has no words.
    pub(crate) is_alone: bool,
    /// Whether it begins its line with `=`.
    pub(crate) continues: bool,
}

/// The formulas of one line of `text`, with their places in the whole of it.
pub(crate) fn formulas(text: &str, line: Range<usize>) -> Vec<Formula<'_>> {
    let start = line.end - markup::without_line_marks(&text[line.clone()]).len();
    let tokens = token::read(text, start..line.end);
    let is_alone = !tokens.iter().any(|token| token.kind == Kind::Word);
    let mut found = Vec::new();
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let (run, after) = rest.split_at(run_length(rest).max(1));
        if let Some(formula) = formula(text, run) {
            let continues = rest.len() == tokens.len() && run[0].kind == Kind::Equals;
            found.push(Formula {
                is_alone,
                continues,
                ..formula
            });
        }
        rest = after;
    }
    found
}

/// The place in `text` of a part of it.
pub(crate) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// How many of these tokens belong together.
fn run_length(tokens: &[Token]) -> usize {
    let mut last: Option<&Token> = None;
    let (mut is_delimited, mut operands, mut is_result) = (false, 0, false);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Word | Kind::Stop => return at,
            Kind::Delimiter => {
                is_delimited = true;
                continue;
            }
            _ => {}
        }
        // Two operands may make a product or a mixed number, but not in `$2+3$ $4*6$`,
        // `and/or 4*6` or `4*6 = 24 (3*8)`.
        if let Some(last) =
            last.filter(|last| last.kind.ends_operand() && token.kind.begins_operand())
        {
            let has_name = last.kind == Kind::Name || token.kind == Kind::Name;
            let is_apart = has_name || (is_result && token.kind == Kind::Open);
            if is_delimited || (token.is_spaced && is_apart) {
                return at;
            }
        }
        is_result = operands > 1
            && last.is_some_and(|last| last.kind == Kind::Equals)
            && token.kind == Kind::Number;
        operands += usize::from(token.kind.is_operand());
        (last, is_delimited) = (Some(token), false);
    }
    tokens.len()
}

fn formula<'a>(text: &'a str, run: &[Token]) -> Option<Formula<'a>> {
    let count = |side: &[Token]| side.iter().filter(|token| token.kind.is_operand()).count();
    if count(run) < 2 {
        return None;
    }
    let mut sides: Vec<&[Token]> = (run.split(|token| token.kind == Kind::Equals))
        .filter(|side| count(side) > 0)
        .map(trimmed)
        .collect();
    // In `4*6 = 24!` the mark cannot change the expression, and is far likelier to be joy.
    if let [_, .., last] = &mut sides[..]
        && let [number, marks @ ..] = last
        && marks
            .iter()
            .all(|mark| mark.kind == Kind::Bang || mark.kind == Kind::Delimiter)
    {
        *last = std::slice::from_ref(number);
    }
    let longest = (0..sides.len()).rev().max_by_key(|&at| count(sides[at]))?;
    let is_list = sides[longest].iter().all(|token| token.kind.is_operand());
    let has_number = |side: &&[Token]| side.iter().any(|token| token.kind == Kind::Number);
    if count(sides[longest]) < 2 || is_list || !sides.iter().any(has_number) {
        return None;
    }

    let place = |side: &[Token]| side[0].span.start..side[side.len() - 1].span.end;
    let span = place(sides[0]).start..place(sides[sides.len() - 1]).end;
    let is_plain = |[a, b]: &[&[Token]; 2]| text[place(a).end..place(b).start].trim() == "=";
    let operands = sides[longest]
        .iter()
        .filter(|token| token.kind.is_operand());
    Some(Formula {
        text: if sides.array_windows().all(is_plain) {
            markup::unwrap(&text[span.clone()])
        } else {
            let bare = sides.iter().map(|side| markup::unwrap(&text[place(side)]));
            Vec::from_iter(bare).join(" = ").into()
        },
        span,
        operands: operands.map(|token| &text[token.span.clone()]).collect(),
        is_equation: sides.len() > 1,
        is_alone: false,
        continues: false,
    })
}

/// A side without the markup at its ends, or the `!` of the sentence before.
fn trimmed(mut side: &[Token]) -> &[Token] {
    while let [first, rest @ ..] = side
        && matches!(first.kind, Kind::Delimiter | Kind::Bang)
    {
        side = rest;
    }
    while let [rest @ .., last] = side
        && last.kind == Kind::Delimiter
    {
        side = rest;
    }
    side
}
