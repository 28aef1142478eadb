//! Written by `cargo xtask fit FILE --write`; do not edit.

#[rustfmt::skip]
pub(super) const WEIGHTS: super::model::Features = [
     -9.660, // Base
      0.927, // Different
      0.559, // HasPair
      0.688, // HasOne
      0.259, // Lures
      1.506, // Fraction
      0.717, // Division
     -1.440, // PlusOrMinusOne
     -0.932, // TimesOne
     -0.620, // Cancels
      0.503, // Backwards
      1.199, // Choices
      0.637, // Size
      0.341, // Addend
     -0.528, // MakesFactor
      0.920, // MakesTwin
     -0.796, // Continues
     -0.246, // OpensHigh
      0.572, // LastFactor
];
