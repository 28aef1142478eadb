//! Rewrites a refused text into what its writer may have meant.

use std::iter;

use make24_rational::{ParseRationalErrorKind as NumberKind, Rational};

use super::lexer::{Lexer, Token};
use super::symbol::Bracket;
use crate::{ExprError, ExprErrorKind as Kind, Operation, Span};

pub(super) fn rewrites(text: &str, error: &ExprError) -> Vec<String> {
    let span = error.span();
    let with = |new: &str| replace(text, &span, new);
    let rewrites = match error.kind() {
        Kind::Number(NumberKind::ImproperFraction) => improper_fraction(text, &span),
        Kind::Number(NumberKind::Ellipsis) => ellipsis(text, &span),
        Kind::Number(NumberKind::IncompleteMixed) if text[span.end..].starts_with('/') => {
            vec![replace(text, &(span.end..span.end + 1), "|")]
        }
        Kind::UnexpectedCharacter(':' | '：' | '∶' | '、') if is_between_operands(text, &span) =>
        {
            vec![with("/")]
        }
        Kind::UnexpectedCharacter(',' | '，' | '。') => separator(text, &span),
        Kind::Unsupported(Operation::FloorDivision) => vec![with("/")],
        Kind::MissingOperand => stray_operator(text, &span),
        Kind::MissingOperator => vec![with(" + "), with(" * ")],
        Kind::UnclosedBracket(_) => close_all(text),
        Kind::UnopenedBracket(_) => unopened(text, &span),
        Kind::MismatchedBracket { .. } => {
            let open = open_brackets(text, span.start).0;
            open.last()
                .map(|bracket| with(bracket.closer()))
                .into_iter()
                .collect()
        }
        Kind::AmbiguousDivision => ambiguous_division(text, &span),
        Kind::UnexpectedRelation => vec![replace(text, &(span.start..text.len()), "")],
        _ => Vec::new(),
    };
    rewrites
        .iter()
        .map(|rewrite| rewrite.trim().to_owned())
        .filter(|r| !r.is_empty())
        .collect()
}

fn replace(text: &str, span: &Span, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}

/// The tokens up to the end or the first error.
fn tokens(text: &str) -> impl Iterator<Item = (Token, Span)> {
    let mut lexer = Lexer::new(text);
    iter::from_fn(move || {
        lexer
            .next()
            .ok()
            .filter(|(token, _)| !matches!(token, Token::End))
    })
}

fn is_between_operands(text: &str, span: &Span) -> bool {
    text[..span.start]
        .trim_end()
        .ends_with(|c: char| c.is_numeric() || ")）]".contains(c))
        && text[span.end..]
            .trim_start()
            .starts_with(|c: char| c.is_numeric() || "(（[".contains(c))
}

/// `4 10/3` is a sum or a product. The span is that of the fraction.
fn improper_fraction(text: &str, fraction: &Span) -> Vec<String> {
    let whole_end = text[..fraction.start]
        .trim_end_matches(|c: char| !c.is_numeric())
        .len();
    let whole_start = text[..whole_end].trim_end_matches(char::is_numeric).len();
    let (whole, part) = (&text[whole_start..whole_end], &text[fraction.clone()]);
    let span = whole_start..fraction.end;
    let is_alone = text.trim().len() == span.len();
    let sum = if is_alone {
        format!("{whole} + {part}")
    } else {
        format!("({whole} + {part})")
    };
    vec![
        replace(text, &span, &sum),
        replace(text, &span, &format!("{whole} * {part}")),
    ]
}

/// `0.83...` may repeat its last digits or all of them; where those agree, it may simply stop.
fn ellipsis(text: &str, dots: &Span) -> Vec<String> {
    let before = text[..dots.start].trim_end();
    let head = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let places = &before[head.len()..];
    if !head.ends_with('.') || places.is_empty() {
        return Vec::new();
    }
    // A period that was written out twice; longer ones are not looked for, to stay linear.
    let period = (1..=places.len().min(64) / 2)
        .find(|&len| places[..places.len() - len].ends_with(&places[places.len() - len..]))
        .unwrap_or(1);
    let (mut fixed, period) = places.split_at(places.len() - period);
    while let Some(shorter) = fixed.strip_suffix(period) {
        fixed = shorter;
    }
    let (likely, all) = (format!("{fixed}({period})"), format!("({places})"));
    let value = |places: &str| format!("0.{places}").parse::<Rational>().ok();
    let other = if value(&likely) == value(&all) {
        places
    } else {
        &all
    };
    let span = head.len()..dots.end;
    vec![replace(text, &span, &likely), replace(text, &span, other)]
}

/// A comma between digits is a decimal point to some and marks thousands for others.
fn separator(text: &str, span: &Span) -> Vec<String> {
    let digits_after = text[span.end..]
        .chars()
        .take_while(|c| c.is_numeric())
        .count();
    if text[span.end..].trim().is_empty() {
        return vec![replace(text, span, "")];
    }
    if digits_after == 0 || !text[..span.start].ends_with(char::is_numeric) {
        return Vec::new();
    }
    let thousands = (digits_after == 3).then(|| replace(text, span, ""));
    thousands
        .into_iter()
        .chain([replace(text, span, ".")])
        .collect()
}

/// Drops an operator that has nothing to work on.
fn stray_operator(text: &str, missing: &Span) -> Vec<String> {
    let is_operator = |token: &Token| match token {
        Token::Op(op) => !op.is_reversed(),
        token => matches!(token, Token::Relation(_)),
    };
    tokens(text)
        .take_while(|(_, span)| span.end <= missing.end)
        .filter(|(token, _)| !matches!(token, Token::Close(_)))
        .last()
        .filter(|(token, _)| is_operator(token))
        .map(|(_, span)| replace(text, &span, ""))
        .into_iter()
        .collect()
}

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

fn close_all(text: &str) -> Vec<String> {
    let (open, side) = open_brackets(text, text.len());
    let closers: String = open.iter().rev().map(|bracket| bracket.closer()).collect();
    if closers.is_empty() {
        return Vec::new();
    }
    vec![replace(text, &(side.end..side.end), &closers)]
}

/// Either the opening bracket was forgotten or the closing one is too many.
fn unopened(text: &str, close: &Span) -> Vec<String> {
    let start = open_brackets(text, close.start).1.start;
    let opened = tokens(&text[close.clone()]).find_map(|(token, _)| match token {
        Token::Close(bracket) => Some(replace(text, &(start..start), bracket.opener())),
        _ => None,
    });
    opened
        .into_iter()
        .chain([replace(text, close, "")])
        .collect()
}

/// The span runs from the division sign to the first token of the implied factor.
fn ambiguous_division(text: &str, span: &Span) -> Vec<String> {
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
