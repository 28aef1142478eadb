//! Values gathered without repeats.

use std::hint::select_unpredictable;

use super::steps::BATCH;
use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fraction, Word};

/// A growing set of defined values, in the order they were added.
pub(super) struct Gathering<'a, W> {
    values: Vec<Fraction<W>>,
    table: Table,
    lease: Lease<'a>,
}

impl<'a, W: Word> Gathering<'a, W> {
    const BYTES_PER_VALUE: usize = size_of::<Fraction<W>>() + Table::BYTES_PER_VALUE;

    /// An empty set with room for `capacity` values.
    pub(super) fn new(capacity: usize, meter: &Meter<'a>) -> Result<Self, Undecided> {
        let (capacity, lease) = (capacity.next_power_of_two(), meter.budget.lease());
        lease.claim(capacity * Self::BYTES_PER_VALUE)?;
        Ok(Self {
            values: Vec::with_capacity(capacity),
            table: Table::with_capacity(capacity),
            lease,
        })
    }

    /// The index of `value`, which may be undefined.
    #[inline]
    pub(super) fn position(&self, value: &Fraction<W>) -> Option<usize> {
        self.table.position(&self.values, value)
    }

    /// Adds those of a batch of defined values that the set lacks.
    ///
    /// Whether a value is new is a coin toss to the processor. So it is always added, and taken off
    /// again if its slot holds its twin. Only a slot that holds another value takes a branch.
    pub(super) fn extend(
        &mut self,
        values: &[Fraction<W>],
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        assert!(values.len() <= BATCH);
        let mut homes = [0; BATCH];
        for (home, value) in homes.iter_mut().zip(values) {
            *home = value.hash() as usize;
        }
        for (&home, value) in homes.iter().zip(values) {
            let (len, slot) = (self.values.len(), home & (self.table.slots.len() - 1));
            let number = self.table.slots[slot];
            let tenant = self.values.get(number.saturating_sub(1) as usize);
            let (is_free, is_twin) = (number == 0, tenant.is_some_and(|it| it == value));
            if (is_free | is_twin) & (len < self.table.capacity()) & (value.heap_bytes() == 0) {
                self.table.slots[slot] = select_unpredictable(is_free, len as u32 + 1, number);
                self.values.push(value.clone());
                self.values.truncate(len + usize::from(is_free));
            } else {
                self.insert(value, meter)?;
            }
        }
        Ok(())
    }

    /// Adds a defined value, unless the set has it, and returns its index.
    #[inline(never)]
    pub(super) fn insert(
        &mut self,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<usize, Undecided> {
        let (values, index) = (&self.values, self.values.len());
        let slot = match self.table.probe(value, |index| values[index] == *value) {
            Ok(index) => return Ok(index),
            Err(slot) => slot,
        };
        if let bytes @ 1.. = value.heap_bytes() {
            self.lease.claim(bytes)?;
        }
        if index == self.table.capacity() {
            self.grow_and_push(value, meter)?;
        } else {
            self.table.slots[slot] = index as u32 + 1;
            self.values.push(value.clone());
        }
        Ok(index)
    }

    /// The values alone, whose memory passes to `lease`.
    pub(super) fn finish(mut self, lease: &Lease) -> Result<Vec<Fraction<W>>, Undecided> {
        drop((self.table, self.lease));
        self.values.shrink_to_fit();
        let on_heap: usize = self.values.iter().map(Fraction::heap_bytes).sum();
        lease.claim(size_of_val(&self.values[..]) + on_heap)?;
        Ok(self.values)
    }

    #[cold]
    fn grow_and_push(&mut self, value: &Fraction<W>, meter: &mut Meter) -> Result<(), Undecided> {
        let len = self.values.len();
        self.lease.claim(len * Self::BYTES_PER_VALUE)?;
        if len >= 1 << 28 || self.values.try_reserve_exact(len).is_err() {
            return Err(Undecided::MemoryLimit);
        }
        self.values.push(value.clone());
        // The old table goes first, so that old and new are never held together.
        self.table.slots = Vec::new();
        self.table = Table::of(&self.values, meter)?;
        Ok(())
    }
}

/// Finds values in a list that is kept elsewhere: a hash table with linear probing.
pub(super) struct Table {
    /// Zero, or one more than the index of a value. Their number is a power of two.
    slots: Vec<u32>,
}

impl Table {
    /// With so many empty slots, the processor guesses right that a probe ends at once.
    const SLOTS_PER_VALUE: usize = 4;
    pub(super) const BYTES_PER_VALUE: usize = Self::SLOTS_PER_VALUE * size_of::<u32>();

    fn with_capacity(capacity: usize) -> Self {
        let slots = vec![0; Self::SLOTS_PER_VALUE * capacity];
        Self { slots }
    }

    fn capacity(&self) -> usize {
        self.slots.len() / Self::SLOTS_PER_VALUE
    }

    /// The table of different values, with room for the next power of two.
    pub(super) fn of<W: Word>(
        values: &[Fraction<W>],
        meter: &mut Meter,
    ) -> Result<Self, Undecided> {
        let mut table = Self::with_capacity(values.len().next_power_of_two());
        for (value, number) in values.iter().zip(1..) {
            meter.tick(4)?;
            let slot = table.probe(value, |_| false);
            table.slots[slot.expect_err("no value is sought")] = number;
        }
        Ok(table)
    }

    /// The index among `values` of `value`, which may be undefined.
    #[inline(always)]
    pub(super) fn position<W: Word>(
        &self,
        values: &[Fraction<W>],
        value: &Fraction<W>,
    ) -> Option<usize> {
        let is_sought = |index: usize| values[index] == *value && value.is_defined();
        self.probe(value, is_sought).ok()
    }

    /// The index that `is_sought` among those that share a hash with `value`, or else the first
    /// free slot.
    #[inline(always)]
    fn probe<W: Word>(
        &self,
        value: &Fraction<W>,
        is_sought: impl Fn(usize) -> bool,
    ) -> Result<usize, usize> {
        let mut slot = value.hash() as usize;
        loop {
            slot &= self.slots.len() - 1;
            match (self.slots[slot] as usize).checked_sub(1) {
                Some(index) if is_sought(index) => return Ok(index),
                Some(_) => slot += 1,
                None => return Err(slot),
            }
        }
    }
}
