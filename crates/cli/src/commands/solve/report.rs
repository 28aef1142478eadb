//! What `solve` found, as text, JSON or CSV.

use std::fmt;
use std::io::{self, Write};

use make24_solver::{Expr, Nearest, Puzzle, Rational, Undecided};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Question;
use crate::exit::limit_reached;
use crate::files::{RowResult, Status};
use crate::json::{Text, Texts};
use crate::output::{BAD, DIM, GOOD, counted, joined, or_blank};

#[derive(Debug, Default)]
pub(super) struct Findings {
    /// One, or with `--all` every one; none if the puzzle is unsolvable.
    pub(super) solutions: Vec<Expr>,
    pub(super) count: Option<usize>,
    /// Looked for only when there is no solution.
    pub(super) nearest: Option<Nearest>,
}

pub(super) struct Report<'a> {
    puzzle: &'a Puzzle,
    question: Question,
    solutions: &'a [Expr],
    count: Option<usize>,
    nearest: Option<(&'a Rational, &'a Expr)>,
    undecided: Option<&'a Undecided>,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        question: Question,
        findings: &'a Result<Findings, Undecided>,
    ) -> Self {
        let found = findings.as_ref().ok();
        let solutions = found.map_or(&[][..], |found| &found.solutions);
        let exact = solutions.first().map(|first| (puzzle.target(), first));
        let near = found.and_then(|found| found.nearest.as_ref());
        Self {
            puzzle,
            question,
            solutions,
            count: found.and_then(|found| found.count),
            nearest: exact.or(near.map(|near| (near.value(), near.expression()))),
            undecided: findings.as_ref().err(),
        }
    }

    /// The text for a single puzzle, on as many lines as it takes.
    pub(super) fn write_in_full(&self, out: &mut impl Write) -> io::Result<()> {
        let Question {
            all, count, steps, ..
        } = self.question;
        let write_steps = |out: &mut dyn Write, expression| {
            let mut steps = steps_of(expression).into_iter().filter(|_| steps);
            steps.try_for_each(|step| writeln!(out, "  {DIM}{step}{DIM:#}"))
        };
        if all || steps || !count {
            for solution in self.solutions {
                writeln!(out, "{solution} = {GOOD}{}{GOOD:#}", self.puzzle.target())?;
                write_steps(out, solution)?;
            }
        }
        match self.count {
            Some(solutions) if count => writeln!(out, "{solutions}")?,
            _ if self.solutions.is_empty() => writeln!(out, "{BAD}no solution{BAD:#}")?,
            _ => {}
        }
        if let ([], Some((value, expression))) = (self.solutions, self.nearest) {
            writeln!(out, "nearest: {expression} = {value}")?;
            write_steps(out, expression)?;
        }
        Ok(())
    }

    fn solvable(&self) -> Option<bool> {
        self.undecided
            .is_none()
            .then_some(!self.solutions.is_empty())
    }

    fn reason(&self) -> Option<&'static str> {
        self.undecided.map(|why| Status::undecided(why).reason)
    }
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Question {
            all,
            count,
            nearest,
            ..
        } = self.question;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("cards", &Texts(self.puzzle.hand()))?;
        object.serialize_entry("target", &Text(self.puzzle.target()))?;
        object.serialize_entry("solvable", &self.solvable())?;
        let solutions = self.solutions.iter().map(|solution| Worked(None, solution));
        object.serialize_entry("solutions", &solutions.collect::<Vec<_>>())?;
        if all || count {
            object.serialize_entry("count", &self.count)?;
        }
        if nearest {
            let nearest = self.nearest.map(|(value, way)| Worked(Some(value), way));
            object.serialize_entry("nearest", &nearest)?;
        }
        if let Some(why) = self.undecided {
            object.serialize_entry("reason", &self.reason())?;
            object.serialize_entry("message", &limit_reached(why))?;
        }
        object.end()
    }
}

/// An expression with its steps, and with its value where that is not simply the target.
struct Worked<'a>(Option<&'a Rational>, &'a Expr);

impl Serialize for Worked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(value) = self.0 {
            object.serialize_entry("value", &Text(value))?;
        }
        object.serialize_entry("expression", &Text(self.1))?;
        object.serialize_entry("steps", &Texts(&steps_of(self.1)))?;
        object.end()
    }
}

/// The text for one row of a file, on one line.
impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let target = self.puzzle.target();
        let worked = |expression, value| {
            fmt::from_fn(move |f| {
                write!(f, "{expression} = {value}")?;
                if self.question.steps {
                    write!(f, " [{}]", joined(&steps_of(expression), ", "))?;
                }
                Ok(())
            })
        };
        if let Some(limit) = self.undecided.and_then(limit_reached) {
            return write!(f, "undecided for {target}: {limit}");
        }
        if self.solutions.is_empty() {
            write!(f, "{BAD}no solution{BAD:#} for {target}")?;
            return self.nearest.map_or(Ok(()), |(value, expression)| {
                write!(f, "; nearest: {}", worked(expression, value))
            });
        }
        if let Some(count) = self.count {
            write!(f, "{}: ", counted(count as u64, "solution"))?;
        }
        joined(self.solutions.iter().map(|s| worked(s, target)), "; ").fmt(f)
    }
}

/// The names of the cells that [`Report::cells`] gives.
pub(super) fn columns(question: Question) -> Vec<&'static str> {
    let names = [
        "solvable",
        "expression",
        "steps",
        "count",
        "nearest",
        "nearest_expression",
        "reason",
    ];
    asked_for(question, names).collect()
}

impl RowResult for Report<'_> {
    fn status(&self) -> Status {
        match self.undecided {
            Some(why) => Status::undecided(why),
            None if self.solutions.is_empty() => Status::new("unsolvable"),
            None => Status::new("solved"),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn fmt::Display])) {
        let steps = |way| fmt::from_fn(move |f| write!(f, "{}", joined(&steps_of(way), ", ")));
        let cells: [&dyn fmt::Display; _] = [
            &or_blank(self.solvable()),
            &joined(self.solutions, "; "),
            &joined(self.solutions.iter().map(steps), "; "),
            &or_blank(self.count),
            &or_blank(self.nearest.map(|(value, _)| value)),
            &or_blank(self.nearest.map(|(_, expression)| expression)),
            &or_blank(self.reason()),
        ];
        write(&asked_for(self.question, cells).collect::<Vec<_>>());
    }
}

/// Leaves out the columns that no flag asked for.
fn asked_for<T>(question: Question, columns: [T; 7]) -> impl Iterator<Item = T> {
    let Question {
        steps,
        all,
        count,
        nearest,
        ..
    } = question;
    let wanted = [true, true, steps, all || count, nearest, nearest, true];
    columns
        .into_iter()
        .zip(wanted)
        .filter_map(|(column, wanted)| wanted.then_some(column))
}

fn steps_of(expression: &Expr) -> Vec<make24_expr::Step> {
    expression
        .steps()
        .expect("the solver never divides by zero")
}
