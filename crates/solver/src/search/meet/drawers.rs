//! Numbered items filed under values, many to a value, without keeping the values.

use std::{iter, mem};

use super::set::pattern;
use crate::Undecided;
use crate::budget::Lease;
use crate::number::{Fraction, Word};

/// A hash table with chaining. A link is one more than the number of an item, or zero for none.
pub(super) struct Drawers {
    /// Their number is a power of two.
    drawers: Vec<Drawer>,
    /// For each item, a link to the one before it in its drawer.
    earlier: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Drawer {
    /// The bits of the [`pattern`] of each value within.
    label: u32,
    /// A link to the item that was filed last.
    last: u32,
}

impl Drawers {
    /// Room for items with numbers below `items`. About a third have values of their own.
    pub(super) fn new(items: usize, lease: &Lease) -> Result<Self, Undecided> {
        let drawers = (items / 3).next_power_of_two();
        lease.claim(items * size_of::<u32>() + drawers * size_of::<Drawer>())?;
        Ok(Self {
            drawers: vec![Drawer::default(); drawers],
            earlier: vec![0; items],
        })
    }

    #[inline(always)]
    pub(super) fn file<W: Word>(&mut self, value: &Fraction<W>, item: usize) {
        let (at, pattern) = self.place(value);
        let drawer = &mut self.drawers[at];
        drawer.label |= pattern;
        self.earlier[item] = mem::replace(&mut drawer.last, item as u32 + 1);
    }

    /// True for each value that was filed, and for a few in a thousand others.
    #[inline(always)]
    pub(super) fn may_hold<W: Word>(&self, value: &Fraction<W>) -> bool {
        let (at, pattern) = self.place(value);
        pattern & !self.drawers[at].label == 0
    }

    /// The items that were filed under `value`, and those that share their drawer.
    #[inline]
    pub(super) fn open<W: Word>(
        &self,
        value: &Fraction<W>,
    ) -> impl Iterator<Item = usize> + use<'_, W> {
        let follow = |link: u32| (link as usize).checked_sub(1);
        let last = follow(self.drawers[self.place(value).0].last);
        iter::successors(last, move |&item| follow(self.earlier[item]))
    }

    /// The drawer of a value, and the pattern for its label.
    #[inline(always)]
    fn place<W: Word>(&self, value: &Fraction<W>) -> (usize, u32) {
        let (hash, last) = (value.hash(), self.drawers.len() - 1);
        (hash as usize & last, pattern(hash >> 16))
    }
}
