//! The numbers that a step says are left.

use make24_solver::parse_card;

use super::read::Written;
use crate::{Mistake, MistakeKind as Kind, Table};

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
    let mut there: Vec<_> = table.numbers().into_iter().map(Some).collect();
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
