//! One solution, in either tree.

use std::fmt::{self, Display};

use make24_expr::{Expr, Style};
use make24_extras::Formula;
use serde::{Serialize, Serializer};

use crate::Written;

const HAS_A_VALUE: &str = "a solution has a value";

/// One way to combine the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    tree: Tree,
    has_detail: bool,
}

/// Listings run to millions, so a solution stays in the lighter tree wherever it fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(super) enum Tree {
    Plain(Expr),
    Extended(Formula),
}

impl From<&Formula> for Tree {
    fn from(formula: &Formula) -> Self {
        (formula.to_expr()).map_or_else(|| Self::Extended(formula.clone()), Self::Plain)
    }
}

impl Solution {
    pub(super) fn new(tree: Tree, has_detail: bool) -> Self {
        Self { tree, has_detail }
    }

    /// The expression over the cards, in ASCII.
    pub fn expression(&self) -> impl Display {
        fmt::from_fn(|f| match &self.tree {
            Tree::Plain(expr) => expr.fmt(f),
            Tree::Extended(formula) => formula.fmt(f),
        })
    }

    /// The same, to evaluate or to write in another style.
    pub fn formula(&self) -> Formula {
        match &self.tree {
            Tree::Plain(expr) => expr.into(),
            Tree::Extended(formula) => formula.clone(),
        }
    }

    /// Its steps in ASCII, which are worked out only when they are wanted.
    pub fn steps(&self) -> Vec<String> {
        match self.serialized_steps() {
            Steps::Plain(steps) => steps.iter().map(ToString::to_string).collect(),
            Steps::Extended(steps) => steps.iter().map(ToString::to_string).collect(),
        }
    }

    fn serialized_steps(&self) -> Steps {
        match &self.tree {
            Tree::Plain(expr) => Steps::Plain(expr.steps().expect(HAS_A_VALUE)),
            Tree::Extended(formula) => Steps::Extended(formula.steps().expect(HAS_A_VALUE)),
        }
    }

    fn written(&self) -> Written {
        match &self.tree {
            Tree::Plain(expr) => expr.into(),
            Tree::Extended(formula) => Written {
                expression: formula.display(Style::School).to_string(),
                value: (formula
                    .eval()
                    .ok()
                    .and_then(|value| value.as_rational().cloned()))
                .expect(HAS_A_VALUE),
                steps: Vec::new(),
            },
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Steps {
    Plain(Vec<make24_expr::Step>),
    Extended(Vec<make24_extras::Step>),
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
    expression: &'a Tree,
    /// Each such as `8 / 3 = 8/3`.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    steps: &'a Steps,
    /// The same, ready to be drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Written>,
    /// With powers, roots, factorials or decimals, `detail` has no steps. These lines take their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Vec<String>>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = self.serialized_steps();
        let working = match &steps {
            Steps::Extended(steps) if self.has_detail => Some(school_lines(steps)),
            _ => None,
        };
        Serialized {
            expression: &self.tree,
            steps: &steps,
            detail: self.has_detail.then(|| self.written()),
            working,
        }
        .serialize(serializer)
    }
}

/// Steps with the signs of a school book.
pub(crate) fn school_lines(steps: &[make24_extras::Step]) -> Vec<String> {
    steps
        .iter()
        .map(|step| step.display(Style::School).to_string())
        .collect()
}
