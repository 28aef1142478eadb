//! Selections of the cards of a hand.

use std::iter;
use std::ops::RangeInclusive;

/// Some of the cards of a sorted hand, one bit a place.
///
/// Among equal cards a part always takes the first, so that parts with the same values are the
/// same part, and whatever is known of one is worked out once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part {
    places: u16,
    /// The places of the hand whose card equals the one before.
    repeats: u16,
    len: u8,
}

impl Part {
    /// The whole of a sorted hand.
    #[inline]
    pub(crate) fn whole<T: PartialEq>(cards: &[T]) -> Self {
        let pairs = cards.windows(2).rev();
        Self {
            places: ((1_u32 << cards.len()) - 1) as u16,
            repeats: pairs.fold(0, |bits, pair| (bits | u16::from(pair[0] == pair[1])) << 1),
            len: cards.len() as u8,
        }
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.len.into()
    }

    /// A number below two to the size of the hand that no other part has.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.places.into()
    }

    /// Whether the card at `place` equals the one before.
    #[inline]
    pub(crate) fn repeats_at(self, place: usize) -> bool {
        self.repeats >> place & 1 == 1
    }

    /// The places of the cards, in ascending order.
    #[inline]
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        ones(self.places)
    }

    /// The place of the card, if the part has only one.
    #[inline]
    pub(crate) fn single(self) -> Option<usize> {
        (self.len == 1).then(|| self.places.trailing_zeros() as usize)
    }

    /// What is left of this part after `taken`, which lies within it.
    #[inline]
    pub(crate) fn without(self, taken: Self) -> Self {
        let mut rest = Self {
            places: self.places & !taken.places,
            len: self.len - taken.len,
            ..self
        };
        while let late @ 1.. = rest.late_places() {
            rest.places ^= late | late >> 1;
        }
        rest
    }

    /// Whether every card of `other` is in this part.
    #[inline]
    pub(crate) fn contains(self, other: Self) -> bool {
        other.places & !self.places == 0
    }

    /// The parts within this one that have exactly `size` cards, which may be none.
    #[inline]
    pub(crate) fn parts_of(self, size: usize) -> impl Iterator<Item = Self> {
        let none = (size == 0).then(|| self.without(self));
        none.into_iter().chain(self.parts(size..=size))
    }

    /// The parts within this one that have one of `sizes`, smallest first, except the empty one.
    #[inline]
    pub(crate) fn parts(self, sizes: RangeInclusive<usize>) -> impl Iterator<Item = Self> {
        let (mut len, most) = ((*sizes.start()).max(1), self.len().min(*sizes.end()));
        let mut next = self.lowest(len);
        iter::from_fn(move || {
            while len <= most {
                let part = Self {
                    places: next,
                    len: len as u8,
                    ..self
                };
                next = self.after(next).unwrap_or_else(|| {
                    len += 1;
                    self.lowest(len)
                });
                if part.late_places() == 0 {
                    return Some(part);
                }
            }
            None
        })
    }

    /// Each way to cut this part in two, once, with the smaller side first.
    #[inline]
    pub(crate) fn splits(self) -> impl Iterator<Item = (Self, Self)> {
        self.splits_of(1..=self.len() / 2)
    }

    /// The splits whose smaller side has one of `sizes`.
    #[inline]
    pub(crate) fn splits_of(
        self,
        sizes: RangeInclusive<usize>,
    ) -> impl Iterator<Item = (Self, Self)> {
        self.parts(sizes)
            .map(move |small| (small, self.without(small)))
            .filter(|(small, large)| small.is_no_larger_than(*large))
    }

    /// An order on parts that puts those with fewer cards first.
    #[inline]
    pub(crate) fn is_no_larger_than(self, other: Self) -> bool {
        (self.len, self.places) <= (other.len, other.places)
    }

    /// The places taken although an equal card just before them is not.
    #[inline]
    fn late_places(self) -> u16 {
        self.places & self.repeats & !(self.places << 1)
    }

    /// The first `count` places.
    #[inline]
    fn lowest(self, count: usize) -> u16 {
        self.places ^ (0..count).fold(self.places, |left, _| left & left.wrapping_sub(1))
    }

    /// The next larger choice of as many places: the lowest run of chosen places carries into the
    /// place above it, and the rest of the run drops to the bottom.
    #[inline]
    fn after(self, chosen: u16) -> Option<u16> {
        let carried = (chosen | !self.places).checked_add(chosen & chosen.wrapping_neg())?;
        let run = chosen & !carried;
        Some(carried & self.places | self.lowest(run.count_ones() as usize - 1))
    }
}

/// The positions of the set bits, in ascending order.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(position)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(cards: &[u8], part: Part) -> String {
        part.places().map(|i| char::from(cards[i])).collect()
    }

    #[test]
    fn splits_come_once_for_equal_cards() {
        let cards = b"aabc";
        let splits = Part::whole(cards).splits();
        let splits = splits.map(|(a, b)| format!("{}|{}", spell(cards, a), spell(cards, b)));
        let expected = ["a|abc", "b|aac", "c|aab", "aa|bc", "ab|ac"];
        assert_eq!(splits.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_full_hand_has_every_part() {
        let distinct: Vec<_> = (0..16).collect();
        assert_eq!(Part::whole(&distinct).parts(1..=16).count(), 65_535);
        assert_eq!(Part::whole(&[7; 16]).parts(1..=16).count(), 16);
    }
}
