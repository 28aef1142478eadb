//! Reading text.
//!
//! ```text
//! statement = sum {relation sum}
//! sum       = product {("+" | "-" | "~") product}
//! product   = signed {("*" | "/" | "\") signed | atom}    an atom only next to a bracket
//! signed    = {"+" | "-"} atom
//! atom      = number | name | "(" sum ")" | "[" sum "]" | "{" sum "}" | "\frac" part part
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
use smallvec::SmallVec;

use crate::{Expr, ExprError, ExprErrorKind as Kind, Reading, Span, Statement};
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
        with_limit_and_suggestions(text, || match Infix::new(text, self.names).side()? {
            (reading, None) => Ok(reading),
            (_, Some((_, span))) => fail(Kind::UnexpectedRelation, span),
        })
    }

    /// Reads one expression, or several with `=`, `<`, `>`, `≤`, `≥` or `≠` between them.
    pub fn statement(&self, text: &str) -> Result<Statement, ExprError> {
        with_limit_and_suggestions(text, || {
            let mut infix = Infix::new(text, self.names);
            let mut statement = Statement {
                sides: SmallVec::new(),
                relations: SmallVec::new(),
            };
            loop {
                let (side, relation) = infix.side()?;
                statement.sides.push(side);
                match relation {
                    Some(relation) => statement.relations.push(relation),
                    None => return Ok(statement),
                }
            }
        })
    }

    /// Reads reverse Polish notation: numbers, operators and `neg`, with white space between them.
    pub fn rpn(&self, text: &str) -> Result<Reading, ExprError> {
        within_limit(text)?;
        rpn::read(text, self.names)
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
fn with_limit_and_suggestions<T>(text: &str, read: impl FnOnce() -> Parsed<T>) -> Parsed<T> {
    within_limit(text)?;
    read().map_err(|error| {
        let suggestions = suggest::rewrites(text, &error);
        error.with_suggestions(suggestions)
    })
}

fn within_limit(text: &str) -> Parsed<()> {
    if text.len() > Parser::MAX_TEXT_LEN {
        return fail(
            Kind::TooLong,
            text.floor_char_boundary(Parser::MAX_TEXT_LEN)..text.len(),
        );
    }
    Ok(())
}

fn fail<T>(kind: Kind, span: Span) -> Parsed<T> {
    Err(ExprError::new(kind, span))
}
