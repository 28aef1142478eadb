//! Marks the sizes that each anchor makes, and looks for one among those of the other leaves.

use std::ops::ControlFlow;

use fearless_simd::{Level, Simd, dispatch};

use super::lists::{List, Size, sizes_of_pairs};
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

/// Visits the hits for five or six cards, which the target follows in `leaves`. Gives the number of
/// anchors that it went through, too.
pub(super) fn run(
    leaves: [Size; 7],
    cards: usize,
    pass: Pass,
    visit: Visit,
) -> (ControlFlow<()>, u8) {
    dispatch!(Level::new(), simd => {
        let mut kernel = Kernel { simd, leaves, cards, pass, marks: [0; MARKS], stamp: 0, visit };
        (if cards == 5 { kernel.five() } else { kernel.six() }, kernel.stamp)
    })
}

/// Room for the 47 sizes of an anchor, so that few others share a place with one.
const MARKS: usize = 1 << 14;

struct Kernel<'a, S> {
    simd: S,
    leaves: [Size; 7],
    cards: usize,
    pass: Pass,
    /// For each hash of a size, the stamp of the last anchor that had one.
    marks: [u8; MARKS],
    stamp: u8,
    visit: Visit<'a>,
}

/// Some leaves, and the sizes that they make.
struct Anchor<'a> {
    leaves: u32,
    parts: [&'a [f64]; 2],
    sizes: &'a [f64],
}

impl<S: Simd> Kernel<'_, S> {
    #[inline(always)]
    fn five(&mut self) -> ControlFlow<()> {
        for at in 0..if self.pass == Pass::Quick { 10 } else { 0 } {
            let list = List::of_three(self.pick(TRIPLES[at]));
            let others = List::of_three(self.pick(0b11_1111 ^ TRIPLES[at]));
            let (sizes, others) = (list.sizes(self.simd), others.sizes(self.simd));
            let anchor = self.mark(TRIPLES[at], list.parts(), &sizes);
            self.probe(&anchor, &others)?;
        }
        for card in 0..5 {
            let leaves = 1 << card | 1 << 5;
            let list = List::of_two(self.pick(leaves));
            let sizes = list.sizes(self.simd);
            let anchor = self.mark(leaves, list.parts(), &sizes);
            self.probe_pairs(&anchor, 0b11_1111 ^ leaves)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn six(&mut self) -> ControlFlow<()> {
        let mut lists = Vec::with_capacity(TRIPLES.len());
        for (at, leaves) in TRIPLES.into_iter().enumerate() {
            lists.push(List::of_three(self.pick(leaves)));
            let (sizes, others) = (lists[at].sizes(self.simd), 0b111_1111 ^ leaves);
            let anchor = self.mark(leaves, lists[at].parts(), &sizes);
            // Each two triples meet once, when the later one is the anchor.
            for earlier in 0..if self.pass == Pass::Quick { at } else { 0 } {
                if TRIPLES[earlier] & leaves == 0 {
                    let [single] = self.pick(others ^ TRIPLES[earlier]);
                    self.probe(
                        &anchor,
                        lists[earlier].sizes_with(self.simd, single).as_flattened(),
                    )?;
                }
            }
            self.probe_pairs(&anchor, others)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn pick<const N: usize>(&self, mut leaves: u32) -> [Size; N] {
        let mut picked = [self.leaves[0]; N];
        for leaf in &mut picked {
            *leaf = self.leaves[leaves.trailing_zeros() as usize];
            leaves &= leaves - 1;
        }
        picked
    }

    #[inline(always)]
    fn mark<'l>(&mut self, leaves: u32, parts: [&'l [f64]; 2], sizes: &'l [f64]) -> Anchor<'l> {
        let stamp = self.stamp + 1;
        for &size in sizes {
            self.marks[place(size)] = stamp;
        }
        self.stamp = stamp;
        Anchor {
            leaves,
            parts,
            sizes,
        }
    }

    /// Probes with what the four `others` make as two pairs.
    #[inline(always)]
    fn probe_pairs(&mut self, anchor: &Anchor, others: u32) -> ControlFlow<()> {
        let [a, b, c, d] = self.pick(others);
        for [a, b, c, d] in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
            match self.pass {
                Pass::Quick => self.probe(anchor, &sizes_of_pairs(self.simd, [a, b, c, d]))?,
                Pass::Regroupings => {
                    let left = List::of_two([a, b]);
                    for right in c.results(d) {
                        self.probe(anchor, left.sizes_with(self.simd, right).as_flattened())?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn probe(&mut self, anchor: &Anchor, sizes: &[f64]) -> ControlFlow<()> {
        let stamp = self.stamp;
        for chunk in sizes.as_chunks::<8>().0 {
            for &size in chunk {
                if self.marks[place(size)] == stamp {
                    report(anchor, size, self.cards, self.visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Hands on each fraction of the anchor that rounds to `size`, with the side that has no target.
#[cold]
#[inline(never)]
fn report(anchor: &Anchor, size: f64, cards: usize, visit: Visit) -> ControlFlow<()> {
    // Most sizes only share a place with a mark. This has no early exit, so that it runs in vectors.
    if !anchor
        .sizes
        .iter()
        .fold(false, |has, &own| has | (own == size))
        || size.is_infinite()
    {
        return ControlFlow::Continue(());
    }
    let (all, [numers, denoms]) = ((1 << cards) - 1, anchor.parts);
    let places = if anchor.leaves <= all {
        anchor.leaves
    } else {
        all & !anchor.leaves
    };
    let mut equal = (0..anchor.sizes.len()).filter(|&at| anchor.sizes[at] == size);
    equal.try_for_each(|at| {
        visit(Hit {
            places,
            size: Fraction::new(numers[at], denoms[at]),
        })
    })
}

#[inline(always)]
fn place(size: f64) -> usize {
    (size.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - MARKS.ilog2())) as usize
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
