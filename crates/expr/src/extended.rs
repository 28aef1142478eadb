//! The postfix items of a formula, for the solver to build and the checker to judge. They are no
//! promise to anyone else.

mod evaluate;

use std::borrow::Cow;
use std::fmt::{self, Write};

use make24_rational::Rational;

pub use self::evaluate::evaluate;
pub use crate::exact::{Quota, bits};
use crate::op::Rank;
use crate::print::{Node, write_infix};
use crate::{
    Exact, ExprError, Formula, FormulaStep, Note, Op, Operation, Parser, Relation, Span, Style,
    Term,
};

/// One item of a formula in postfix order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// A number, of either sign.
    Number(Rational),
    /// A number that must be written just so, as `.4` is in four fours.
    Spelled(Box<(Rational, String)>),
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
    /// `n!!`, which is n × (n − 2) × …
    DoubleFactorial,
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

/// The sides of a statement. An answer seldom has more than two.
pub type Sides = smallvec::SmallVec<[Side; 2]>;

/// Which operations beyond the four are read. Any other is refused by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grammar {
    pub(crate) powers: bool,
    pub(crate) roots: bool,
    pub(crate) factorials: bool,
    /// Whether `‼` is read. In an answer, `!!` is then the same.
    pub(crate) double_factorials: bool,
    /// Nothing in an answer is ever unequal, so there `4!=24` has a factorial.
    pub(crate) is_answer: bool,
}

impl Grammar {
    pub(crate) const PLAIN: Self = Self::of_answers([false; 4]);
    pub(crate) const CALCULATOR: Self = Self {
        is_answer: false,
        ..Self::of_answers([true; 4])
    };

    /// The grammar of the answers to a game.
    pub const fn of_answers([powers, roots, factorials, double_factorials]: [bool; 4]) -> Self {
        Self {
            powers,
            roots,
            factorials,
            double_factorials,
            is_answer: true,
        }
    }

    /// Reads formulas with relations between them.
    #[inline]
    pub fn read(self, parser: &Parser<'_>, text: &str) -> Result<Sides, ExprError> {
        parser.sides(text, self)
    }

    pub(crate) fn has(self, operation: Operation) -> bool {
        match operation {
            Operation::Power => self.powers,
            Operation::Root => self.roots,
            Operation::Factorial => self.factorials,
            Operation::DoubleFactorial => self.double_factorials,
            Operation::FloorDivision | Operation::Remainder => false,
        }
    }
}

/// The formula of complete items.
#[inline]
pub fn formula(items: Vec<Item>) -> Formula {
    Formula::of(items)
}

/// The items of a formula.
pub fn items(formula: &Formula) -> Cow<'_, [Item]> {
    formula.items()
}

/// The step whose question is `operands` and then `operation`, in postfix order.
pub fn step(operands: &[Exact], operation: &[Item], result: &Exact) -> FormulaStep {
    FormulaStep::new(operands, operation, result)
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
pub(crate) fn write(f: &mut fmt::Formatter<'_>, style: Style, items: &[Item]) -> fmt::Result {
    if style == Style::Rpn {
        return write_rpn(f, items.iter().cloned());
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
            Item::Spelled(spelled)
                if style == Style::Latex
                    && let Some(digits) = leaf.digits()
                    && let Some((start, period)) = digits.trim_end_matches(')').split_once('(')
                    && start.contains('.') =>
            {
                let overlined = format!(r"{start}\overline{{{period}}}");
                out.write_str(&spelled.1.replacen(digits, &overlined, 1))
            }
            Item::Spelled(spelled) => out.write_str(&spelled.1),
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

pub(crate) fn write_rpn(f: &mut fmt::Formatter, items: impl Iterator<Item = Item>) -> fmt::Result {
    let mut out = String::new();
    for item in items {
        match item {
            Item::Number(number) => write!(out, "{} ", Style::Rpn.value(&number))?,
            Item::Spelled(ref spelled) => {
                let sign = if spelled.0.is_negative() { "-" } else { "" };
                write!(out, "{sign}{} ", item.digits().unwrap_or_default())?;
            }
            Item::Op(op) => write!(out, "{op} ")?,
            Item::Neg => out.push_str("neg "),
            Item::Higher(Higher::Power) => out.push_str("^ "),
            Item::Higher(Higher::Sqrt) => out.push_str("sqrt "),
            Item::Higher(Higher::Root) => out.push_str("root "),
            Item::Higher(Higher::Factorial) => out.push_str("! "),
            Item::Higher(Higher::DoubleFactorial) => out.push_str("!! "),
        }
    }
    f.pad(out.trim_end())
}

impl Item {
    /// A number that must be written as `text`.
    pub fn spelled(number: Rational, text: String) -> Self {
        Self::Spelled(Box::new((number, text)))
    }

    /// The value of a number, however it is written.
    #[inline]
    pub fn number(&self) -> Option<&Rational> {
        match self {
            Self::Number(number) => Some(number),
            Self::Spelled(spelled) => Some(&spelled.0),
            _ => None,
        }
    }

    /// How a spelled number is written, without the sign and brackets of `(-.4)`.
    pub fn digits(&self) -> Option<&str> {
        let Self::Spelled(spelled) = self else {
            return None;
        };
        let signed = spelled
            .1
            .strip_prefix("(-")
            .and_then(|it| it.strip_suffix(')'));
        Some(signed.unwrap_or(&spelled.1))
    }

    pub(crate) fn is_term(&self) -> bool {
        !matches!(self, Self::Spelled(_) | Self::Higher(_))
    }

    /// How many values the item takes.
    #[inline]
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
            Self::Sqrt | Self::Factorial | Self::DoubleFactorial => 1,
            Self::Power | Self::Root => 2,
        }
    }
}

impl From<Term> for Item {
    #[inline]
    fn from(term: Term) -> Self {
        match term {
            Term::Number(number) => Self::Number(number),
            Term::Op(op) => Self::Op(op),
            Term::Neg => Self::Neg,
        }
    }
}
