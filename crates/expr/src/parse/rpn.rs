//! Reverse Polish notation.

use logos::Logos;

use super::builder::Builder;
use super::lexer::number;
use super::symbol::Symbol;
use super::{Parsed, fail};
use crate::extended::{Higher, Item};
use crate::{ExprErrorKind as Kind, Operation, Span, Term};

/// Reads the text into `output`, and gives the place of the expression.
pub(super) fn read(text: &str, output: &mut Builder<'_>) -> Parsed<Span> {
    // The place of each value that no operator has taken yet.
    let mut values: Vec<Span> = Vec::new();
    for span in words(text) {
        let arity = push_word(text, span.clone(), output)?;
        let Some(first) = values.len().checked_sub(arity) else {
            return fail(Kind::MissingOperand, span);
        };
        let start = values.get(first).unwrap_or(&span).start;
        values.truncate(first);
        values.push(start..span.end);
    }
    match values.as_slice() {
        [] => fail(Kind::Empty, 0..0),
        [whole] => Ok(whole.clone()),
        [.., last] => fail(Kind::MissingOperator, last.end..last.end),
    }
}

fn words(text: &str) -> impl Iterator<Item = Span> {
    text.split_whitespace().map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

/// Gives the number of values that the word takes.
fn push_word(text: &str, span: Span, output: &mut Builder<'_>) -> Parsed<usize> {
    let word = &text[span.clone()];
    let mut symbols = Symbol::lexer(word);
    let symbol = symbols
        .next()
        .and_then(Result::ok)
        .filter(|_| symbols.slice() == word);
    if let Some(higher) = higher(symbol, word).filter(|_| output.is_extended()) {
        output.push(Item::Higher(higher), span);
        return Ok(higher.arity());
    }
    let term = match symbol {
        Some(Symbol::Op(op) | Symbol::OpOrSpace(op)) => Term::Op(op),
        Some(Symbol::Word) if word == "neg" => Term::Neg,
        Some(Symbol::Word) => Term::Number(output.name(span.clone())?),
        Some(Symbol::Unsupported(operation)) => return fail(Kind::Unsupported(operation), span),
        _ => Term::Number(number(text, span.clone())?),
    };
    let arity = term.arity();
    output.push(term, span);
    Ok(arity)
}

fn higher(symbol: Option<Symbol>, word: &str) -> Option<Higher> {
    if matches!(word, "!!" | "‼") {
        return Some(Higher::DoubleFactorial);
    }
    match (symbol?, word) {
        (_, "^" | "＾" | "**") => Some(Higher::Power),
        (_, "sqrt" | "√") => Some(Higher::Sqrt),
        (_, "root") => Some(Higher::Root),
        (Symbol::Unsupported(Operation::Factorial), _) => Some(Higher::Factorial),
        _ => None,
    }
}
