//! Expressions over the cards of one hand, small enough to copy.

use std::cmp::Reverse;

use make24_expr::{Expr, Op, Term};
use make24_rational::Rational;

use crate::{Hand, Rules};

const CAPACITY: usize = 2 * Hand::MAX_CARDS - 1;

/// Codes from this one up are operators; those below are the places of cards.
const FIRST_OP: u8 = Hand::MAX_CARDS as u8;

/// An expression with `+ - * /`, whose leaves are places in a hand. Searches pass these around,
/// and only one that will be shown becomes an [`Expr`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tree {
    len: u8,
    /// In postfix order, padded with zeros.
    codes: [u8; CAPACITY],
}

impl Tree {
    #[inline]
    pub(crate) fn card(place: usize) -> Self {
        let mut codes = [0; CAPACITY];
        codes[0] = place as u8;
        Self { len: 1, codes }
    }

    /// The tree for `self op other`, for any of the six operators. The operands of `+` and `*` go
    /// in the order that needs the fewest brackets, and otherwise in the order of their cards.
    pub(crate) fn join(&self, op: Op, other: &Self) -> Self {
        let leads = |tree: &Self| (tree.continues(op), tree.len, Reverse(tree.codes[0]));
        let (left, op, right) = match op {
            Op::RevSub => (other, Op::Sub, self),
            Op::RevDiv => (other, Op::Div, self),
            Op::Add | Op::Mul if leads(other) > leads(self) => (other, op, self),
            _ => (self, op, other),
        };
        let mut joined = *left;
        for &code in right.codes().iter().chain(&[FIRST_OP + op as u8]) {
            joined.codes[usize::from(joined.len)] = code;
            joined.len += 1;
        }
        joined
    }

    /// The operator of the last step.
    #[inline]
    pub(crate) fn last_op(&self) -> Option<Op> {
        decode(self.codes[usize::from(self.len - 1)])
    }

    /// Whether `op` would carry on the chain of `+ -` or of `* /` that this tree ends in.
    #[inline]
    pub(crate) fn continues(&self, op: Op) -> bool {
        self.last_op().is_some_and(|last| same_rank(last, op))
    }

    /// Works the tree out from its leaves up, and gives up at the first step that gives `None`.
    #[inline]
    pub(crate) fn fold<T>(
        &self,
        mut card: impl FnMut(usize) -> T,
        mut step: impl FnMut(T, Op, T) -> Option<T>,
    ) -> Option<T> {
        fold_last(&mut self.codes(), &mut card, &mut step)
    }

    /// The tree with each leaf replaced by another tree.
    pub(crate) fn substitute(&self, leaf: impl FnMut(usize) -> Self) -> Self {
        let tree = self.fold(leaf, |left, op, right| Some(left.join(op, &right)));
        tree.expect("every step gives a tree")
    }

    /// Whether every step is allowed.
    pub(crate) fn obeys(&self, cards: &[&Rational], rules: Rules) -> bool {
        let step = |left, op, right| rules.step(&left, op, &right).ok();
        self.fold(|place| cards[place].clone(), step).is_some()
    }

    /// The expression to show. It loses the brackets that its value does not need, unless that
    /// would bring in a kind of step, fraction or negative, that it did not have.
    pub(crate) fn to_expr(self, cards: &[&Rational]) -> Expr {
        let term = |&code: &u8| match decode(code) {
            Some(op) => Term::Op(op),
            None => Term::Number(cards[usize::from(code)].clone()),
        };
        let terms = self.codes().iter().map(term).collect();
        let expr = Expr::from_postfix(terms).expect("a tree is in postfix order");
        if !self.has_spare_brackets() {
            return expr;
        }
        let regrouped = expr.regroup();
        let has = |expr: &Expr, kind: fn(&Rational) -> bool| {
            (expr.steps().iter().flatten()).any(|step| kind(step.result()))
        };
        let is_new = |kind| has(&regrouped, kind) && !has(&expr, kind);
        if is_new(Rational::is_negative) || is_new(|value| !value.is_integer()) {
            return expr;
        }
        regrouped
    }

    /// In postfix order, a right operand ends just before its operator.
    fn has_spare_brackets(&self) -> bool {
        let mut pairs = self.codes().windows(2);
        pairs.any(|pair| match (decode(pair[0]), decode(pair[1])) {
            (Some(inner), Some(outer @ (Op::Add | Op::Mul))) => same_rank(inner, outer),
            _ => false,
        })
    }

    #[inline]
    fn codes(&self) -> &[u8] {
        &self.codes[..usize::from(self.len)]
    }
}

/// Whether `op` belongs with `+` rather than with `*`.
#[inline]
pub(crate) fn is_additive(op: Op) -> bool {
    matches!(op, Op::Add | Op::Sub | Op::RevSub)
}

#[inline]
fn same_rank(a: Op, b: Op) -> bool {
    is_additive(a) == is_additive(b)
}

#[inline]
fn decode(code: u8) -> Option<Op> {
    Some(Op::BASIC[usize::from(code.checked_sub(FIRST_OP)? & 3)])
}

/// Folds the subtree that ends `codes`, and takes it off.
fn fold_last<T>(
    codes: &mut &[u8],
    card: &mut impl FnMut(usize) -> T,
    step: &mut impl FnMut(T, Op, T) -> Option<T>,
) -> Option<T> {
    let &code = codes.split_off_last()?;
    let Some(op) = decode(code) else {
        return Some(card(code.into()));
    };
    let right = fold_last(codes, card, step)?;
    let left = fold_last(codes, card, step)?;
    step(left, op, right)
}
