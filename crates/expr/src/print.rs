//! Writing expressions.

mod style;

use std::fmt::{self, Write};

use smallvec::SmallVec;

use crate::expr::operand_starts;
use crate::op::Rank;
use crate::{Expr, Op, Term};
pub use style::Style;

impl Expr {
    /// Writes the expression in a style, all of which can be read back.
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

    fn write(&self, f: &mut fmt::Formatter<'_>, style: Style) -> fmt::Result {
        if style == Style::Rpn {
            return self.write_rpn(f);
        }
        if !style.has_reversed_operators() && self.has_reversed_operators() {
            return self.unreverse().write(f, style);
        }
        let node = |index: usize| match &self.terms[index] {
            Term::Number(number) => Node::Leaf(number),
            Term::Op(op) => Node::Op(*op),
            Term::Neg => Node::Neg,
        };
        write_infix(
            f,
            style,
            self.terms.len(),
            node,
            |out, number| match number.to_i64_pair() {
                // Most cards have one or two digits, and the formatting machinery would double the time.
                Some((whole @ 0..100, 1)) => {
                    out.push_two_digits(whole as u8);
                    Ok(())
                }
                _ => style.write_number(out, number),
            },
        )
    }

    fn write_rpn(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = Buffer::default();
        for (index, term) in self.terms.iter().enumerate() {
            if index > 0 {
                out.push(" ");
            }
            match term {
                Term::Number(number) => write!(out, "{}", Style::Rpn.value(number))?,
                Term::Op(op) => out.write_char(op.symbol())?,
                Term::Neg => out.push("neg"),
            }
        }
        out.finish(f)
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
    Neg,
}

impl<L> Node<L> {
    fn arity(&self) -> usize {
        match self {
            Self::Leaf(_) => 0,
            Self::Neg => 1,
            Self::Op(_) => 2,
        }
    }
}

/// Writes `len` postfix terms as infix, without recursion.
pub(crate) fn write_infix<L>(
    f: &mut fmt::Formatter<'_>,
    style: Style,
    len: usize,
    node: impl Fn(usize) -> Node<L>,
    write_leaf: impl Fn(&mut Buffer, L) -> fmt::Result,
) -> fmt::Result {
    enum Task {
        /// An operand, by its last index, and the loosest rank that may go without brackets.
        Operand(usize, Rank),
        Text(&'static str),
    }

    let starts = operand_starts((0..len).map(|index| node(index).arity()));
    let mut out = Buffer::default();
    let mut tasks: SmallVec<[Task; 16]> = SmallVec::new();
    let mut next = Some(Task::Operand(len - 1, Rank::Sum));
    while let Some(task) = next.take().or_else(|| tasks.pop()) {
        let (index, loosest) = match task {
            Task::Operand(index, loosest) => (index, loosest),
            Task::Text(text) => {
                out.push(text);
                continue;
            }
        };
        let mut bracket = |rank: Rank| {
            if rank < loosest {
                let (open, close) = style.brackets();
                out.push(open);
                tasks.push(Task::Text(close));
            }
        };
        match node(index) {
            Node::Leaf(leaf) => write_leaf(&mut out, leaf)?,
            Node::Neg => {
                out.push(style.minus());
                next = Some(Task::Operand(index - 1, Rank::Sign));
            }
            Node::Op(op) => {
                let (left, right) = (starts[index - 1] - 1, index - 1);
                if style == Style::Latex && op == Op::Div {
                    out.push(r"\frac{");
                    tasks.extend([
                        Task::Text("}"),
                        Task::Operand(right, Rank::Sum),
                        Task::Text("}{"),
                    ]);
                    next = Some(Task::Operand(left, Rank::Sum));
                    continue;
                }
                bracket(op.rank());
                // Operators associate to the left, so on the right an equal rank needs brackets.
                let tighter = if op.rank() == Rank::Sum {
                    Rank::Product
                } else {
                    Rank::Sign
                };
                tasks.push(Task::Operand(right, tighter));
                tasks.push(Task::Text(style.operator(op)));
                next = Some(Task::Operand(left, op.rank()));
            }
        }
    }
    out.finish(f)
}

/// Gathers the text so that the formatter is called once, and `to_string` allocates once.
#[derive(Default)]
pub(crate) struct Buffer(SmallVec<[u8; 128]>);

impl Buffer {
    #[inline]
    fn push(&mut self, text: &str) {
        // The pieces are a few bytes long, too short to repay a call to `memcpy`.
        for byte in text.bytes() {
            self.0.push(byte);
        }
    }

    #[inline]
    fn push_two_digits(&mut self, number: u8) {
        if number >= 10 {
            self.0.push(b'0' + number / 10);
        }
        self.0.push(b'0' + number % 10);
    }

    fn finish(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.0).expect("only whole strings are pushed"))
    }
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}
