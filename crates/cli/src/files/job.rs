//! A task with the settings that hold for every row.

use std::io::{self, Write};

use make24_batch::{Batch, Row, RowError};
use make24_solver::{Puzzle, Rational, Rules};

use super::advice::{self, Given};
use super::rows::{Answers, Format, Output, RowWriter};
use super::{Doubt, InputArgs, Task};
use crate::options::GameArgs;

/// The keys that a result may have beside its task's columns.
const KEYS: [&str; 13] = [
    "id",
    "cards",
    "target",
    "line",
    "error",
    "reason",
    "message",
    "span",
    "suggestions",
    "extracted",
    "undecided",
    "solutions",
    "reasons",
];

pub(super) struct Job<T> {
    task: T,
    output: Output,
    given: Given,
    rules: Rules,
    /// For rows that have none of their own.
    target: Option<Rational>,
}

impl<T: Task> Job<T> {
    /// `first` holds the rows that show whether there are lists of answers.
    pub(super) fn new(
        task: T,
        game: &GameArgs,
        format: Format,
        args: &InputArgs,
        first: Option<&Batch>,
    ) -> Self {
        let columns = task.columns();
        let has_list = |row: Row| row.answers().any(|(index, _)| index.is_some());
        let has_index = first.is_some_and(|batch| batch.rows().flatten().any(has_list));
        // A log's own `correct` must not pass for ours.
        let is_taken = |name: &str| {
            let is_key = KEYS.contains(&name) && (name != "solutions" || !task.reads_answers());
            is_key || columns.contains(&name) || (name == "index" && has_index)
        };
        let kept_name = |name: &String| {
            if is_taken(name) {
                format!("input_{name}")
            } else {
                name.clone()
            }
        };
        let setup = game.setup();
        Self {
            output: Output {
                format,
                kept: args.keep.iter().map(kept_name).collect(),
                columns,
                has_index,
            },
            rules: setup.rules(),
            target: setup.target().ok(),
            given: Given {
                setup,
                has_hand: task.hand().is_some(),
                digits: args.digits,
            },
            task,
        }
    }

    pub(super) fn write_header(&self, out: impl Write) -> io::Result<()> {
        self.output.write_header(out)
    }

    pub(super) fn may_be_slow(&self, row: &Row) -> bool {
        self.task.may_be_slow(row.hand())
    }

    pub(super) fn answer(&self, row: &Result<Row, RowError>, answers: &mut Answers) {
        let good = match row {
            Ok(good) => good,
            Err(error) => {
                let out = RowWriter::new(&self.output, row, answers);
                return out.refuse(error.code(), &advice::explained(error.kind(), &self.given));
            }
        };
        let Some(target) = good.target().or(self.target.as_ref()) else {
            let message = words!("cli.row_without_target");
            return RowWriter::new(&self.output, row, answers).refuse("missing_target", &message);
        };
        advice::about_row(good, target, &self.given, &mut answers.summary);
        let puzzle = Puzzle::new(good.hand().clone(), target.clone()).with_rules(self.rules);
        for (index, answer) in good.answers() {
            let mut out = RowWriter::new(&self.output, row, answers).of(&puzzle, index);
            if index.is_some() && self.output.format == Format::Csv && !self.output.has_index {
                out.notice(Doubt::NoIndex, |line| {
                    Some(format!("line {line} holds a list of answers, unlike the first rows; --json gives each its index"))
                });
            }
            self.task.answer(&puzzle, answer, out);
        }
    }
}
