//! A result in every form.

use make24_expr::{Expr, Notation, Rational, Step, Style};
use serde::Serialize;

use super::CalculateRequest;
use super::input::Input;
use crate::{Engine, Message, StepParts};

const MOST_PERIOD_DIGITS: usize = 1_000_000;

/// What a text comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CalculateReply {
    /// The value, or whether the comparison holds.
    #[serde(flatten)]
    pub result: Calculated,
    /// The working.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// How many further steps are too long to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps_omitted: Option<usize>,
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
    /// The expression as it was read, with only `+ - * /`.
    pub expression: Expr,
    /// `17/15`
    pub fraction: Rational,
    /// `1&2|15`
    pub mixed: String,
    /// `1.13#1`, unless the period is too long.
    pub repeating: Option<String>,
    /// The decimal to the places that were asked for.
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
    /// `17/15`
    pub fraction: String,
    /// `1 2/15`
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
    pub values: Vec<Rational>,
    /// What is claimed between each two, such as `<=`.
    pub relations: Vec<String>,
}

impl Comparison {
    pub(super) fn new(input: &Input) -> Self {
        let mut claims = input.relations.iter().zip(input.values.array_windows());
        Self {
            holds: claims.all(|(relation, [left, right])| relation.holds(left, right)),
            values: input.values.clone(),
            relations: input.relations.iter().map(ToString::to_string).collect(),
        }
    }
}

impl Engine {
    pub(super) fn value(&self, input: &Input, value: &Rational, asked: &CalculateRequest) -> Value {
        let expression = input.sides[0].expression();
        let max_period = (asked.max_period).map_or(Rational::DEFAULT_MAX_PERIOD, |it| it as usize);
        let repeating = value.repeating_within(max_period.min(MOST_PERIOD_DIGITS));
        let decimal = asked.places.map(|places| value.rounded(places));
        let forms = |style, notation| Forms {
            expression: expression.display(style).to_string(),
            fraction: value.fraction(notation).to_string(),
            mixed: value.mixed(notation).to_string(),
            repeating: (repeating.as_ref()).map(|decimal| decimal.display(notation).to_string()),
        };
        let latex = || {
            let value = value.fraction(Notation::Latex);
            format!("{} = {value}", expression.display(Style::Latex))
        };
        Value {
            expression: expression.unreverse(),
            fraction: value.clone(),
            mixed: value.mixed(Notation::Compact).to_string(),
            repeating: repeating.as_ref().map(ToString::to_string),
            decimal: decimal.as_ref().map(|decimal| decimal.digits().to_owned()),
            rounded: decimal.map(|decimal| !decimal.is_exact()),
            rpn: (asked.rpn).then(|| expression.display(Style::Rpn).to_string()),
            latex: asked.latex.then(latex),
            school: self.detail(|| forms(Style::School, Notation::School)),
            compact: self.detail(|| forms(Style::Rpn, Notation::Compact)),
            typeset: self.detail(|| forms(Style::Latex, Notation::Latex)),
            was_rpn: input.was_rpn,
        }
    }
}
