//! Marks the sizes that each anchor makes, and looks for one among those of the other leaves.

use std::ops::ControlFlow;

use fearless_simd::{Level, Simd, dispatch};

use super::lists::{
    LANES, Leaves, Size, each_leaf, keys_of, keys_of_pairs, keys_with, of_three, pick, two_pairs,
};
use crate::number::Fraction;

/// Some cards may make a number of this size, with which the others may make the target.
#[derive(PartialEq)]
pub(super) struct Hit {
    pub(super) places: u32,
    pub(super) size: Fraction<f64>,
}

pub(super) type Visit<'a> = &'a mut dyn FnMut(Hit) -> ControlFlow<()>;

/// Which steps between two pairs a pass looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    /// Those that regroup no other solution, and every split that has no two pairs.
    Quick,
    /// All of them, and nothing else.
    Regroupings,
}

/// Visits the hits for five or six cards. Gives the number of anchors that it went through, too.
pub(super) fn run(
    leaves: &Leaves,
    cards: usize,
    pass: Pass,
    visit: Visit,
) -> (ControlFlow<()>, u8) {
    dispatch!(Level::new(), simd => {
        let mut kernel = Kernel { simd, leaves, cards, pass, marks: [0; MARKS], stamp: 0, visit };
        (if cards == 5 { kernel.five() } else { kernel.six() }, kernel.stamp)
    })
}

/// Whether the two pairs that three cards and the target form make one size, however they are paired.
#[inline]
pub(super) fn pairs_meet(leaves: &Leaves) -> bool {
    dispatch!(Level::new(), simd => {
        let ([a, b, c, d], mut keys) = (two_pairs(simd, leaves, 0b1111), [[0.0; LANES]; 10]);
        keys_of(&a.results(b), &mut keys[..5]);
        keys_of(&c.results(d), &mut keys[5..]);
        let (left, right) = keys.split_at(5);
        // With no early exit, this runs in vectors.
        let mut meet = false;
        for (left, right) in left.iter().flat_map(|left| right.iter().map(move |right| (left, right))) {
            meet |= (0..LANES).fold(false, |meet, lane| meet | (left[lane] == right[lane]));
        }
        meet
    })
}

/// Room for the 47 sizes of an anchor, so that few others share a place with one.
const MARKS: usize = 1 << 14;

struct Kernel<'a, S> {
    simd: S,
    leaves: &'a Leaves,
    cards: usize,
    pass: Pass,
    /// For the low bits of each key, the stamp of the last anchor that had such a key.
    marks: [u8; MARKS],
    stamp: u8,
    visit: Visit<'a>,
}

/// Some leaves, and the lane of the sizes that they make.
struct Anchor<'a, S: Simd> {
    leaves: u32,
    lane: usize,
    sizes: &'a [Size<S>],
    keys: &'a [[f64; LANES]],
}

impl<S: Simd> Kernel<'_, S> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn five(&mut self) -> ControlFlow<()> {
        const ALL: u32 = 0b11_1111;
        let (mut sizes, mut keys) = ([Size::zero(self.simd); 48], [[0.0; LANES]; 48]);
        let splits = if self.pass == Pass::Quick {
            &TRIPLES[..10]
        } else {
            &[]
        };
        for &[one, other] in splits.as_chunks().0 {
            of_three(self.pick([one, ALL ^ one, other, ALL ^ other]), &mut sizes);
            keys_of(&sizes, &mut keys);
            for (leaves, lane) in [(one, 0), (other, 2)] {
                let anchor = self.mark(leaves, lane, &sizes, &keys);
                self.probe(&anchor, &keys, lane + 1)?;
            }
        }
        for card in 0..5 {
            let leaves = 1 << card | 1 << 5;
            let [a, b] = self.pick([leaves; LANES]);
            let sizes = a.results(b);
            keys_of(&sizes, &mut keys);
            let anchor = self.mark(leaves, 0, &sizes, &keys[..5]);
            self.probe_pairs(&anchor, ALL ^ leaves)?;
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn six(&mut self) -> ControlFlow<()> {
        const ALL: u32 = 0b111_1111;
        const TARGET: u32 = 1 << 6;
        let (mut sizes, mut keys) = ([Size::zero(self.simd); 48], [[0.0; LANES]; 48]);
        let (mut triples, mut probes) = (sizes, [[0.0; LANES]; 5 * 48]);
        for anchors in TRIPLES.chunks(LANES) {
            of_three(
                self.pick(std::array::from_fn(|lane| anchors[lane % anchors.len()])),
                &mut sizes,
            );
            keys_of(&sizes, &mut keys);
            for (lane, &leaves) in anchors.iter().enumerate() {
                let (anchor, others) = (self.mark(leaves, lane, &sizes, &keys), ALL ^ leaves);
                // Of two triples, one lacks the target. If both do, the later one is the anchor.
                if self.pass == Pass::Quick && leaves < TARGET {
                    let singles = each_leaf(others);
                    of_three(
                        self.pick(singles.map(|single| others ^ single)),
                        &mut triples,
                    );
                    let [single] = self.pick(singles);
                    keys_with(&triples, single, &mut probes);
                    for lane in 0..LANES - usize::from(others ^ TARGET > leaves) {
                        self.probe(&anchor, &probes, lane)?;
                    }
                }
                self.probe_pairs(&anchor, others)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn pick<const N: usize>(&self, selections: [u32; LANES]) -> [Size<S>; N] {
        pick(self.simd, self.leaves, selections)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn mark<'l>(
        &mut self,
        leaves: u32,
        lane: usize,
        sizes: &'l [Size<S>],
        keys: &'l [[f64; LANES]],
    ) -> Anchor<'l, S> {
        let stamp = self.stamp + 1;
        for key in keys {
            self.marks[place(key[lane])] = stamp;
        }
        self.stamp = stamp;
        Anchor {
            leaves,
            lane,
            sizes,
            keys,
        }
    }

    /// Probes with what the four `others` make as two pairs.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn probe_pairs(&mut self, anchor: &Anchor<S>, others: u32) -> ControlFlow<()> {
        let [a, b, c, d] = two_pairs(self.simd, self.leaves, others);
        let mut keys = [[f64::NAN; LANES]; 30];
        for right in 0..if self.pass == Pass::Quick { 1 } else { 5 } {
            match self.pass {
                Pass::Quick => keys_of_pairs([a, b, c, d], &mut keys),
                Pass::Regroupings => keys_with(&a.results(b), c.results(d)[right], &mut keys),
            }
            for lane in 0..3 {
                self.probe(anchor, &keys, lane)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn probe<const N: usize>(
        &mut self,
        anchor: &Anchor<S>,
        keys: &[[f64; LANES]; N],
        lane: usize,
    ) -> ControlFlow<()> {
        const { assert!(N.is_multiple_of(6), "the loop is unrolled six times") };
        let stamp = self.stamp;
        for chunk in keys.as_chunks::<6>().0 {
            for key in chunk {
                if self.marks[place(key[lane])] == stamp {
                    anchor.report(&key[lane], self.cards, self.visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl<S: Simd> Anchor<'_, S> {
    /// Hands on each of its fractions that has this key, with the side that has no target.
    #[cold]
    #[inline(never)]
    fn report(&self, &key: &f64, cards: usize, visit: Visit) -> ControlFlow<()> {
        if !key.is_finite() {
            return ControlFlow::Continue(());
        }
        let all = (1 << cards) - 1;
        let places = if self.leaves <= all {
            self.leaves
        } else {
            all & !self.leaves
        };
        for (own, size) in self.keys.iter().zip(self.sizes) {
            if own[self.lane] == key {
                visit(Hit {
                    places,
                    size: size.in_lane(self.lane),
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}

#[inline(always)]
fn place(key: f64) -> usize {
    key.to_bits() as usize % MARKS
}

/// Each choice of three among seven leaves, as bits, in ascending order.
const TRIPLES: [u32; 35] = {
    let (mut triples, mut found, mut leaves) = ([0; 35], 0, 0_u32);
    while found < triples.len() {
        leaves += 1;
        triples[found] = leaves;
        found += (leaves.count_ones() == 3) as usize;
    }
    triples
};
