//! Rewrites a refused text into what its writer may have meant.

mod brackets;
mod calls;
mod numbers;

use std::iter;

use make24_rational::ParseRationalErrorKind as NumberKind;

use super::Grammar;
use super::lexer::{Lexer, Token};
use crate::{ExprError, ExprErrorKind as Kind, Op, Operation, Span};

/// How many rewrites are read again. It keeps the time linear, whatever the number of errors.
const MOST_TRIES: usize = 24;
const MOST_SUGGESTIONS: usize = 4;

/// The rewrites in which `error_in` finds nothing. One that shows a further error is rewritten again.
pub(super) fn readable(
    text: &str,
    error: &ExprError,
    error_in: &dyn Fn(&str) -> Option<ExprError>,
) -> Vec<String> {
    let choices = |text: &str, error: &ExprError| {
        let (code, rewrites) = (error.code(), rewrites(text, error));
        let count = rewrites.len();
        let numbered = rewrites.into_iter().enumerate().rev();
        // Counted from the last, as an extra reading is put in front of the usual ones.
        numbered.map(move |(index, rewrite)| (rewrite, (code, count - index)))
    };
    let mut waiting: Vec<_> = choices(text, error).collect();
    let mut found = Vec::new();
    for _ in 0..MOST_TRIES {
        let Some((rewrite, choice)) = waiting.pop() else {
            break;
        };
        let rewrite = rewrite.trim().to_owned();
        match error_in(&rewrite) {
            // A writer who makes the same slip twice means the same by it.
            Some(error) => waiting.extend(
                choices(&rewrite, &error).filter(|&(_, next)| next.0 != choice.0 || next == choice),
            ),
            None if found.len() < MOST_SUGGESTIONS && !found.contains(&rewrite) => {
                found.push(rewrite);
            }
            None => {}
        }
    }
    found
}

fn rewrites(text: &str, error: &ExprError) -> Vec<String> {
    let span = error.span();
    match error.kind() {
        Kind::Number(NumberKind::ImproperFraction) => numbers::improper_fraction(text, &span),
        Kind::Number(NumberKind::Ellipsis) => numbers::ellipsis(text, &span),
        Kind::Number(NumberKind::IncompleteMixed) if text[span.end..].starts_with('/') => {
            vec![replace(text, &(span.end..span.end + 1), "|")]
        }
        Kind::UnexpectedCharacter(':' | '：' | '∶') if is_between_operands(text, &span) => {
            vec![division(text, &span)]
        }
        // What a Chinese keyboard types for the slash key.
        Kind::UnexpectedCharacter('、') if is_between_operands(text, &span) => {
            vec![replace(text, &span, "/")]
        }
        Kind::UnexpectedCharacter(',' | '，' | '。') if text[span.end..].trim().is_empty() => {
            vec![replace(text, &span, "")]
        }
        Kind::UnexpectedCharacter(',' | '，' | '。' | '\'' | '’')
        | Kind::Number(NumberKind::Unexpected('.')) => numbers::separators(text, &span),
        Kind::Unsupported(Operation::FloorDivision) => vec![division(text, &span)],
        Kind::UnknownWord(_) => Vec::from_iter(calls::as_sign(text, &span)),
        Kind::MissingOperand => stray_operator(text, &span),
        Kind::MissingOperator => missing_operator(text, &span),
        Kind::UnclosedBracket(_) => brackets::close_all(text),
        Kind::UnopenedBracket(_) => brackets::unopened(text, &span),
        Kind::MismatchedBracket { .. } => brackets::mismatched(text, &span),
        Kind::AmbiguousDivision | Kind::AmbiguousPower => brackets::implied_product(text, &span),
        Kind::AmbiguousRoot => brackets::root_and_factorial(text, &span),
        Kind::UnexpectedRelation => vec![replace(text, &(span.start..text.len()), "")],
        _ => Vec::new(),
    }
}

fn replace(text: &str, span: &Span, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}

/// The tokens up to the end or the first error.
fn tokens(text: &str) -> impl Iterator<Item = (Token, Span)> {
    let mut lexer = Lexer::new(text, Grammar::CALCULATOR);
    iter::from_fn(move || lexer.next().ok()).take_while(|(token, _)| !matches!(token, Token::End))
}

fn is_between_operands(text: &str, span: &Span) -> bool {
    let (before, after) = (text[..span.start].trim_end(), text[span.end..].trim_start());
    before.ends_with(|c: char| c.is_numeric() || ")）]}!‼".contains(c))
        && after.starts_with(|c: char| c.is_numeric() || r"(（[-−.√\".contains(c))
}

/// A slash in place of another sign of division. What follows that, as in `3/4 : 1/2`, is one
/// fraction, and needs brackets to stay one.
fn division(text: &str, sign: &Span) -> String {
    let rest = &text[sign.end..];
    let mut after = tokens(rest).skip_while(|(token, _)| matches!(token, Token::Op(Op::Sub)));
    match (after.next(), after.next(), after.next()) {
        (
            Some((Token::Number(..), _)),
            Some((Token::Op(Op::Div), _)),
            Some((Token::Number(..), denom)),
        ) => {
            let (fraction, rest) = rest.split_at(denom.end);
            let (gap, fraction) = fraction.split_at(fraction.len() - fraction.trim_start().len());
            format!("{}/{gap}({fraction}){rest}", &text[..sign.start])
        }
        _ => replace(text, sign, "/"),
    }
}

/// Two numbers side by side are a sum or a product, or one number with its thousands set apart.
fn missing_operator(text: &str, gap: &Span) -> Vec<String> {
    let mut rewrites = numbers::separators(text, gap);
    let mut after = text[gap.end..].chars();
    let is_padded = after.next() == Some('0') && after.next().is_some_and(|c| c.is_ascii_digit());
    if rewrites.is_empty() || !is_padded {
        rewrites.extend([" + ", " * "].map(|op| replace(text, gap, op)));
    }
    rewrites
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
