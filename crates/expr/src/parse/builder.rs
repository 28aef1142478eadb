//! Gathers what is read, infix or RPN, in postfix order.

use std::mem;

use make24_rational::Rational;

use super::lexer::unknown_word;
use super::{Names, Parsed, Parser, fail};
use crate::extended::{Grammar, Item, Side};
use crate::{ExprErrorKind as Kind, Note, NoteKind, Relation, Span, Term};

pub(super) struct Builder<'a> {
    text: &'a str,
    names: Names<'a>,
    /// The length of the text if the names of huge numbers were written out.
    written_len: usize,
    grammar: Grammar,
    items: Vec<Item>,
    spans: Vec<Span>,
    notes: Vec<Note>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(text: &'a str, names: Names<'a>, grammar: Grammar) -> Self {
        let (items, spans, notes) = Default::default();
        Self {
            text,
            names,
            written_len: text.len(),
            grammar,
            items,
            spans,
            notes,
        }
    }

    pub(super) fn is_extended(&self) -> bool {
        self.grammar != Grammar::PLAIN
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: impl Into<Item>, span: Span) {
        if self.items.is_empty() {
            // Room for four cards, so that a typical answer never has to grow.
            (self.items, self.spans) = (Vec::with_capacity(8), Vec::with_capacity(8));
        }
        self.items.push(item.into());
        self.spans.push(span);
    }

    /// Puts a minus sign on the last operand, which ends at `end`. A positive number takes it in.
    pub(super) fn negate(&mut self, sign: Span, end: usize) {
        match (self.items.last_mut(), self.spans.last_mut()) {
            (Some(Item::Number(number)), Some(span)) if number.is_positive() => {
                *number = -&*number;
                *span = sign.start..end;
            }
            _ => self.push(Term::Neg, sign),
        }
    }

    pub(super) fn note(&mut self, kind: NoteKind, span: Span) {
        // A note that is made at its end comes after those that lie inside it.
        let place = (self.notes).partition_point(|note| note.span.start <= span.start);
        self.notes.insert(place, Note { kind, span });
    }

    /// The value of the word at `span`.
    pub(super) fn name(&mut self, span: Span) -> Parsed<Rational> {
        let Some(value) = (self.names)(&self.text[span.clone()]) else {
            // The lexer splits words at each `x`; the message should not.
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let start = self.text[..span.start].trim_end_matches(is_letter).len();
            let end = self.text.len() - self.text[span.end..].trim_start_matches(is_letter).len();
            return unknown_word(self.text, start..end);
        };
        if value.to_i64_pair().is_none() {
            // Otherwise `ans * ans`, entered a few dozen times, would outgrow any machine.
            let digits = (value.numer().bits() + value.denom().bits()) * 3 / 10;
            let digits = digits.try_into().unwrap_or(usize::MAX);
            self.written_len = self.written_len.saturating_add(digits);
            if self.written_len > Parser::MAX_TEXT_LEN {
                return fail(Kind::TooLong, span);
            }
        }
        Ok(value)
    }

    /// Takes what has been gathered, which must be a complete formula.
    #[inline]
    pub(super) fn side(&mut self, span: Span, relation: Option<(Relation, Span)>) -> Side {
        Side {
            items: mem::take(&mut self.items),
            spans: mem::take(&mut self.spans),
            span,
            notes: mem::take(&mut self.notes),
            relation,
        }
    }
}
