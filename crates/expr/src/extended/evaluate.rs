//! Works out postfix items, within a limit on the size of the numbers.

use super::{Higher, Item, Quota};
use crate::{Exact, ExprError, ExprErrorKind, Span, Stack};

/// The value of a complete formula, or an error at the place that `spans` gives its item.
///
/// `observe` is told of each operation, and may refuse it. It gets the index of the item, the
/// operands and the result.
#[inline]
pub fn evaluate<E: From<ExprError>>(
    items: &[Item],
    spans: &[Span],
    quota: &mut Quota,
    mut observe: impl FnMut(usize, &[Exact], &Exact) -> Result<(), E>,
) -> Result<Exact, E> {
    let mut values = Stack::<Exact>::new();
    for (index, item) in items.iter().enumerate() {
        if let Some(number) = item.number() {
            values.push(number.clone().into());
            continue;
        }
        let first = values.len() - item.arity();
        let result = (quota.work_out(item, &values[first..]))
            .map_err(|kind| ExprError::new(kind, spans.get(index).cloned().unwrap_or_default()))?;
        observe(index, &values[first..], &result)?;
        values[first] = result;
        values.truncate(first + 1);
    }
    Ok(values.pop().expect("a complete formula"))
}

impl Quota {
    /// What one operation makes of its operands.
    #[inline]
    pub fn work_out(
        &mut self,
        operation: &Item,
        operands: &[impl std::borrow::Borrow<Exact>],
    ) -> Result<Exact, ExprErrorKind> {
        let (first, last) = (operands[0].borrow(), operands[operands.len() - 1].borrow());
        match operation {
            Item::Op(op) => first.apply(*op, last, self),
            Item::Neg => Ok(-first),
            Item::Higher(Higher::Power) => first.pow(last, self),
            Item::Higher(Higher::Sqrt) => first.sqrt(self),
            Item::Higher(Higher::Root) => last.root(first, self),
            Item::Higher(Higher::Factorial) => first.factorial(1, self),
            Item::Higher(Higher::DoubleFactorial) => first.factorial(2, self),
            Item::Number(_) | Item::Spelled(_) => unreachable!("a number is no operation"),
        }
    }
}
