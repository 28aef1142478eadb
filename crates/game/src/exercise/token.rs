//! The parts of a written line.

use std::fmt;
use std::str::FromStr;

use make24_expr::{Expr, Op, Style};
use make24_rational::{ParseRationalError, Rational};

/// One part of an [`Exercise`](crate::Exercise)'s line. `Display` writes `-3/4`, `×`, `(`, `)` or
/// `?`. `FromStr` reads those, and other spellings such as `0.75` and `*`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Token {
    /// A card. The brackets that go round a negative one are no tokens.
    Number(Rational),
    /// One of `+ − × ÷`.
    Op(Op),
    /// An opening bracket.
    Open,
    /// A closing bracket.
    Close,
    /// A place for an operator or a card.
    Blank,
}

impl Token {
    pub(super) fn number(&self) -> Option<&Rational> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn is_bracket(&self) -> bool {
        matches!(self, Self::Open | Self::Close)
    }

    /// Whether `next` may follow in a line without blanks.
    pub(super) fn may_precede(&self, next: &Self) -> bool {
        matches!(self, Self::Number(_) | Self::Close) == matches!(next, Self::Op(_) | Self::Close)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Op(op) => op.display(Style::School).fmt(f),
            Self::Open => f.pad("("),
            Self::Close => f.pad(")"),
            Self::Blank => f.pad("?"),
        }
    }
}

impl FromStr for Token {
    type Err = ParseRationalError;

    fn from_str(text: &str) -> Result<Self, ParseRationalError> {
        Ok(match (text, text.parse()) {
            ("(", _) => Self::Open,
            (")", _) => Self::Close,
            ("?", _) => Self::Blank,
            (_, Ok(op)) => Self::Op(op),
            (_, Err(_)) => Self::Number(text.parse()?),
        })
    }
}

/// The line as the parser reads it, with each card as one number.
pub(super) fn text(line: &[Token]) -> String {
    let word = |token: &Token| match token {
        Token::Number(number) => Expr::from(number.clone()).to_string(),
        Token::Op(op) => op.to_string(),
        other => other.to_string(),
    };
    Vec::from_iter(line.iter().map(word)).join(" ")
}

pub(super) fn expression(line: &[Token]) -> Option<Expr> {
    text(line).parse().ok()
}

pub(super) fn value(line: &[Token]) -> Option<Rational> {
    expression(line)?.eval().ok()
}

/// A line, and what its last step is, which decides whether it needs brackets inside another.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) tokens: Vec<Token>,
    last: Option<Op>,
}

impl Part {
    pub(super) fn card(number: &Rational) -> Self {
        let tokens = vec![Token::Number(number.clone())];
        Self { tokens, last: None }
    }

    /// `self op right`, with no bracket that could be left out whatever the numbers.
    pub(super) fn joined(&self, op: Op, right: &Self) -> Self {
        self.join(op, right, matches!(op, Op::Add | Op::Mul))
    }

    /// `self op right`, with the brackets that keep its steps in order, as in `1 + (2 + 3)`.
    pub(super) fn joined_in_order(&self, op: Op, right: &Self) -> Self {
        self.join(op, right, false)
    }

    fn join(&self, op: Op, right: &Self, may_run_on: bool) -> Self {
        let wrapped = |part: &Self, may_run_on: bool| {
            let is_loose = |last| match (is_sum(last), is_sum(op)) {
                (inner, outer) if inner == outer => !may_run_on,
                (inner, _) => inner,
            };
            match part.last.is_some_and(is_loose) {
                true => [&[Token::Open], &part.tokens[..], &[Token::Close]].concat(),
                false => part.tokens.clone(),
            }
        };
        let (left, right) = (wrapped(self, true), wrapped(right, may_run_on));
        Self {
            tokens: [left, vec![Token::Op(op)], right].concat(),
            last: Some(op),
        }
    }
}

pub(super) fn is_sum(op: Op) -> bool {
    matches!(op, Op::Add | Op::Sub)
}
