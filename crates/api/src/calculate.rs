//! The exact calculator.

mod reply;
mod school;
mod working;

use std::slice;

use make24_expr::{Calculation, Exact, ExprErrorKind, Note, NoteKind, Side};
use serde::{Deserialize, Deserializer};

pub use self::reply::{CalculateReply, Calculated, CalculationDetail, Comparison, Forms, Value};
use self::school::SchoolReading;
pub use self::working::{Piece, WorkingLine};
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
    /// Give each operation and its result.
    pub steps: bool,
    /// Give the working as it is taught at school, with a reason on each line.
    pub working: bool,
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
    with_working(working: bool),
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
        let school = (!was_rpn).then(|| SchoolReading::of(text, last)).flatten();
        let at_school = school.as_ref().map(SchoolReading::text);
        let at_school =
            at_school.and_then(|text| Some((Calculation::new(&text, last).ok()?, text)));
        let calculation = read.map_err(|error| match error.kind() {
            ExprErrorKind::UnknownWord(word)
                if word.eq_ignore_ascii_case(Calculation::LAST_RESULT) =>
            {
                let words = format_args!("`{word}` has no value before the first result");
                let message = Message::listed("error", error.code(), &words).with("found", word);
                message.with("last", &"none").at(text, Some(error.span()))
            }
            _ => match &at_school {
                Some((_, meant)) => {
                    Message::of_expression(&error, text).with_suggestions(slice::from_ref(meant))
                }
                None => Message::of_expression(&error, text),
            },
        });
        let calculation = calculation.map_err(|it| self.worded(it))?;
        let other_reading = |side: usize| {
            let (place, other) = school.as_ref()?.side(side)?;
            let value = at_school.as_ref().map(|(it, _)| it.sides()[side].value());
            let note = Message::of_two_divisions(&text[place.clone()], &other, value);
            Some((place.start, note))
        };
        let remarks = notes(calculation.sides(), text, &other_reading);
        let infix = (!was_rpn).then_some(text);
        let mut reply = self.calculated(&calculation, infix, remarks, request)?;
        reply.school_reading = at_school.and_then(|(calculation, text)| {
            let remarks = notes(calculation.sides(), &text, &|_| None);
            let reply = self.calculated(&calculation, Some(&text), remarks, request);
            reply.ok().map(Box::new)
        });
        Ok(reply)
    }

    /// The reply for one reading. `infix` is its text, unless that was RPN.
    fn calculated(
        &self,
        calculation: &Calculation,
        infix: Option<&str>,
        notes: Vec<Message>,
        request: &CalculateRequest,
    ) -> Result<CalculateReply, Message> {
        let (steps, omitted) = request.steps.then(|| calculation.steps()).unzip();
        let notes = Vec::from_iter(notes.into_iter().map(|note| self.worded(note)));
        let working = || self.school_working(calculation, infix, request);
        let result = match calculation.sides() {
            [side] => Calculated::Value(Box::new(self.value(side, infix.is_none(), request)?)),
            _ => Calculated::Comparison(Comparison::new(calculation)),
        };
        Ok(CalculateReply {
            result,
            steps_omitted: omitted.filter(|&count| count > 0),
            working: request.working.then(|| working().unwrap_or_default()),
            school_reading: None,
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

/// How the parts that could be taken another way were read. `other_reading` gives a side's note on
/// dividing by a fraction, which is about the whole side, and where it starts.
fn notes(
    sides: &[Side],
    text: &str,
    other_reading: &dyn Fn(usize) -> Option<(usize, Message)>,
) -> Vec<Message> {
    const MOST_NOTES: usize = 5;
    let mut notes = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let (start, other) = other_reading(index).unzip();
        let place = (side.notes()).partition_point(|note| Some(note.span().start) < start);
        let (before, after) = side.notes().split_at(place);
        let worded = |note: &Note| match note.kind() {
            NoteKind::PlusSign | NoteKind::TwoDivisions => None,
            _ => Some(Message::of_note(note, text)),
        };
        let before = before.iter().filter_map(worded);
        for message in before.chain(other).chain(after.iter().filter_map(worded)) {
            if notes.len() == MOST_NOTES {
                return notes;
            }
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
