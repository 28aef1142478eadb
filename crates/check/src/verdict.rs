//! The judgement on one answer.

use std::fmt;

use make24_expr::{Exact, Expr, Formula};
use make24_rational::Rational;

use crate::Mistake;

/// What [`check`](crate::check) found. It displays as one line, such as `correct: 3 * 8 = 24`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(crate) formula: Option<Formula>,
    pub(crate) value: Option<Exact>,
    pub(crate) mistake: Option<Mistake>,
}

impl Verdict {
    /// Whether the answer solves the puzzle.
    pub fn is_correct(&self) -> bool {
        self.mistake.is_none()
    }

    /// The first thing that is wrong, if anything is.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// The answer as it was read, without any `= 24`; `None` if it could not be read.
    pub fn formula(&self) -> Option<&Formula> {
        self.formula.as_ref()
    }

    /// The same, if it has only the four operators.
    pub fn expression(&self) -> Option<&Expr> {
        self.formula()?.as_expr()
    }

    /// The value of the [formula](Self::formula), if it has one.
    pub fn exact(&self) -> Option<&Exact> {
        self.value.as_ref()
    }

    /// The same, unless it is a root.
    pub fn value(&self) -> Option<&Rational> {
        self.exact()?.as_rational()
    }

    /// Replaces the mistake's message, to add what only a front end knows, such as a flag.
    #[doc(hidden)]
    pub fn reword(&mut self, message: String) {
        if let Some(mistake) = &mut self.mistake {
            mistake.reword(message);
        }
    }

    /// The verdict on an answer that has no formula.
    pub(crate) fn unread(mistake: impl Into<Option<Mistake>>) -> Self {
        Self {
            formula: None,
            value: None,
            mistake: mistake.into(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.mistake, &self.formula, &self.value) {
            (Some(mistake), ..) => write!(f, "wrong: {mistake}"),
            (None, Some(expression), Some(value)) => write!(f, "correct: {expression} = {value}"),
            (None, ..) => f.write_str("correct"),
        }
    }
}

/// Writes `correct`, and whichever there are of `class`, `reason`, `message`, `value`, `expression`,
/// `span` and `suggestions`. The expression has no reversed operator, even that of a wrong answer.
#[cfg(feature = "serde")]
impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("correct", &self.is_correct())?;
        if let Some(mistake) = &self.mistake {
            object.serialize_entry("class", mistake.class().code())?;
            object.serialize_entry("reason", mistake.code())?;
            object.serialize_entry("message", &format_args!("{mistake}"))?;
        }
        if let Some(value) = &self.value {
            object.serialize_entry("value", value)?;
        }
        if let Some(formula) = &self.formula {
            object.serialize_entry("expression", formula)?;
        }
        if let Some(span) = self.mistake().and_then(Mistake::span) {
            object.serialize_entry("span", &[span.start, span.end])?;
        }
        if let Some(suggestions @ [_, ..]) = self.mistake().map(Mistake::suggestions) {
            object.serialize_entry("suggestions", suggestions)?;
        }
        object.end()
    }
}
