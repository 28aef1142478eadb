//! A finished set of values, and the means to ask which pairs of other values lead into it.

use std::sync::OnceLock;

use super::gathering::Table;
use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fingerprint, Fraction, Word};

/// Something built on first use. A failure is kept, because it ends the search on every thread.
pub(super) type Lazy<T> = OnceLock<Result<T, Undecided>>;

#[inline(always)]
pub(super) fn force<T>(
    lazy: &Lazy<T>,
    build: impl FnOnce() -> Result<T, Undecided>,
) -> Result<&T, Undecided> {
    lazy.get_or_init(build).as_ref().map_err(|&why| why)
}

/// Defined values, each once.
pub(super) struct Set<W> {
    pub(super) values: Vec<Fraction<W>>,
    fingerprints: Lazy<Vec<Fingerprint>>,
    index: Lazy<Index>,
}

impl<W: Word> Set<W> {
    pub(super) fn new(values: Vec<Fraction<W>>) -> Self {
        Self {
            values,
            fingerprints: Lazy::new(),
            index: Lazy::new(),
        }
    }

    /// The most bytes that a set of `len` machine words holds.
    pub(super) fn estimate(len: usize, is_searched: bool) -> usize {
        let for_search = len * size_of::<Fingerprint>() + Index::bytes(len);
        size_of::<Self>() + len * size_of::<Fraction<W>>() + for_search * usize::from(is_searched)
    }

    pub(super) fn has_zero(&self) -> bool {
        self.values.iter().any(Fraction::is_zero)
    }

    /// The fingerprint of each value.
    #[inline]
    pub(super) fn fingerprints(&self, lease: &Lease) -> Result<&[Fingerprint], Undecided> {
        let build = || {
            lease.claim(self.values.len() * size_of::<Fingerprint>())?;
            Ok(self.values.iter().map(Fingerprint::of).collect())
        };
        Ok(force(&self.fingerprints, build)?)
    }

    /// An index that lasts as long as the set.
    #[inline]
    pub(super) fn index(&self, lease: &Lease, meter: &mut Meter) -> Result<&Index, Undecided> {
        force(&self.index, || Index::new(self, lease, meter))
    }
}

/// Looks up the values of one set. It takes several times the memory of the set.
pub(super) struct Index {
    table: Table,
    /// A Bloom filter of the four [`Fingerprint::hashes`] of each value. A hash chooses a
    /// [`word`], in which the bits of its [`pattern`] are cleared.
    filter: Vec<u32>,
}

impl Index {
    pub(super) fn new<W: Word>(
        set: &Set<W>,
        lease: &Lease,
        meter: &mut Meter,
    ) -> Result<Self, Undecided> {
        let len = set.values.len();
        lease.claim(Self::bytes(len))?;
        let mut index = Self {
            table: Table::of(&set.values, meter)?,
            filter: vec![u32::MAX; Self::words(len)],
        };
        let len = index.filter.len();
        let mut mark = |hash: u32| index.filter[word(hash, len)] &= !pattern(hash);
        mark(Fingerprint::WILD_HASH);
        let known = set.fingerprints.get().and_then(|it| it.as_ref().ok());
        for (at, value) in set.values.iter().enumerate() {
            meter.tick(12)?;
            let fingerprint = known.map_or_else(|| Fingerprint::of(value), |known| known[at]);
            let Some(hashes) = fingerprint.hashes() else {
                index.filter.fill(0);
                break;
            };
            hashes.into_iter().for_each(&mut mark);
        }
        Ok(index)
    }

    /// The length of the filter. With a word for each hash, about one pair in a hundred passes by
    /// chance. A longer one would lose more to the processor's cache than it saved.
    fn words(len: usize) -> usize {
        (4 * len).next_power_of_two().clamp(2, 1 << 28)
    }

    fn bytes(len: usize) -> usize {
        len.next_power_of_two() * Table::BYTES_PER_VALUE + Self::words(len) * size_of::<u32>()
    }

    /// Whether the set, which must be the one indexed, has `value`, which may be undefined.
    #[inline(always)]
    pub(super) fn finds<W: Word>(&self, set: &Set<W>, value: &Fraction<W>) -> bool {
        self.table.position(&set.values, value).is_some()
    }

    /// The positions of those of `others` that one step may join with `one` to give a value of the
    /// set. No such step is missed, except a product or quotient that is zero.
    ///
    /// A long search spends most of its time here.
    #[inline(always)]
    pub(super) fn partners(
        &self,
        one: Fingerprint,
        others: &[Fingerprint],
    ) -> impl Iterator<Item = usize> {
        let mut next = 0;
        std::iter::from_fn(move || {
            next += self.first_partner(one, &others[next..])? + 1;
            Some(next - 1)
        })
    }

    #[inline(never)]
    fn first_partner(&self, one: Fingerprint, others: &[Fingerprint]) -> Option<usize> {
        let filter = &self.filter[..];
        assert!(!filter.is_empty());
        let has = |hash: u32| filter[word(hash, filter.len())] & pattern(hash) == 0;
        (others.iter()).position(|&other| one.hashes_with(other).into_iter().any(has))
    }
}

/// The word for a hash in a filter whose length is a power of two. The top bytes choose it, as they
/// are the best mixed.
#[inline(always)]
fn word(hash: u32, len: usize) -> usize {
    hash.swap_bytes() as usize & (len - 1)
}

/// The bits that stand for a hash in its word of the filter. To look them up is quicker than to
/// shift them into place.
#[inline(always)]
pub(super) fn pattern(hash: u32) -> u32 {
    static PATTERNS: [u32; 1024] = {
        let (mut patterns, mut index, mut random) = ([0_u32; 1024], 0, 1_u32);
        while index < patterns.len() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            patterns[index] |= 1 << (random >> 27);
            index += (patterns[index].count_ones() == 4) as usize;
        }
        patterns
    };
    PATTERNS[(hash >> 6) as usize % PATTERNS.len()]
}
