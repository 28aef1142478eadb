//! An answer as JSON.

use make24_expr::Style;
use make24_rational::Notation;
use serde::Serialize;

use super::answer::{Answer, Failure, Side};
use super::{Args, text};

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Report {
    Value {
        #[serde(flatten)]
        value: Value,
        #[serde(flatten)]
        remarks: Remarks,
    },
    Comparison {
        holds: bool,
        values: Vec<String>,
        relations: Vec<String>,
        #[serde(flatten)]
        remarks: Remarks,
    },
    Failure {
        line: u64,
        error: String,
        reason: &'static str,
    },
}

#[derive(Serialize)]
pub(super) struct Value {
    expression: String,
    fraction: String,
    mixed: String,
    repeating: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decimal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounded: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rpn: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latex: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Remarks {
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_omitted: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl Report {
    pub(super) fn new(args: &Args, text: &str, answer: &Answer) -> Self {
        let (steps, omitted) = args.steps.then(|| answer.steps()).unzip();
        let remarks = Remarks {
            steps: steps.map(|steps| steps.iter().map(ToString::to_string).collect()),
            steps_omitted: omitted.filter(|&count| count > 0),
            notes: text::notes(text, answer),
        };
        match answer.sides.as_slice() {
            [side] => Self::Value {
                value: Value::new(args, side),
                remarks,
            },
            sides => Self::Comparison {
                holds: answer.holds(),
                values: sides.iter().map(|side| side.value.to_string()).collect(),
                relations: answer.relations.iter().map(ToString::to_string).collect(),
                remarks,
            },
        }
    }

    pub(super) fn of_failure(failure: &Failure, line: u64) -> Self {
        Self::Failure {
            line,
            error: failure.to_string(),
            reason: failure.code(),
        }
    }
}

impl Value {
    fn new(
        args: &Args,
        Side {
            reading,
            value,
            repeating,
        }: &Side,
    ) -> Self {
        let expression = reading.expression();
        let decimal = args.places.map(|places| value.rounded(places));
        Self {
            expression: expression.unreverse().to_string(),
            fraction: value.to_string(),
            mixed: value.mixed(Notation::Compact).to_string(),
            repeating: repeating.as_ref().map(ToString::to_string),
            decimal: decimal.as_ref().map(|decimal| decimal.digits().to_owned()),
            rounded: decimal.map(|decimal| !decimal.is_exact()),
            rpn: args.rpn.then(|| expression.display(Style::Rpn).to_string()),
            latex: args.latex.then(|| {
                format!(
                    "{} = {}",
                    expression.display(Style::Latex),
                    value.fraction(Notation::Latex)
                )
            }),
        }
    }
}
