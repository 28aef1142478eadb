//! An expression ready to be drawn.

use make24_expr::{Expr, Formula, Op, Rational, Step, Style};
use make24_game::Idea;
use serde::Serialize;

use crate::Message;
use crate::solve::school_lines;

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
    /// With powers, roots, factorials or decimals there are no `steps`. These lines take their place.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub lines: Vec<String>,
    /// Its technique in a sentence for a child, unless it uses an extra.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idea: Option<Message>,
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
            lines: Vec::new(),
            idea: Idea::of(expression).as_ref().map(Message::from),
        }
    }
}

/// A formula whose value is no fraction has the value 0.
impl From<&Formula> for Written {
    fn from(formula: &Formula) -> Self {
        if let Some(expression) = formula.as_expr() {
            return expression.into();
        }
        let value = formula.eval().ok().and_then(|it| it.as_rational().cloned());
        Self {
            expression: formula.display(Style::School).to_string(),
            value: value.unwrap_or_default(),
            steps: Vec::new(),
            lines: school_lines(&formula.steps().unwrap_or_default()),
            idea: None,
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
