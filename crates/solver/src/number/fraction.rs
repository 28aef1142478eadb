//! Unreduced fractions.

use make24_expr::Op;
use make24_rational::Rational;

use super::{Ring, Word};
use crate::Rules;

/// A fraction that is never reduced. The denominator can be negative; where it is zero the
/// fraction is *undefined*, which lets division run without a branch.
#[derive(Clone, Debug)]
pub(crate) struct Fraction<W> {
    pub(crate) numer: W,
    pub(crate) denom: W,
}

impl<T> Fraction<T> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) const fn new(numer: T, denom: T) -> Self {
        Self { numer, denom }
    }
}

impl<R: Ring> Fraction<R> {
    /// The result of `self op other`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn apply(&self, op: Op, other: &Self) -> Self {
        let (a, b, c, d) = (&self.numer, &self.denom, &other.numer, &other.denom);
        match op {
            Op::Add => Self::new(a.times(d).plus(&c.times(b)), b.times(d)),
            Op::Sub => Self::new(a.times(d).minus(&c.times(b)), b.times(d)),
            Op::Mul => Self::new(a.times(c), b.times(d)),
            Op::Div => Self::new(a.times(d), c.times(b)),
            Op::RevSub => Self::new(c.times(b).minus(&a.times(d)), b.times(d)),
            Op::RevDiv => Self::new(c.times(b), a.times(d)),
        }
    }

    /// The results of all six operators, in the order of [`Op::ALL`]. They share four products.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn results(&self, other: &Self) -> [Self; 6] {
        [
            self.apply(Op::Add, other),
            self.apply(Op::Sub, other),
            self.apply(Op::Mul, other),
            self.apply(Op::Div, other),
            self.apply(Op::RevSub, other),
            self.apply(Op::RevDiv, other),
        ]
    }
}

impl<W: Word> Fraction<W> {
    /// Fills the unused places of an array.
    pub(crate) const UNDEFINED: Self = Self::new(W::ZERO, W::ZERO);

    #[inline]
    pub(crate) fn is_defined(&self) -> bool {
        self.denom != W::ZERO
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        self.numer == W::ZERO
    }

    #[inline]
    pub(crate) fn is_negative(&self) -> bool {
        !self.is_zero() & ((self.numer < W::ZERO) != (self.denom < W::ZERO))
    }

    /// Whether a step may give this value.
    #[inline]
    pub(crate) fn obeys(&self, rules: Rules) -> bool {
        self.is_defined()
            & (rules.allows_negatives() || !self.is_negative())
            & (rules.allows_fractions() || W::quotient(self).is_some())
    }

    /// A hash that equal fractions share, reduced or not.
    #[inline(always)]
    pub(crate) fn hash(&self) -> u32 {
        // Small whole floats differ only in their top bits, and a product carries changes upward.
        let key = W::key(self);
        ((key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    #[inline]
    pub(crate) fn heap_bytes(&self) -> usize {
        self.numer.heap_bytes() + self.denom.heap_bytes()
    }

    /// A float that is off by a few units in its last place at most, or is past its range.
    #[inline]
    pub(crate) fn to_f64(&self) -> f64 {
        match (self.numer.to_f64(), self.denom.to_f64()) {
            (numer, denom) if numer.is_finite() && denom.is_finite() => numer / denom,
            _ => self.to_rational().to_f64(),
        }
    }

    pub(crate) fn to_rational(&self) -> Rational {
        Rational::new(self.numer.to_rational(), self.denom.to_rational())
            .expect("only defined values leave a search")
    }
}

/// Equality of value, for defined fractions.
impl<W: Word> PartialEq for Fraction<W> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        W::equal_products([&self.numer, &other.denom], [&other.numer, &self.denom])
    }
}
