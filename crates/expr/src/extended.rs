//! What `make24-extras` needs to build its own tree with this crate's lexer, grammar and printer.
//! It is no promise to anyone else.

use std::fmt::{self, Write};

use make24_rational::Rational;

use crate::op::Rank;
use crate::parse::Grammar;
use crate::print::{Node, write_infix};
use crate::{ExprError, ExprErrorKind, Note, NoteKind, Op, Parser, Relation, Span, Style, Term};

/// One item of a formula in postfix order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// A number, of either sign.
    Number(Rational),
    /// A number that must be written just so, as `.4` is in four fours.
    Spelled(Rational, Box<str>),
    /// One of the four operators, or one reversed.
    Op(Op),
    /// A minus sign.
    Neg,
    /// An operation beyond the four.
    Higher(Higher),
}

/// An operation beyond the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Higher {
    /// Takes the base, then the exponent.
    Power,
    /// The square root.
    Sqrt,
    /// Takes the index, then what is under the root.
    Root,
    /// `n!`
    Factorial,
}

/// One side of a statement, as [`Reading`](crate::Reading) is for the four operators.
#[derive(Clone, Debug)]
pub struct Side {
    /// A complete formula.
    pub items: Vec<Item>,
    /// The place of each item.
    pub spans: Vec<Span>,
    /// The place of the whole.
    pub span: Span,
    /// What the text holds that the items do not show.
    pub notes: Vec<Note>,
    /// The relation that follows, unless this side is the last.
    pub relation: Option<(Relation, Span)>,
}

/// Reads formulas with relations between them.
pub fn statement(parser: &Parser<'_>, text: &str) -> Result<Vec<Side>, ExprError> {
    parser.sides(text, Grammar::Extended)
}

/// Reads like [`statement`], where nothing is ever unequal: `4!=24` has a factorial.
pub fn answer(parser: &Parser<'_>, text: &str) -> Result<Vec<Side>, ExprError> {
    parser.sides(text, Grammar::Answer)
}

/// Reads reverse Polish notation, with `^`, `sqrt`, `root` and `!`.
pub fn rpn(parser: &Parser<'_>, text: &str) -> Result<Side, ExprError> {
    parser.rpn_side(text)
}

/// An error of evaluation.
pub fn error(kind: ExprErrorKind, span: Span) -> ExprError {
    ExprError::new(kind, span)
}

/// The side with brackets around each fraction that it was noted not to divide by, if there is any.
pub fn other_reading(text: &str, side: &Side) -> Option<String> {
    let mut brackets = Vec::new();
    for note in &side.notes {
        if note.kind == NoteKind::TwoDivisions {
            let noted = &text[note.span()];
            let divisor = noted.strip_prefix(r"\div").unwrap_or_else(|| {
                let sign = noted.chars().next().map_or(0, char::len_utf8);
                &noted[sign..]
            });
            let end = note.span.end;
            for bracket in [(end - divisor.trim_start().len(), '('), (end, ')')] {
                brackets.insert(brackets.partition_point(|&b| b < bracket), bracket);
            }
        }
    }
    let (mut other, mut copied) = (String::new(), side.span.start);
    for &(at, bracket) in &brackets {
        other.push_str(&text[copied..at]);
        other.push(bracket);
        copied = at;
    }
    (!brackets.is_empty()).then(|| other + &text[copied..side.span.end])
}

/// As [`Expr::regroup`](crate::Expr::regroup).
pub fn regroup(items: &[Item]) -> Vec<Item> {
    let shape = |item: &Item| match item {
        Item::Op(op) => Ok(*op),
        other => Err(other.arity()),
    };
    crate::regroup::regrouped(items, shape, Item::Op)
}

/// Writes a complete formula. Outside RPN, a reversed operator is turned round.
pub fn write(f: &mut fmt::Formatter<'_>, style: Style, items: &[Item]) -> fmt::Result {
    if style == Style::Rpn {
        return write_rpn(f, items);
    }
    let node = |index: usize| match &items[index] {
        leaf @ (Item::Number(_) | Item::Spelled(..)) => Node::Leaf(leaf),
        Item::Op(op) if op.is_reversed() => Node::Swapped(op.unreversed()),
        Item::Op(op) => Node::Op(*op),
        Item::Neg => Node::Neg,
        Item::Higher(higher) => Node::Higher(*higher),
    };
    write_infix(f, style, items.len(), node, |out, leaf, loosest| {
        match leaf {
            Item::Spelled(_, digits) => out.write_str(digits),
            // The school style has its own brackets around a fraction, as every style has around a sign.
            Item::Number(number)
                if loosest == Rank::Atom
                    && style != Style::School
                    && number.is_positive()
                    && !number.is_integer() =>
            {
                let (open, close) = style.brackets();
                out.push_str(open);
                style.write_number(out, number)?;
                out.write_str(close)
            }
            Item::Number(number) => style.write_number(out, number),
            _ => unreachable!("only numbers are leaves"),
        }
    })
}

fn write_rpn(f: &mut fmt::Formatter<'_>, items: &[Item]) -> fmt::Result {
    let words = items.iter().map(|item| match item {
        Item::Number(number) => Style::Rpn.value(number).to_string(),
        Item::Spelled(_, digits) => digits.to_string(),
        Item::Op(op) => op.to_string(),
        Item::Neg => "neg".to_owned(),
        Item::Higher(Higher::Power) => "^".to_owned(),
        Item::Higher(Higher::Sqrt) => "sqrt".to_owned(),
        Item::Higher(Higher::Root) => "root".to_owned(),
        Item::Higher(Higher::Factorial) => "!".to_owned(),
    });
    f.pad(&words.collect::<Vec<_>>().join(" "))
}

impl Item {
    /// How many values the item takes.
    pub fn arity(&self) -> usize {
        match self {
            Self::Number(_) | Self::Spelled(..) => 0,
            Self::Neg => 1,
            Self::Op(_) => 2,
            Self::Higher(higher) => higher.arity(),
        }
    }
}

impl Higher {
    pub(crate) fn arity(self) -> usize {
        match self {
            Self::Sqrt | Self::Factorial => 1,
            Self::Power | Self::Root => 2,
        }
    }
}

impl From<Term> for Item {
    fn from(term: Term) -> Self {
        match term {
            Term::Number(number) => Self::Number(number),
            Term::Op(op) => Self::Op(op),
            Term::Neg => Self::Neg,
        }
    }
}
