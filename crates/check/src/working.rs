//! Working as a child writes it: `8/8=1, 7-1=6, 6*4=24`, or running on as in `3+5=8*3=24`.

mod grade;
mod read;
mod table;
mod take;

pub(crate) use self::grade::grade;
pub use self::grade::{Graded, GradedStep};
use self::read::{Written, equations};
pub(crate) use self::table::Table;
use self::take::{check_left, take};
use crate::{Checker, Mistake, MistakeKind as Kind};

/// The table after working that holds nothing else, or the first mistake, placed in the whole text.
pub(crate) fn follow(checker: &Checker<'_>, table: Table, text: &str) -> Result<Table, Mistake> {
    let mut written = equations(checker.parser, text);
    if written.len() < 2 && written.iter().all(|step| step.left.is_none()) {
        written = vec![Written::at(text, 0..text.len())];
    }
    written.iter().try_fold(table, |table, step| {
        let next = take(checker, &table, &step.text).map_err(|it| it.within(text, &step.span))?;
        check_left(&next, step, text).map(|()| next)
    })
}

/// What is wrong with `text` where one expression is wanted, if it is several equations.
pub(crate) fn as_an_answer(checker: &Checker<'_>, text: &str) -> Option<Mistake> {
    equations(checker.parser, text).get(1)?;
    let verdict = match follow(checker, Table::new(checker.puzzle.hand()), text) {
        Ok(table) => table.verdict(checker.puzzle),
        Err(mistake) => return Some(mistake),
    };
    let separate = Mistake::at(Kind::SeparateSteps, 0..text.len());
    (verdict.mistake).or_else(|| Some(separate.with_suggestion(verdict.expression?.to_string())))
}
