//! What an argument settles without a search.

use make24_expr::Op;
use make24_rational::Rational;
use rustc_hash::FxHashMap;

use crate::number::weight;
use crate::part::Part;
use crate::problem::Query;

impl Query<'_> {
    /// Whether the target is sure to be out of reach.
    pub(crate) fn is_ruled_out(&self) -> bool {
        let (target, rules) = (self.target, self.rules);
        if (rules.allows_any_subset() || self.cards.len() == 1) && self.cards.contains(&target) {
            return false;
        }
        // Any other value is the result of a step.
        (!rules.allows_fractions() && !target.is_integer())
            || (!rules.allows_negatives() && target.is_negative())
            || weight([target]) > weight(self.cards.iter().copied())
            || self
                .common_factor()
                .is_some_and(|it| !(target / it).is_integer())
            || self.bound_passed().is_some()
    }

    /// If the target lies outside the range of the hand's values: the end of the range that is
    /// nearer to it. That is usually a value itself.
    pub(crate) fn bound_passed(&self) -> Option<Rational> {
        if let Some(least) = self.least().filter(|least| self.target < least) {
            return Some(least);
        }
        // The cheap estimate spares nearly every puzzle the real one.
        let magnitudes = self.cards.iter().map(|card| card.abs().max(Rational::ONE));
        let is_large = self.target.abs() > magnitudes.product() || !self.can_grow();
        let greatest = is_large.then(|| self.greatest())?;
        (self.target.abs() > greatest).then(|| greatest * self.target.signum())
    }

    /// Without division, whatever divides all the cards divides every value.
    fn common_factor(&self) -> Option<Rational> {
        let gcd = |mut a: Rational, card: &&Rational| {
            let mut b = card.abs();
            while !b.is_zero() {
                (a, b) = (b.clone(), a % b);
            }
            a
        };
        let applies = !self.allows(Op::Div) && self.has_whole_cards();
        let factor = applies.then(|| self.cards.iter().fold(Rational::ZERO, gcd))?;
        Some(factor.max(Rational::ONE))
    }

    /// No value is below this.
    fn least(&self) -> Option<Rational> {
        let (lowest, rules) = (self.cards[0], self.rules);
        let only_grows = !self.allows(Op::Sub) && !self.allows(Op::Div) && lowest.is_positive();
        if only_grows && rules.allows_any_subset() && *lowest >= Rational::ONE {
            Some(lowest.clone())
        } else if only_grows && self.has_whole_cards() {
            // A product of numbers above one is at least their sum, and a factor of one adds nothing.
            let above_one = self.cards.iter().copied().filter(|card| !card.is_one());
            Some(above_one.sum::<Rational>().max(Rational::ONE))
        } else if !rules.allows_negatives() || !(self.allows(Op::Sub) || lowest.is_negative()) {
            let stands_alone = rules.allows_any_subset() || self.cards.len() == 1;
            Some(Rational::ZERO.min(lowest * i64::from(stands_alone)))
        } else {
            None
        }
    }

    /// Whether a step can give more than the sum of its operands' magnitudes.
    fn can_grow(&self) -> bool {
        let divides_by_fractions = self.rules.allows_fractions() || !self.has_whole_cards();
        self.allows(Op::Mul) || (self.allows(Op::Div) && divides_by_fractions)
    }

    /// No value has a greater magnitude.
    pub(crate) fn greatest(&self) -> Rational {
        let mut cards: Vec<_> = self.cards.iter().map(|card| card.abs()).collect();
        if !self.can_grow() {
            return cards.iter().sum();
        }
        if !self.has_whole_cards() {
            return weight(&cards);
        }
        // Enlarging a card enlarges a `Size` at most in proportion, and the greatest value only
        // multiplies by its large cards. So cap those, which leaves few different parts.
        cards.sort_unstable();
        let first_above_one = cards.iter().find(|&card| *card > Rational::ONE);
        let cap = Rational::from(3).max(first_above_one.cloned().unwrap_or_default());
        let mut scale = Rational::ONE;
        for card in cards.iter_mut().filter(|card| **card > cap) {
            scale *= std::mem::replace(card, cap.clone()) / &cap;
        }
        let divides_by_fractions = self.allows(Op::Div) && self.rules.allows_fractions();
        let hand = Part::whole(&cards);
        let mut sizes = FxHashMap::<_, Size>::default();
        for part in hand.parts(1..=hand.len()) {
            let mut size = part
                .single()
                .map_or_else(Size::default, |at| Size::of(&cards[at]));
            for (a, b) in part.splits() {
                size.cover(&sizes[&a], &sizes[&b], divides_by_fractions);
                size.cover(&sizes[&b], &sizes[&a], divides_by_fractions);
            }
            sizes.insert(part, size);
        }
        &sizes[&hand].value * scale
    }
}

/// Bounds on the values of a part.
#[derive(Default)]
struct Size {
    /// No value has a greater magnitude.
    value: Rational,
    /// No unreduced `[numerator, denominator]` lies beyond the line through these corners. As a step
    /// is linear in each operand's two numbers, it too is greatest at a corner.
    corners: Vec<[Rational; 2]>,
}

impl Size {
    fn of(card: &Rational) -> Self {
        Self {
            value: card.clone(),
            corners: vec![[card.clone(), Rational::ONE]],
        }
    }

    /// Grows to cover `a op b`, for each operator.
    fn cover(&mut self, a: &Self, b: &Self, divides_by_fractions: bool) {
        let mut most = (&a.value + &b.value).max(&a.value * &b.value);
        for [p, q] in &b.corners {
            if divides_by_fractions {
                // A divisor is at least one over its denominator.
                most = most.max(&a.value * q);
            }
            for [n, d] in &a.corners {
                self.corners
                    .extend([[n * q + p * d, d * q], [n * p, d * q], [n * q, d * p]]);
            }
        }
        self.value = most.max(self.value.clone());
        self.drop_inner_corners();
    }

    /// Keeps the convex hull from the greatest numerator to the greatest denominator. That is about
    /// three corners.
    fn drop_inner_corners(&mut self) {
        let mut all = std::mem::take(&mut self.corners);
        all.sort_unstable();
        for [n, d] in all.into_iter().rev() {
            if self.corners.last().is_some_and(|[_, last]| d <= *last) {
                continue;
            }
            while let [.., [n0, d0], [n1, d1]] = &self.corners[..]
                && (d1 - d0) * (n1 - &n) <= (&d - d1) * (n0 - n1)
            {
                self.corners.pop();
            }
            self.corners.push([n, d]);
        }
    }
}
