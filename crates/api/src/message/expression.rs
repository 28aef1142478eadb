//! Why a number or an expression cannot be read, and how one was read.

use make24_expr::ExprErrorKind as Kind;
use make24_expr::{Exact, ExprError, Note, NoteKind, ParseRationalErrorKind, Parser};

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.ambiguous_division",
    "error.ambiguous_divisor",
    "error.ambiguous_factorial",
    "error.ambiguous_power",
    "error.ambiguous_root",
    "error.division_by_zero",
    "error.ellipsis",
    "error.empty",
    "error.improper_fraction",
    "error.incomplete_frac",
    "error.incomplete_mixed",
    "error.incomplete_period",
    "error.irrational_exponent",
    "error.irrational_sum",
    "error.mismatched_bracket",
    "error.missing_digits",
    "error.missing_operand",
    "error.missing_operator",
    "error.no_factorial",
    "error.not_real",
    "error.period_length",
    "error.root_too_deep",
    "error.too_deep",
    "error.too_large",
    "error.too_long",
    "error.unclosed_bracket",
    "error.unexpected_character",
    "error.unexpected_relation",
    "error.unknown_word",
    "error.unopened_bracket",
    "error.unsupported_operation",
    "error.zero_denominator",
    "note.mixed_number",
    "note.not_equal",
    "note.repeating_decimal",
    "note.two_divisions",
    "note.two_factorials",
];

impl Message {
    pub(crate) fn of_expression(error: &ExprError, text: &str) -> Self {
        let message = Self::of_syntax(error.kind()).at(text, Some(error.span()));
        message.with_suggestions(error.suggestions())
    }

    pub(crate) fn of_syntax(kind: &Kind) -> Self {
        let message = Self::listed("error", kind.code(), kind);
        match kind {
            Kind::TooLong | Kind::Number(ParseRationalErrorKind::TooLong) => {
                message.with("limit", &(Parser::MAX_TEXT_LEN / 1024))
            }
            Kind::TooLarge { digits } => message.with("digits", digits),
            Kind::TooDeep => message.with("limit", &Parser::MAX_DEPTH),
            Kind::Number(ParseRationalErrorKind::Unexpected(found))
            | Kind::UnexpectedCharacter(found)
            | Kind::UnclosedBracket(found)
            | Kind::UnopenedBracket(found) => message.with("found", found),
            Kind::UnknownWord(word) => message.with("found", word),
            Kind::MismatchedBracket { open, close } => {
                message.with("open", open).with("close", close)
            }
            Kind::Unsupported(operation) => message.with("operation", &operation.code()),
            _ => message,
        }
    }

    /// The note on `2/3 ÷ 4/5`, with the `other` reading, and its `value` if it has one.
    pub(crate) fn of_two_divisions(source: &str, other: &str, value: Option<&Exact>) -> Self {
        let tail = value.map_or(String::new(), |value| format!(", which is {value}"));
        let words = format_args!(
            "`{source}` is read as two divisions; to divide by a fraction, write {other}{tail}"
        );
        let message = (Self::listed("note", "two_divisions", &words).with("source", &source))
            .with("other", &other);
        match value {
            Some(value) => message.with("value", value),
            None => message,
        }
    }

    pub(crate) fn of_note(note: &Note, text: &str) -> Self {
        let source = &text[note.span()];
        let message = Self::listed("note", note.code(), &format_args!("`{source}` {note}"));
        match note.kind() {
            NoteKind::RepeatingDecimal(value) | NoteKind::MixedNumber(value) => {
                message.with("value", value)
            }
            _ => message,
        }
        .with("source", &source)
    }
}
