//! The bound on every number of a search.
//!
//! Call `|n| + |d|` the *weight* of the fraction `n/d`. Any of the six operators gives an unreduced
//! result no heavier than the product of its operands' weights. So the product of the weights of
//! the cards and the target bounds every numerator and denominator in a search, and every cross
//! product of two values that share no card.

use make24_rational::Rational;

use crate::Hand;

impl Hand {
    /// Whether `target` is too large, or too fine a fraction, for these cards under any rules.
    /// This takes no search, and `false` does not say that the target is in reach.
    ///
    /// ```
    /// let hand: make24_solver::Hand = "1 2 3 4".parse()?;
    /// assert!(hand.falls_short_of(&1000.into()));
    /// assert!(!hand.falls_short_of(&24.into()));
    /// # Ok::<(), make24_solver::HandError>(())
    /// ```
    #[doc(hidden)]
    pub fn falls_short_of(&self, target: &Rational) -> bool {
        weight([target]) > weight(self.iter())
    }
}

/// The product of the weights of `numbers`.
#[inline]
pub(crate) fn weight<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Rational {
    let of_one = |number: &Rational| match number.to_i64_pair() {
        Some((numer, denom)) => Rational::from(numer.unsigned_abs() + denom.unsigned_abs()),
        None => Rational::from(number.abs().numer() + number.denom()),
    };
    // Ordinary hands never leave the machine word.
    let (mut word, mut spilled) = (1_i64, None);
    for weight in numbers.into_iter().map(of_one) {
        match weight.to_i64().and_then(|weight| weight.checked_mul(word)) {
            Some(product) => word = product,
            None => spilled = Some(weight * spilled.unwrap_or(Rational::ONE)),
        }
    }
    spilled.map_or(word.into(), |spilled| spilled * word)
}

/// The number of bits that the numbers of one search can need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Width(u64);

impl Width {
    /// The bits that the fastest word, `f64`, can be trusted with.
    pub(crate) const FLOAT: u32 = f64::MANTISSA_DIGITS - 1;

    /// The width for a search that uses each of `numbers` once.
    pub(crate) fn of<'a>(numbers: impl IntoIterator<Item = &'a Rational>) -> Self {
        let weight = weight(numbers);
        let in_a_word = weight.to_i64().map(|weight| weight.ilog2() + 1);
        Self(in_a_word.map_or_else(|| weight.numer().bits(), u64::from))
    }

    /// Whether every number of the search is below two to the power `bits`.
    pub(crate) fn fits(self, bits: u32) -> bool {
        self.0 <= bits.into()
    }

    /// The most that a [`Rational`] of this width holds besides its own size.
    pub(crate) fn heap_bytes(self) -> usize {
        let bytes = usize::try_from(self.0 / 4).unwrap_or(usize::MAX);
        if self.fits(i64::BITS - 1) {
            0
        } else {
            bytes.saturating_add(128)
        }
    }

    /// Roughly how many times slower than in a machine word one operation is.
    pub(crate) fn cost(self) -> usize {
        let limbs = usize::try_from(self.0 / 64).unwrap_or(usize::MAX);
        limbs.saturating_mul(limbs).saturating_mul(4).max(1)
    }
}
