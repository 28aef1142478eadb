//! A set of values, built once and then mostly asked for values that it does not have.

use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fraction, Word};

/// Defined values, each once, in the order they were added.
pub(crate) struct Set<W> {
    values: Vec<Fraction<W>>,
    /// A hash table with linear probing, at most half full. A slot holds zero, or one more than
    /// the index of a value.
    slots: Vec<u32>,
    /// Sixteen bits for each slot, of which each value sets one. It answers 97 in 100 misses from
    /// a small array, with a branch that the processor can predict.
    filter: Vec<u16>,
    /// How far to shift a hash to leave the number of a bit in the filter.
    shift: u32,
}

impl<W: Word> Set<W> {
    const BYTES_PER_VALUE: usize = size_of::<Fraction<W>>() + 2 * (4 + 2);

    /// An empty set with room for `capacity` values, a power of two.
    pub(super) fn new(capacity: usize, lease: &Lease) -> Result<Self, Undecided> {
        lease.claim(capacity * Self::BYTES_PER_VALUE)?;
        Ok(Self {
            values: Vec::with_capacity(capacity),
            slots: vec![0; 2 * capacity],
            filter: vec![0; 2 * capacity],
            shift: u64::BITS - (32 * capacity).ilog2(),
        })
    }

    /// Roughly the bytes that a set of `len` values holds.
    pub(crate) fn estimate(len: usize) -> usize {
        size_of::<Self>() + len.next_power_of_two() * Self::BYTES_PER_VALUE
    }

    #[inline]
    pub(crate) fn values(&self) -> &[Fraction<W>] {
        &self.values
    }

    /// Whether the set has `value`, which may be undefined.
    #[inline(always)]
    pub(super) fn contains(&self, value: &Fraction<W>) -> bool {
        let bit = self.bit(value);
        self.filter[bit / 16] >> (bit % 16) & 1 == 1 && self.confirm(value, bit)
    }

    #[inline]
    pub(super) fn has_zero(&self) -> bool {
        self.values.iter().any(Fraction::is_zero)
    }

    /// Adds a defined value, unless the set has it.
    #[inline]
    pub(super) fn insert(
        &mut self,
        value: Fraction<W>,
        lease: &Lease,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        if 2 * self.values.len() == self.slots.len() {
            self.grow(lease, meter)?;
        }
        let bit = self.bit(&value);
        if let Some(slot) = self.vacancy(&value, bit) {
            if let bytes @ 1.. = value.heap_bytes() {
                lease.claim(bytes)?;
            }
            self.values.push(value);
            self.slots[slot] = self.values.len() as u32;
            self.filter[bit / 16] |= 1 << (bit % 16);
        }
        Ok(())
    }

    /// The value's bit in the filter. A sixteenth of it is the slot where probing starts.
    #[inline(always)]
    fn bit(&self, value: &Fraction<W>) -> usize {
        // Small whole floats differ only in their top bits, which a product alone would not mix.
        let key = W::key(value);
        ((key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    #[inline(never)]
    fn confirm(&self, value: &Fraction<W>, bit: usize) -> bool {
        value.is_defined() && self.vacancy(value, bit).is_none()
    }

    /// The slot for `value`, or `None` if the set has it already.
    #[inline(always)]
    fn vacancy(&self, value: &Fraction<W>, bit: usize) -> Option<usize> {
        let mut slot = bit / 16;
        while let Some(index) = self.slots[slot].checked_sub(1) {
            if self.values[index as usize] == *value {
                return None;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Some(slot)
    }

    /// Doubles the room. Rehashing a large set takes long enough that it has to watch the meter.
    #[cold]
    fn grow(&mut self, lease: &Lease, meter: &mut Meter) -> Result<(), Undecided> {
        let len = self.values.len();
        lease.claim(len * Self::BYTES_PER_VALUE)?;
        if len >= 1 << 30 || self.values.try_reserve_exact(len).is_err() {
            return Err(Undecided::MemoryLimit);
        }
        // Free the old tables first, so that old and new never count together.
        (self.slots, self.filter) = Default::default();
        (self.slots, self.filter) = (vec![0; 4 * len], vec![0; 4 * len]);
        self.shift -= 1;
        for index in 0..len {
            meter.tick(1)?;
            let bit = self.bit(&self.values[index]);
            let mut slot = bit / 16;
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = index as u32 + 1;
            self.filter[bit / 16] |= 1 << (bit % 16);
        }
        Ok(())
    }
}
