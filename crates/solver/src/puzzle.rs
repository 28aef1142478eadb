//! The question put to the solver.

use make24_rational::Rational;

use crate::{Hand, Rules};

/// A hand, a target and the rules for getting from one to the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    hand: Hand,
    target: Rational,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle under the classic rules.
    pub fn new(hand: Hand, target: impl Into<Rational>) -> Self {
        Self {
            hand,
            target: target.into(),
            rules: Rules::default(),
        }
    }

    /// The same cards and target under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The number to make.
    pub fn target(&self) -> &Rational {
        &self.target
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }
}
