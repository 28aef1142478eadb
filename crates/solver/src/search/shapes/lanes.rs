//! Sixteen numbers worked on as one, modulo 2³².
//!
//! Forced inlining lets each vector level have its own copy. WebAssembly has one level, and a download.

use fearless_simd::{Simd, i32x16, mask32x16, prelude::*};

use crate::number::{Fraction, Ring};

pub(super) const LANES: usize = 16;

pub(super) type Lanes<S> = i32x16<S>;

/// The lanes in which two fractions may be equal.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn equal<S: Simd>(a: &Fraction<Lanes<S>>, b: &Fraction<Lanes<S>>) -> mask32x16<S> {
    (a.numer * b.denom).simd_eq(b.numer * a.denom)
}

/// A bit for each lane whose numerator has its sign bit set.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn negative<S: Simd>(value: &Fraction<Lanes<S>>) -> u32 {
    value.numer.simd_lt(0).to_bitmask() as u32
}

impl<S: Simd> Ring for Lanes<S> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn plus(&self, other: &Self) -> Self {
        *self + *other
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn minus(&self, other: &Self) -> Self {
        *self - *other
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn times(&self, other: &Self) -> Self {
        *self * *other
    }
}
