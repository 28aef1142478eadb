//! The dealer's source of chance.

use std::ops::RangeInclusive;

/// `SplitMix64`. It is written out here because a seed must give the same deal on every platform
/// and in every release, which the random-number crates do not promise.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ (word >> 31)
    }

    /// An index into `len` items, the same whatever the width of `usize`.
    pub(crate) fn below(&mut self, len: usize) -> usize {
        ((u128::from(self.word()) * len as u128) >> 64) as usize
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let len = u128::from(range.end().abs_diff(*range.start())) + 1;
        let offset = (u128::from(self.word()) * len) >> 64;
        range.start().wrapping_add_unsigned(offset as u64)
    }

    /// Fills the first `count` places with a random choice of the items, in random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T], count: usize) {
        for at in 0..count {
            items.swap(at, at + self.below(items.len() - at));
        }
    }
}

#[test]
fn the_sequence_is_the_published_one() {
    let mut random = Random::new(0);
    let words = [random.word(), random.word()];
    assert_eq!(words, [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}
