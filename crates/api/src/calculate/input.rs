//! Reads what is to be worked out.

use make24_expr::{ExprError, ExprErrorKind, Parser, Rational, Reading, Relation};

use super::CalculateRequest;
use crate::Message;

const LAST_RESULT: &str = "ans";

/// One expression, or several with the relations that are claimed between them.
pub(super) struct Input {
    pub(super) sides: Vec<Reading>,
    pub(super) values: Vec<Rational>,
    pub(super) relations: Vec<Relation>,
    pub(super) was_rpn: bool,
}

impl Input {
    pub(super) fn read(text: &str, request: &CalculateRequest) -> Result<Self, Message> {
        let is_last = |name: &str| name.eq_ignore_ascii_case(LAST_RESULT);
        let names = |name: &str| request.ans.clone().filter(|_| is_last(name));
        let parser = Parser::new().with_names(&names);
        Self::parse(&parser, text, request.rpn && is_rpn(&parser, text)).map_err(
            |error| match error.kind() {
                ExprErrorKind::UnknownWord(word) if is_last(word) => {
                    let words =
                        format_args!("`{LAST_RESULT}` has no value before the first result");
                    let message = Message::listed("error", error.code(), &words).with_found(word);
                    message.at(text, Some(error.span()))
                }
                _ => Message::of_expression(&error, text),
            },
        )
    }

    fn parse(parser: &Parser<'_>, text: &str, was_rpn: bool) -> Result<Self, ExprError> {
        let (relations, sides) = if was_rpn {
            (Vec::new(), vec![parser.rpn(text)?])
        } else {
            let statement = parser.statement(text)?;
            let relations = statement.relations().iter().map(|(relation, _)| *relation);
            (relations.collect(), statement.into_sides().collect())
        };
        Ok(Self {
            values: sides.iter().map(Reading::eval).collect::<Result<_, _>>()?,
            sides,
            relations,
            was_rpn,
        })
    }
}

/// Where RPN is allowed, only what is plainly an ordinary expression is read as one. RPN with an
/// operator forgotten, such as `3 -4` or `1 1/2`, must get its error and not a value.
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
