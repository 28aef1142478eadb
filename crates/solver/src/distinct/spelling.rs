//! Choosing the simplest way to write a solution.

use std::cmp::Ordering;

use make24_expr::Op;

use super::forms::{Form, Forms};
use crate::operators::{is_additive, unreverse};
use crate::tree::Tree;

// What makes a spelling less simple. Each kind outweighs any amount of those below it.
const CARD: u32 = 1 << 20;
const FRACTION_STEP: u32 = 1 << 15;
const NEGATIVE_STEP: u32 = 1 << 10;
const DIVISION: u32 = 3;
const BRACKETS: u32 = 2;
const SUBTRACTION: u32 = 1;

/// One way to write a form.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    pub(crate) form: Form,
    pub(crate) tree: Tree,
    cost: u32,
}

impl Spelling {
    /// A total order, so that the choice and order of solutions never depend on how they were met.
    pub(super) fn by_simplicity(&self, other: &Self) -> Ordering {
        (self.cost, &self.tree).cmp(&(other.cost, &other.tree))
    }

    /// Becomes `other` if that is simpler.
    pub(crate) fn simplify(&mut self, other: &Self) {
        if other.by_simplicity(self).is_lt() {
            *self = *other;
        }
    }
}

impl Forms {
    pub(crate) fn card(&self, place: usize) -> Spelling {
        let (form, first_equal) = self.cards[place];
        Spelling {
            form,
            tree: Tree::card(first_equal.into()),
            cost: CARD,
        }
    }

    /// The spelling `a op b`, which must not divide by zero.
    pub(crate) fn join(&mut self, a: &Spelling, op: Op, b: &Spelling) -> Spelling {
        let (a, op, b) = unreverse(a, op, b);
        // A copy for each operator turns many guesses about it into one.
        match op {
            Op::Add => self.join_with(a, Op::Add, b),
            Op::Sub => self.join_with(a, Op::Sub, b),
            Op::Mul => self.join_with(a, Op::Mul, b),
            _ => self.join_with(a, Op::Div, b),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn join_with(&mut self, a: &Spelling, op: Op, b: &Spelling) -> Spelling {
        let form = self.combine(a.form, op, b.form);
        let is_bracketed_sum = |side: &Spelling| !is_additive(op) && side.tree.continues(Op::Add);
        let (effort, is_bracketed_chain) = match op {
            Op::Sub => (SUBTRACTION, b.tree.continues(op)),
            Op::Div => (DIVISION, b.tree.continues(op)),
            _ => (0, a.tree.continues(op) && b.tree.continues(op)),
        };
        let brackets = [is_bracketed_sum(a), is_bracketed_sum(b), is_bracketed_chain];
        let cost = effort
            + BRACKETS * brackets.map(u32::from).iter().sum::<u32>()
            + NEGATIVE_STEP * u32::from(self.is_negative(form))
            + FRACTION_STEP * u32::from(!self.node(form.id()).magnitude.is_integer());
        Spelling {
            form,
            tree: a.tree.join(op, &b.tree),
            cost: a.cost + b.cost + cost,
        }
    }

    /// The spelling of a tree that does not divide by zero.
    pub(crate) fn spell(&mut self, tree: Tree) -> Spelling {
        let forms = std::cell::RefCell::new(self);
        let card = |place| forms.borrow().card(place);
        let spelling = tree.fold(card, |a, op, b| Some(forms.borrow_mut().join(&a, op, &b)));
        spelling.expect("every step gives a spelling")
    }
}
