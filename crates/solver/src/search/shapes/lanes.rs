//! Sixteen numbers worked on as one.

use std::array;
use std::ops::BitOr;

use fearless_simd::{Simd, f32x16, mask32x16, prelude::*};

use crate::number::{Ring, Word};

pub(super) const LANES: usize = 16;

pub(super) trait Lanes: Ring {
    /// A choice of lanes, in the form that a comparison gives it.
    type Mask: Copy + BitOr<Output = Self::Mask>;

    /// A bit for each chosen lane.
    fn bits(mask: Self::Mask) -> u32;

    /// The lanes in which the two are equal.
    fn equal(&self, other: &Self) -> Self::Mask;

    /// A bit for each lane that is below zero.
    fn negative(&self) -> u32;
}

// A vector of the processor, for the hands that are exact in `f32`: every ordinary one.

impl<S: Simd> Lanes for f32x16<S> {
    type Mask = mask32x16<S>;

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        mask.to_bitmask() as u32
    }

    #[inline(always)]
    fn equal(&self, other: &Self) -> Self::Mask {
        self.simd_eq(*other)
    }

    #[inline(always)]
    fn negative(&self) -> u32 {
        self.simd_lt(0.0).to_bitmask() as u32
    }
}

impl<S: Simd> Ring for f32x16<S> {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        *self + *other
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        *self - *other
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        *self * *other
    }
}

// A plain array, for the wider words.

impl<W: Word> Lanes for [W; LANES] {
    type Mask = u32;

    fn bits(mask: u32) -> u32 {
        mask
    }

    fn equal(&self, other: &Self) -> u32 {
        let bits = (0..LANES).map(|lane| u32::from(self[lane] == other[lane]) << lane);
        bits.sum()
    }

    fn negative(&self) -> u32 {
        let bits = (0..LANES).map(|lane| u32::from(self[lane] < W::ZERO) << lane);
        bits.sum()
    }
}

impl<W: Word> Ring for [W; LANES] {
    fn plus(&self, other: &Self) -> Self {
        array::from_fn(|lane| self[lane].plus(&other[lane]))
    }

    fn minus(&self, other: &Self) -> Self {
        array::from_fn(|lane| self[lane].minus(&other[lane]))
    }

    fn times(&self, other: &Self) -> Self {
        array::from_fn(|lane| self[lane].times(&other[lane]))
    }
}
