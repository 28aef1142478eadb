//! What `solve` found, as text or CSV.

use std::fmt;
use std::io::{self, Write};

use anstyle::Style;
use make24_api::{Nearest, Solution, SolveReply};
use serde::Serialize;

use super::Question;
use crate::files::{RowResult, Status};
use crate::output::{BAD, DIM, GOOD, grouped, joined, label, or_blank};

pub(super) struct Report<'a>(pub(super) Question, pub(super) &'a SolveReply);

impl Report<'_> {
    /// The text for a single puzzle, on as many lines as it takes.
    pub(super) fn write_in_full(&self, out: &mut impl Write) -> io::Result<()> {
        let Self(asked, reply) = self;
        let write_steps = |out: &mut dyn Write, solution: &Solution| {
            let mut steps = asked.steps.then(|| solution.steps()).into_iter().flatten();
            steps.try_for_each(|step| writeln!(out, "  {DIM}{step}{DIM:#}"))
        };
        if asked.all || asked.steps || !asked.count {
            let ending = format!(" = {GOOD}{}{GOOD:#}\n", reply.target);
            for solution in &reply.solutions {
                write!(out, "{}{ending}", solution.expression())?;
                write_steps(out, solution)?;
            }
        }
        match reply.count.flatten() {
            Some(solutions) if asked.count => writeln!(out, "{solutions}")?,
            _ if reply.solutions.is_empty() => {
                writeln!(out, "{BAD}{}{BAD:#}", words!("solve.none"))?;
            }
            _ => {}
        }
        if let Some(near) = self.nearest().filter(|_| reply.solutions.is_empty()) {
            writeln!(
                out,
                "{}{} = {}",
                label(Style::new(), "solve.nearest"),
                near.solution.expression(),
                near.value
            )?;
            write_steps(out, &near.solution)?;
        }
        Ok(())
    }

    fn nearest(&self) -> Option<&Nearest> {
        self.1.nearest.as_ref()?.as_ref()
    }
}

/// The text for one row of a file, on one line.
impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self(asked, reply), target) = (self, &self.1.target);
        let worked = |solution, value| {
            fmt::from_fn(move |f| {
                write!(f, "{} = {value}", Solution::expression(solution))?;
                if asked.steps {
                    write!(f, " [{}]", steps(solution))?;
                }
                Ok(())
            })
        };
        if let Some(limit) = &reply.undecided {
            return f.write_str(&words!("solve.undecided", target = target, limit = limit));
        }
        if reply.solutions.is_empty() {
            let none = format_args!("{BAD}{}{BAD:#}", words!("solve.none"));
            f.write_str(&words!("solve.none_for", none = none, target = target))?;
            let near = self
                .nearest()
                .map(|near| worked(&near.solution, &near.value));
            let lead = label(Style::new(), "solve.nearest");
            return near.map_or(Ok(()), |near| write!(f, "; {lead}{near}"));
        }
        if let Some(count) = reply.count.flatten() {
            f.write_str(&words!("solve.count", count = grouped(count as u64)))?;
        }
        joined(reply.solutions.iter().map(|it| worked(it, target)), "; ").fmt(f)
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
    fn reply(&self) -> &impl Serialize {
        self.1
    }

    fn status(&self) -> Status {
        match &self.1.undecided {
            Some(limit) => Status::undecided(limit),
            None if self.1.solutions.is_empty() => Status::new("unsolvable"),
            None => Status::new("solved"),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn fmt::Display])) {
        let reply = self.1;
        let cells: [&dyn fmt::Display; _] = [
            &or_blank(reply.solvable),
            &joined(reply.solutions.iter().map(Solution::expression), "; "),
            &joined(reply.solutions.iter().map(steps), "; "),
            &or_blank(reply.count.flatten()),
            &or_blank(self.nearest().map(|near| &near.value)),
            &or_blank(self.nearest().map(|near| near.solution.expression())),
            &or_blank(reply.undecided.as_ref().map(|limit| limit.reason)),
        ];
        write(&asked_for(self.0, cells).collect::<Vec<_>>());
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

fn steps(solution: &Solution) -> impl fmt::Display {
    fmt::from_fn(|f| write!(f, "{}", joined(&solution.steps(), ", ")))
}
