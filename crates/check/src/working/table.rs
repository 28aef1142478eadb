//! The numbers that some steps have left.

use make24_expr::{Expr, Op, Step, Term};
use make24_rational::Rational;
use make24_solver::Puzzle;

use crate::{Mistake, MistakeKind as Kind, Verdict};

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

    /// The table with `result` in the place of those numbers of `question` that it has.
    pub(crate) fn replacing(&self, question: &Expr, result: Rational) -> Self {
        let mut table = self.clone();
        let mut terms = question.terms();
        while let [first, rest @ ..] = terms {
            terms = rest;
            let Term::Number(number) = first else {
                continue;
            };
            // A fraction on the table is written as a division.
            if let [Term::Number(denom), Term::Op(Op::Div), rest @ ..] = rest
                && question.terms().len() > 3
                && let Ok(fraction) = number.checked_div(denom)
                && !fraction.is_integer()
                && table.pick_up(&fraction).is_some()
            {
                terms = rest;
            } else {
                table.pick_up(number);
            }
        }
        if table.numbers.len() < self.numbers.len() {
            table.expressions.push(result.clone().into());
            table.numbers.push(result);
        }
        table
    }

    /// The verdict on valid working that ends here.
    pub(crate) fn verdict(&self, puzzle: &Puzzle) -> Verdict {
        let (last, target) = (self.numbers.len() - 1, puzzle.target());
        if last > 0 && !puzzle.rules().allows_any_subset() {
            return Verdict::unread(Mistake::new(Kind::CardUnused(
                self.numbers[..last].to_vec(),
            )));
        }
        // Where cards may be left out, one of them may be the target whatever the steps make.
        let is_made =
            |&at: &usize| self.numbers[at] == *target && self.expressions[at].terms().len() > 1;
        let made = (0..=last).rfind(is_made);
        let at = made.unwrap_or(last);
        let (value, target) = (self.numbers[at].clone(), target.clone());
        Verdict {
            expression: Some(self.expressions[at].clone()),
            value: Some(value.clone()),
            mistake: (value != target).then(|| Mistake::new(Kind::WrongValue { value, target })),
        }
    }

    /// Among equal numbers the newest is chosen, so that a chain of steps stays one expression.
    fn pick_up(&mut self, number: &Rational) -> Option<Expr> {
        let at = self.numbers.iter().rposition(|it| it == number)?;
        self.numbers.remove(at);
        Some(self.expressions.remove(at))
    }
}
