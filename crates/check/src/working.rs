//! Working as a child writes it: `8/8=1, 7-1=6, 6*4=24`, or running on as in `3+5=8*3=24`.

mod grade;
mod read;
mod table;
mod take;

use std::ops::Range;

use make24_expr::{Parser, Step};
use make24_solver::Puzzle;

pub(crate) use self::grade::grade;
pub use self::grade::{Graded, GradedStep};
use self::read::{Written, equations};
pub(crate) use self::table::Table;
use self::take::{check_left, take};
use crate::{Checker, Mistake, MistakeKind as Kind};

/// Working, as [`Checker::working`] read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    lines: Vec<Line>,
    table: Table,
}

/// One equation of some [`Working`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    span: Range<usize>,
    outcome: Result<Vec<Step>, Mistake>,
}

impl Working {
    /// The equations, up to the first that is wrong.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The first thing that is wrong, with its place in the whole text.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.lines.iter().find_map(Line::mistake)
    }

    /// The steps that the lines take, up to any mistake.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.lines.iter().flat_map(|line| &line.outcome).flatten()
    }

    /// What is wrong with `text`, which this was read from, where one expression is wanted.
    pub(crate) fn as_an_answer(&self, puzzle: &Puzzle, text: &str) -> Mistake {
        if let Some(mistake) = self.mistake() {
            return mistake.clone();
        }
        let verdict = self.table.verdict(puzzle);
        verdict.mistake.unwrap_or_else(|| {
            let joined = verdict.expression.expect("only a mistake leaves none");
            Mistake::at(Kind::SeparateSteps, 0..text.len()).with_suggestion(joined.to_string())
        })
    }
}

impl Line {
    /// Its place in the text, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong with it, if anything is.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.outcome.as_ref().err()
    }
}

/// Whether `text` is several equations, and not one.
pub(crate) fn is_working(parser: Parser<'_>, text: &str) -> bool {
    equations(parser, text).len() > 1
}

pub(crate) fn follow(checker: &Checker<'_>, mut table: Table, text: &str) -> Working {
    let mut written = equations(checker.parser, text);
    if written.len() < 2 && written.iter().all(|step| step.left.is_none()) {
        written = vec![Written::at(text, 0..text.len())];
    }
    let mut lines = Vec::new();
    for step in written {
        let taken = take(checker, &table, &step.text).map_err(|it| it.within(text, &step.span));
        let outcome = taken.and_then(|next| {
            check_left(&next, &step, text)?;
            let steps = next.taken[table.taken.len()..].to_vec();
            table = next;
            Ok(steps)
        });
        lines.push(Line {
            span: step.span,
            outcome,
        });
        if lines.last().and_then(Line::mistake).is_some() {
            break;
        }
    }
    Working { lines, table }
}
