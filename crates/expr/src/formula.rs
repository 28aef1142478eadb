//! Expressions with powers, roots and factorials.

mod step;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub use self::step::FormulaStep;
use crate::extended::{self, Grammar, Item, Quota};
use crate::{Exact, Expr, ExprError, ExprErrorKind, Parser, Style, Term};

/// An expression that may hold powers, roots and factorials.
///
/// It is read from any notation that an [`Expr`] is. `Display` writes ASCII, with `^`, `sqrt(…)`
/// and `!`. It writes a double factorial as `!!`, as serde and an answer under that house rule
/// read it. Like the calculator, `FromStr` takes `!!` for two factorials, and needs `‼`.
///
/// ```
/// use make24_expr::{Formula, Style};
///
/// let formula: Formula = "√(2³ + 1) × 4!".parse()?;
/// assert_eq!(formula.to_string(), "sqrt(2^3 + 1) * 4!");
/// assert_eq!(formula.display(Style::Latex).to_string(), r"\sqrt{2^{3} + 1} \times 4!");
/// assert_eq!(formula.eval()?.to_string(), "72");
/// # Ok::<(), make24_expr::ExprError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Formula(Tree);

/// Whatever fits an [`Expr`] is held as one, so each formula has one representation.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Tree {
    Plain(Expr),
    Extended(Vec<Item>),
}

impl Formula {
    /// The exact value.
    ///
    /// # Errors
    ///
    /// If there is none, or it is past [`Exact::MAX_DIGITS`]. A formula has no text, so the error's
    /// span is empty; a [`Calculation`](crate::Calculation) gives the place.
    pub fn eval(&self) -> Result<Exact, ExprError> {
        extended::evaluate(&self.items(), &[], &mut Quota::full(), |_, _, _| Ok(()))
    }

    /// The steps that work out the value, in order.
    ///
    /// # Errors
    ///
    /// As for [`Formula::eval`].
    pub fn steps(&self) -> Result<Vec<FormulaStep>, ExprError> {
        if let Some(Ok(steps)) = self.as_expr().map(Expr::steps) {
            return Ok(steps.into_iter().map(FormulaStep::from).collect());
        }
        let mut steps = Vec::new();
        self.each_step(&mut |step| steps.push(step))?;
        Ok(steps)
    }

    /// The same as an expression, if it has only the four operators and no decimal made of cards.
    pub fn as_expr(&self) -> Option<&Expr> {
        match &self.0 {
            Tree::Plain(expr) => Some(expr),
            Tree::Extended(_) => None,
        }
    }

    /// A copy of [that expression](Self::as_expr).
    pub fn to_expr(&self) -> Option<Expr> {
        self.as_expr().cloned()
    }

    /// Writes the formula in a style. A reversed operator is turned round, except in RPN.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        let is_reversed = |term: &Term| matches!(term, Term::Op(op) if op.is_reversed());
        fmt::from_fn(move |f| match self.as_expr() {
            Some(expr) if !expr.terms.iter().any(is_reversed) => expr.write(f, style),
            _ => extended::write(f, style, &self.items()),
        })
    }

    /// In postfix order, and always complete.
    pub(crate) fn items(&self) -> Cow<'_, [Item]> {
        match &self.0 {
            Tree::Plain(expr) => expr.terms.iter().cloned().map(Item::from).collect(),
            Tree::Extended(items) => items.into(),
        }
    }

    pub(crate) fn each_step(&self, sink: &mut dyn FnMut(FormulaStep)) -> Result<Exact, ExprError> {
        let items = self.items();
        // A minus sign on a number, or on such a sign, is part of that number.
        let mut sign_on_number = None;
        let observe = |index: usize, operands: &[Exact], result: &Exact| {
            let is_on_number = items[index - 1].arity() == 0 || sign_on_number == Some(index - 1);
            if items[index] == Item::Neg && is_on_number {
                sign_on_number = Some(index);
            } else if let step = extended::step(operands, &items[index..=index], result)
                && !step.says_nothing()
            {
                sink(step);
            }
            Ok(())
        };
        extended::evaluate(&items, &[], &mut Quota::full(), observe)
    }

    pub(crate) fn read(text: &str, grammar: Grammar) -> Result<Self, ExprError> {
        let side = grammar.read(&Parser::new(), text)?.remove(0);
        match side.relation {
            None => Ok(Self::of(side.items)),
            Some((_, span)) => Err(ExprError::new(ExprErrorKind::UnexpectedRelation, span)),
        }
    }

    #[inline]
    pub(crate) fn of(items: Vec<Item>) -> Self {
        match items.iter().all(Item::is_term) {
            true => Self(Tree::Plain(Expr::of(items))),
            false => Self(Tree::Extended(items)),
        }
    }
}

impl From<Expr> for Formula {
    fn from(expr: Expr) -> Self {
        Self(Tree::Plain(expr))
    }
}

impl From<&Expr> for Formula {
    fn from(expr: &Expr) -> Self {
        expr.clone().into()
    }
}

impl FromStr for Formula {
    type Err = ExprError;

    fn from_str(text: &str) -> Result<Self, ExprError> {
        Self::read(text, Grammar::CALCULATOR)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Ascii).fmt(f)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Formula({self})")
    }
}
