//! Expressions with slots in place of numbers.

use std::fmt::{self, Write};

use make24_rational::Rational;

use crate::print::{Node, write_infix};
use crate::{Expr, Op, Style, Term};

/// The shape of an expression, built once and bound to any hand later.
///
/// ```
/// # use make24_expr::{Op, Template};
/// let difference = Template::binary(Template::slot(1), Op::Sub, Template::slot(2));
/// let template = Template::binary(Template::slot(0), Op::Div, difference);
/// assert_eq!(template.to_string(), "a / (b - c)");
/// assert_eq!(template.bind(&[8.into(), 5.into(), 3.into()])?.to_string(), "8 / (5 - 3)");
/// # Ok::<(), make24_expr::BindError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Template {
    terms: Vec<TemplateTerm>,
}

/// One item of a [`Template`] in postfix order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TemplateTerm {
    /// The number at this index of the hand.
    Slot(usize),
    /// An operator on the two values before it.
    Op(Op),
}

impl Template {
    /// The number at `index` of the hand. Slots 0 to 25 display as `a` to `z`.
    pub fn slot(index: usize) -> Self {
        Self {
            terms: vec![TemplateTerm::Slot(index)],
        }
    }

    /// The template `left op right`.
    pub fn binary(mut left: Self, op: Op, mut right: Self) -> Self {
        left.terms.append(&mut right.terms);
        left.terms.push(TemplateTerm::Op(op));
        left
    }

    /// The terms in postfix order, for evaluating in a number type of one's own.
    pub fn terms(&self) -> &[TemplateTerm] {
        &self.terms
    }

    /// The expression with `numbers[i]` in each slot `i`.
    pub fn bind(&self, numbers: &[Rational]) -> Result<Expr, BindError> {
        let terms = self.terms.iter().map(|term| match *term {
            TemplateTerm::Slot(slot) if slot >= numbers.len() => Err(BindError { slot }),
            TemplateTerm::Slot(slot) => Ok(Term::Number(numbers[slot].clone())),
            TemplateTerm::Op(op) => Ok(Term::Op(op)),
        });
        let terms = terms.collect::<Result<_, _>>()?;
        Ok(Expr { terms })
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let node = |index: usize| match self.terms[index] {
            TemplateTerm::Slot(slot) => Node::Leaf(slot),
            TemplateTerm::Op(op) => Node::Op(op),
        };
        let write_slot = |out: &mut String, slot, _| match ('a'..='z').nth(slot) {
            Some(letter) => out.write_char(letter),
            None => write!(out, "slot{slot}"),
        };
        write_infix(f, Style::Ascii, self.terms.len(), node, write_slot)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Template({self})")
    }
}

/// The error of binding a [`Template`] to too few numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no number for slot {slot}")]
pub struct BindError {
    slot: usize,
}
