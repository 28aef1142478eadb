//! Random values that crowd around the edges of machine words.

use fastrand::Rng;
use make24_rational::{BigInt, Rational};

pub(crate) fn integer(rng: &mut Rng) -> BigInt {
    let size = match rng.u8(..6) {
        0 | 1 => BigInt::from(rng.u8(..30)),
        2 => BigInt::from(rng.u64(..) >> rng.u8(..64)),
        3 | 4 => {
            (BigInt::from(1) << rng.choice([31, 32, 53, 62, 63, 64, 127, 128]).unwrap())
                + rng.i8(-2..=2)
        }
        _ => (0..rng.u8(1..12))
            .map(|_| BigInt::from(rng.u64(1..) >> rng.u8(..64)) + 1)
            .product(),
    };
    if rng.bool() { size } else { -size }
}

pub(crate) fn rational(rng: &mut Rng) -> Rational {
    let numer = integer(rng);
    let denom = if rng.u8(..4) == 0 {
        1.into()
    } else {
        integer(rng)
    };
    Rational::new(numer, denom).unwrap_or_default()
}
