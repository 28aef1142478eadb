//! An expression as it stands on a page, where `2/4`, `1/2` and `0.5` differ.

use make24_expr::extended::Higher;
use make24_expr::{Exact, Op, Rational, Relation};

#[derive(Clone)]
pub(super) enum Node {
    Number(Number),
    /// A factor that is struck out, and what is left of it.
    Cancelled(Rational, Rational),
    Branch(Kind, Vec<Node>),
}

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    /// The whole line: one side, or several with these between them.
    Statement(Vec<Relation>),
    /// A sum or a product, with the operator before each operand. The first is `Add` or `Mul`.
    Chain(Vec<Op>),
    /// A stacked fraction with something to work out above or below the bar.
    Over,
    Neg,
    Higher(Higher),
}

#[derive(Clone, PartialEq)]
pub(super) struct Number {
    pub(super) exact: Exact,
    pub(super) form: Form,
}

#[derive(Clone, PartialEq)]
pub(super) enum Form {
    /// A whole number, or a decimal that ends. A root has no form, and counts as this.
    Decimal,
    /// What comes before the period, such as `0.1`, and the period.
    Repeating(String, String),
    /// With this denominator, which need not be the lowest.
    Fraction(Rational),
    /// The same.
    Mixed(Rational),
}

impl Node {
    /// Operands with one operator between them all.
    pub(super) fn chain(op: Op, mut operands: Vec<Self>) -> Self {
        let mut ops = vec![op; operands.len()];
        ops[0] = if is_sum(&ops) { Op::Add } else { Op::Mul };
        match operands.len() {
            1 => operands.remove(0),
            _ => Self::Branch(Kind::Chain(ops), operands),
        }
    }

    pub(super) fn over(above: impl Into<Self>, below: impl Into<Self>) -> Self {
        Self::Branch(Kind::Over, vec![above.into(), below.into()])
    }

    pub(super) fn power(base: impl Into<Self>, exponent: impl Into<Self>) -> Self {
        let operands = vec![base.into(), exponent.into()];
        Self::Branch(Kind::Higher(Higher::Power), operands)
    }

    pub(super) fn negated_if(self, is_negative: bool) -> Self {
        match is_negative {
            true => Self::Branch(Kind::Neg, vec![self]),
            false => self,
        }
    }

    pub(super) fn number(&self) -> Option<&Number> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// This branch, if all its operands are numbers.
    pub(super) fn operation(&self) -> Option<(Kind, Vec<Number>)> {
        let Self::Branch(kind, operands) = self else {
            return None;
        };
        let numbers = operands.iter().map(|it| it.number().cloned());
        Some((kind.clone(), numbers.collect::<Option<_>>()?))
    }

    pub(super) fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |node, &index| match node {
            Self::Branch(_, operands) => &mut operands[index],
            _ => unreachable!("a path leads through branches"),
        })
    }

    /// The path to what is done next, side by side, and the rule of order that picks it, if any.
    pub(super) fn next_operation(&self) -> Option<(Vec<usize>, Option<&'static str>)> {
        let Self::Branch(kind, operands) = self else {
            return None;
        };
        let mut ready = (operands.iter().enumerate()).filter(|(_, it)| it.number().is_none());
        let (index, operand) = match kind {
            Kind::Statement(_) | Kind::Over => ready.next(),
            _ => ready.rev().max_by_key(|(_, it)| it.urgency(kind)),
        }?;
        let (mut path, order) = operand.next_operation().unwrap_or_default();
        path.insert(0, index);
        let own_order = match (kind, operand) {
            _ if operand.is_bracketed_in(kind) => Some("brackets_first"),
            (Kind::Chain(_), Self::Branch(Kind::Chain(_), _)) => Some("products_first"),
            _ => None,
        };
        Some((path, order.or(own_order)))
    }

    /// Whether this is a sum or a product that needs brackets as an operand of `parent`.
    pub(super) fn is_bracketed_in(&self, parent: &Kind) -> bool {
        match (self, parent) {
            (Self::Branch(Kind::Chain(own), _), Kind::Chain(ops)) => is_sum(own) || !is_sum(ops),
            (Self::Branch(Kind::Chain(_), _), Kind::Neg | Kind::Higher(_)) => true,
            _ => false,
        }
    }

    /// Brackets come first, then powers, then the rest.
    fn urgency(&self, parent: &Kind) -> u8 {
        let Self::Branch(kind, operands) = self else {
            return 0;
        };
        let own = match kind {
            _ if self.is_bracketed_in(parent) => 3,
            Kind::Chain(_) => 1,
            _ => 2,
        };
        (operands.iter().map(|it| it.urgency(kind))).fold(own, u8::max)
    }
}

impl Kind {
    /// The branch with each number rewritten.
    pub(super) fn with(&self, numbers: &[Number], rewrite: &dyn Fn(&Number) -> Node) -> Node {
        Node::Branch(self.clone(), numbers.iter().map(rewrite).collect())
    }
}

impl Number {
    pub(super) fn new(value: Rational, form: Form) -> Self {
        let exact = value.into();
        Self { exact, form }
    }

    /// A whole number, or a fraction in its lowest terms.
    pub(super) fn simplest(value: Rational) -> Self {
        let under = value.denom().into();
        Self::fraction(value, under)
    }

    pub(super) fn fraction(value: Rational, under: Rational) -> Self {
        match under.is_one() {
            true => Self::new(value, Form::Decimal),
            false => Self::new(value, Form::Fraction(under)),
        }
    }

    /// A result, as a decimal if that is wanted and ends.
    pub(super) fn result(exact: Exact, as_decimal: bool) -> Self {
        match exact.as_rational() {
            Some(value) if !as_decimal || decimal(value).is_none() => Self::simplest(value.clone()),
            _ => Self {
                exact,
                form: Form::Decimal,
            },
        }
    }

    /// The value, unless this [is a root](Self::is_root).
    pub(super) fn value(&self) -> &Rational {
        self.exact.radicand()
    }

    pub(super) fn under(&self) -> Rational {
        match &self.form {
            Form::Fraction(under) | Form::Mixed(under) => under.clone(),
            _ => Rational::ONE,
        }
    }

    pub(super) fn above(&self) -> Rational {
        self.value() * self.under()
    }

    pub(super) fn negated_if(&self, is_negated: bool) -> Self {
        let mut number = self.clone();
        if is_negated {
            number.exact = -&self.exact;
        }
        number
    }

    pub(super) fn abs(&self) -> Self {
        self.negated_if(self.exact.is_negative())
    }

    pub(super) fn is_root(&self) -> bool {
        self.exact.as_rational().is_none()
    }

    pub(super) fn is_decimal(&self) -> bool {
        self.form == Form::Decimal && !self.is_root()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.is_decimal() && self.exact.is_integer()
    }

    /// How many digits a decimal that ends has after its point.
    pub(super) fn places(&self) -> usize {
        let digits = decimal(self.value()).filter(|_| self.is_decimal());
        (digits.and_then(|it| Some(it.split_once('.')?.1.len()))).unwrap_or(0)
    }
}

impl From<Number> for Node {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

/// A whole number, or a decimal that ends.
impl From<Rational> for Node {
    fn from(value: Rational) -> Self {
        Number::new(value, Form::Decimal).into()
    }
}

pub(super) fn is_sum(ops: &[Op]) -> bool {
    matches!(ops[0], Op::Add | Op::Sub)
}

/// The digits of a decimal that ends.
pub(super) fn decimal(value: &Rational) -> Option<String> {
    Some(value.repeating_within(0)?.to_string())
}

pub(super) fn power_of_ten(zeros: usize) -> Rational {
    (0..zeros).fold(Rational::ONE, |power, _| power * Rational::from(10))
}
