//! One solution.

use std::fmt::Display;

use make24_expr::{Formula, FormulaStep, Style};
use serde::{Serialize, Serializer};

use crate::Written;

const HAS_A_VALUE: &str = "a solution has a value";

/// One way to combine the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    formula: Formula,
    has_detail: bool,
}

impl Solution {
    pub(super) fn new(formula: Formula, has_detail: bool) -> Self {
        Self {
            formula,
            has_detail,
        }
    }

    /// The expression over the cards, in ASCII.
    pub fn expression(&self) -> impl Display {
        &self.formula
    }

    /// The same, to evaluate or to write in another style.
    pub fn formula(&self) -> Formula {
        self.formula.clone()
    }

    /// Its steps in ASCII, which are worked out only when they are wanted.
    pub fn steps(&self) -> Vec<String> {
        let steps = self.formula.steps().expect(HAS_A_VALUE);
        steps.iter().map(ToString::to_string).collect()
    }
}

/// One way to combine the cards.
#[derive(Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "Solution")
)]
struct Serialized<'a> {
    /// In ASCII: `8 / (3 - 8 / 3)`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    expression: &'a Formula,
    /// Each such as `8 / 3 = 8/3`.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    steps: &'a [FormulaStep],
    /// The same, ready to be drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Written>,
    /// With powers, roots, factorials or decimals, `detail` has no steps. These lines take their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Vec<String>>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = self.formula.steps().expect(HAS_A_VALUE);
        let working =
            (self.has_detail && self.formula.as_expr().is_none()).then(|| school_lines(&steps));
        Serialized {
            expression: &self.formula,
            steps: &steps,
            detail: self.has_detail.then(|| Written::from(&self.formula)),
            working,
        }
        .serialize(serializer)
    }
}

/// Steps with the signs of a school book.
pub(crate) fn school_lines(steps: &[FormulaStep]) -> Vec<String> {
    let line = |step: &FormulaStep| step.display(Style::School).to_string();
    steps.iter().map(line).collect()
}
