//! Reading text.
//!
//! ```text
//! statement = sum {relation sum}
//! sum       = product {("+" | "-" | "~") product}
//! product   = signed {("*" | "/" | "\") signed | power}   a power only next to a bracket
//! signed    = {"+" | "-"} power
//! power     = (root | atom {"!" | "‼"}) ["^" signed]      just an atom in the plain grammar
//! root      = "√" {"+" | "-"} (root | atom)
//! atom      = number | name | "(" sum ")" | "[" sum "]" | "{" sum "}" | "\frac" part part
//!           | "sqrt" "(" sum ")" | "\sqrt" ["[" sum "]"] "{" sum "}"
//! part      = digit | "{" sum "}"
//! ```
//!
//! [`symbol`] lists the spellings, [`lexer`] turns them into tokens, [`infix`] and [`rpn`] put the
//! tokens in postfix order, and [`suggest`] rewrites a text that they refuse.

mod builder;
mod infix;
mod lexer;
mod rpn;
mod suggest;
mod symbol;

use std::fmt;
use std::str::FromStr;

use make24_rational::Rational;

use crate::extended::{Grammar, Side, Sides};
use crate::{Expr, ExprError, ExprErrorKind as Kind, Reading, Span, Statement};
use builder::Builder;
use infix::Infix;
pub(crate) use symbol::operator;

/// Reads expressions. For a plain one, `text.parse::<Expr>()` is enough.
///
/// ```
/// # use make24_expr::{Parser, Rational};
/// let names = |name: &str| (name == "dozen").then(|| Rational::from(12));
/// let reading = Parser::new().with_names(&names).expression("2(dozen)")?;
/// assert_eq!(reading.eval()?, Rational::from(24));
///
/// let error = Parser::new().expression("1 / (3 - 3)")?.eval().unwrap_err();
/// assert_eq!((error.code(), error.span()), ("division_by_zero", 2..3));
/// # Ok::<(), make24_expr::ExprError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    names: Names<'a>,
}

type Names<'a> = &'a (dyn Fn(&str) -> Option<Rational> + Sync);
type Parsed<T> = Result<T, ExprError>;

impl<'a> Parser<'a> {
    /// The longest text that is read, in bytes. A name for a huge number counts as its digits.
    pub const MAX_TEXT_LEN: usize = Rational::MAX_TEXT_LEN;

    /// The most brackets that may be open at once.
    pub const MAX_DEPTH: usize = 256;

    /// A parser that knows no names.
    pub fn new() -> Self {
        Self { names: &|_| None }
    }

    /// Lets words stand for numbers. A word is made of Latin letters other than `x`, which multiplies.
    #[must_use]
    pub fn with_names(self, names: &'a (dyn Fn(&str) -> Option<Rational> + Sync)) -> Self {
        Self { names }
    }

    /// Reads one expression.
    pub fn expression(&self, text: &str) -> Result<Reading, ExprError> {
        with_limit_and_suggestions(text, |text| {
            let mut infix = Infix::new(text, self.names, Grammar::PLAIN);
            match infix.side()? {
                (span, None) => Ok(Reading::of(infix.output.side(span, None))),
                (_, Some((_, span))) => fail(Kind::UnexpectedRelation, span),
            }
        })
    }

    /// Reads one expression, or several with `=`, `<`, `>`, `≤`, `≥` or `≠` between them.
    pub fn statement(&self, text: &str) -> Result<Statement, ExprError> {
        let sides = self.sides(text, Grammar::PLAIN)?;
        Ok(Statement {
            relations: sides.iter().filter_map(|it| it.relation.clone()).collect(),
            sides: sides.into_iter().map(Reading::of).collect(),
        })
    }

    /// Reads reverse Polish notation: numbers, operators and `neg`, with white space between them.
    pub fn rpn(&self, text: &str) -> Result<Reading, ExprError> {
        self.rpn_side(text, Grammar::PLAIN).map(Reading::of)
    }

    pub(crate) fn sides(&self, text: &str, grammar: Grammar) -> Parsed<Sides> {
        with_limit_and_suggestions(text, |text| {
            let mut infix = Infix::new(text, self.names, grammar);
            let mut sides = Sides::new();
            while sides.last().is_none_or(|side| side.relation.is_some()) {
                let (span, relation) = infix.side()?;
                sides.push(infix.output.side(span, relation));
            }
            Ok(sides)
        })
    }

    pub(crate) fn rpn_side(&self, text: &str, grammar: Grammar) -> Parsed<Side> {
        within_limit(text)?;
        let mut output = Builder::new(text, self.names, grammar);
        rpn::read(text, &mut output).map(|span| output.side(span, None))
    }
}

impl Default for Parser<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Parser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser").finish_non_exhaustive()
    }
}

impl FromStr for Expr {
    type Err = ExprError;

    fn from_str(text: &str) -> Parsed<Self> {
        Parser::new().expression(text).map(Reading::into_expression)
    }
}

#[inline]
fn with_limit_and_suggestions<T>(text: &str, read: impl Fn(&str) -> Parsed<T>) -> Parsed<T> {
    within_limit(text)?;
    read(text).map_err(|error| {
        let error_in = |text: &str| within_limit(text).and_then(|()| read(text)).err();
        let suggestions = suggest::readable(text, &error, &error_in);
        error.with_suggestions(suggestions)
    })
}

fn within_limit(text: &str) -> Parsed<()> {
    if text.len() > Parser::MAX_TEXT_LEN {
        let start = text.floor_char_boundary(Parser::MAX_TEXT_LEN);
        return fail(Kind::TooLong, start..text.len());
    }
    Ok(())
}

fn fail<T>(kind: Kind, span: Span) -> Parsed<T> {
    Err(ExprError::new(kind, span))
}
