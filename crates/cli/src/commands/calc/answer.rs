//! Works out one input, and remembers the result for the next.

use std::fmt;

use make24_expr::{ExprError, ExprErrorKind, Parser, Reading, Relation, Step};
use make24_rational::{Rational, Repeating};

use super::{Args, Form};
use crate::output::grouped;

const LAST_RESULT: &str = "ans";

pub(super) struct Calculator<'a> {
    pub(super) args: &'a Args,
    last: Option<Rational>,
}

/// One value, or several with the relations that were claimed between them.
pub(super) struct Answer {
    pub(super) sides: Vec<Side>,
    pub(super) relations: Vec<Relation>,
    pub(super) was_rpn: bool,
}

pub(super) struct Side {
    pub(super) reading: Reading,
    pub(super) value: Rational,
    /// `None` past the period limit, and in a comparison, which does not show it.
    pub(super) repeating: Option<Repeating>,
}

pub(super) enum Failure {
    Input(ExprError),
    NoLastResult(ExprError),
    /// The only form that was asked for is past this limit.
    PeriodTooLong(u32),
}

impl<'a> Calculator<'a> {
    pub(super) fn new(args: &'a Args) -> Self {
        Self { args, last: None }
    }

    pub(super) fn answer(&mut self, text: &str) -> Result<Answer, Failure> {
        let mut answer = self.read(text)?;
        if let [side] = answer.sides.as_mut_slice() {
            self.last = Some(side.value.clone());
            side.repeating = side.value.repeating_within(self.args.max_period as usize);
            if side.repeating.is_none() && self.args.form == Some(Form::Repeating) {
                return Err(Failure::PeriodTooLong(self.args.max_period));
            }
        }
        Ok(answer)
    }

    fn read(&self, text: &str) -> Result<Answer, ExprError> {
        let names = |name: &str| {
            self.last
                .clone()
                .filter(|_| name.eq_ignore_ascii_case(LAST_RESULT))
        };
        let parser = Parser::new().with_names(&names);
        let was_rpn = self.args.rpn && is_rpn(&parser, text);
        let (readings, relations) = if was_rpn {
            (vec![parser.rpn(text)?], Vec::new())
        } else {
            let statement = parser.statement(text)?;
            let relations = statement
                .relations()
                .iter()
                .map(|(relation, _)| *relation)
                .collect();
            (statement.into_sides().collect(), relations)
        };
        let side = |reading: Reading| {
            Ok(Side {
                value: reading.eval()?,
                reading,
                repeating: None,
            })
        };
        let sides = readings
            .into_iter()
            .map(side)
            .collect::<Result<_, ExprError>>()?;
        Ok(Answer {
            sides,
            relations,
            was_rpn,
        })
    }
}

/// With `--rpn`, only what is plainly an ordinary expression is read as one. RPN with an operator
/// forgotten, such as `3 -4` or `1 1/2`, must get its error and not a value.
fn is_rpn(parser: &Parser<'_>, text: &str) -> bool {
    let is_value = |word| parser.rpn(word).is_ok();
    let mut words = text.split_whitespace();
    if words.clone().nth(1).is_none() {
        return false;
    }
    let starts_with_two_values = words.clone().take(2).all(is_value);
    words.all(is_value)
        || parser.rpn(text).is_ok()
        || starts_with_two_values && parser.statement(text).is_err()
}

impl Answer {
    /// Whether every claim is true, as it is when there is none.
    pub(super) fn holds(&self) -> bool {
        let mut claims = self.relations.iter().zip(self.sides.windows(2));
        claims.all(|(relation, pair)| relation.holds(&pair[0].value, &pair[1].value))
    }

    /// The steps of every side, and the number of further ones that are too long to show.
    pub(super) fn steps(&self) -> (Vec<Step>, usize) {
        // The working of a long product grows with the square of its length.
        const MOST_BITS: u64 = 4_000_000;
        let steps_of = |side: &Side| {
            side.reading
                .expression()
                .steps()
                .expect("the side has a value")
        };
        let mut steps: Vec<Step> = self.sides.iter().flat_map(steps_of).collect();
        let mut bits = 0;
        let fits = |step: &&Step| {
            bits += step.result().numer().bits() + step.result().denom().bits();
            bits <= MOST_BITS
        };
        let shown = steps.iter().take_while(fits).count();
        let omitted = steps.drain(shown..).count();
        (steps, omitted)
    }
}

impl Failure {
    pub(super) fn in_text(&self) -> Option<&ExprError> {
        match self {
            Self::Input(error) | Self::NoLastResult(error) => Some(error),
            Self::PeriodTooLong(_) => None,
        }
    }

    pub(super) fn code(&self) -> &'static str {
        self.in_text().map_or("period_too_long", ExprError::code)
    }
}

impl From<ExprError> for Failure {
    fn from(error: ExprError) -> Self {
        match error.kind() {
            ExprErrorKind::UnknownWord(word) if word.eq_ignore_ascii_case(LAST_RESULT) => {
                Self::NoLastResult(error)
            }
            _ => Self::Input(error),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::NoLastResult(_) => {
                write!(f, "`{LAST_RESULT}` has no value before the first result")
            }
            Self::PeriodTooLong(limit) => write!(
                f,
                "the period is longer than {} digits, the limit that --max-period sets",
                grouped(*limit)
            ),
        }
    }
}
