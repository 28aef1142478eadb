//! A result in every form.

use std::cmp::Ordering;

use make24_expr::{Calculation, Exact, Formula, FormulaStep as Step, Side};
use make24_expr::{ExprErrorKind, Notation, Rational, Style};
use serde::Serialize;

use super::{CalculateRequest, WorkingLine};
use crate::{Engine, Message, StepParts};

/// A root always comes with a decimal, which has this many places unless others are asked for.
const PLACES_OF_A_ROOT: u16 = 10;
const MOST_PERIOD_DIGITS: usize = 1_000_000;

/// What a text comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CalculateReply {
    /// The value, or whether the comparison holds.
    #[serde(flatten)]
    pub result: Calculated,
    /// Each operation and its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub steps: Option<Vec<Step>>,
    /// How many further steps are too long to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps_omitted: Option<usize>,
    /// The working as it is taught at school. It is empty if it would be too long to follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<WorkingLine>>,
    /// The whole reply again for `2/3 ÷ 4/5` and the like, read as a division by a fraction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub school_reading: Option<Box<CalculateReply>>,
    /// How the parts that could be taken another way were read.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub notes: Vec<String>,
    /// The steps and the notes, ready to be drawn and translated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<CalculationDetail>,
}

/// The steps and the notes of a calculation, ready to be drawn and translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CalculationDetail {
    /// The working, if it was asked for.
    pub steps: Vec<StepParts>,
    /// With powers, roots or factorials there are no `steps`, and these lines take their place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<String>>,
    /// How the parts that could be taken another way were read.
    pub notes: Vec<Message>,
}

/// The result of a calculation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Calculated {
    /// That of one expression.
    Value(Box<Value>),
    /// That of several, with relations between them.
    Comparison(Comparison),
}

/// The value of an expression.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Value {
    /// The expression as it was read, in ASCII and with no reversed operator.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub expression: Formula,
    /// The value, such as `2 * sqrt(2)`. JSON has it only if it is irrational.
    #[serde(skip_serializing_if = "is_rational")]
    #[cfg_attr(feature = "typescript", tsify(type = "string", optional))]
    pub exact: Exact,
    /// `17/15`, unless the value is irrational.
    pub fraction: Option<Rational>,
    /// `1&2|15`, unless the value is irrational.
    pub mixed: Option<String>,
    /// `1.13#1`, unless the period is too long or there is none.
    pub repeating: Option<String>,
    /// The decimal to the places that were asked for; for an irrational value, 10 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decimal: Option<String>,
    /// Whether that decimal is rounded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounded: Option<bool>,
    /// The expression in reverse Polish notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rpn: Option<String>,
    /// The expression and its value in LaTeX.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latex: Option<String>,
    /// The expression and its value as a school book writes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub school: Option<Forms>,
    /// The same in the notation that keeps each number in one piece, with the expression in RPN.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compact: Option<Forms>,
    /// The same in LaTeX.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typeset: Option<Forms>,
    /// Whether the text was read as reverse Polish notation.
    #[doc(hidden)]
    #[serde(skip)]
    pub was_rpn: bool,
}

/// An expression and its value in one notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Forms {
    /// The expression.
    pub expression: String,
    /// `17/15`, or an irrational value such as `2 × √2`.
    pub fraction: String,
    /// `1 2/15`, or the same irrational value.
    pub mixed: String,
    /// `1.1(3)`, unless the period is too long.
    pub repeating: Option<String>,
}

/// Claims about several values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Comparison {
    /// Whether every claim is true.
    pub holds: bool,
    /// The value of each side.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub values: Vec<Exact>,
    /// What is claimed between each two, such as `<=`.
    pub relations: Vec<String>,
    /// How each two do compare. JSON leaves it out.
    #[serde(skip)]
    pub orders: Vec<Ordering>,
}

impl Comparison {
    pub(super) fn new(calculation: &Calculation) -> Self {
        let values = calculation.sides().iter().map(Side::value);
        let comparisons = calculation.comparisons().iter();
        let (relations, orders) = comparisons
            .map(|(claim, order)| (claim.to_string(), order))
            .unzip();
        Self {
            holds: calculation.holds(),
            values: values.cloned().collect(),
            relations,
            orders,
        }
    }
}

impl Engine {
    pub(super) fn value(
        &self,
        side: &Side,
        was_rpn: bool,
        asked: &CalculateRequest,
    ) -> Result<Value, Message> {
        let (expression, value) = (side.formula(), side.value());
        let fraction = value.as_rational();
        let max_period = (asked.max_period).map_or(Rational::DEFAULT_MAX_PERIOD, |it| it as usize);
        let repeating =
            fraction.and_then(|it| it.repeating_within(max_period.min(MOST_PERIOD_DIGITS)));
        let usual_places = fraction.is_none().then_some(PLACES_OF_A_ROOT);
        let digits = Exact::MAX_DIGITS;
        let too_large = || self.worded(Message::of_syntax(&ExprErrorKind::TooLarge { digits }));
        let decimal = (asked.places.or(usual_places))
            .map(|places| value.rounded(places).ok_or_else(too_large))
            .transpose()?;
        let forms = |style, notation| {
            let root = || match style {
                Style::Rpn => value.to_string(),
                _ => value.display(style).to_string(),
            };
            Forms {
                expression: expression.display(style).to_string(),
                fraction: fraction.map_or_else(root, |it| it.fraction(notation).to_string()),
                mixed: fraction.map_or_else(root, |it| it.mixed(notation).to_string()),
                repeating: (repeating.as_ref())
                    .map(|decimal| decimal.display(notation).to_string()),
            }
        };
        let latex = || {
            let (expression, value) = (
                expression.display(Style::Latex),
                value.display(Style::Latex),
            );
            format!("{expression} = {value}")
        };
        Ok(Value {
            expression: expression.clone(),
            exact: value.clone(),
            fraction: fraction.cloned(),
            mixed: fraction.map(|it| it.mixed(Notation::Compact).to_string()),
            repeating: repeating.as_ref().map(ToString::to_string),
            decimal: decimal.as_ref().map(|decimal| decimal.digits().to_owned()),
            rounded: decimal.map(|decimal| !decimal.is_exact()),
            rpn: (asked.rpn).then(|| expression.display(Style::Rpn).to_string()),
            latex: asked.latex.then(latex),
            school: self.detail(|| forms(Style::School, Notation::School)),
            compact: self.detail(|| forms(Style::Rpn, Notation::Compact)),
            typeset: self.detail(|| forms(Style::Latex, Notation::Latex)),
            was_rpn,
        })
    }
}

fn is_rational(value: &Exact) -> bool {
    value.as_rational().is_some()
}
