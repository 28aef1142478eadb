//! The question put to the solver.

use std::fmt;
use std::str::FromStr;

use make24_rational::{ParseRationalError, Rational};

use crate::{Hand, HandError, HouseRules, NameError, Rules, parse_number};

/// A hand, a target and the rules for getting from one to the other.
///
/// ```
/// use make24_solver::Puzzle;
///
/// let puzzle = Puzzle::new([3, 3, 8, 8].into(), 24);
/// assert_eq!(puzzle.to_string(), "3 3 8 8 -> 24");
/// assert_eq!("3 3 8 8".parse(), Ok(puzzle));
///
/// let sums: Puzzle = "2 5 7 -> 10; +- no-negatives".parse()?;
/// assert!(!sums.rules().allows_negatives());
/// # Ok::<(), make24_solver::ParsePuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    #[cfg_attr(feature = "serde", serde(rename = "cards"))]
    hand: Hand,
    target: Rational,
    #[cfg_attr(feature = "serde", serde(default))]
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

    /// The same puzzle with house rules added to its own.
    #[must_use]
    pub fn with_house(self, house: HouseRules) -> Self {
        let rules = self.rules.with_house(house);
        self.with_rules(rules)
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

/// Writes `CARDS -> TARGET`, and then `; RULES` unless they are the classic ones.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.hand, self.target)?;
        if self.rules != Rules::default() {
            write!(f, "; {}", self.rules)?;
        }
        Ok(())
    }
}

/// Reads what `Display` writes. Without a target, it is 24.
impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Self, ParsePuzzleError> {
        let (text, rules) = text.split_once(';').unwrap_or((text, ""));
        let parts = text.split_once("->").or_else(|| text.split_once('→'));
        let (cards, target) = parts.unwrap_or((text, "24"));
        let target = parse_number(target).map_err(ParsePuzzleError::Target)?;
        Ok(Self::new(cards.parse()?, target).with_rules(rules.parse()?))
    }
}

/// The part of a puzzle's text that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePuzzleError {
    /// The cards.
    #[error(transparent)]
    Hand(#[from] HandError),
    /// The target.
    #[error("the target is not a number: {0}")]
    Target(ParseRationalError),
    /// The rules.
    #[error(transparent)]
    Rules(#[from] NameError),
}
