//! Which solutions people find plainest.

use make24_rational::Rational;

use crate::Rules;

impl Rules {
    /// These rules and the stricter ones that people try first, plainest first: whole,
    /// non-negative steps, then no fractions, then no negatives. None forbids `target` itself
    /// unless these rules do, and none comes twice.
    ///
    /// ```
    /// use make24_solver::Rules;
    ///
    /// let classic = Rules::default();
    /// let tiers: Vec<_> = classic.tiers(&(-24).into()).collect();
    /// assert_eq!(tiers, [classic.with_fractions(false), classic]);
    /// ```
    #[inline]
    #[doc(hidden)]
    pub fn tiers(self, target: &Rational) -> impl Iterator<Item = Self> + use<> {
        let whole = self.with_fractions(self.allows_fractions() && !target.is_integer());
        let unsigned = |it: Self| it.with_negatives(it.allows_negatives() && target.is_negative());
        let tiers = [unsigned(whole), whole, unsigned(self), self];
        (0..tiers.len())
            .filter_map(move |at| Some(tiers[at]).filter(|it| !tiers[..at].contains(it)))
    }
}
