//! The form of a step, from the forms of its operands. In each chain:
//!
//! 1. A product with a zero factor keeps only that factor.
//! 2. Operands worth 0 in a sum, or 1 in a product, are dropped. If all are, the largest stays.
//! 3. An operand that comes down to a chain of the same kind joins this chain.
//!
//! The sooner these apply, the fewer forms a listing carries. A chain left with one operand stays
//! a chain, so a form's kind always tells the last step of its spellings.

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
    pub(crate) fn combine(&mut self, a: Form, op: Op, b: Form) -> Form {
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
        self.gather(&mut terms, a.inverted_if(is_negative));
        self.gather(&mut terms, b.inverted_if(is_negative));
        if terms.is_empty() {
            return self.largest_of(Kind::Sum, a, b);
        }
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
        let is_negative = a.is_inverse() != b.is_inverse();
        if self.magnitude(a).is_zero() || self.magnitude(b).is_zero() {
            return self.largest_of(Kind::Product, a, b);
        }
        let mut factors = Operands::new(Kind::Product);
        self.gather(&mut factors, Form::new(a.id(), false));
        self.gather(&mut factors, Form::new(b.id(), divides));
        if factors.is_empty() {
            return self
                .largest_of(Kind::Product, a, b)
                .inverted_if(is_negative);
        }
        let id = self.chain(&factors, |forms| match divides {
            true => forms.magnitude(a) / forms.magnitude(b),
            false => forms.magnitude(a) * forms.magnitude(b),
        });
        Form::new(id, is_negative)
    }

    /// Rules 2 and 3: adds what `form` brings to a chain.
    #[inline(always)]
    fn gather(&mut self, operands: &mut Operands, form: Form) {
        let (kind, node) = (operands.kind, self.node(form.id()));
        if node.kind != kind && kind.is_neutral(&node.magnitude) {
            return;
        }
        let chain = match node.kind == kind {
            true => Some(form.id()),
            false => self.as_chain_of(kind, form.id()),
        };
        let Some(chain) = chain else {
            // A chain that has dropped all but one number is that number: `a*1+b` is `a+b*1`.
            let form = match self.operands(form.id()) {
                [only] if !only.is_inverse() => only.inverted_if(form.is_inverse()),
                _ => form,
            };
            return operands.insert(form, self.node(form.id()));
        };
        for operand in self.operands(chain) {
            let node = self.node(operand.id());
            if !kind.is_neutral(&node.magnitude) {
                operands.insert(operand.inverted_if(form.is_inverse()), node);
            }
        }
    }

    /// Rule 1, and the end of rule 2: the chain that keeps just one operand from `a` or `b`. If
    /// one of them is worth as much as the result and is such a chain, it has one operand too.
    #[cold]
    fn largest_of(&mut self, kind: Kind, a: Form, b: Form) -> Form {
        let magnitude = self.magnitude(a).min(self.magnitude(b)).clone();
        let mut size = |form: Form| {
            let id = match self.node(form.id()).kind == kind {
                true => self.operands(form.id())[0].id(),
                false => form.id(),
            };
            let ids = [self.reduce(id), id];
            let size = ids.map(|id| (self.node(id).cards, self.node(id).hash));
            (*self.magnitude(form) == magnitude).then_some((size, Form::new(id, false)))
        };
        let (_, largest) = size(a).max(size(b)).expect("one has the lesser magnitude");
        Form::new(
            self.chain(&self.collect(kind, [largest]), |_| magnitude),
            false,
        )
    }
}
