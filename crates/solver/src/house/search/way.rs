//! A formula that a listing holds, which shares its operands with the others.

use std::rc::Rc;

use make24_expr::extended::Item;
use make24_expr::{Exact, Op};
use make24_rational::Rational;

use super::arithmetic::Arithmetic;
use super::operation::Binary;
use super::{Cost, EXTRA};
use crate::distinct::Form;
use crate::operators::is_additive;

/// A card outweighs any extras.
const CARD: Cost = EXTRA << 8;
/// Brackets that another way may do without.
const BRACKETS: Cost = 32;

pub(super) struct Way {
    pub(super) form: Form,
    pub(super) value: Exact,
    pub(super) cost: Cost,
    pub(super) last: Last,
}

/// What a formula ends with, in postfix order.
pub(super) enum Last {
    Number(Item),
    Sign(Rc<Way>),
    Step(Rc<Way>, Op, Rc<Way>),
}

impl Way {
    pub(super) fn number(form: Form, item: &Item, cards: u32, cost: Cost) -> Self {
        Self {
            form,
            value: item.number().expect("a number").clone().into(),
            cost: cards * CARD + cost,
            last: Last::Number(item.clone()),
        }
    }

    pub(super) fn sign(operand: Rc<Self>) -> Self {
        let has_brackets = matches!(operand.last, Last::Step(..));
        Self {
            form: operand.form.inverted_if(true),
            value: -&operand.value,
            cost: operand.cost + EXTRA + BRACKETS * Cost::from(has_brackets),
            last: Last::Sign(operand),
        }
    }

    /// With `may_swap`, the operands of `+` and `*` go in the order that reads best.
    pub(super) fn step(
        form: Form,
        value: Rational,
        mut operands: [&Rc<Self>; 2],
        op: Op,
        may_swap: bool,
    ) -> Self {
        if may_swap && matches!(op, Op::Add | Op::Mul) && operands[1].should_lead(op) {
            operands.reverse();
        }
        let ([left, right], value) = (operands.map(Rc::clone), value.into());
        let brackets = BRACKETS * Cost::from(right.should_lead(op));
        Self {
            form,
            cost: left.cost + right.cost + brackets + Arithmetic::cost(Binary::Op(op), &value),
            value,
            last: Last::Step(left, op, right),
        }
    }

    pub(super) fn items(&self) -> Vec<Item> {
        match &self.last {
            Last::Number(item) => vec![item.clone()],
            Last::Sign(operand) => [operand.items(), vec![Item::Neg]].concat(),
            Last::Step(left, op, right) => Binary::Op(*op).join(left.items(), right.items()),
        }
    }

    /// Whether this is awkward after `op`, as in `1 + (2 - 3)` and `2 * -3`.
    fn should_lead(&self, op: Op) -> bool {
        match self.last {
            Last::Number(_) => false,
            Last::Sign(_) => true,
            Last::Step(_, last, _) => is_additive(last) == is_additive(op),
        }
    }
}
