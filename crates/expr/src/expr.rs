//! Expressions as postfix arrays, which evaluate, compare and drop without recursion.

use std::fmt;

use make24_rational::{DivisionByZero, Rational};
use smallvec::SmallVec;

use crate::extended::Item;
use crate::{Op, Stack, Step};

/// An arithmetic expression over exact numbers.
///
/// Two expressions are equal when they have the same numbers and operators in the same shape.
/// `Display` writes ASCII with the fewest brackets that read back as the same steps, a fraction as
/// `3|4` and a negative number as `(-3)`; [`display`](Self::display) has the other styles.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expr {
    /// Always a complete expression: no operator lacks an operand, and one value is left.
    pub(crate) terms: Vec<Term>,
}

/// One item of an expression in postfix order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A number, of either sign.
    Number(Rational),
    /// An operator on the two values before it.
    Op(Op),
    /// A minus sign on the value before it.
    Neg,
}

impl Expr {
    /// The expression `left op right`.
    pub fn binary(mut left: Self, op: Op, mut right: Self) -> Self {
        left.terms.reserve(right.terms.len() + 1);
        left.terms.append(&mut right.terms);
        left.terms.push(Term::Op(op));
        left
    }

    /// The expression with these terms, if they make exactly one value.
    pub fn from_postfix(terms: Vec<Term>) -> Result<Self, PostfixError> {
        let values = terms.iter().try_fold(0_usize, |values, term| {
            Some(values.checked_sub(term.arity())? + 1)
        });
        match values {
            Some(1) => Ok(Self { terms }),
            _ => Err(PostfixError),
        }
    }

    /// The terms in postfix order, which is also the order of evaluation.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The numbers, from left to right.
    pub fn numbers(&self) -> impl Iterator<Item = &Rational> {
        self.terms.iter().filter_map(|term| match term {
            Term::Number(number) => Some(number),
            _ => None,
        })
    }

    /// The exact value.
    pub fn eval(&self) -> Result<Rational, DivisionByZero> {
        self.run(|_, left, op, right| op.apply(&left, &right))
    }

    /// The steps that work out the value, in order; a lone number has none.
    ///
    /// A minus sign on a number is part of that number. On a result it is a subtraction from 0.
    ///
    /// ```
    /// # use make24_expr::Expr;
    /// let steps = "8*(5+(6-8))".parse::<Expr>()?.steps()?;
    /// let lines: Vec<String> = steps.iter().map(|step| step.to_string()).collect();
    /// assert_eq!(lines, ["6 - 8 = -2", "5 + (-2) = 3", "8 * 3 = 24"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> Result<Vec<Step>, DivisionByZero> {
        let mut steps = Vec::with_capacity(self.terms.len() / 2);
        self.run(|_, left, op, right| {
            let step = Step::new(left, op, right)?;
            let result = step.result().clone();
            steps.push(step);
            Ok(result)
        })?;
        Ok(steps)
    }

    /// The same steps with only `+ - * /`: `3 ~ 10` becomes `10 - 3`.
    #[must_use]
    pub fn unreverse(&self) -> Self {
        let starts = operand_starts(self.terms.iter().map(Term::arity));
        // Walks from the root, which gives the new terms from last to first.
        let mut terms = Vec::with_capacity(self.terms.len());
        let mut waiting = Stack::from_slice(&[self.terms.len() - 1]);
        while let Some(index) = waiting.pop() {
            terms.push(match &self.terms[index] {
                Term::Op(op) => {
                    let (left, right) = (starts[index - 1] - 1, index - 1);
                    waiting.extend(if op.is_reversed() {
                        [right, left]
                    } else {
                        [left, right]
                    });
                    Term::Op(op.unreversed())
                }
                Term::Neg => {
                    waiting.push(index - 1);
                    Term::Neg
                }
                number => number.clone(),
            });
        }
        terms.reverse();
        Self { terms }
    }

    /// The two lists have one layout, so this allocates nothing.
    #[inline]
    pub(crate) fn of(items: Vec<Item>) -> Self {
        let terms = items.into_iter().map(|item| match item {
            Item::Number(number) => Term::Number(number),
            Item::Op(op) => Term::Op(op),
            Item::Neg => Term::Neg,
            Item::Spelled(_) | Item::Higher(_) => unreachable!("each item is a term"),
        });
        Self {
            terms: terms.collect(),
        }
    }

    /// Evaluates, leaving each step to `step`, which is also given the index of its term.
    pub(crate) fn run<E>(
        &self,
        mut step: impl FnMut(usize, Rational, Op, Rational) -> Result<Rational, E>,
    ) -> Result<Rational, E> {
        let pop = |values: &mut Stack<Rational>| values.pop().expect("a complete expression");
        let mut values = Stack::new();
        let mut is_result = false;
        for (index, term) in self.terms.iter().enumerate() {
            let value = match term {
                Term::Number(number) => {
                    is_result = false;
                    number.clone()
                }
                Term::Op(op) => {
                    is_result = true;
                    let right = pop(&mut values);
                    step(index, pop(&mut values), *op, right)?
                }
                Term::Neg if is_result => step(index, Rational::ZERO, Op::Sub, pop(&mut values))?,
                Term::Neg => -pop(&mut values),
            };
            values.push(value);
        }
        Ok(pop(&mut values))
    }
}

impl Term {
    /// How many values the term takes.
    pub(crate) fn arity(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Neg => 1,
            Self::Op(_) => 2,
        }
    }
}

/// For each term of a complete expression, given by its arity, where the operand that it ends starts.
#[inline]
pub(crate) fn operand_starts(
    arities: impl ExactSizeIterator<Item = usize>,
) -> SmallVec<[usize; 16]> {
    let mut result = SmallVec::from_elem(0, arities.len());
    let starts = result.as_mut_slice();
    for (index, arity) in arities.enumerate() {
        starts[index] = match arity {
            0 => index,
            1 => starts[index - 1],
            _ => starts[starts[index - 1] - 1],
        };
    }
    result
}

impl From<Rational> for Expr {
    fn from(number: Rational) -> Self {
        Self {
            terms: vec![Term::Number(number)],
        }
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Expr({self})")
    }
}

/// The error of [`Expr::from_postfix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the terms do not make exactly one value")]
#[non_exhaustive]
pub struct PostfixError;
