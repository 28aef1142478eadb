//! The choice of search.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use make24_rational::Rational;

use crate::{Hand, NameError, Rules, name};

/// A way to search. All are exact and obey every rule, so they give the same answers, though they
/// may spell a solution differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Takes two numbers, puts their result back, and recurses. The fastest for up to three
    /// cards.
    Recursive,
    /// Lists every expression over one to five slots, then evaluates each on the hand.
    Templates,
    /// Tries the two shapes of a four-card expression with vector instructions. The fastest for
    /// four cards.
    Shapes,
    /// Works from the cards and from the target, and looks for a value where they meet. The
    /// fastest from five cards up.
    Meet,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[Self::Recursive, Self::Templates, Self::Shapes, Self::Meet];

    /// The name that [`FromStr`] reads: `recursive`, `templates`, `shapes` or `meet`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Recursive => "recursive",
            Self::Templates => "templates",
            Self::Shapes => "shapes",
            Self::Meet => "meet",
        }
    }

    /// Checks that the algorithm can search a hand of this many cards.
    ///
    /// # Errors
    ///
    /// If it cannot.
    pub fn supports(self, cards: usize) -> Result<(), Unsupported> {
        if self.sizes().contains(&cards) {
            return Ok(());
        }
        Err(Unsupported {
            algorithm: self,
            cards,
        })
    }

    /// The rules to search under. `templates` keeps them as they are, because it can merge its
    /// templates only while every step is allowed.
    #[inline]
    pub(crate) fn rules_for(
        self,
        rules: Rules,
        lowest_card: &Rational,
        target: &Rational,
    ) -> Rules {
        match self {
            Self::Templates => rules,
            _ => rules.tightened(lowest_card, target),
        }
    }

    fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Recursive | Self::Meet => 1..=Hand::MAX_CARDS,
            Self::Templates => 1..=5,
            Self::Shapes => 4..=4,
        }
    }
}

impl FromStr for Algorithm {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        name::find(text, Self::ALL, Self::name)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An [`Algorithm`] was given a hand of a size that it cannot search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {algorithm} algorithm takes {} cards, not {cards}", in_words(.algorithm.sizes()))]
pub struct Unsupported {
    algorithm: Algorithm,
    cards: usize,
}

fn in_words(sizes: RangeInclusive<usize>) -> String {
    match sizes.into_inner() {
        (least, most) if least == most => format!("exactly {most}"),
        (least, most) => format!("{least} to {most}"),
    }
}
