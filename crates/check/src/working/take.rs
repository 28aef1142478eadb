//! Takes one written step on a table.

use make24_expr::{Expr, Step};
use make24_rational::Rational;
use make24_solver::parse_card;

use super::read::Written;
use super::table::Table;
use crate::prose::span_of;
use crate::{Checker, Mistake, MistakeKind as Kind};

/// The table after one expression or equation.
pub(super) fn take(checker: &Checker<'_>, table: &Table, line: &str) -> Result<Table, Mistake> {
    let after = |expression: Expr| table.after(&steps_of(&expression));
    match checker.part(&table.numbers, line) {
        // `8/3` on its own is a step, if there are an 8 and a 3, even where some number is 8/3.
        Ok(number) if number.terms().len() == 1 => {
            let mut whole = table.numbers.clone();
            whole.retain(Rational::is_integer);
            let divided = checker.part(&whole, line).ok().and_then(after);
            Ok(divided.unwrap_or_else(|| table.clone()))
        }
        Ok(expression) => Ok(after(expression).expect("its numbers are on the table")),
        Err(mistake) => restated(checker, table, line).ok_or_else(|| match mistake.kind() {
            Kind::FalseEquation { .. } => {
                let step = checker.reading(&table.numbers, line).expression;
                mistake.in_step(step, span_of(line.trim(), line))
            }
            _ => mistake,
        }),
    }
}

/// Reads `line` over the cards as dealt, and takes those of its steps that are new.
fn restated(checker: &Checker<'_>, table: &Table, line: &str) -> Option<Table> {
    let mut steps = steps_of(&checker.part(checker.puzzle.hand(), line).ok()?);
    for taken in &table.taken {
        if let Some(at) = steps.iter().position(|step| is_same_step(step, taken)) {
            steps.remove(at);
        }
    }
    table.after(&steps)
}

/// Compares a step's `(left: …)`, if it has one, with the table after it. The order is free.
pub(super) fn check_left(table: &Table, written: &Written<'_>, text: &str) -> Result<(), Mistake> {
    let Some(span) = written.left.clone() else {
        return Ok(());
    };
    let is_gap = |c: char| c.is_whitespace() || ",;，、[]{}$*`".contains(c);
    let words = text[span.clone()].trim_end_matches('.').split(is_gap);
    let number = |word: &str| {
        parse_card(word)
            .or_else(|_| parse_card(word.trim_matches(['(', ')'])))
            .ok()
    };
    let mut said: Vec<_> = words
        .filter(|word| !["", "and"].contains(word))
        .map(number)
        .collect();
    let mut there: Vec<_> = table.numbers.iter().cloned().map(Some).collect();
    said.sort();
    there.sort();
    if said == there {
        return Ok(());
    }
    Err(Mistake::at(
        Kind::WrongLeft(there.into_iter().flatten().collect()),
        span,
    ))
}

fn steps_of(expression: &Expr) -> Vec<Step> {
    expression.steps().expect("the checker has worked it out")
}

fn is_same_step(a: &Step, b: &Step) -> bool {
    let is_swapped = a.left() == b.right() && a.right() == b.left();
    a == b || (is_swapped && a.op() == b.op() && a.result() == b.result())
}
