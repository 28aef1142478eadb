//! Rules out most pairs with floats, before any exact arithmetic.
//!
//! A filter holds the leading bits of each entry's size, and of sizes a hair to either side. A
//! result's float is off by less than that hair, or else is not trusted, so a miss is a proof. A hit
//! proves nothing, and is worked out exactly.

use make24_expr::Exact;
use make24_rational::Rational;

use super::Cost;
use super::operation::Kinds;

/// Thirty times the error of a difference that has lost twelve bits; all else is far more accurate.
const HAIR: f64 = 1.0 / (1_u64 << 33) as f64;
const LEAST_DIFFERENCE: f64 = 1.0 / 4096.0;
/// How many of a float's last bits a key drops, which leaves 27 after the point.
const DROPPED: u32 = 25;
const FRACTION: u64 = (1 << 52) - 1;

/// An entry of a set, as the filter sees it.
pub(super) struct Point {
    /// The distance from 0; NaN if that is too near the ends of a float's range.
    size: f64,
    /// The distance from 0 of its logarithm.
    log: f64,
    pub(super) index: u32,
    pub(super) cost: Cost,
}

impl Point {
    pub(super) fn new(value: &Exact, index: u32, cost: Cost) -> Self {
        let radicand = value.radicand().to_f64().abs();
        let is_usable = value.is_zero() || (1e-150..1e150).contains(&radicand);
        // Near 1, the float has lost the digits that the logarithm is made of.
        let log = match (radicand - 1.0).abs() < LEAST_DIFFERENCE {
            true => (value.radicand().abs() - Rational::ONE).to_f64().ln_1p(),
            false => radicand.ln(),
        };
        let size = (0..value.index().ilog2()).fold(radicand, |size, _| size.sqrt());
        Self {
            size: if is_usable { size } else { f64::NAN },
            log: log.abs(),
            index,
            cost,
        }
    }
}

/// What a key is made from. A root halves a logarithm or an exponent, so theirs ignore powers of two.
#[derive(Clone, Copy)]
enum Key {
    Size,
    Log,
    Exponent,
}

/// A Bloom filter that keeps the three bits of a key in one word.
pub(super) struct Filter {
    words: Vec<u64>,
    has_powers: bool,
}

impl Filter {
    pub(super) fn new(points: &[Point], has_powers: bool) -> Self {
        let keys = if has_powers { 3 } else { 1 };
        let words = vec![0; (points.len() * keys / 2).next_power_of_two()];
        let mut filter = Self { words, has_powers };
        for point in points {
            let numbers = [point.size, point.log, point.size].into_iter().take(keys);
            for (number, key) in numbers.zip([Key::Size, Key::Log, Key::Exponent]) {
                for near in [number * (1.0 - HAIR), number * (1.0 + HAIR)] {
                    let (word, bits) = filter.place(key, near);
                    filter.words[word] |= bits;
                }
            }
        }
        filter
    }

    /// The operations that may lead from this pair into the set. Without signs, sums and products
    /// look the same backwards; but the power of two values is not how a want is met.
    #[inline]
    pub(super) fn kinds(&self, first: &Point, second: &Point, is_first_a_want: bool) -> Kinds {
        let (a, b) = (first.size, second.size);
        let (sum, difference, ratio) = (a + b, (a - b).abs(), a / b);
        let size = |number| self.may_hold(Key::Size, number);
        let log = |number| self.may_hold(Key::Log, number);
        let powers = match is_first_a_want {
            _ if !self.has_powers => false,
            true => log(first.log / b) | self.may_hold(Key::Exponent, first.log / second.log),
            false => log(first.log * b) | log(second.log * a),
        };
        Kinds {
            sums: size(sum) | size(difference) | (difference < sum * LEAST_DIFFERENCE),
            products: size(a * b) | size(ratio) | size(1.0 / ratio),
            powers,
        }
    }

    #[inline]
    fn may_hold(&self, key: Key, number: f64) -> bool {
        let (word, bits) = self.place(key, number);
        (self.words[word] & bits == bits) | !(1e-100..1e100).contains(&number)
    }

    #[inline]
    fn place(&self, key: Key, number: f64) -> (usize, u64) {
        let kept = match key {
            Key::Size => number.to_bits(),
            Key::Log | Key::Exponent => number.to_bits() & FRACTION,
        };
        let hash = (kept >> DROPPED << 2 | key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = 1 << (hash >> 58) | 1 << (hash >> 52 & 63) | 1 << (hash >> 46 & 63);
        ((hash >> 20) as usize & (self.words.len() - 1), bits)
    }
}
