//! A teacher's own hands, from a file.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use make24_api::{Puzzle, Rational, Rules, joined_cards};
use make24_batch::{Doubt, Fields, Reader, Row};
use make24_print::Pack;

use crate::language::worded;
use crate::output;

/// The bytes at the start of a file that are kept, to quote its lines from.
const QUOTABLE: u64 = 1 << 20;

/// Every row, or else an error that names each bad one: a sheet that lacks a hand is not the one
/// asked for. `target` is for rows that have none, and `size` is the game's number of cards.
pub(super) fn read(
    path: &Path,
    rules: Rules,
    target: Option<&Rational>,
    size: usize,
) -> anyhow::Result<Vec<Puzzle>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot_read)?)
    };
    let mut start = Vec::new();
    (source.by_ref().take(QUOTABLE).read_to_end(&mut start)).with_context(cannot_read)?;
    let about = |line, what: &dyn Display| {
        let place = words!("cli.line", line = line);
        words!("cli.cause", what = place, why = what) + &as_typed(&start, line).unwrap_or_default()
    };

    let mut reader = Reader::new(start.as_slice().chain(source), Fields::puzzles());
    let (mut puzzles, mut faults) = (Vec::new(), Vec::new());
    for batch in &mut reader {
        for row in batch.with_context(cannot_read)?.rows() {
            match row.map(|row| (row.line(), puzzle(&row, target))) {
                Ok((line, Ok(puzzle))) => {
                    let count = puzzle.hand().len();
                    if count != size {
                        let doubt = words!("cli.card_count", count = count, size = size);
                        output::note(about(line, &doubt));
                    }
                    puzzles.push(puzzle.with_rules(rules));
                }
                Ok((line, Err(fault))) => faults.push(about(line, &fault)),
                Err(error) => faults.push(about(error.line(), error.kind())),
            }
        }
        let most = Pack::MAX_HANDS;
        ensure!(
            puzzles.len() + faults.len() <= most,
            "a pack holds at most {most} hands"
        );
    }
    for line in reader.titles() {
        let typed = as_typed(&start, *line).unwrap_or_default();
        output::note(format_args!("line {line} was taken for a title{typed}"));
    }
    if let Some(last) = faults.pop() {
        faults.into_iter().for_each(output::error);
        bail!(last);
    }
    ensure!(!puzzles.is_empty(), "{} has no hands", path.display());
    Ok(puzzles)
}

/// The start of a line of the file, to show under a message, if the file is in UTF-8.
fn as_typed(file: &[u8], line: u64) -> Option<String> {
    let text = file.utf8_chunks().next()?.valid();
    let typed = text.lines().nth(usize::try_from(line).ok()? - 1)?;
    let printable = typed.chars().map(|c| if c.is_control() { ' ' } else { c });
    let typed = String::from_iter(printable.take(output::width()));
    Some(format!(
        "\n  {}",
        typed.trim_start_matches('\u{feff}').trim()
    ))
}

fn puzzle(row: &Row, usual: Option<&Rational>) -> anyhow::Result<Puzzle> {
    if let Some(advice) = joined_cards(&row.hand().to_string()) {
        bail!(worded(advice));
    }
    for doubt in row.doubts() {
        match doubt {
            Doubt::UnreadNumbers(names) => {
                bail!(
                    "there is no target, but {names} holds a number; name that `target`, or remove it"
                );
            }
            Doubt::Point(number) => bail!("the point in {number} may mark thousands; leave it out"),
            _ => {}
        }
    }
    let target = row.target().or(usual);
    let target =
        target.context("the game has no fixed target; write one after the cards, as in `= 17`")?;
    Ok(Puzzle::new(row.hand().clone(), target.clone()))
}
