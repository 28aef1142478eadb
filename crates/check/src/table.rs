//! The numbers that some steps have left.

use make24_expr::{Expr, Step};
use make24_rational::Rational;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// The cards that are left, then the results, oldest first.
    pub(crate) numbers: Vec<Rational>,
    /// How each number was made from the cards.
    pub(crate) expressions: Vec<Expr>,
    pub(crate) taken: Vec<Step>,
}

impl Table {
    pub(crate) fn new(cards: &[Rational]) -> Self {
        Self {
            numbers: cards.to_vec(),
            expressions: cards.iter().cloned().map(Expr::from).collect(),
            taken: Vec::new(),
        }
    }

    /// `None` if a step uses a number that is not there.
    pub(crate) fn after(&self, steps: &[Step]) -> Option<Self> {
        let mut table = self.clone();
        for step in steps {
            let (left, right) = (table.pick_up(step.left())?, table.pick_up(step.right())?);
            table.numbers.push(step.result().clone());
            table.expressions.push(Expr::binary(left, step.op(), right));
            table.taken.push(step.clone());
        }
        Some(table)
    }

    /// Among equal numbers the newest is chosen, so that a chain of steps stays one expression.
    fn pick_up(&mut self, number: &Rational) -> Option<Expr> {
        let at = self.numbers.iter().rposition(|it| it == number)?;
        self.numbers.remove(at);
        Some(self.expressions.remove(at))
    }
}
