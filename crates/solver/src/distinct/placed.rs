//! Forms for cards in a fixed order.
//!
//! There a solution is a way to fill the gaps between the numbers, so each keeps its place and
//! nothing is dropped. Only grouping and paired sign flips are forgotten, and whether something
//! worth 0 is added or taken away, or something worth 1 multiplies or divides.

use make24_expr::Op;
use make24_rational::Rational;

use super::forms::{Form, Forms, Kind};
use super::operands::Operands;
use crate::operators::is_additive;

impl Forms {
    /// The form of `a op b`, which is worth `value`. Its numbers come from [`Self::number_at`].
    pub(crate) fn combine_in_place(&mut self, a: Form, op: Op, b: Form, value: &Rational) -> Form {
        let (operands, is_flipped) = if is_additive(op) {
            let terms = [a, b.inverted_if(op == Op::Sub)];
            let [plain, flipped] = [false, true]
                .map(|flips| self.spliced(Kind::Sum, terms.map(|it| it.inverted_if(flips))));
            match flipped.hash < plain.hash {
                true => (flipped, true),
                false => (plain, false),
            }
        } else {
            let factors = [Form::new(a.id(), false), Form::new(b.id(), op == Op::Div)];
            let is_flipped = a.is_inverse() != b.is_inverse();
            (self.spliced(Kind::Product, factors), is_flipped)
        };
        Form::new(self.chain(&operands, |_| value.abs()), is_flipped)
    }

    /// The operands of one chain through both forms.
    fn spliced(&self, kind: Kind, forms: [Form; 2]) -> Operands {
        let mut operands = Operands::new(kind);
        for form in forms {
            let alone = [Form::new(form.id(), false)];
            let is_chain = self.node(form.id()).kind == kind;
            for operand in if is_chain {
                self.operands(form.id())
            } else {
                &alone
            } {
                let node = self.node(operand.id());
                let is_inverse = operand.is_inverse() != form.is_inverse();
                let is_inverse = is_inverse && !kind.is_neutral(&node.magnitude);
                operands.insert(Form::new(operand.id(), is_inverse), node);
            }
        }
        operands
    }
}
