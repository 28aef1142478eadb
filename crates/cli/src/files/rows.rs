//! Turns one result into one line of output.

use std::fmt::{self, Display};
use std::io::{self, Write};

use make24_batch::{Id, Kept, Row, RowError, write_csv, write_json};
use make24_solver::Puzzle;
use serde::{Serialize, Serializer};

use super::{Doubt, RowResult, Status, Summary};
use crate::output::{BAD, joined, or_blank};

const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
}

/// The form of every line.
pub(super) struct Output {
    pub(super) format: Format,
    /// The task's own columns.
    pub(super) columns: Vec<&'static str>,
    /// What the kept fields are called.
    pub(super) kept: Vec<String>,
    /// Whether the first rows hold a list of answers, so that CSV has a column for the index.
    pub(super) has_index: bool,
}

impl Output {
    pub(super) fn write_header(&self, out: impl Write) -> io::Result<()> {
        if self.format != Format::Csv {
            return Ok(());
        }
        let usual = [
            &["id", "cards", "target"],
            &self.columns[..],
            &["line", "error"],
        ]
        .concat();
        let added = self.has_index.then_some("index").into_iter();
        write_csv(
            out,
            usual
                .into_iter()
                .chain(added)
                .chain(self.kept.iter().map(String::as_str)),
        )
    }
}

/// The output for some consecutive rows.
#[derive(Debug, Default)]
pub(super) struct Answers {
    pub(super) text: Vec<u8>,
    pub(super) summary: Summary,
}

/// The place for one result. Writing uses it up, so no answer gets two.
pub(crate) struct RowWriter<'a> {
    answers: &'a mut Answers,
    labels: Labels<'a>,
    puzzle: Option<&'a Puzzle>,
}

/// What ties a result to its row.
#[derive(Clone, Copy)]
struct Labels<'a> {
    output: &'a Output,
    line: u64,
    id: Option<&'a Id>,
    index: Option<usize>,
    kept: &'a [Kept],
}

impl<'a> RowWriter<'a> {
    pub(super) fn new(
        output: &'a Output,
        row: &'a Result<Row, RowError>,
        answers: &'a mut Answers,
    ) -> Self {
        let (line, id, kept) = match row {
            Ok(row) => (row.line(), row.id(), row.kept()),
            Err(error) => (error.line(), error.id(), error.kept()),
        };
        Self {
            answers,
            labels: Labels {
                output,
                line,
                id,
                index: None,
                kept,
            },
            puzzle: None,
        }
    }

    pub(super) fn of(mut self, puzzle: &'a Puzzle, index: Option<usize>) -> Self {
        (self.puzzle, self.labels.index) = (Some(puzzle), index);
        self
    }

    /// Whether the answer is one of a list.
    pub(crate) fn is_in_list(&self) -> bool {
        self.labels.index.is_some()
    }

    /// Asks for a note about this row's line, unless an earlier row has raised the same doubt.
    pub(crate) fn notice(&mut self, doubt: Doubt, note: impl FnOnce(u64) -> Option<String>) {
        self.answers
            .summary
            .notice(doubt, || note(self.labels.line));
    }

    pub(crate) fn write(self, result: &impl RowResult) {
        self.answers.summary.add(result.status(), || None);
        let (labels, out) = (self.labels, &mut self.answers.text);
        let hand = or_blank(self.puzzle.map(|puzzle| joined(puzzle.hand(), " ")));
        let target = or_blank(self.puzzle.map(Puzzle::target));
        match labels.output.format {
            Format::Text => writeln!(out, "{labels}{hand}: {result}").expect(IN_MEMORY),
            Format::Json => labels.write_json(out, result.reply()),
            Format::Csv => result.cells(|cells| {
                let (first, last): ([&dyn Display; 2], [&dyn Display; 2]) =
                    ([&hand, &target], [&"", &""]);
                labels.write_csv(out, first.iter().chain(cells).chain(&last).copied());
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
        let (labels, line, error) = (self.labels, self.labels.line, format_args!("{message}"));
        let example = || Some(format!("line {line}: {message}"));
        self.answers
            .summary
            .add(Status::unreadable(reason), example);
        let out = &mut self.answers.text;
        match labels.output.format {
            Format::Text => {
                let (lead, gap) = (words!("cli.bad_row", line = line), words!("cli.gap"));
                writeln!(out, "{labels}{BAD}{lead}{BAD:#}{gap}{message}").expect(IN_MEMORY);
            }
            Format::Json => labels.write_json(
                out,
                &Refusal {
                    error,
                    reason,
                    line,
                },
            ),
            Format::Csv => {
                let blanks =
                    std::iter::repeat_n(&"" as &dyn Display, 2 + labels.output.columns.len());
                labels.write_csv(out, blanks.chain([&line, message]));
            }
        }
    }
}

impl Labels<'_> {
    fn write_json(self, out: &mut Vec<u8>, result: &impl Serialize) {
        #[derive(Serialize)]
        struct Line<'a, T> {
            #[serde(flatten)]
            labels: Labels<'a>,
            #[serde(flatten)]
            result: T,
        }
        write_json(
            out,
            self.id,
            &Line {
                labels: self,
                result,
            },
        )
        .expect(IN_MEMORY);
    }

    /// Writes these cells after the id, and before the index and the kept fields.
    fn write_csv<'c>(self, out: &mut Vec<u8>, cells: impl Iterator<Item = &'c dyn Display>) {
        let (id, index) = (or_blank(self.id), or_blank(self.index));
        let index = self.output.has_index.then_some(&index as &dyn Display);
        let kept = (0..self.output.kept.len())
            .map(|at| self.kept.get(at).map_or(&"" as &dyn Display, |kept| kept));
        let first = [&id as &dyn Display]
            .into_iter()
            .chain(cells.map(|cell| cell as &dyn Display));
        write_csv(out, first.chain(index).chain(kept)).expect(IN_MEMORY);
    }
}

/// The index and the kept fields.
impl Serialize for Labels<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut object = serializer.serialize_map(None)?;
        if let Some(index) = &self.index {
            object.serialize_entry("index", index)?;
        }
        for (name, kept) in self.output.kept.iter().zip(self.kept) {
            object.serialize_entry(name, kept)?;
        }
        object.end()
    }
}

/// `[id] #0 [name: kept] `, with nothing in it that could start a line or steer a terminal.
impl Display for Labels<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tame = |text: &str| text.replace(char::is_control, " ");
        if let Some(id) = self.id {
            write!(f, "[{}] ", tame(id.as_str()))?;
        }
        if let Some(index) = self.index {
            write!(f, "#{index} ")?;
        }
        let mut kept = self.output.kept.iter().zip(self.kept);
        kept.try_for_each(|(name, kept)| write!(f, "[{name}: {}] ", tame(&kept.to_string())))
    }
}
