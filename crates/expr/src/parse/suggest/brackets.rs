//! Rewrites that add, drop or change brackets.

use super::{replace, tokens};
use crate::Span;
use crate::parse::lexer::Token;
use crate::parse::symbol::Bracket;

/// The brackets that are open at `at`, or at the end of the first side that leaves any open, and
/// the place of that side so far.
fn open_brackets(text: &str, at: usize) -> (Vec<Bracket>, Span) {
    let mut open = Vec::new();
    let mut side: Option<Span> = None;
    for (token, span) in tokens(text).take_while(|(_, span)| span.end <= at) {
        match token {
            Token::Open(bracket) => open.push(bracket),
            Token::Close(_) => drop(open.pop()),
            Token::Relation(_) if open.is_empty() => {
                side = None;
                continue;
            }
            Token::Relation(_) => break,
            _ => {}
        }
        side = Some(side.map_or(span.start, |side| side.start)..span.end);
    }
    (open, side.unwrap_or(at..at))
}

pub(super) fn close_all(text: &str) -> Vec<String> {
    let (open, side) = open_brackets(text, text.len());
    let closers: String = open.iter().rev().map(|bracket| bracket.closer()).collect();
    if closers.is_empty() {
        return Vec::new();
    }
    vec![replace(text, &(side.end..side.end), &closers)]
}

/// Either the opening bracket was forgotten or the closing one is too many.
pub(super) fn unopened(text: &str, close: &Span) -> Vec<String> {
    let start = open_brackets(text, close.start).1.start;
    let mut from_close = tokens(&text[close.start..]).map(|(token, _)| token);
    let Some(Token::Close(bracket)) = from_close.next() else {
        return Vec::new();
    };
    // The bracket of `1+2)3` multiplies; with nothing in its place, there would be a 23.
    let instead = match from_close.next() {
        Some(
            Token::Number(..) | Token::Fraction(_) | Token::Word | Token::Open(_) | Token::Frac,
        ) => "*",
        _ => "",
    };
    vec![
        replace(text, &(start..start), bracket.opener()),
        replace(text, close, instead),
    ]
}

pub(super) fn mismatched(text: &str, close: &Span) -> Vec<String> {
    let open = open_brackets(text, close.start).0.pop();
    Vec::from_iter(open.map(|bracket| replace(text, close, bracket.closer())))
}

/// `(√4)!` and `√(4!)`. The span runs from the first root sign to the `!`.
pub(super) fn root_and_factorial(text: &str, span: &Span) -> Vec<String> {
    let inside = &text[span.clone()];
    let root = inside.trim_end_matches(['!', '！', '‼']);
    let marks = inside[root.len()..].replace('！', "!");
    let operand = tokens(inside).find(|(token, _)| !matches!(token, Token::Root(_)));
    let (signs, operand) = root.split_at(operand.map_or(0, |(_, at)| at.start));
    [
        format!("({root}){marks}"),
        format!("{signs}({operand}{marks})"),
    ]
    .map(|new| replace(text, span, &new))
    .into()
}

/// A product inside or outside a divisor or an exponent. The span runs from the `/` or `^` to
/// the first token of the implied factor.
pub(super) fn implied_product(text: &str, span: &Span) -> Vec<String> {
    let mut divisor: Option<Span> = None;
    let mut joint = span.end;
    let mut depth = 0_usize;
    for (token, at) in tokens(text).filter(|(_, at)| at.start > span.start) {
        if at.end == span.end {
            joint = divisor.as_ref().map_or(at.start, |divisor| divisor.end);
        }
        match token {
            Token::Open(_) => depth += 1,
            Token::Close(_) if depth > 0 => depth -= 1,
            Token::Op(_) | Token::Close(_) if depth == 0 && at.end > span.end => break,
            Token::Relation(_) => break,
            _ => {}
        }
        divisor = Some(divisor.map_or(at.start, |divisor| divisor.start)..at.end);
    }
    let Some(divisor) = divisor.filter(|divisor| divisor.contains(&joint)) else {
        return Vec::new();
    };
    let product = format!(
        "{}*{}",
        &text[divisor.start..joint],
        text[joint..divisor.end].trim_start()
    );
    vec![
        replace(text, &divisor, &product),
        replace(text, &divisor, &format!("({product})")),
    ]
}
