//! The precedence parser. It keeps its own stack, so no input can overflow the thread's.

use super::builder::Builder;
use super::lexer::{Form, Lexer, Token};
use super::symbol::Bracket;
use super::{Names, Parsed, Parser, fail};
use crate::op::Rank;
use crate::{ExprErrorKind as Kind, NoteKind, Op, Reading, Relation, Span, Stack, Term};

pub(super) struct Infix<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    output: Builder<'a>,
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
    pub(super) fn new(text: &'a str, names: Names<'a>) -> Self {
        let (lexer, output) = (Lexer::new(text), Builder::new(text, names));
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

    /// Reads up to the end of the text, or up to and including the next relation.
    pub(super) fn side(&mut self) -> Parsed<(Reading, Option<(Relation, Span)>)> {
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
                    let reading = self.finish(start)?;
                    (self.edge, self.last) = (None, Some(span.clone()));
                    return Ok((reading, Some((relation, span))));
                }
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
            Token::Number(number, Form::Plain) => number,
            Token::Number(number, Form::Repeating) => {
                self.output
                    .note(NoteKind::RepeatingDecimal(number.clone()), span.clone());
                number
            }
            Token::Number(number, Form::Mixed) => {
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
            Token::End if before.is_none() => return fail(Kind::Empty, 0..0),
            Token::End => {
                let end = before.map_or(0, |before| before.end);
                return fail(Kind::MissingOperand, end..end);
            }
            Token::Op(_) | Token::Close(_) | Token::Relation(_) => {
                return fail(Kind::MissingOperand, span);
            }
        };
        self.output.push(Term::Number(number), span);
        self.end_operand(Edge::Number);
        Ok(())
    }

    #[inline]
    fn operator(&mut self, op: Op, span: Span) {
        if op == Op::Div {
            self.note_two_divisions(&span);
        }
        self.emit_operators(op.rank());
        self.pending.push((Pending::Op(op), span.clone()));
        (self.edge, self.last) = (None, Some(span));
    }

    /// Someone who writes both `÷` and `/`, as in `1/2 ÷ 1/4`, may mean the slash as a fraction.
    fn note_two_divisions(&mut self, slash: &Span) {
        if let Some((Pending::Op(Op::Div), sign)) = self.pending.last()
            && matches!(&self.text[sign.clone()], "÷" | r"\div")
            && matches!(&self.text[slash.clone()], "/" | "／" | "∕")
            && self.edge == Some(Edge::Number)
        {
            let rest = self.text[slash.end..].trim_start();
            let end = self.text.len() - rest.trim_start_matches(char::is_numeric).len();
            self.output.note(NoteKind::TwoDivisions, sign.start..end);
        }
    }

    /// An operand, starting with `token`, directly after another.
    fn implied_product(&mut self, left: Edge, token: &Token, span: &Span) -> Parsed<()> {
        let right = match token {
            Token::Open(_) => Edge::Bracket,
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
        if let Some((Pending::Op(Op::Div), slash)) = self.pending.last() {
            return fail(Kind::AmbiguousDivision, slash.start..span.end);
        }
        self.operator(Op::Mul, span.start..span.start);
        Ok(())
    }

    /// `1/2 3/4` is far more likely two fractions with the operator forgotten than 1 ÷ 2¾.
    fn refuse_two_fractions(&self, mixed: &Span) -> Parsed<()> {
        let is_digit = |c: char| c.is_ascii_digit();
        let Some(before) = self.text[..mixed.start].strip_suffix('/') else {
            return Ok(());
        };
        let before_numer = before.trim_end_matches(is_digit);
        let after_whole = self.text[mixed.clone()].trim_start_matches(is_digit);
        let fraction = after_whole.trim_start();
        if before_numer.len() == before.len()
            || before_numer.ends_with('/')
            || !fraction.starts_with(is_digit)
        {
            return Ok(());
        }
        fail(
            Kind::MissingOperator,
            mixed.end - after_whole.len()..mixed.end - fraction.len(),
        )
    }

    #[inline]
    fn open(&mut self, bracket: Bracket, span: Span) -> Parsed<()> {
        if self.depth == Parser::MAX_DEPTH {
            return fail(Kind::TooDeep, span);
        }
        self.depth += 1;
        self.pending.push((Pending::Bracket(bracket), span));
        Ok(())
    }

    fn close(&mut self, bracket: Bracket, span: Span) -> Parsed<()> {
        self.emit_operators(Rank::Sum);
        let (_, close) = bracket.characters();
        match self.pending.pop() {
            Some((Pending::Bracket(opened), _)) if opened == bracket => self.depth -= 1,
            Some((Pending::Bracket(opened), at)) if opened.characters().1 == close => {
                return fail(Kind::UnclosedBracket(opened.characters().0), at);
            }
            Some((Pending::Bracket(opened), _)) => {
                return fail(
                    Kind::MismatchedBracket {
                        open: opened.characters().0,
                        close,
                    },
                    span,
                );
            }
            _ => return fail(Kind::UnopenedBracket(close), span),
        }
        self.last = Some(span);
        if let Some((Pending::Frac(part), command)) = self.pending.last().cloned() {
            self.pending.pop();
            return self.end_part(part, command);
        }
        self.end_operand(Edge::Bracket);
        Ok(())
    }

    /// Starts a part of the `\frac` at `command`.
    fn part(&mut self, part: Part, command: Span) -> Parsed<()> {
        if let Some((digit, span)) = self.lexer.digit() {
            self.output.push(Term::Number(digit), span.clone());
            self.last = Some(span);
            return self.end_part(part, command);
        }
        let (Token::Open(Bracket::Curly), span) = self.lexer.next()? else {
            return fail(Kind::IncompleteFrac, command.start..self.end());
        };
        self.pending.push((Pending::Frac(part), command));
        (self.edge, self.last) = (None, Some(span.clone()));
        self.open(Bracket::Curly, span)
    }

    fn end_part(&mut self, part: Part, command: Span) -> Parsed<()> {
        match part {
            Part::Numerator => return self.part(Part::Denominator, command),
            Part::Denominator => self.output.push(Term::Op(Op::Div), command),
        }
        self.end_operand(Edge::Frac);
        Ok(())
    }

    /// Signs bind tightest, so they are applied as soon as their operand is complete.
    #[inline]
    fn end_operand(&mut self, edge: Edge) {
        self.edge = Some(edge);
        while let Some((Pending::Minus, sign)) = self.pending.last() {
            self.output.negate(sign.clone(), self.end());
            self.pending.pop();
        }
    }

    /// Emits the waiting operators that bind at least as tightly as `rank`.
    #[inline]
    fn emit_operators(&mut self, rank: Rank) {
        while let Some((Pending::Op(op), span)) = self.pending.last()
            && op.rank() >= rank
        {
            self.output.push(Term::Op(*op), span.clone());
            self.pending.pop();
        }
    }

    #[inline]
    fn finish(&mut self, start: usize) -> Parsed<Reading> {
        self.emit_operators(Rank::Sum);
        if let Some((Pending::Bracket(bracket), span)) = self.pending.pop() {
            return fail(Kind::UnclosedBracket(bracket.characters().0), span);
        }
        Ok(self.output.finish(start..self.end()))
    }

    /// Where the last token ends.
    fn end(&self) -> usize {
        self.last.as_ref().map_or(0, |last| last.end)
    }
}
