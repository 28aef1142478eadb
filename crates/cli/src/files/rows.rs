//! Turns one row into one line of output.

use std::fmt::{self, Display};
use std::io::{self, Write};

use make24_api::joined_cards;
use make24_batch::{Id, Purpose, Row, RowError, RowErrorKind, write_csv, write_json};
use make24_solver::{Puzzle, Rational, Rules};
use serde::Serialize;

use super::{Doubt, RowResult, Status, Summary, Task};
use crate::options::GameArgs;
use crate::output::{BAD, joined, or_blank};

const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
}

/// The output for some consecutive rows.
#[derive(Debug, Default)]
pub(super) struct Answers {
    pub(super) text: Vec<u8>,
    pub(super) summary: Summary,
}

/// A task with the settings that hold for every row.
pub(super) struct Job<T> {
    task: T,
    columns: Vec<&'static str>,
    format: Format,
    rules: Rules,
    /// For rows that have none of their own.
    target: Option<Rational>,
}

impl<T: Task> Job<T> {
    pub(super) fn new(task: T, game: &GameArgs, format: Format) -> Self {
        Self {
            columns: task.columns(),
            task,
            format,
            rules: game.setup().rules(),
            target: game.target().ok(),
        }
    }

    pub(super) fn write_header(&self, out: impl Write) -> io::Result<()> {
        match self.format {
            Format::Csv => {
                let parts = [
                    &["id", "cards", "target"],
                    &self.columns[..],
                    &["line", "error"],
                ];
                write_csv(out, parts.concat())
            }
            Format::Text | Format::Json => Ok(()),
        }
    }

    pub(super) fn may_be_slow(&self, row: &Row) -> bool {
        self.task.may_be_slow(row.hand())
    }

    pub(super) fn answer(&self, row: &Result<Row, RowError>, answers: &mut Answers) {
        let (line, id) = match row {
            Ok(row) => (row.line(), row.id()),
            Err(error) => (error.line(), error.id()),
        };
        let mut out = RowWriter {
            answers,
            format: self.format,
            columns: self.columns.len(),
            line,
            id,
            puzzle: None,
        };
        let row = match row {
            Ok(row) => row,
            Err(error) => return out.refuse(error.code(), &explained(error.kind())),
        };
        if let [card] = &row.hand()[..] {
            out.notice(Doubt::JoinedCards, |line| {
                let advice = "for several cards, put spaces between them";
                joined_cards(&card.to_string())
                    .map(|_| format!("{card} on line {line} is one card; {advice}"))
            });
        }
        let Some(target) = row.target().or(self.target.as_ref()) else {
            let message = "neither the row nor the game has a target; give one with --target";
            return out.refuse("missing_target", &message);
        };
        let puzzle = Puzzle::new(row.hand().clone(), target.clone()).with_rules(self.rules);
        out.puzzle = Some(&puzzle);
        self.task.answer(&puzzle, row.answer(), out);
    }
}

/// The place for one row's result. Writing uses it up, so no row gets two.
pub(crate) struct RowWriter<'a> {
    answers: &'a mut Answers,
    format: Format,
    /// How many columns are the task's own.
    columns: usize,
    line: u64,
    id: Option<&'a Id>,
    puzzle: Option<&'a Puzzle>,
}

impl RowWriter<'_> {
    /// Asks for a note about this row's line, unless an earlier row has raised the same doubt.
    pub(crate) fn notice(&mut self, doubt: Doubt, note: impl FnOnce(u64) -> Option<String>) {
        self.answers.summary.notice(doubt, || note(self.line));
    }

    pub(crate) fn write(self, result: &impl RowResult) {
        self.answers.summary.add(result.status(), || None);
        let (id, out) = (self.id, &mut self.answers.text);
        let hand = or_blank(self.puzzle.map(|puzzle| joined(puzzle.hand(), " ")));
        let target = or_blank(self.puzzle.map(Puzzle::target));
        match self.format {
            Format::Text => writeln!(out, "{}{hand}: {result}", label(id)).expect(IN_MEMORY),
            Format::Json => write_json(out, id, result.reply()).expect(IN_MEMORY),
            Format::Csv => result.cells(|cells| {
                let (first, last): ([&dyn Display; 3], [&dyn Display; 2]) =
                    ([&or_blank(id), &hand, &target], [&"", &""]);
                write_csv(out, first.iter().chain(cells).chain(&last)).expect(IN_MEMORY);
            }),
        }
    }

    /// Reports the row as unreadable.
    pub(crate) fn refuse(self, reason: &'static str, message: &dyn Display) {
        #[derive(Serialize)]
        struct Refusal<'a> {
            error: fmt::Arguments<'a>,
            reason: &'static str,
            line: u64,
        }
        let (id, line, error) = (self.id, self.line, format_args!("{message}"));
        let example = || Some(format!("line {line}: {message}"));
        self.answers
            .summary
            .add(Status::unreadable(reason), example);
        let out = &mut self.answers.text;
        let written = match self.format {
            Format::Text => writeln!(
                out,
                "{}{BAD}error{BAD:#} on line {line}: {message}",
                label(id)
            ),
            Format::Json => write_json(
                out,
                id,
                &Refusal {
                    error,
                    reason,
                    line,
                },
            ),
            Format::Csv => {
                let id = or_blank(id);
                let mut cells: Vec<&dyn Display> = vec![&id];
                cells.resize(3 + self.columns, &"");
                write_csv(out, cells.into_iter().chain([&line, message]))
            }
        };
        written.expect(IN_MEMORY);
    }
}

/// The library's message, and the flag that would help.
fn explained(kind: &RowErrorKind) -> impl Display {
    let advice = match kind {
        RowErrorKind::MissingCards => "; name another with --cards-field",
        RowErrorKind::MissingAnswer => "; name another with --answer-field",
        RowErrorKind::AmbiguousFields { purpose, .. } => match purpose {
            Purpose::Cards => "; choose with --cards-field",
            Purpose::Target => "; choose with --target-field",
            Purpose::Answer => "; choose with --answer-field",
            _ => "",
        },
        _ => "",
    };
    fmt::from_fn(move |f| write!(f, "{kind}{advice}"))
}

/// `[id] `, with nothing in it that could start a line or steer a terminal.
fn label(id: Option<&Id>) -> impl Display {
    fmt::from_fn(move |f| match id {
        Some(id) => write!(f, "[{}] ", id.as_str().replace(char::is_control, " ")),
        None => Ok(()),
    })
}
