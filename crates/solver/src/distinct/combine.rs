//! The form of a step, from the forms of its operands.

use make24_expr::Op;

use super::forms::{Form, Forms, Kind};
use super::operands::Operands;
use crate::operators::unreverse;

impl Forms {
    /// A sign in front of a number makes a negative card; in front of anything else it is a flip.
    pub(super) fn negate(&mut self, form: Form) -> Form {
        let node = self.node(form.id());
        match node.kind {
            Kind::Number if !form.is_inverse() => self.number(&-&node.magnitude),
            _ => form.inverted_if(true),
        }
    }

    /// The form of `a op b`, which must not divide by zero.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn combine(&mut self, a: Form, op: Op, b: Form) -> Form {
        let (a, op, b) = unreverse(a, op, b);
        match op {
            Op::Add | Op::Sub => self.sum(a, b.inverted_if(op == Op::Sub)),
            _ => self.product(a, b, op == Op::Div),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn sum(&mut self, a: Form, b: Form) -> Form {
        let (x, y) = (self.magnitude(a), self.magnitude(b));
        // The sum takes the sign of its larger term.
        let (is_difference, order) = (a.is_inverse() != b.is_inverse(), x.cmp(y));
        let (large, small) = if order.is_lt() { (b, a) } else { (a, b) };
        let is_zero = order.is_eq() && (is_difference || x.is_zero());
        let is_negative = large.is_inverse() && !is_zero;
        let mut terms = Operands::new(Kind::Sum);
        self.insert_flat(&mut terms, a.inverted_if(is_negative));
        self.insert_flat(&mut terms, b.inverted_if(is_negative));
        // A sum worth zero has no sign to say which way round it is written.
        let is_flipped = is_zero && self.orient(&mut terms);
        let id = self.chain(&terms, |forms| match is_difference {
            true => forms.magnitude(large) - forms.magnitude(small),
            false => forms.magnitude(large) + forms.magnitude(small),
        });
        Form::new(id, is_negative || is_flipped)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn product(&mut self, a: Form, b: Form, divides: bool) -> Form {
        let mut factors = Operands::new(Kind::Product);
        self.insert_flat(&mut factors, Form::new(a.id(), false));
        self.insert_flat(&mut factors, Form::new(b.id(), divides));
        let id = self.chain(&factors, |forms| match divides {
            true => forms.magnitude(a) / forms.magnitude(b),
            false => forms.magnitude(a) * forms.magnitude(b),
        });
        let is_negative = a.is_inverse() != b.is_inverse() && !self.node(id).magnitude.is_zero();
        Form::new(id, is_negative)
    }
}
