//! `--input`: answers every row of a file, in order, on all cores.

mod pipeline;
mod rows;
mod summary;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::ArgGroup;
use make24_batch::{Fields, Reader};
use make24_solver::{Hand, Puzzle};
use serde::Serialize;

use self::pipeline::Pipeline;
pub(crate) use self::rows::Format;
use self::rows::Job;
pub(crate) use self::rows::RowWriter;
use self::summary::Summary;
pub(crate) use self::summary::{Doubt, Status};
use crate::exit::Exit;
use crate::options::{GameArgs, ThreadArgs};
use crate::output::{self, counted, joined};
use crate::progress::Progress;

pub(crate) const HEADING: &str = "Files";

#[derive(Debug, clap::Args)]
#[command(group(ArgGroup::new("file").multiple(true).requires("input").conflicts_with("cards")))]
pub(crate) struct InputArgs {
    /// Answer each row of a file of plain lines, CSV, TSV or JSON; `-` is standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "cards", help_heading = HEADING)]
    input: Option<PathBuf>,

    /// How to write the results of a file [default: text]
    #[arg(long, ignore_case = true, conflicts_with = "json", group = "file", help_heading = HEADING)]
    format: Option<Format>,

    /// The field with the cards, or with commas a field for each card
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    #[arg(group = "file", help_heading = HEADING)]
    cards_field: Vec<String>,

    /// The field with the target
    #[arg(long, value_name = "NAME", group = "file", help_heading = HEADING)]
    target_field: Option<String>,

    /// The field to pass through as the id
    #[arg(long, value_name = "NAME", group = "file", help_heading = HEADING)]
    id_field: Option<String>,
}

/// What a command does with each row.
pub(crate) trait Task: Send + Sync + 'static {
    /// What it needs from a row.
    fn fields(&self) -> Fields {
        Fields::puzzles()
    }

    /// Its columns in CSV.
    fn columns(&self) -> Vec<&'static str>;

    /// Whether the row may take long enough to be worth a thread of its own.
    fn may_be_slow(&self, hand: &Hand) -> bool {
        hand.len() > 5
    }

    fn answer(&self, puzzle: &Puzzle, answer: &str, out: RowWriter);
}

/// The result for one row: it displays as one line.
pub(crate) trait RowResult: Display {
    /// The command's JSON object.
    fn reply(&self) -> &impl Serialize;

    fn status(&self) -> Status;

    /// Hands over one cell for each of [`Task::columns`].
    fn cells(&self, write: impl FnOnce(&[&dyn Display]));
}

pub(crate) fn run(
    args: &InputArgs,
    json: bool,
    game: &GameArgs,
    threads: ThreadArgs,
    task: impl Task,
) -> anyhow::Result<Exit> {
    let path = args.input.as_ref().context("--input names no file")?;
    let cannot_read = || format!("cannot read {}", path.display());
    let (source, size): (Box<dyn Read + Send>, _) = if path.as_os_str() == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).with_context(cannot_read)?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        (Box::new(file), size)
    };
    // A bar would get in the way of someone who types the rows.
    let progress = if size == 0 && io::stdin().is_terminal() {
        Progress::hidden()
    } else {
        Progress::new("Answering")
    };
    let format = args
        .format
        .unwrap_or(if json { Format::Json } else { Format::Text });
    let mut out: Box<dyn Write> = match format {
        Format::Text => output::stdout_in_blocks(),
        Format::Json | Format::Csv => Box::new(io::stdout()),
    };

    let reader = Reader::new(source, args.fields(task.fields()));
    let job = Job::new(task, game, format);
    job.write_header(&mut out)?;
    let mut pipeline = Pipeline::start(reader, job, threads.count())?;
    let mut summary = Summary::default();
    while let Some(answers) = pipeline.next() {
        if !answers.text.is_empty() {
            progress.suspend(|| out.write_all(&answers.text))?;
        }
        summary.merge(answers.summary);
        if let Some(total) = pipeline.expected_rows(size) {
            progress.set(summary.rows(), total);
        }
        progress.describe(|| counted(summary.rows(), "row"));
    }
    drop(progress);

    let titles = pipeline.finish().with_context(cannot_read)?;
    match titles[..] {
        [] => {}
        [line] => output::note(format_args!("line {line} was taken for a title")),
        _ => output::note(format_args!(
            "lines {} were taken for titles",
            joined(&titles, ", ")
        )),
    }
    summary.notes().for_each(output::note);
    output::say(&summary);
    Ok(summary.exit())
}

impl InputArgs {
    pub(crate) fn is_given(&self) -> bool {
        self.input.is_some()
    }

    fn fields(&self, fields: Fields) -> Fields {
        let fields = fields.with_cards(&self.cards_field);
        let fields = self.target_field.iter().fold(fields, Fields::with_target);
        self.id_field.iter().fold(fields, Fields::with_id)
    }
}
