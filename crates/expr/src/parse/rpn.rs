//! Reverse Polish notation.

use logos::Logos;

use super::builder::Builder;
use super::lexer::number;
use super::symbol::Symbol;
use super::{Names, Parsed, fail};
use crate::{ExprErrorKind as Kind, Reading, Span, Term};

pub(super) fn read(text: &str, names: Names<'_>) -> Parsed<Reading> {
    let mut output = Builder::new(text, names);
    // The place of each value that no operator has taken yet.
    let mut values: Vec<Span> = Vec::new();
    for span in words(text) {
        let term = term(text, span.clone(), &mut output)?;
        let Some(first) = values.len().checked_sub(term.arity()) else {
            return fail(Kind::MissingOperand, span);
        };
        let start = values
            .drain(first..)
            .next()
            .map_or(span.start, |value| value.start);
        values.push(start..span.end);
        output.push(term, span);
    }
    match values.as_slice() {
        [] => fail(Kind::Empty, 0..0),
        [whole] => Ok(output.finish(whole.clone())),
        [.., last] => fail(Kind::MissingOperator, last.end..last.end),
    }
}

fn words(text: &str) -> impl Iterator<Item = Span> {
    text.split_whitespace().map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

fn term(text: &str, span: Span, output: &mut Builder<'_>) -> Parsed<Term> {
    let word = &text[span.clone()];
    let mut symbols = Symbol::lexer(word);
    let symbol = symbols
        .next()
        .and_then(Result::ok)
        .filter(|_| symbols.slice() == word);
    match symbol {
        Some(Symbol::Op(op) | Symbol::OpOrSpace(op)) => Ok(Term::Op(op)),
        Some(Symbol::Word) if word == "neg" => Ok(Term::Neg),
        Some(Symbol::Word) => output.name(span).map(Term::Number),
        Some(Symbol::Unsupported(operation)) => fail(Kind::Unsupported(operation), span),
        _ => number(text, span).map(Term::Number),
    }
}
