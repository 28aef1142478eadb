//! When two solutions are the same one.
//!
//! An expression is first flattened to a *form* ([`forms`]), which forgets order, grouping,
//! paired sign flips and operands that make no difference ([`combine`]). The form is then stripped
//! of the groups that cancel ([`reduce`]). Two solutions are the same if what remains is the same.
//! Cards in a fixed order have forms that forget less ([`placed`]).

mod classes;
mod combine;
mod forms;
mod operands;
mod placed;
mod reduce;
mod spelling;

use make24_expr::{Expr, Term};

use crate::Hand;
pub(crate) use classes::Classes;
pub(crate) use forms::{Form, Forms};
pub(crate) use spelling::Spelling;

/// Whether people would count two answers as one solution.
///
/// They are one if they have the same value and differ only by:
///
/// - order and grouping within a chain of `+ -` or of `* /`;
/// - paired sign flips, as between `(a-b)*(c-d)` and `(b-a)*(d-c)`;
/// - where and how something worth 1 multiplies or divides, or something worth 0 is added or
///   taken away;
/// - how numbers cancel within a chain, as in `+7-7` and `*7/7`;
/// - the inside of something multiplied by 0.
///
/// Where numbers can cancel in more than one way, the group with the fewest cards goes first, so
/// `1+2+3-3` is `1+2`. The distributive law and accidents of value merge nothing.
///
/// An expression that divides by zero, or has more numbers than a [`Hand`] can hold, is no
/// solution, and so is the same as none.
///
/// ```
/// use make24_solver::same_solution;
///
/// assert!(same_solution(&"4*6+7-7".parse()?, &"7*6/(7/4)".parse()?));
/// assert!(!same_solution(&"(5+1)*(5-1)".parse()?, &"5*5-1*1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn same_solution(a: &Expr, b: &Expr) -> bool {
    let mut forms = Forms::new(&[]);
    let mut class = |expr| {
        let form = flatten(&mut forms, expr)?;
        Some((forms.is_negative(form), forms.reduce(form.id())))
    };
    class(a).is_some_and(|a| Some(a) == class(b))
}

fn flatten(forms: &mut Forms, expr: &Expr) -> Option<Form> {
    if expr.numbers().count() > Hand::MAX_CARDS {
        return None;
    }
    expr.eval().ok()?;
    let mut stack = Vec::new();
    for term in expr.terms() {
        let form = match term {
            Term::Number(number) => forms.number(number),
            Term::Neg => forms.negate(stack.pop()?),
            Term::Op(op) => {
                let (right, left) = (stack.pop()?, stack.pop()?);
                forms.combine(left, *op, right)
            }
        };
        stack.push(form);
    }
    stack.pop()
}
