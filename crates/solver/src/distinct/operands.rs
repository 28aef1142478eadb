//! The operands of a chain that is being put together.

use std::ops::Deref;

use super::forms::{Form, Kind, Node};
use crate::Hand;

/// The operands of one sum or product, in ascending order.
pub(super) struct Operands {
    pub(super) kind: Kind,
    forms: [Form; Hand::MAX_CARDS],
    len: usize,
    /// Does not depend on the order of the operands, nor on their ids.
    pub(super) hash: u64,
}

impl Operands {
    #[inline]
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            kind,
            forms: [Form::UNUSED; Hand::MAX_CARDS],
            len: 0,
            hash: kind as u64,
        }
    }

    /// Adds `form`, whose node is `node`.
    #[inline(always)]
    pub(super) fn insert(&mut self, form: Form, node: &Node) {
        let mut at = self.len;
        while at > 0 && self.forms[at - 1] > form {
            self.forms[at] = self.forms[at - 1];
            at -= 1;
        }
        self.forms[at] = form;
        self.len += 1;
        let turn = 32 * u32::from(form.is_inverse());
        self.hash = self.hash.wrapping_add(node.hash.rotate_left(turn));
    }
}

impl Deref for Operands {
    type Target = [Form];

    #[inline]
    fn deref(&self) -> &[Form] {
        &self.forms[..self.len]
    }
}
