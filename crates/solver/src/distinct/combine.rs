//! The form of a step, from the forms of its operands.

use make24_expr::Op;

use super::forms::{Form, Forms, Kind};
use crate::operators::is_additive;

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
    pub(super) fn combine(&mut self, a: Form, op: Op, b: Form) -> Form {
        let (a, b) = if op.unreversed() == op {
            (a, b)
        } else {
            (b, a)
        };
        match op.unreversed() {
            op if is_additive(op) => self.sum(a, b.inverted_if(op == Op::Sub)),
            op => self.product(a, b, op == Op::Div),
        }
    }

    #[inline]
    fn sum(&mut self, a: Form, b: Form) -> Form {
        let (x, y) = (self.magnitude(a), self.magnitude(b));
        // The sum takes the sign of its larger term.
        let (is_difference, order) = (a.is_inverse() != b.is_inverse(), x.cmp(y));
        let (large, small) = if order.is_lt() { (b, a) } else { (a, b) };
        let is_zero = order.is_eq() && (is_difference || x.is_zero());
        let is_negative = large.is_inverse() && !is_zero;
        let start = self.stack.len();
        self.push_flat(Kind::Sum, a.inverted_if(is_negative));
        self.push_flat(Kind::Sum, b.inverted_if(is_negative));
        // A sum worth zero has no sign to say which way round it is written.
        let is_flipped = is_zero && self.orient(Kind::Sum, start);
        let id = self.chain(Kind::Sum, start, |forms| match is_difference {
            true => forms.magnitude(large) - forms.magnitude(small),
            false => forms.magnitude(large) + forms.magnitude(small),
        });
        Form::new(id, is_negative || is_flipped)
    }

    #[inline]
    fn product(&mut self, a: Form, b: Form, divides: bool) -> Form {
        let start = self.stack.len();
        self.push_flat(Kind::Product, Form::new(a.id(), false));
        self.push_flat(Kind::Product, Form::new(b.id(), divides));
        let id = self.chain(Kind::Product, start, |forms| match divides {
            true => forms.magnitude(a) / forms.magnitude(b),
            false => forms.magnitude(a) * forms.magnitude(b),
        });
        let is_negative = a.is_inverse() != b.is_inverse() && !self.node(id).magnitude.is_zero();
        Form::new(id, is_negative)
    }
}
