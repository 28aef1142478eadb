//! The exact calculator.

mod input;
mod reply;

use make24_expr::{NoteKind, Rational, Step};
use serde::Deserialize;

use self::input::Input;
pub use self::reply::*;
use crate::{Engine, Message, StepParts};

/// What to give beside the exact value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct CalculateRequest {
    /// The value of `ans`.
    pub ans: Option<Rational>,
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

impl Engine {
    /// Works out an expression, or a comparison such as `3/7 < 0.43`.
    ///
    /// ```
    /// use make24_api::{CalculateRequest, Calculated, Engine};
    ///
    /// let reply = Engine::new().calculate("1/3 + 0.8", &CalculateRequest::default())?;
    /// let Calculated::Value(value) = reply.result else { panic!("it is no comparison") };
    /// assert_eq!(value.repeating.as_deref(), Some("1.13#1"));
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text cannot be read, or divides by zero.
    pub fn calculate(
        &self,
        text: &str,
        request: &CalculateRequest,
    ) -> Result<CalculateReply, Message> {
        let input = Input::read(text, request)?;
        let (steps, omitted) = request.steps.then(|| steps(&input)).unzip();
        let notes = notes(&input, text);
        let result = match &input.values[..] {
            [value] => Calculated::Value(Box::new(self.value(&input, value, request))),
            _ => Calculated::Comparison(Comparison::new(&input)),
        };
        Ok(CalculateReply {
            result,
            steps_omitted: omitted.filter(|&count| count > 0),
            notes: notes.iter().map(Message::to_string).collect(),
            detail: self.detail(|| CalculationDetail {
                steps: steps.iter().flatten().map(StepParts::from).collect(),
                notes,
            }),
            steps,
        })
    }
}

/// The steps of every side, and the number of further ones that are too long to show.
fn steps(input: &Input) -> (Vec<Step>, usize) {
    // The working of a long product grows with the square of its length.
    const MOST_BITS: u64 = 4_000_000;
    let sides = input.sides.iter().map(|side| side.expression().steps());
    let mut steps: Vec<Step> = sides.flatten().flatten().collect();
    let mut bits = 0;
    let fits = |step: &&Step| {
        bits += step.result().numer().bits() + step.result().denom().bits();
        bits <= MOST_BITS
    };
    let shown = steps.iter().take_while(fits).count();
    let omitted = steps.drain(shown..).count();
    (steps, omitted)
}

/// How the parts that could be taken another way were read.
fn notes(input: &Input, text: &str) -> Vec<Message> {
    const MOST_NOTES: usize = 5;
    let all = input.sides.iter().flat_map(make24_expr::Reading::notes);
    let mut notes = Vec::new();
    for note in all.filter(|note| *note.kind() != NoteKind::PlusSign) {
        let note = Message::of_note(note, text);
        if !notes.contains(&note) && notes.len() < MOST_NOTES {
            notes.push(note);
        }
    }
    notes
}
