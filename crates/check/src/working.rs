//! Working as a child writes it: `8/8=1, 7-1=6, 6*4=24`, or running on as in `3+5=8*3=24`.

mod grade;
mod pieces;
mod read;
mod rounded;
mod step;
mod visited;
mod walk;

pub use self::grade::{Graded, GradedStep};
use self::read::{Written, equations};
use self::step::Reader;
pub(crate) use self::walk::grade;
use crate::{Checker, Mistake, MistakeKind as Kind, Table, Verdict};

/// The table after working that holds nothing else, or the first mistake, placed in the whole text.
pub(crate) fn follow(checker: &Checker<'_>, table: &Table, text: &str) -> Result<Table, Mistake> {
    let mut written = equations(checker, text);
    if written.len() < 2 && written.iter().all(|step| step.left.is_none()) {
        written = vec![Written::at(text, 0..text.len())];
    }
    written.iter().try_fold(table.clone(), |table, step| {
        let next = table
            .after_line(checker.parser, &step.text)
            .map_err(|it| it.within(text, &step.span))?;
        Reader {
            checker,
            text,
            written: step,
        }
        .check_left(&next)
        .map(|()| next)
    })
}

/// What is wrong with `text` where one expression is wanted, if it is several equations.
pub(crate) fn as_an_answer(checker: &Checker<'_>, text: &str) -> Option<Mistake> {
    equations(checker, text).get(1)?;
    let verdict = match follow(checker, &Table::new(checker.puzzle.clone()), text) {
        Ok(table) => verdict(&table),
        Err(mistake) => return Some(mistake),
    };
    let separate = Mistake::at(Kind::SeparateSteps, 0..text.len());
    (verdict.mistake).or_else(|| Some(separate.with_suggestion(verdict.formula?.to_string())))
}

/// The verdict on valid working that ends at this table.
fn verdict(table: &Table) -> Verdict {
    let (puzzle, piles) = (table.puzzle(), table.piles());
    let last = table.taken().last().and_then(|step| step.slots().last());
    let last = piles
        .iter()
        .find(|pile| Some(&pile.slot()) == last)
        .unwrap_or(&piles[piles.len() - 1]);
    if piles.len() > 1 && !puzzle.rules().allows_any_subset() {
        let mut others = table.numbers();
        others.remove(
            others
                .iter()
                .rposition(|it| it == last.value())
                .expect("it is on the table"),
        );
        return Verdict::unread(Mistake::new(Kind::CardUnused(others)));
    }
    // Where cards may be left out, one of them may be the target whatever the steps make.
    let made = table
        .solution()
        .filter(|pile| !pile.is_card())
        .unwrap_or(last);
    let (value, target) = (made.value().clone(), puzzle.target().clone());
    Verdict {
        formula: Some(made.formula().clone()),
        value: Some(value.clone().into()),
        mistake: (value != target).then(|| Mistake::new(Kind::WrongValue { value, target })),
    }
}
