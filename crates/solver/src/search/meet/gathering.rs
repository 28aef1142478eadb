//! A set of values, built once and then mostly asked for values that it does not have.

use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fraction, Word};

/// Defined values, each once, in the order they were added.
pub(crate) struct Set<W> {
    values: Vec<Fraction<W>>,
    /// Two tables of equal length, in one allocation: the words of the [`Filter`], then the slots
    /// of a hash table with linear probing. A slot holds zero, or one more than the index of a
    /// value, and at most half of them are in use.
    tables: Vec<u32>,
}

/// A bit for each value of a set, among at least 64 times as many. It answers nearly every miss
/// from a small array, and without a branch.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a>(&'a [u32]);

impl Filter<'_> {
    /// Passes every value.
    pub(super) const ALL: Self = Self(&[u32::MAX]);

    /// False only if the set lacks `value`, which may be undefined.
    #[inline(always)]
    pub(super) fn passes<W: Word>(self, value: &Fraction<W>) -> bool {
        self.has(hash(value))
    }

    #[inline(always)]
    fn has(self, hash: Hash) -> bool {
        (self.0.get(hash.slot(self.0.len()))).is_some_and(|word| word & hash.bit() != 0)
    }
}

impl<W: Word> Set<W> {
    const BYTES_PER_VALUE: usize = size_of::<Fraction<W>>() + 4 * size_of::<u32>();

    /// An empty set with room for `capacity` values, a power of two.
    pub(super) fn new(capacity: usize, lease: &Lease) -> Result<Self, Undecided> {
        lease.claim(size_of::<Self>() + capacity * Self::BYTES_PER_VALUE)?;
        Ok(Self {
            values: Vec::with_capacity(capacity),
            tables: vec![0; 4 * capacity],
        })
    }

    /// The bytes that a set of `len` machine words holds.
    pub(super) fn estimate(len: usize) -> usize {
        size_of::<Self>() + len.next_power_of_two() * Self::BYTES_PER_VALUE
    }

    #[inline]
    pub(super) fn values(&self) -> &[Fraction<W>] {
        &self.values
    }

    #[inline]
    pub(super) fn filter(&self) -> Filter<'_> {
        Filter(&self.tables[..self.slots()])
    }

    /// Whether the set has `value`, which may be undefined.
    #[inline]
    pub(super) fn contains(&self, value: &Fraction<W>) -> bool {
        self.position(value).is_some()
    }

    /// The index of `value`, which may be undefined.
    #[inline]
    pub(super) fn position(&self, value: &Fraction<W>) -> Option<usize> {
        let hash = hash(value);
        let may_have = self.filter().has(hash) && value.is_defined();
        may_have.then(|| self.probe(hash, |other| other == value).ok())?
    }

    /// Adds a defined value, unless the set has it, and returns its index.
    #[inline]
    pub(super) fn insert(
        &mut self,
        value: Fraction<W>,
        lease: &Lease,
        meter: &mut Meter,
    ) -> Result<usize, Undecided> {
        let (hash, index) = (hash(&value), self.values.len());
        let slot = match self.probe(hash, |other| *other == value) {
            Ok(index) => return Ok(index),
            Err(slot) => slot,
        };
        if let bytes @ 1.. = value.heap_bytes() {
            lease.claim(bytes)?;
        }
        if 2 * index == self.slots() {
            self.grow_and_push(value, lease, meter)?;
        } else {
            self.record(hash, slot, index);
            self.values.push(value);
        }
        Ok(index)
    }

    #[inline(always)]
    fn slots(&self) -> usize {
        self.tables.len() / 2
    }

    /// The index of the value that `is_sought` among those of a hash, or else the first free slot.
    #[inline(always)]
    fn probe(&self, hash: Hash, is_sought: impl Fn(&Fraction<W>) -> bool) -> Result<usize, usize> {
        let slots = &self.tables[self.slots()..];
        let mut slot = hash.slot(slots.len());
        while let Some(index) = slots[slot].checked_sub(1) {
            if is_sought(&self.values[index as usize]) {
                return Ok(index as usize);
            }
            slot = (slot + 1) & (slots.len() - 1);
        }
        Err(slot)
    }

    #[inline(always)]
    fn record(&mut self, hash: Hash, slot: usize, index: usize) {
        let slots = self.slots();
        self.tables[hash.slot(slots)] |= hash.bit();
        self.tables[slots + slot] = index as u32 + 1;
    }

    /// Doubles the room. Rehashing a large set takes long enough that it has to watch the meter.
    #[cold]
    fn grow_and_push(
        &mut self,
        value: Fraction<W>,
        lease: &Lease,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let len = self.values.len();
        lease.claim(len * Self::BYTES_PER_VALUE)?;
        if len >= 1 << 30 || self.values.try_reserve_exact(len).is_err() {
            return Err(Undecided::MemoryLimit);
        }
        self.values.push(value);
        // The old tables go first, so that old and new are never held together.
        self.tables = Vec::new();
        self.tables = vec![0; 8 * len];
        for index in 0..=len {
            meter.tick(1)?;
            let hash = hash(&self.values[index]);
            let slot = self.probe(hash, |_| false);
            self.record(hash, slot.expect_err("no value is sought"), index);
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Hash(u64);

#[inline(always)]
fn hash<W: Word>(value: &Fraction<W>) -> Hash {
    // Small whole floats differ only in their top bits, and a product carries changes upward only.
    let key = W::key(value);
    Hash((key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl Hash {
    /// Its place in a table whose length is a power of two.
    #[inline(always)]
    fn slot(self, len: usize) -> usize {
        (self.0 >> 32) as usize & len.wrapping_sub(1)
    }

    /// Its bit within a word of the filter.
    #[inline(always)]
    fn bit(self) -> u32 {
        1 << (self.0 >> 59)
    }
}
