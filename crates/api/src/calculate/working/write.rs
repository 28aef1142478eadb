//! A line set out: stacked for a page, in LaTeX, or flat, as the calculator reads it.

use make24_expr::extended::Higher;
use make24_expr::{Op, Rational, Relation, Style};
use serde::Serialize;

use super::node::{Form, Kind, Node, Number, decimal};
use super::read;

/// A part of a line of working, to be drawn beside the one before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Piece {
    /// Digits and signs, with the spaces between them.
    Text(String),
    /// What is above a bar, and what is below it.
    Fraction(Vec<Piece>, Vec<Piece>),
    /// What is between brackets.
    Brackets(Vec<Piece>),
    /// An exponent, or the index of the root that follows.
    Raised(Vec<Piece>),
    /// What is under a root sign.
    Root(Vec<Piece>),
    /// The digits that repeat.
    Period(String),
    /// A factor that is struck out, and what is left of it.
    Cancelled(String, String),
}

pub(super) fn pieces(node: &Node) -> Vec<Piece> {
    Pen::written(node, false)
}

pub(super) fn text(node: &Node) -> String {
    match Pen::written(node, true).pop() {
        Some(Piece::Text(text)) => text,
        _ => unreachable!("a flat line is one text"),
    }
}

pub(super) fn latex(pieces: &[Piece]) -> String {
    let sign = |c: char| match c {
        '−' => "-".into(),
        '×' => r"\times".into(),
        '÷' => r"\div".into(),
        '≠' => r"\ne".into(),
        '≤' => r"\le".into(),
        '≥' => r"\ge".into(),
        _ => c.to_string(),
    };
    let piece = |at: usize| match &pieces[at] {
        Piece::Text(text) => text.chars().map(sign).collect(),
        Piece::Fraction(above, under) => format!(r"\frac{{{}}}{{{}}}", latex(above), latex(under)),
        Piece::Raised(_) if matches!(pieces.get(at + 1), Some(Piece::Root(_))) => String::new(),
        Piece::Raised(exponent) => format!("^{{{}}}", latex(exponent)),
        Piece::Root(under) => match pieces[..at].last() {
            Some(Piece::Raised(index)) => format!(r"\sqrt[{}]{{{}}}", latex(index), latex(under)),
            _ => format!(r"\sqrt{{{}}}", latex(under)),
        },
        Piece::Brackets(inside) => format!(r"\left({}\right)", latex(inside)),
        Piece::Period(digits) => format!(r"\overline{{{digits}}}"),
        Piece::Cancelled(_, left) => left.clone(),
    };
    (0..pieces.len()).map(piece).collect()
}

struct Pen {
    pieces: Vec<Piece>,
    /// With nothing stacked or raised, brackets have to show what belongs together.
    is_flat: bool,
}

impl Pen {
    fn written(node: &Node, is_flat: bool) -> Vec<Piece> {
        let pieces = Vec::new();
        let mut pen = Self { pieces, is_flat };
        pen.node(node, true);
        pen.pieces
    }

    /// Only what `leads`, with no sign before it, may start with a minus sign.
    fn node(&mut self, node: &Node, leads: bool) {
        let node = &spelt(node);
        match node {
            _ if is_negative(node) && !leads => self.operand(node, true, true),
            Node::Number(number) => self.number(number),
            Node::Cancelled(_, left) if self.is_flat => self.text(&left.to_string()),
            Node::Cancelled(was, left) => {
                (self.pieces).push(Piece::Cancelled(was.to_string(), left.to_string()));
            }
            Node::Branch(Kind::Statement(relations), sides) => {
                self.node(&sides[0], true);
                for (relation, side) in relations.iter().zip(&sides[1..]) {
                    self.text(&format!(" {} ", relation_sign(*relation)));
                    self.node(side, true);
                }
            }
            Node::Branch(kind @ Kind::Chain(ops), operands) => {
                for (at, (op, operand)) in ops.iter().zip(operands).enumerate() {
                    if at > 0 {
                        self.text(&format!(" {} ", op.display(Style::School)));
                    }
                    let operand = &spelt(operand);
                    let would_split = self.is_flat && *op == Op::Div && is_stacked(operand);
                    let is_bracketed = would_split || operand.is_bracketed_in(kind);
                    self.operand(operand, is_bracketed, leads && at == 0);
                }
            }
            Node::Branch(Kind::Over, parts) => self.fraction(&parts[0], &parts[1]),
            Node::Branch(Kind::Neg, operands) => {
                self.text("−");
                let operand = &spelt(&operands[0]);
                self.operand(operand, operand.is_bracketed_in(&Kind::Neg), false);
            }
            Node::Branch(Kind::Higher(higher), operands) => self.higher(*higher, operands),
        }
    }

    fn number(&mut self, number: &Number) {
        if number.value().is_negative() {
            self.text("−");
        }
        let size = number.value().abs();
        match &number.form {
            _ if number.is_root() => self.text(&format!("({})", number.exact.abs())),
            Form::Decimal => self.text(&decimal(&size).expect("the decimal ends")),
            Form::Repeating(fixed, period) if self.is_flat => {
                self.text(&format!("{fixed}({period})"));
            }
            Form::Repeating(fixed, period) => {
                self.text(fixed);
                self.pieces.push(Piece::Period(period.clone()));
            }
            Form::Fraction(under) => self.fraction(&(size * under).into(), &under.clone().into()),
            Form::Mixed(under) => {
                self.text(&format!("{} ", size.trunc()));
                self.fraction(&(size.fract() * under).into(), &under.clone().into());
            }
        }
    }

    fn fraction(&mut self, above: &Node, under: &Node) {
        if !self.is_flat {
            return (self.pieces).push(Piece::Fraction(pieces(above), pieces(under)));
        }
        let is_loose = |it| !is_digits(it) && !matches!(it, &Node::Branch(Kind::Higher(_), _));
        self.operand(above, is_loose(above), false);
        self.text("/");
        self.operand(under, is_loose(under), false);
    }

    fn higher(&mut self, higher: Higher, operands: &[Node]) {
        let (first, last) = (&operands[0], &operands[operands.len() - 1]);
        let whole = |it: &Node| it.number().filter(|it| it.is_whole())?.value().to_i64();
        match higher {
            Higher::Power => {
                self.tight(first);
                match whole(last) {
                    _ if !self.is_flat => self.pieces.push(Piece::Raised(pieces(last))),
                    Some(exponent) => self.text(&superscript(exponent)),
                    None => {
                        self.text("^");
                        self.operand(last, true, true);
                    }
                }
            }
            Higher::Sqrt | Higher::Root if !self.is_flat => {
                let index = (higher == Higher::Root).then(|| Piece::Raised(pieces(first)));
                self.pieces.extend(index);
                self.pieces.push(Piece::Root(pieces(last)));
            }
            Higher::Sqrt | Higher::Root => {
                let sign = match whole(first) {
                    _ if higher == Higher::Sqrt => "√",
                    Some(3) => "∛",
                    Some(4) => "∜",
                    _ => {
                        let exponent = Node::over(Rational::ONE, first.clone());
                        return self.node(&Node::power(last.clone(), exponent), true);
                    }
                };
                self.text(sign);
                self.tight(last);
            }
            _ => {
                self.tight(first);
                self.text("!");
            }
        }
    }

    /// An operand that is bracketed unless it is only digits.
    fn tight(&mut self, node: &Node) {
        self.operand(node, !is_digits(node), false);
    }

    fn operand(&mut self, node: &Node, is_bracketed: bool, leads: bool) {
        if !is_bracketed {
            return self.node(node, leads);
        }
        if !self.is_flat {
            return self.pieces.push(Piece::Brackets(pieces(node)));
        }
        self.text("(");
        self.node(node, true);
        self.text(")");
    }

    fn text(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Text(last)) => *last += text,
            _ => self.pieces.push(Piece::Text(text.into())),
        }
    }
}

/// An irrational number is written as an expression.
fn spelt(node: &Node) -> Node {
    let root = node.number().filter(|it| it.is_root());
    (root.and_then(|it| read::root(&it.exact))).unwrap_or_else(|| node.clone())
}

fn is_negative(node: &Node) -> bool {
    matches!(node, Node::Branch(Kind::Neg, _))
        || node.number().is_some_and(|it| it.exact.is_negative())
}

fn is_digits(node: &Node) -> bool {
    matches!(node, Node::Cancelled(..))
        || node.number().is_some_and(Number::is_decimal) && !is_negative(node)
}

fn is_stacked(node: &Node) -> bool {
    matches!(node, Node::Branch(Kind::Over, _))
        || (node.number()).is_some_and(|it| matches!(it.form, Form::Fraction(_)))
}

fn relation_sign(relation: Relation) -> String {
    match relation {
        Relation::NotEqual => "≠".into(),
        Relation::LessOrEqual => "≤".into(),
        Relation::GreaterOrEqual => "≥".into(),
        _ => relation.to_string(),
    }
}

fn superscript(exponent: i64) -> String {
    let raised = |c| "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth("-0123456789".find(c)?);
    exponent.to_string().chars().filter_map(raised).collect()
}
