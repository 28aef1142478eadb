//! Expressions with powers, roots and factorials.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use make24_expr::extended::{self, Higher, Item};
use make24_expr::{Expr, ExprError, ExprErrorKind, Parser, Style, Term};

use crate::exact::Quota;
use crate::{Exact, Step};

/// An expression that may hold powers, roots and factorials.
///
/// It is read from any notation that an [`Expr`] is. `Display` writes ASCII, with `^`, `sqrt(…)`
/// and `!`.
///
/// ```
/// use make24_extras::{Formula, Style};
///
/// let formula: Formula = "√(2³ + 1) × 4!".parse()?;
/// assert_eq!(formula.to_string(), "sqrt(2^3 + 1) * 4!");
/// assert_eq!(formula.display(Style::Latex).to_string(), r"\sqrt{2^{3} + 1} \times 4!");
/// assert_eq!(formula.eval()?.to_string(), "72");
/// # Ok::<(), make24_extras::ExprError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Formula {
    /// In postfix order, and always complete.
    pub(crate) items: Vec<Item>,
}

impl Formula {
    /// The exact value.
    ///
    /// # Errors
    ///
    /// If there is none, or it is past [`Exact::MAX_DIGITS`]. A formula has no text, so the error's
    /// span is empty; a [`Calculation`](crate::Calculation) gives the place.
    pub fn eval(&self) -> Result<Exact, ExprError> {
        evaluate(&self.items, &[], &mut Quota::full(), &mut |_, _, _| {})
    }

    /// The steps that work out the value, in order.
    ///
    /// # Errors
    ///
    /// As for [`Formula::eval`].
    pub fn steps(&self) -> Result<Vec<Step>, ExprError> {
        let mut steps = Vec::new();
        self.each_step(&mut |step| steps.push(step))?;
        Ok(steps)
    }

    /// The same as an expression, if it has only the four operators and no decimal made of cards.
    pub fn to_expr(&self) -> Option<Expr> {
        let terms = self.items.iter().map(|item| match item {
            Item::Number(number) => Some(Term::Number(number.clone())),
            Item::Op(op) => Some(Term::Op(*op)),
            Item::Neg => Some(Term::Neg),
            Item::Spelled(..) | Item::Higher(_) => None,
        });
        Expr::from_postfix(terms.collect::<Option<_>>()?).ok()
    }

    /// Writes the formula in a style. A reversed operator is turned round, except in RPN.
    pub fn display(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| extended::write(f, style, &self.items))
    }

    pub(crate) fn each_step(&self, sink: &mut dyn FnMut(Step)) -> Result<Exact, ExprError> {
        let items = &self.items;
        // A minus sign on a number, or on such a sign, is part of that number.
        let mut sign_on_number = None;
        evaluate(
            items,
            &[],
            &mut Quota::full(),
            &mut |index, operands, result| {
                let is_on_number =
                    items[index - 1].arity() == 0 || sign_on_number == Some(index - 1);
                if items[index] == Item::Neg && is_on_number {
                    sign_on_number = Some(index);
                    return;
                }
                let step = Step::new(&items[index], operands, result);
                if !step.says_nothing() {
                    sink(step);
                }
            },
        )
    }
}

/// Is told of each operation: the index of its item, its operands and its result.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(usize, &[Exact], &Exact);

/// The value of a complete formula, or an error at the place that `spans` gives its item.
pub(crate) fn evaluate(
    items: &[Item],
    spans: &[Range<usize>],
    quota: &mut Quota,
    observe: Observer<'_>,
) -> Result<Exact, ExprError> {
    let mut values: Vec<Exact> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let first = values.len() - item.arity();
        let operands = &values[first..];
        let result = work_out(item, operands, quota)
            .map_err(|kind| extended::error(kind, spans.get(index).cloned().unwrap_or_default()))?;
        if !operands.is_empty() {
            observe(index, operands, &result);
        }
        values.truncate(first);
        values.push(result);
    }
    Ok(values.swap_remove(0))
}

fn work_out(item: &Item, operands: &[Exact], quota: &mut Quota) -> Result<Exact, ExprErrorKind> {
    match item {
        Item::Number(number) | Item::Spelled(number, _) => Ok(number.clone().into()),
        Item::Op(op) => operands[0].apply(*op, &operands[1], quota),
        Item::Neg => Ok(operands[0].negated()),
        Item::Higher(Higher::Power) => operands[0].pow(&operands[1], quota),
        Item::Higher(Higher::Sqrt) => operands[0].sqrt(quota),
        Item::Higher(Higher::Root) => operands[1].root(&operands[0], quota),
        Item::Higher(Higher::Factorial) => operands[0].factorial(quota),
    }
}

impl From<&Expr> for Formula {
    fn from(expr: &Expr) -> Self {
        let items = expr.terms().iter().cloned().map(Item::from).collect();
        Self { items }
    }
}

impl FromStr for Formula {
    type Err = ExprError;

    fn from_str(text: &str) -> Result<Self, ExprError> {
        let side = extended::statement(&Parser::new(), text)?.swap_remove(0);
        match side.relation {
            None => Ok(Self { items: side.items }),
            Some((_, span)) => Err(extended::error(ExprErrorKind::UnexpectedRelation, span)),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        extended::write(f, Style::Ascii, &self.items)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Formula({self})")
    }
}
