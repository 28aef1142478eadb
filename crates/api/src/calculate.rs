//! The exact calculator.

mod reply;

use make24_expr::{Calculation, Exact, ExprErrorKind, NoteKind, Side};
use serde::{Deserialize, Deserializer};

pub use self::reply::{CalculateReply, Calculated, CalculationDetail, Comparison, Forms, Value};
use crate::reading::Numeric;
use crate::solve::school_lines;
use crate::{Engine, Message, StepParts};

/// What to give beside the exact value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct CalculateRequest {
    /// The value of `ans`: the `fraction` of the last reply, or its `exact`.
    #[serde(deserialize_with = "last_result")]
    #[cfg_attr(feature = "typescript", tsify(type = "Numeric"))]
    pub ans: Option<Exact>,
    /// Give the working.
    pub steps: bool,
    /// Give the decimal rounded to this many places.
    pub places: Option<u16>,
    /// Leave out a repeating decimal whose period has more digits than this, up to a million.
    pub max_period: Option<u32>,
    /// Read reverse Polish notation, and write the expression in it.
    pub rpn: bool,
    /// Write the expression and its value in LaTeX.
    pub latex: bool,
}

builders! { CalculateRequest:
    with_ans(ans: impl Into<Exact>) => ans.into(),
    with_steps(steps: bool),
    with_places(places: u16),
    with_max_period(max_period: u32),
    with_rpn(rpn: bool),
    with_latex(latex: bool),
}

impl Engine {
    /// Works out an expression, with any powers, roots and factorials, or a comparison such as
    /// `3/7 < 0.43`.
    ///
    /// ```
    /// use make24_api::{CalculateRequest, Calculated, Engine};
    ///
    /// let reply = Engine::new().calculate("1/3 + 0.8", &CalculateRequest::new().with_places(2))?;
    /// let Calculated::Value(value) = reply.result else { panic!("it is no comparison") };
    /// assert_eq!(value.repeating.as_deref(), Some("1.13#1"));
    /// assert_eq!(value.decimal.as_deref(), Some("1.13"));
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text cannot be read, has no exact value, or is past a limit.
    pub fn calculate(
        &self,
        text: &str,
        request: &CalculateRequest,
    ) -> Result<CalculateReply, Message> {
        let last = request.ans.as_ref();
        let was_rpn = request.rpn && is_rpn(text, last);
        let read = match was_rpn {
            true => Calculation::from_rpn(text, last),
            false => Calculation::new(text, last),
        };
        let calculation = read.map_err(|error| match error.kind() {
            ExprErrorKind::UnknownWord(word)
                if word.eq_ignore_ascii_case(Calculation::LAST_RESULT) =>
            {
                let words = format_args!("`{word}` has no value before the first result");
                let message = Message::listed("error", error.code(), &words).with("found", word);
                message.with("last", &"none").at(text, Some(error.span()))
            }
            _ => Message::of_expression(&error, text),
        });
        let calculation = calculation.map_err(|it| self.worded(it))?;
        let (steps, omitted) = request.steps.then(|| calculation.steps()).unzip();
        let notes = notes(calculation.sides(), text).into_iter();
        let notes = Vec::from_iter(notes.map(|note| self.worded(note)));
        let result = match calculation.sides() {
            [side] => Calculated::Value(Box::new(self.value(side, was_rpn, request)?)),
            _ => Calculated::Comparison(Comparison::new(&calculation)),
        };
        Ok(CalculateReply {
            result,
            steps_omitted: omitted.filter(|&count| count > 0),
            notes: notes.iter().map(Message::to_string).collect(),
            detail: self.detail(|| {
                let steps = steps.as_deref().unwrap_or_default();
                let parts = steps.iter().map(|step| step.as_step().map(StepParts::from));
                let parts: Option<Vec<_>> = parts.collect();
                CalculationDetail {
                    working: parts.is_none().then(|| school_lines(steps)),
                    steps: parts.unwrap_or_default(),
                    notes,
                }
            }),
            steps,
        })
    }
}

/// Where RPN is allowed, only what is plainly an ordinary expression is read as one. RPN with an
/// operator forgotten, such as `3 -4` or `1 1/2`, must get its error and not a value.
fn is_rpn(text: &str, last: Option<&Exact>) -> bool {
    let is_value = |word| Calculation::from_rpn(word, last).is_ok();
    let mut words = text.split_whitespace();
    if words.clone().nth(1).is_none() {
        return false;
    }
    let starts_with_two_values = words.clone().take(2).all(is_value);
    let is_read = |read: Result<Calculation, make24_expr::ExprError>| {
        read.map_or_else(|error| has_no_value(error.kind()), |_| true)
    };
    words.all(is_value)
        || is_read(Calculation::from_rpn(text, last))
        || starts_with_two_values && !is_read(Calculation::new(text, last))
}

/// Whether the error is that of a text which could be read.
fn has_no_value(kind: &ExprErrorKind) -> bool {
    use ExprErrorKind as Kind;
    matches!(
        kind,
        Kind::DivisionByZero
            | Kind::TooLarge { .. }
            | Kind::RootTooDeep
            | Kind::NotReal
            | Kind::NoFactorial
            | Kind::IrrationalSum
            | Kind::IrrationalExponent
    )
}

/// How the parts that could be taken another way were read.
fn notes(sides: &[Side], text: &str) -> Vec<Message> {
    const MOST_NOTES: usize = 5;
    let mut notes = Vec::new();
    for side in sides {
        // The other reading is that of the whole side, so it is given once.
        let mut other_reading = side.other_reading();
        for note in side.notes() {
            let message = match note.kind() {
                _ if notes.len() == MOST_NOTES => return notes,
                NoteKind::PlusSign => continue,
                NoteKind::TwoDivisions => match other_reading.take() {
                    Some((other, value)) => Message::of_two_divisions(note, text, other, value),
                    None => continue,
                },
                _ => Message::of_note(note, text),
            };
            if !notes.contains(&message) {
                notes.push(message);
            }
        }
    }
    notes
}

fn last_result<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Exact>, D::Error> {
    Numeric::read(deserializer, str::parse::<Exact>)
}
