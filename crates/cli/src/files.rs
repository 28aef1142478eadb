//! `--input`: answers every row of a file, in order, on all cores.

mod advice;
pub(crate) mod hands;
mod job;
mod pipeline;
mod rows;
mod source;
mod summary;
mod translation;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::ArgGroup;
use make24_batch::{Encoding, Fields, Reader};
use make24_solver::{Hand, Puzzle};
use serde::Serialize;

pub(crate) use self::advice::result_of;
use self::job::Job;
use self::pipeline::Pipeline;
pub(crate) use self::rows::{Format, RowWriter};
use self::summary::Summary;
pub(crate) use self::summary::{Doubt, Status};
use crate::exit::Exit;
use crate::options::{CourtArgs, GameArgs, ThreadArgs};
use crate::output::{self, counted};
use crate::progress::Progress;

pub(crate) const HEADING: &str = "Files";

/// The flags that mean something only for a file.
pub(crate) fn group() -> ArgGroup {
    ArgGroup::new("file").multiple(true).requires("input")
}

#[derive(Debug, clap::Args)]
#[command(group(group().conflicts_with("cards")))]
pub(crate) struct InputArgs {
    /// Answer each row of a file of plain lines, CSV, TSV, JSON or Parquet, with or without gzip; `-` is standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "cards", help_heading = HEADING)]
    input: Option<PathBuf>,

    /// How to write the results of a file [default: text]
    #[arg(long, ignore_case = true, conflicts_with = "json", group = "file", help_heading = HEADING)]
    format: Option<Format>,

    /// The field with the cards, or with commas a field for each card. Any field may be a path
    /// into JSON, such as `a.b.0`
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    #[arg(conflicts_with = "cards", group = "file", help_heading = HEADING)]
    cards_field: Vec<String>,

    /// The field with the target
    #[arg(long, value_name = "NAME", group = "file", help_heading = HEADING)]
    target_field: Option<String>,

    /// The last of a row's cards is its target
    #[arg(long, conflicts_with = "cards", group = "file", help_heading = HEADING)]
    target_last: bool,

    /// Each digit is a card, so 0255 is four
    #[arg(long, conflicts_with = "cards", group = "file", help_heading = HEADING)]
    digits: bool,

    /// The field to pass through as the id
    #[arg(long, value_name = "NAME", group = "file", help_heading = HEADING)]
    id_field: Option<String>,

    /// The rows are the list at this path in a JSON file
    #[arg(long, value_name = "PATH", group = "file", help_heading = HEADING)]
    rows_field: Option<String>,

    /// Name the columns of a file that has no header; `-` skips one
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    #[arg(group = "file", help_heading = HEADING)]
    columns: Vec<String>,

    /// Copy a field to the result; may be repeated
    #[arg(long, value_name = "FIELD", group = "file", help_heading = HEADING)]
    keep: Vec<String>,

    /// The file's encoding, such as gbk or windows-1252 [default: UTF-8 or UTF-16]
    #[arg(long, value_name = "LABEL", group = "file", help_heading = HEADING)]
    encoding: Option<Encoding>,

    /// Begin CSV output with a byte-order mark, by which Excel knows that it is UTF-8
    #[arg(long, group = "file", help_heading = HEADING)]
    bom: bool,
}

/// What a command does with each row.
pub(crate) trait Task: Send + Sync + 'static {
    /// What it needs from a row.
    fn fields(&self) -> Fields {
        Fields::puzzles()
    }

    /// The hand of every row, if the rows have none.
    fn hand(&self) -> Option<&Hand> {
        None
    }

    /// Whether it reads an answer, of which a row may hold a list.
    fn reads_answers(&self) -> bool {
        false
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
    courts: CourtArgs,
    threads: ThreadArgs,
    task: impl Task,
) -> anyhow::Result<Exit> {
    let path = args.input.as_ref().context("--input names no file")?;
    let cannot_read = || format!("cannot read {}", path.display());
    let (source, size) = source::open(path).with_context(cannot_read)?;
    // A bar would get in the way of someone who types the rows.
    let progress = if path.as_os_str() == "-" && io::stdin().is_terminal() {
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

    ensure!(
        !args.bom || format == Format::Csv,
        "--bom is for CSV; add --format csv"
    );

    let fields = args
        .fields(task.fields())
        .with_courts_as_ten(courts.courts_as_ten);
    let reader = Reader::new(
        source,
        task.hand()
            .cloned()
            .into_iter()
            .fold(fields, Fields::with_hand),
    );
    let mut reader = args
        .encoding
        .into_iter()
        .fold(reader, Reader::with_encoding);
    // Whether there is an `index`, which needs a column and a name to itself, shows only in the rows.
    let first = (task.reads_answers() && (format == Format::Csv || !args.keep.is_empty()))
        .then(|| reader.next());
    let first = first.flatten().transpose().with_context(cannot_read)?;
    let job = Job::new(task, game, format, args, first.as_ref());
    out.write_all(if args.bom { "\u{FEFF}".as_bytes() } else { b"" })?;
    job.write_header(&mut out)?;
    let mut pipeline = Pipeline::start(first, reader, job, threads.count())?;
    let mut summary = Summary::default();
    while let Some(answers) = pipeline.next() {
        if !answers.text.is_empty() {
            progress.suspend(|| out.write_all(&answers.text))?;
        }
        summary.merge(answers.summary);
        if let Some(total) = size.and_then(|size| pipeline.expected_rows(size)) {
            progress.set(summary.rows(), total);
        }
        progress.describe(|| counted(summary.rows(), "row"));
    }
    drop(progress);

    let reader = pipeline.finish().with_context(cannot_read)?;
    advice::about_file(&reader, &mut summary);
    summary.notes().for_each(output::note);
    output::say(&summary);
    Ok(summary.exit())
}

impl InputArgs {
    pub(crate) fn is_given(&self) -> bool {
        self.input.is_some()
    }

    fn fields(&self, fields: Fields) -> Fields {
        let fields = fields
            .with_cards(&self.cards_field)
            .with_target_last(self.target_last)
            .with_digits(self.digits)
            .with_columns(&self.columns);
        let fields = self
            .rows_field
            .iter()
            .fold(fields.with_kept(&self.keep), Fields::with_rows);
        let fields = self.target_field.iter().fold(fields, Fields::with_target);
        self.id_field.iter().fold(fields, Fields::with_id)
    }
}
