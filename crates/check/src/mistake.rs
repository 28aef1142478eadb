//! What can be wrong with an answer.

mod kind;
mod message;

use std::error::Error;
use std::ops::Range;

use make24_expr::{ExprError, ExprErrorKind, Formula};

pub use self::kind::{Class, MistakeKind};

/// What is wrong with an answer. `Display` is the English message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(Box<Details>);

/// Boxed, so that a verdict stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: MistakeKind,
    span: Option<Range<usize>>,
    suggestions: Vec<String>,
    /// The step of some working whose result is false.
    step: Option<Formula>,
    /// What to say in place of the usual English.
    message: Option<String>,
}

impl Mistake {
    /// What is wrong, as data.
    pub fn kind(&self) -> &MistakeKind {
        &self.0.kind
    }

    /// Which of the three checks failed.
    pub fn class(&self) -> Class {
        self.kind().class_and_code().0
    }

    /// A name in `snake_case` that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.kind().class_and_code().1
    }

    /// The place in the answer, in bytes, unless the mistake is in the whole of it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The whole answer, rewritten without this mistake: once for each thing that it may have meant.
    pub fn suggestions(&self) -> &[String] {
        &self.0.suggestions
    }

    #[cold]
    pub(crate) fn new(kind: MistakeKind) -> Self {
        Self(Box::new(Details {
            kind,
            span: None,
            suggestions: Vec::new(),
            step: None,
            message: None,
        }))
    }

    pub(crate) fn at(kind: MistakeKind, span: Range<usize>) -> Self {
        let mut mistake = Self::new(kind);
        mistake.0.span = Some(span);
        mistake
    }

    pub(crate) fn with_suggestion(mut self, suggestion: String) -> Self {
        self.0.suggestions.push(suggestion);
        self
    }

    pub(crate) fn reword(&mut self, message: String) {
        self.0.message = Some(message);
    }

    /// Names the step that is false, and marks it.
    pub(crate) fn in_step(mut self, step: Option<Formula>, span: Range<usize>) -> Self {
        (self.0.step, self.0.span) = (step, Some(span));
        self
    }

    /// The mistake in a step that was judged apart from its text, marked as the whole of that step.
    pub(crate) fn marking(mut self, step: Range<usize>) -> Self {
        (self.0.span, self.0.suggestions) = (Some(step), Vec::new());
        self
    }

    /// A mistake in the `part` of `text`, as one in the whole of it.
    pub(crate) fn within(mut self, text: &str, part: &Range<usize>) -> Self {
        let moved = |span: Range<usize>| part.start + span.start..part.start + span.end;
        self.0.span = self.span().map(moved);
        for suggestion in &mut self.0.suggestions {
            *suggestion = [&text[..part.start], suggestion, &text[part.end..]].concat();
        }
        self
    }
}

impl From<ExprError> for Mistake {
    fn from(error: ExprError) -> Self {
        let kind = match error.kind() {
            ExprErrorKind::Empty => return Self::new(MistakeKind::Empty),
            ExprErrorKind::Unsupported(operation) => MistakeKind::UnsupportedOperation(*operation),
            ExprErrorKind::DivisionByZero => MistakeKind::DivisionByZero,
            kind @ (ExprErrorKind::TooLarge { .. }
            | ExprErrorKind::RootTooDeep
            | ExprErrorKind::NotReal
            | ExprErrorKind::NoFactorial
            | ExprErrorKind::IrrationalSum
            | ExprErrorKind::IrrationalExponent) => MistakeKind::NoValue(kind.clone()),
            other => MistakeKind::Syntax(other.clone()),
        };
        error
            .suggestions()
            .iter()
            .cloned()
            .fold(Self::at(kind, error.span()), Self::with_suggestion)
    }
}

impl Error for Mistake {}
