//! The sizes that two, three or four leaves make, for four selections of leaves at once.
//!
//! Forced inlining lets each vector level have its own copy. WebAssembly has one level, and a download.

use std::f64::consts::PI;

use fearless_simd::{f64x4, prelude::*};

use crate::number::Fraction;

pub(super) const LANES: usize = 4;

/// The cards and then the target, without their signs.
pub(super) type Leaves = [Fraction<f64>; 7];

/// In each lane, an exact fraction without its sign. A denominator of 0 is a division by zero.
#[derive(Clone, Copy)]
pub(super) struct Size<S: Simd> {
    numer: f64x4<S>,
    denom: f64x4<S>,
}

impl<S: Simd> Size<S> {
    /// Takes the lowest leaf out of each lane's selection.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn take(simd: S, leaves: &Leaves, selections: &mut [u32; LANES]) -> Self {
        let (mut numer, mut denom) = ([0.0; LANES], [0.0; LANES]);
        for (lane, bits) in selections.iter_mut().enumerate() {
            let leaf = &leaves[bits.trailing_zeros() as usize];
            (numer[lane], denom[lane]) = (leaf.numer, leaf.denom);
            *bits &= *bits - 1;
        }
        Self::new(numer.simd_into(simd), denom.simd_into(simd))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn new(numer: f64x4<S>, denom: f64x4<S>) -> Self {
        Self { numer, denom }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn zero(simd: S) -> Self {
        Self::new(f64x4::splat(simd, 0.0), f64x4::splat(simd, 1.0))
    }

    pub(super) fn in_lane(&self, lane: usize) -> Fraction<f64> {
        Fraction::new(self.numer[lane], self.denom[lane])
    }

    /// Equal fractions have equal keys. The factor stirs the low bits, which are 0 in a whole number.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn key(self) -> [f64; LANES] {
        (self.numer / self.denom * PI).into()
    }

    /// The sum, and the distance.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn sums(self, other: Self) -> [Self; 2] {
        let (own, others) = (self.numer * other.denom, other.numer * self.denom);
        let denom = self.denom * other.denom;
        [
            Self::new(own + others, denom),
            Self::new((own - others).abs(), denom),
        ]
    }

    /// The product, and both quotients.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn products(self, other: Self) -> [Self; 3] {
        let (own, others) = (self.numer * other.denom, other.numer * self.denom);
        let product = Self::new(self.numer * other.numer, self.denom * other.denom);
        [product, Self::new(own, others), Self::new(others, own)]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn results(self, other: Self) -> [Self; 5] {
        let ([sum, distance], [product, quotient, inverse]) =
            (self.sums(other), self.products(other));
        [sum, distance, product, quotient, inverse]
    }
}

/// Gives each lane the `N` leaves of its selection.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn pick<S: Simd, const N: usize>(
    simd: S,
    leaves: &Leaves,
    mut selections: [u32; LANES],
) -> [Size<S>; N] {
    let mut picked = [Size::zero(simd); N];
    for size in &mut picked {
        *size = Size::take(simd, leaves, &mut selections);
    }
    picked
}

/// Four leaves, paired in a different way in each of three lanes. The last lane is spare.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn two_pairs<S: Simd>(simd: S, leaves: &Leaves, four: u32) -> [Size<S>; 4] {
    let [a, b, c, d] = each_leaf(four);
    let [first, second] = pick(simd, leaves, [a | b, a | c, a | d, a | d]);
    let [third, fourth] = pick(simd, leaves, [c | d, b | d, b | c, b | c]);
    [first, second, third, fourth]
}

/// The four leaves of a selection, lowest first.
#[inline(always)]
pub(super) fn each_leaf(mut leaves: u32) -> [u32; 4] {
    [(); 4].map(|()| {
        let lowest = leaves & leaves.wrapping_neg();
        leaves ^= lowest;
        lowest
    })
}

/// Each leaf in turn comes last in fifteen ways. With the sum and the product of all three, that
/// makes 47, and any other way regroups one of these. The product is listed twice.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn of_three<S: Simd>([mut a, mut b, mut last]: [Size<S>; 3], sizes: &mut [Size<S>; 48]) {
    for (turn, sizes) in sizes.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let [sum, distance, product, quotient, inverse] = a.results(b);
        sizes[..2].copy_from_slice(&sum.sums(last));
        sizes[2..5].copy_from_slice(&sum.products(last));
        sizes[5..8].copy_from_slice(&distance.products(last));
        sizes[8..10].copy_from_slice(&product.sums(last));
        sizes[10..12].copy_from_slice(&quotient.sums(last));
        sizes[12..14].copy_from_slice(&inverse.sums(last));
        let [all_multiplied, over, under] = product.products(last);
        (sizes[14], sizes[15]) = (over, under);
        if turn > 0 {
            sizes[0] = all_multiplied;
        }
        (a, b, last) = (b, last, a);
    }
}

/// The keys of the 18 sums of two products, and of the 12 products of two sums.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn keys_of_pairs<S: Simd>([a, b, c, d]: [Size<S>; 4], keys: &mut [[f64; LANES]; 30]) {
    let mut at = 0;
    for left in a.products(b) {
        for right in c.products(d) {
            for size in left.sums(right) {
                keys[at] = size.key();
                at += 1;
            }
        }
    }
    for left in a.sums(b) {
        for right in c.sums(d) {
            for size in left.products(right) {
                keys[at] = size.key();
                at += 1;
            }
        }
    }
}

/// The keys of all that one more step makes of each of the `sizes` and `other`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn keys_with<S: Simd>(sizes: &[Size<S>], other: Size<S>, keys: &mut [[f64; LANES]]) {
    for (size, keys) in sizes.iter().zip(keys.as_chunks_mut::<5>().0) {
        for (key, result) in keys.iter_mut().zip(size.results(other)) {
            *key = result.key();
        }
    }
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn keys_of<S: Simd>(sizes: &[Size<S>], keys: &mut [[f64; LANES]]) {
    for (key, size) in keys.iter_mut().zip(sizes) {
        *key = size.key();
    }
}
