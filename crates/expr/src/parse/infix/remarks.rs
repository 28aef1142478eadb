//! Slashes and exclamation marks that their writer may have meant in another way.

use super::{Edge, Infix, Pending};
use crate::parse::lexer::MARKS;
use crate::parse::{Parsed, fail};
use crate::{ExprErrorKind as Kind, NoteKind, Op, Span};

impl Infix<'_> {
    /// The place of the division sign before `slash`, if the two are written so differently that
    /// the slash may be meant as a fraction's: `1/2 ÷ 1/4`, or `1/2 / 1/4`.
    pub(super) fn division_by_fraction(&self, slash: &Span) -> Option<Span> {
        let (sign, before) = match self.pending.as_slice() {
            [before @ .., (Pending::Op(Op::Div), sign)] => (sign, before.last()),
            _ => return None,
        };
        let is_slash = |at: &Span| matches!(&self.text[at.clone()], "/" | "／" | "∕");
        let is_spaced = |at: &Span| {
            self.text[..at.start].ends_with(char::is_whitespace)
                || self.text[at.end..].starts_with(char::is_whitespace)
        };
        let differ = !is_slash(sign) && &self.text[sign.clone()] != "⁄"
            || is_spaced(sign) && !is_spaced(slash);
        let is_noted = matches!(before, Some((Pending::TwoDivisions, _)));
        (differ && is_slash(slash) && self.edge == Some(Edge::Number) && !is_noted)
            .then(|| sign.clone())
    }

    /// `4!=24` compares 4 with 24, as it does where there are no factorials.
    pub(super) fn note_not_equal(&mut self, relation: &Span) {
        let is_alone = self.text[..relation.start].ends_with(char::is_whitespace);
        if self.output.is_extended() && &self.text[relation.clone()] == "!=" && !is_alone {
            self.output.note(NoteKind::NotEqual, relation.clone());
        }
    }

    /// `3!!` is `(3!)!`, unless it is an answer that may have double factorials.
    pub(super) fn note_two_factorials(&mut self, mark: &Span) {
        if let Some(last) = self.last.as_ref().filter(|last| last.end == mark.start)
            && self.text[last.start..mark.end]
                .trim_matches(MARKS)
                .is_empty()
        {
            (self.output).note(NoteKind::TwoFactorials, last.start..mark.end);
        }
    }

    /// `1/2 3/4` is far more likely two fractions with the operator forgotten than 1 ÷ 2¾.
    pub(super) fn refuse_two_fractions(&self, mixed: &Span) -> Parsed<()> {
        let is_digit = |c: char| c.is_ascii_digit();
        let after_whole = self.text[mixed.clone()].trim_start_matches(is_digit);
        let fraction = after_whole.trim_start();
        if !ends_with_numerator(&self.text[..mixed.start]) || !fraction.starts_with(is_digit) {
            return Ok(());
        }
        fail(
            Kind::MissingOperator,
            mixed.end - after_whole.len()..mixed.end - fraction.len(),
        )
    }
}

/// Whether `text` ends with digits and a slash that look like the start of a fraction.
pub(in crate::parse) fn ends_with_numerator(text: &str) -> bool {
    text.strip_suffix('/').is_some_and(|numer| {
        let before = numer.trim_end_matches(|c: char| c.is_ascii_digit());
        before.len() < numer.len() && !before.ends_with('/')
    })
}
