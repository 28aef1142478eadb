//! Powers, roots and factorials, whose tokens only the extended grammar lets through.

use super::{Edge, Infix, Pending};
use crate::extended::{Higher, Item};
use crate::parse::lexer::{Exponent, Radical, superscript};
use crate::parse::symbol::Bracket;
use crate::parse::{Parsed, fail};
use crate::{ExprErrorKind as Kind, Span, Term};

impl Infix<'_> {
    /// A root sign, where an operand must start.
    pub(super) fn root(&mut self, radical: Radical, span: Span) -> Parsed<()> {
        let pending = match radical {
            Radical::Sign => Pending::Root(Higher::Sqrt),
            Radical::Call => Pending::Call(Higher::Sqrt),
            Radical::Of(index) => {
                self.output.push(Term::Number(index.into()), span.clone());
                Pending::Root(Higher::Root)
            }
            Radical::Indexed => {
                let (_, bracket) = self.lexer.next()?;
                self.pending.push((Pending::Index, span));
                self.last = Some(bracket.clone());
                return self.open(Bracket::Square, bracket);
            }
        };
        self.pending.push((pending, span));
        Ok(())
    }

    /// A `^` or a superscript after its base. A root sign takes the base first.
    pub(super) fn power(&mut self, exponent: Exponent, span: Span) {
        if let Some(root) = self.outermost_root() {
            while self.pending.len() > root {
                self.apply_prefix();
            }
        }
        let is_raised = !matches!(exponent, Exponent::Follows);
        (self.pending).push((Pending::Power { is_raised }, span.clone()));
        self.edge = None;
        if let Some(exponent) = superscript(&self.text[span.clone()]) {
            (self.output).push(Term::Number(exponent), span.clone());
            self.edge = Some(Edge::Bracket);
        }
        self.last = Some(span);
    }

    /// A `!` or a `‼` after its operand.
    pub(super) fn factorial(&mut self, kind: Higher, span: Span) -> Parsed<()> {
        if let Some(root) = self.outermost_root() {
            return fail(Kind::AmbiguousRoot, self.pending[root].1.start..span.end);
        }
        // What is raised ends where the text comes down again, so `2³!` is 8!.
        if let Some((Pending::Power { is_raised: true }, _)) = self.pending.last() {
            self.apply_prefix();
        }
        self.note_two_factorials(&span);
        self.output.push(Item::Higher(kind), span.clone());
        (self.edge, self.last) = (Some(Edge::Bracket), Some(span));
        Ok(())
    }

    /// In `2^3(4)`, nothing shows where the exponent ends. `next` is the place of the `(`.
    pub(super) fn refuse_open_exponent(&self, next: &Span) -> Parsed<()> {
        let mut waiting = self.pending.iter().rev();
        match waiting.find(|(pending, _)| !matches!(pending, Pending::Minus | Pending::Root(_))) {
            Some((Pending::Power { is_raised: false }, caret)) => {
                fail(Kind::AmbiguousPower, caret.start..next.end)
            }
            _ => Ok(()),
        }
    }

    /// Where on the stack the first root sign is, among the signs before the operand just read.
    fn outermost_root(&self) -> Option<usize> {
        let is_sign = |&at: &usize| matches!(self.pending[at].0, Pending::Minus | Pending::Root(_));
        let is_root = |&at: &usize| matches!(self.pending[at].0, Pending::Root(_));
        let signs = (0..self.pending.len()).rev().take_while(is_sign);
        signs.filter(is_root).last()
    }
}
