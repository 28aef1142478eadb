//! The precedence parser. It keeps its own stack, so no input can overflow the thread's.

mod brackets;
mod higher;
pub(super) mod remarks;

use super::builder::Builder;
use super::lexer::{Lexer, Look, Token};
use super::symbol::Bracket;
use super::{Grammar, Names, Parsed, fail};
use crate::extended::{Higher, Item};
use crate::op::Rank;
use crate::{ExprErrorKind as Kind, NoteKind, Op, Relation, Span, Stack, Term};

pub(super) struct Infix<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    pub(super) output: Builder<'a>,
    pending: Stack<(Pending, Span)>,
    depth: usize,
    /// How the operand just read ends; `None` while one is awaited.
    edge: Option<Edge>,
    /// The place of the last token, or `None` before the first.
    last: Option<Span>,
}

/// What waits for the operand on its right.
#[derive(Clone, Copy)]
enum Pending {
    Op(Op),
    Minus,
    Bracket(Bracket),
    /// A `\frac`, and the part of it that is being read.
    Frac(Part),
    /// Lies under a division whose divisor ends the note of this name.
    TwoDivisions,
    /// A power. A raised exponent, as in `2³` or `2^{3}`, shows where it ends.
    Power {
        is_raised: bool,
    },
    /// A root sign.
    Root(Higher),
    /// A root that is complete with its bracket, as `sqrt(4)` is.
    Call(Higher),
    /// The `\sqrt` of `\sqrt[3]{8}`, while its index is being read.
    Index,
}

#[derive(Clone, Copy)]
enum Part {
    Numerator,
    Denominator,
}

/// The side of an operand that faces its neighbour, which decides whether the two multiply.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Number,
    Frac,
    Bracket,
}

impl<'a> Infix<'a> {
    pub(super) fn new(text: &'a str, names: Names<'a>, grammar: Grammar) -> Self {
        let lexer = Lexer::new(text, grammar);
        let output = Builder::new(text, names, grammar);
        Self {
            text,
            lexer,
            output,
            pending: Stack::new(),
            depth: 0,
            edge: None,
            last: None,
        }
    }

    /// Reads a side into the output: up to the end of the text, or up to and including the next
    /// relation. Gives its place, and that relation.
    pub(super) fn side(&mut self) -> Parsed<(Span, Option<(Relation, Span)>)> {
        let mut start = None;
        loop {
            let (token, span) = self.lexer.next()?;
            let start = *start.get_or_insert(span.start);
            match (token, self.edge) {
                (token, None) => self.signed(token, span)?,
                (Token::Op(op), _) => self.operator(op, span),
                (Token::Close(bracket), _) => self.close(bracket, span)?,
                (Token::End, _) => return Ok((self.finish(start)?, None)),
                (Token::Relation(relation), _) => {
                    let side = self.finish(start)?;
                    self.note_not_equal(&span);
                    (self.edge, self.last) = (None, Some(span.clone()));
                    return Ok((side, Some((relation, span))));
                }
                (Token::Power(exponent), _) => self.power(exponent, span),
                (Token::Factorial(kind), _) => self.factorial(kind, span)?,
                (token, Some(left)) => {
                    self.implied_product(left, &token, &span)?;
                    self.signed(token, span)?;
                }
            }
        }
    }

    /// A token where an operand must start.
    #[inline]
    fn signed(&mut self, token: Token, span: Span) -> Parsed<()> {
        let before = self.last.replace(span.clone());
        let number = match token {
            Token::Number(number, Look::Plain) => number,
            Token::Number(number, Look::Repeating) => {
                self.output
                    .note(NoteKind::RepeatingDecimal(number.clone()), span.clone());
                number
            }
            Token::Number(number, Look::Mixed) => {
                self.refuse_two_fractions(&span)?;
                self.output
                    .note(NoteKind::MixedNumber(number.clone()), span.clone());
                number
            }
            Token::Word => self.output.name(span.clone())?,
            Token::Fraction(parts) => {
                let (numer, slash, denom) = *parts;
                self.output
                    .push(Term::Number(numer), span.start..slash.start);
                self.output.push(Term::Number(denom), slash.end..span.end);
                self.output.push(Term::Op(Op::Div), slash);
                self.end_operand(Edge::Number);
                return Ok(());
            }
            Token::Op(Op::Add) => {
                self.output.note(NoteKind::PlusSign, span);
                return Ok(());
            }
            Token::Op(Op::Sub) => {
                self.pending.push((Pending::Minus, span));
                return Ok(());
            }
            Token::Open(bracket) => return self.open(bracket, span),
            Token::Frac => return self.part(Part::Numerator, span),
            Token::Root(radical) => return self.root(radical, span),
            Token::End if before.is_none() => return fail(Kind::Empty, 0..0),
            Token::End => {
                let end = before.map_or(0, |before| before.end);
                return fail(Kind::MissingOperand, end..end);
            }
            Token::Op(_)
            | Token::Close(_)
            | Token::Relation(_)
            | Token::Power(_)
            | Token::Factorial(_) => {
                return fail(Kind::MissingOperand, span);
            }
        };
        self.output.push(Term::Number(number), span);
        self.end_operand(Edge::Number);
        Ok(())
    }

    #[inline]
    fn operator(&mut self, op: Op, span: Span) {
        self.end_factor();
        let noted = (op == Op::Div).then(|| self.division_by_fraction(&span));
        self.emit_operators(op.rank());
        if let Some(Some(sign)) = noted {
            self.pending.push((Pending::TwoDivisions, sign));
        }
        self.pending.push((Pending::Op(op), span.clone()));
        (self.edge, self.last) = (None, Some(span));
    }

    /// An operand, starting with `token`, directly after another.
    fn implied_product(&mut self, left: Edge, token: &Token, span: &Span) -> Parsed<()> {
        let right = match token {
            Token::Open(_) | Token::Root(_) => Edge::Bracket,
            Token::Frac => Edge::Frac,
            // That `e` is no number says more about `1e3` than that an operator is missing.
            Token::Word if left != Edge::Bracket => {
                self.output.name(span.clone()).map(|_| Edge::Number)?
            }
            _ => Edge::Number,
        };
        if left != Edge::Bracket
            && right != Edge::Bracket
            && (left, right) != (Edge::Frac, Edge::Frac)
        {
            return fail(Kind::MissingOperator, self.end()..span.start);
        }
        self.refuse_open_exponent(span)?;
        self.end_factor();
        if let Some((Pending::Op(Op::Div), slash)) = self.pending.last() {
            return fail(Kind::AmbiguousDivision, slash.start..span.end);
        }
        self.operator(Op::Mul, span.start..span.start);
        Ok(())
    }

    #[inline]
    fn end_operand(&mut self, edge: Edge) {
        self.edge = Some(edge);
        while let Some((Pending::Call(_), _)) = self.pending.last() {
            self.apply_prefix();
        }
    }

    /// Applies the signs, roots and powers that wait for the operand just read, now that no `^` or
    /// `!` follows it.
    #[inline]
    fn end_factor(&mut self) {
        while let Some((
            Pending::Minus | Pending::Power { .. } | Pending::Root(_) | Pending::Call(_),
            _,
        )) = self.pending.last()
        {
            self.apply_prefix();
        }
    }

    /// Applies the sign, root or power that is on top of the stack.
    #[inline(never)]
    fn apply_prefix(&mut self) {
        match self.pending.pop() {
            Some((Pending::Minus, sign)) => self.output.negate(sign, self.end()),
            Some((Pending::Root(root) | Pending::Call(root), at)) => {
                self.output.push(Item::Higher(root), at);
            }
            Some((Pending::Power { .. }, at)) => self.output.push(Item::Higher(Higher::Power), at),
            _ => unreachable!("the caller has looked"),
        }
    }

    /// Emits the waiting operators that bind at least as tightly as `rank`.
    #[inline]
    fn emit_operators(&mut self, rank: Rank) {
        loop {
            match self.pending.last() {
                Some((Pending::Op(op), span)) if op.rank() >= rank => {
                    self.output.push(Term::Op(*op), span.clone());
                }
                Some((Pending::TwoDivisions, sign)) => {
                    (self.output).note(NoteKind::TwoDivisions, sign.start..self.end());
                }
                _ => return,
            }
            self.pending.pop();
        }
    }

    #[inline]
    fn finish(&mut self, start: usize) -> Parsed<Span> {
        self.end_factor();
        self.emit_operators(Rank::Sum);
        if let Some((Pending::Bracket(bracket), span)) = self.pending.pop() {
            return fail(Kind::UnclosedBracket(bracket.characters().0), span);
        }
        Ok(start..self.end())
    }

    /// Where the last token ends.
    fn end(&self) -> usize {
        self.last.as_ref().map_or(0, |last| last.end)
    }
}
