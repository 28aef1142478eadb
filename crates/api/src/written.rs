//! An expression ready to be drawn.

use make24_expr::{Expr, Op, Rational, Step, Style};
use serde::Serialize;

/// An expression as an app draws it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Written {
    /// With the signs of a school book: `8 ÷ (3 − 8 ÷ 3)`.
    pub expression: String,
    /// What it makes.
    pub value: Rational,
    /// Its steps, in order.
    pub steps: Vec<StepParts>,
}

/// One step, taken apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StepParts {
    /// The number before the operator.
    pub left: Rational,
    /// One of `+ - * /`.
    pub op: Op,
    /// The number after it.
    pub right: Rational,
    /// What the step makes.
    pub result: Rational,
}

/// An expression that divides by zero has no steps, and the value 0.
impl From<&Expr> for Written {
    fn from(expression: &Expr) -> Self {
        let steps = expression.steps().unwrap_or_default();
        Self {
            expression: expression.display(Style::School).to_string(),
            value: expression.eval().unwrap_or_default(),
            steps: steps.iter().map(StepParts::from).collect(),
        }
    }
}

impl From<&Step> for StepParts {
    fn from(step: &Step) -> Self {
        let step = step.unreverse();
        Self {
            left: step.left().clone(),
            op: step.op(),
            right: step.right().clone(),
            result: step.result().clone(),
        }
    }
}
