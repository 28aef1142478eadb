//! Brackets, and the parts of a `\frac`.

use super::{Edge, Infix, Part, Pending};
use crate::extended::Higher;
use crate::op::Rank;
use crate::parse::lexer::Token;
use crate::parse::symbol::Bracket;
use crate::parse::{Parsed, Parser, fail};
use crate::{ExprErrorKind as Kind, Op, Span, Term};

impl Infix<'_> {
    #[inline]
    pub(super) fn open(&mut self, bracket: Bracket, span: Span) -> Parsed<()> {
        if self.depth == Parser::MAX_DEPTH {
            return fail(Kind::TooDeep, span);
        }
        self.depth += 1;
        self.pending.push((Pending::Bracket(bracket), span));
        Ok(())
    }

    pub(super) fn close(&mut self, bracket: Bracket, span: Span) -> Parsed<()> {
        self.end_factor();
        self.emit_operators(Rank::Sum);
        let (_, close) = bracket.characters();
        match self.pending.pop() {
            Some((Pending::Bracket(opened), _)) if opened == bracket => self.depth -= 1,
            Some((Pending::Bracket(opened), at)) if opened.characters().1 == close => {
                return fail(Kind::UnclosedBracket(opened.characters().0), at);
            }
            Some((Pending::Bracket(opened), _)) => {
                let (open, _) = opened.characters();
                return fail(Kind::MismatchedBracket { open, close }, span);
            }
            _ => return fail(Kind::UnopenedBracket(close), span),
        }
        self.last = Some(span);
        match self.pending.last_mut() {
            Some((Pending::Frac(part), command)) => {
                let (part, command) = (*part, command.clone());
                self.pending.pop();
                return self.end_part(part, command);
            }
            Some((index @ Pending::Index, _)) => {
                (*index, self.edge) = (Pending::Call(Higher::Root), None);
            }
            _ => self.end_operand(Edge::Bracket),
        }
        Ok(())
    }

    /// Starts a part of the `\frac` at `command`.
    pub(super) fn part(&mut self, part: Part, command: Span) -> Parsed<()> {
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
}
