//! Writing expressions.

mod layout;
mod style;

use std::fmt::{self, Write};

use crate::expr::operand_starts;
use crate::extended::{Higher, Item, write_rpn};
use crate::op::Rank;
use crate::{Expr, Op, Rational, Stack, Term};
use layout::{Layout, Operand};
pub use style::Style;

impl Expr {
    /// Writes the expression in a style. Each reads back as the same steps, within the limits of
    /// the [`Parser`](crate::Parser).
    ///
    /// ```
    /// # use make24_expr::{Expr, Style};
    /// let expr: Expr = "8/(3-8/3)".parse()?;
    /// assert_eq!(expr.display(Style::School).to_string(), "8 ÷ (3 − 8 ÷ 3)");
    /// assert_eq!(expr.display(Style::Latex).to_string(), r"\frac{8}{3 - \frac{8}{3}}");
    /// assert_eq!(expr.display(Style::Rpn).to_string(), "8 3 8 3 / - /");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| self.write(f, style))
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>, style: Style) -> fmt::Result {
        if style == Style::Rpn {
            return write_rpn(f, self.terms.iter().cloned().map(Item::from));
        }
        let node = |index: usize| match &self.terms[index] {
            Term::Number(number) => Node::Leaf(number),
            Term::Op(op) if op.is_reversed() && !style.has_reversed_operators() => {
                Node::Swapped(op.unreversed())
            }
            Term::Op(op) => Node::Op(*op),
            Term::Neg => Node::Neg,
        };
        let write_number = |out: &mut String, number: &Rational, _| match number.to_i64() {
            // Most cards have one or two digits, and the formatting machinery would double the time.
            Some(whole @ 0..100) => {
                let digit = |value: i64| char::from(b'0' + (value % 10) as u8);
                if whole >= 10 {
                    out.push(digit(whole / 10));
                }
                out.write_char(digit(whole))
            }
            _ => style.write_number(out, number),
        };
        write_infix(f, style, self.terms.len(), node, write_number)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Style::Ascii)
    }
}

/// A postfix term as the printer sees it.
pub(crate) enum Node<L> {
    Leaf(L),
    Op(Op),
    /// An operator whose second operand is written first.
    Swapped(Op),
    Neg,
    Higher(Higher),
}

impl<L> Node<L> {
    fn arity(&self) -> usize {
        match self {
            Self::Leaf(_) => 0,
            Self::Neg => 1,
            Self::Op(_) | Self::Swapped(_) => 2,
            Self::Higher(higher) => higher.arity(),
        }
    }

    fn rank(&self, style: Style) -> Rank {
        match *self {
            Self::Leaf(_) => Rank::Atom,
            Self::Op(Op::Div) | Self::Swapped(Op::Div) if style == Style::Latex => Rank::Power,
            Self::Op(op) | Self::Swapped(op) => op.rank(),
            Self::Neg => Rank::Sign,
            Self::Higher(Higher::Sqrt) if style != Style::School => Rank::Atom,
            Self::Higher(_) => Rank::Power,
        }
    }
}

/// Writes `len` postfix terms as infix, without recursion.
pub(crate) fn write_infix<L>(
    f: &mut fmt::Formatter<'_>,
    style: Style,
    len: usize,
    node: impl Fn(usize) -> Node<L>,
    write_leaf: impl Fn(&mut String, L, Rank) -> fmt::Result,
) -> fmt::Result {
    let starts = operand_starts((0..len).map(|index| node(index).arity()));
    // Gathered first, so that the formatter is called once and can pad the whole.
    let mut out = String::with_capacity(4 * len);
    // What is left to write once the operand at hand is done: a text, and maybe an operand after it.
    let mut waiting: Stack<(&str, Option<Operand>)> = Stack::new();
    let mut next = Some((len - 1, Rank::Sum));
    loop {
        while let Some((index, loosest)) = next {
            let this = node(index);
            if this.rank(style) < loosest {
                let (open, close) = style.brackets();
                out.push_str(open);
                waiting.push((close, None));
            }
            let operands = || (starts[index - 1] - 1, index - 1);
            let layout = match this {
                Node::Leaf(leaf) => {
                    write_leaf(&mut out, leaf, loosest)?;
                    break;
                }
                Node::Neg => Layout::around(style.minus(), (index - 1, Rank::Sign), ""),
                Node::Op(op) => Layout::of_op(style, op, operands().0, operands().1),
                Node::Swapped(op) => Layout::of_op(style, op, operands().1, operands().0),
                // `√√2` needs no brackets.
                Node::Higher(Higher::Sqrt)
                    if style == Style::School
                        && matches!(node(index - 1), Node::Higher(Higher::Sqrt)) =>
                {
                    Layout::around("√", (index - 1, Rank::Power), "")
                }
                Node::Higher(higher) => {
                    let first = starts[index - 1].saturating_sub(1);
                    Layout::of_higher(style, higher, first, index - 1)
                }
            };
            if !layout.before.is_empty() {
                out.push_str(layout.before);
            }
            if !layout.after.is_empty() {
                waiting.push((layout.after, None));
            }
            if let Some((between, second)) = layout.second {
                waiting.push((between, Some(second)));
            }
            next = Some(layout.first);
        }
        let Some((text, operand)) = waiting.pop() else {
            return f.pad(&out);
        };
        out.push_str(text);
        next = operand;
    }
}
