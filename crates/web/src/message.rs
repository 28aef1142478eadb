//! Errors, hints and reasons for the page: the libraries' English, with the code and the arguments
//! from which `site/app/text/zh-messages.js` words the same in Chinese.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

use make24_expr::{
    ExprError, ExprErrorKind, Note, NoteKind, ParseRationalErrorKind, Parser, Step, Style,
};
use make24_game::{DealError, Hint, Mistake, MistakeKind, MoveError, Reason};
use make24_solver::{CardError, Hand, HandError, Undecided};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct Message {
    /// A topic, a dot and the library's stable code.
    code: String,
    text: String,
    args: BTreeMap<&'static str, String>,
    /// In UTF-16 units, as JavaScript counts.
    span: Option<[usize; 2]>,
    suggestions: Vec<String>,
}

impl Message {
    pub(crate) fn error(code: &str, text: &dyn Display) -> Self {
        Self::new("error", code, text)
    }

    pub(crate) fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.args.insert(name, value.to_string());
        self
    }

    /// Marks `bytes` of `input` as the place.
    pub(crate) fn at(mut self, input: &str, bytes: Range<usize>) -> Self {
        let units = |end| input.get(..end).map(|text| text.encode_utf16().count());
        self.span = units(bytes.start).zip(units(bytes.end)).map(Into::into);
        self
    }

    pub(crate) fn expression(error: &ExprError, input: &str) -> Self {
        let mut message = Self::error(error.code(), error).with_syntax(error.kind());
        message.suggestions = error.suggestions().to_vec();
        message.at(input, error.span())
    }

    pub(crate) fn note(note: &Note, input: &str) -> Self {
        let source = &input[note.span()];
        let message = Self::new("note", note.code(), &format_args!("`{source}` {note}"));
        match note.kind() {
            NoteKind::RepeatingDecimal(value) | NoteKind::MixedNumber(value) => {
                message.with("value", value)
            }
            _ => message,
        }
        .with("source", &source)
    }

    /// Why a move was refused. `answer` is what was typed, if anything.
    pub(crate) fn refusal(error: &MoveError, answer: &str) -> Self {
        let message = Self::error(error.code(), error);
        match error {
            MoveError::Mistake(mistake) => message.with_mistake(mistake, answer),
            _ => message,
        }
    }

    fn new(topic: &str, code: &str, text: &dyn Display) -> Self {
        Self {
            code: format!("{topic}.{code}"),
            text: text.to_string(),
            args: BTreeMap::new(),
            span: None,
            suggestions: Vec::new(),
        }
    }

    /// Adds `step`, and as `question` the same without its result.
    fn with_step(self, step: &Step) -> Self {
        let text = step.display(Style::School).to_string();
        let question = text.split(" = ").next().unwrap_or_default();
        self.with("question", &question).with("step", &text)
    }

    fn with_syntax(self, kind: &ExprErrorKind) -> Self {
        use ExprErrorKind as Kind;
        match kind {
            Kind::TooLong | Kind::Number(ParseRationalErrorKind::TooLong) => {
                self.with("limit", &(Parser::MAX_TEXT_LEN / 1024))
            }
            Kind::TooDeep => self.with("limit", &Parser::MAX_DEPTH),
            Kind::Number(ParseRationalErrorKind::Unexpected(found))
            | Kind::UnexpectedCharacter(found)
            | Kind::UnclosedBracket(found)
            | Kind::UnopenedBracket(found) => self.with("found", found),
            Kind::UnknownWord(word) => self.with("found", word),
            Kind::MismatchedBracket { open, close } => self.with("open", open).with("close", close),
            Kind::Unsupported(operation) => self.with("operation", &operation.code()),
            _ => self,
        }
    }

    fn with_mistake(mut self, mistake: &Mistake, answer: &str) -> Self {
        use MistakeKind as Kind;
        self.suggestions = mistake.suggestions().to_vec();
        if let Some(span) = mistake.span() {
            self = self.at(answer, span);
        }
        match mistake.kind() {
            Kind::Syntax(kind) => self.with_syntax(kind),
            Kind::UnsupportedOperation(operation) => self.with("operation", &operation.code()),
            Kind::ForbiddenOperator(op) => self.with("operator", &op.symbol()),
            Kind::NumberNotDealt(value) | Kind::JoinedCards(value) | Kind::SplitFraction(value) => {
                self.with("value", value)
            }
            Kind::CardOverused { card, dealt } => self.with("value", card).with("count", dealt),
            Kind::CardUnused(cards) => self.with("cards", &lines(cards)),
            Kind::FractionStep(step) | Kind::NegativeStep(step) => self.with_step(step),
            Kind::WrongValue { value, target } => self.with("value", value).with("target", target),
            Kind::FalseEquation { value, claimed } => {
                self.with("value", value).with("claimed", claimed)
            }
            _ => self,
        }
    }
}

impl From<&Hint> for Message {
    fn from(hint: &Hint) -> Self {
        let message = Self::new("hint", hint.code(), hint);
        match hint {
            Hint::Solvable { needs_fraction } => message.with("fraction", needs_fraction),
            Hint::LastStep(step) | Hint::FirstStep(step) => message.with_step(step),
            Hint::Solution { steps, expression } => message
                .with(
                    "steps",
                    &lines(steps.iter().map(|step| step.display(Style::School))),
                )
                .with("expression", &expression.display(Style::School)),
            Hint::DeadEnd { take_back, undos } => message.with_step(take_back).with("count", undos),
            _ => message,
        }
    }
}

impl From<&Reason> for Message {
    fn from(reason: &Reason) -> Self {
        let message = Self::new("reason", reason.code(), reason);
        match reason {
            Reason::Solutions(count) | Reason::ManyCards(count) => message.with("count", count),
            Reason::FactorPair(step) => message.with_step(step),
            Reason::LargeNumber(value) => message.with("value", value),
            _ => message,
        }
    }
}

impl From<HandError> for Message {
    fn from(error: HandError) -> Self {
        let message = Self::error(error.code(), &error).with("limit", &Hand::MAX_CARDS);
        match &error {
            HandError::Card(card) => message.with("found", &excerpt(card.text())),
            _ => message,
        }
    }
}

impl From<CardError> for Message {
    fn from(error: CardError) -> Self {
        HandError::from(error).into()
    }
}

impl From<Undecided> for Message {
    fn from(error: Undecided) -> Self {
        Self::error(error.code(), &error)
    }
}

impl From<DealError> for Message {
    fn from(error: DealError) -> Self {
        Self::error(error.code(), &error)
    }
}

/// As much of a stranger's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A list as one argument, an item to a line, for the translation to punctuate.
fn lines(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join("\n")
}
