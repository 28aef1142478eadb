//! Expressions over the cards of one hand, small enough to copy.

use std::cmp::Reverse;

use make24_expr::{Expr, Op, Term};
use make24_rational::Rational;

use crate::Rules;
use crate::operators::{is_additive, unreverse};
use crate::part::Part;

/// An expression with `+ - * /`, whose leaves are places in a hand. Searches pass these around,
/// and only one that will be shown becomes an [`Expr`].
///
/// Each field lists its items in postfix order, ending at the lowest bit, so joining two trees
/// takes a few shifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tree {
    /// Four bits for each leaf.
    places: u64,
    /// Two bits for each operator: its index in [`Op::BASIC`].
    ops: u32,
    /// A one for each leaf and a zero for each operator. The first item is always a leaf.
    shape: u32,
}

impl Tree {
    #[inline]
    pub(crate) fn card(place: usize) -> Self {
        Self {
            places: place as u64,
            ops: 0,
            shape: 1,
        }
    }

    /// The tree for `self op other`, for any of the six operators. The operands of `+` and `*` go
    /// in the order that needs the fewest brackets, and otherwise in the order of their cards.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn join(&self, op: Op, other: &Self) -> Self {
        let leads = |tree: &Self| (tree.continues(op), tree.steps(), Reverse(tree.places));
        let (left, op, right) = match op {
            Op::Add | Op::Mul if leads(other) > leads(self) => (other, op, self),
            _ => unreverse(self, op, other),
        };
        let steps = right.steps();
        Self {
            places: left.places << (4 * (steps + 1)) | right.places,
            ops: (left.ops << (2 * steps) | right.ops) << 2 | op as u32,
            shape: (left.shape << (2 * steps + 1) | right.shape) << 1,
        }
    }

    /// Whether `op` would carry on the chain of `+ -` or of `* /` that this tree ends in.
    #[inline]
    pub(crate) fn continues(&self, op: Op) -> bool {
        self.shape & 1 == 0 && is_additive(Op::BASIC[self.ops as usize & 3]) == is_additive(op)
    }

    /// Works the tree out from its leaves up, and gives up at the first step that gives `None`.
    #[inline]
    pub(crate) fn fold<T>(
        mut self,
        mut card: impl FnMut(usize) -> T,
        mut step: impl FnMut(T, Op, T) -> Option<T>,
    ) -> Option<T> {
        self.fold_last(&mut card, &mut step)
    }

    /// The tree with each leaf replaced by another tree.
    pub(crate) fn substitute(self, leaf: impl FnMut(usize) -> Self) -> Self {
        let tree = self.fold(leaf, |left, op, right| Some(left.join(op, &right)));
        tree.expect("every step gives a tree")
    }

    /// For a tree over the cards of `part` as a hand of their own: the same tree in the whole hand.
    pub(crate) fn within(self, part: Part) -> Self {
        self.substitute(|leaf| Self::card(part.places().nth(leaf).expect("a card of the part")))
    }

    /// Whether every step is allowed.
    pub(crate) fn obeys(self, cards: &[&Rational], rules: Rules) -> bool {
        let step = |left, op, right| rules.step(&left, op, &right).ok();
        self.fold(|place| cards[place].clone(), step).is_some()
    }

    /// The expression to show. It loses the brackets that its value does not need, unless that
    /// would bring in a kind of step, fraction or negative, that it did not have.
    pub(crate) fn to_expr(mut self, cards: &[&Rational]) -> Expr {
        let mut terms = Vec::with_capacity(2 * self.steps() as usize + 1);
        let mut has_spare_brackets = false;
        while self.shape != 0 {
            terms.push(match self.pop() {
                Item::Card(place) => Term::Number(cards[place].clone()),
                Item::Op(op) => {
                    has_spare_brackets |= matches!(op, Op::Add | Op::Mul) && self.continues(op);
                    Term::Op(op)
                }
            });
        }
        terms.reverse();
        let expr = Expr::from_postfix(terms).expect("a tree is in postfix order");
        if !has_spare_brackets {
            return expr;
        }
        let regrouped = expr.regroup();
        let new = awkward_steps(&regrouped);
        match new != 0 && new & !awkward_steps(&expr) != 0 {
            true => expr,
            false => regrouped,
        }
    }

    #[inline]
    pub(crate) fn cards(&self) -> usize {
        self.steps() as usize + 1
    }

    #[inline]
    fn steps(&self) -> u32 {
        (self.shape | 1).ilog2() / 2
    }

    /// Takes off the last item.
    #[inline(always)]
    fn pop(&mut self) -> Item {
        let Self { places, ops, shape } = *self;
        self.shape >>= 1;
        if shape & 1 == 1 {
            self.places >>= 4;
            Item::Card(places as usize & 15)
        } else {
            self.ops >>= 2;
            Item::Op(Op::BASIC[ops as usize & 3])
        }
    }

    /// Takes off the last subtree, and folds it.
    #[inline(always)]
    fn fold_last<T>(
        &mut self,
        card: &mut impl FnMut(usize) -> T,
        step: &mut impl FnMut(T, Op, T) -> Option<T>,
    ) -> Option<T> {
        match self.pop() {
            Item::Card(place) => Some(card(place)),
            Item::Op(op) => self.fold_operands(op, card, step),
        }
    }

    fn fold_operands<T>(
        &mut self,
        op: Op,
        card: &mut impl FnMut(usize) -> T,
        step: &mut impl FnMut(T, Op, T) -> Option<T>,
    ) -> Option<T> {
        let right = self.fold_last(card, step)?;
        let left = self.fold_last(card, step)?;
        step(left, op, right)
    }
}

enum Item {
    Card(usize),
    Op(Op),
}

/// One bit that is set if a step is negative, and another if one is a fraction.
fn awkward_steps(expr: &Expr) -> u8 {
    let bits =
        |value: &Rational| u8::from(value.is_negative()) | u8::from(!value.is_integer()) << 1;
    (expr.steps().iter().flatten()).fold(0, |all, step| all | bits(step.result()))
}
