//! A teacher's own hands, from a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use make24_api::{Puzzle, Rational, Rules, joined_cards};
use make24_batch::{Doubt, Fields, Reader, Row};
use make24_print::Pack;

use crate::output;

/// Every row, or else the first that is bad: a sheet that lacks a hand is not the one asked for.
/// `target` is for rows that have none.
pub(super) fn read(
    path: &Path,
    rules: Rules,
    target: Option<&Rational>,
) -> anyhow::Result<Vec<Puzzle>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot_read)?)
    };
    let (mut reader, mut puzzles) = (Reader::new(source, Fields::puzzles()), Vec::new());
    for batch in &mut reader {
        for row in batch.with_context(cannot_read)?.rows() {
            let row = row?;
            let puzzle =
                puzzle(&row, target).with_context(|| words!("cli.line", line = row.line()))?;
            puzzles.push(puzzle.with_rules(rules));
        }
        let most = Pack::MAX_HANDS;
        ensure!(puzzles.len() <= most, "a pack holds at most {most} hands");
    }
    for line in reader.titles() {
        output::note(format_args!("line {line} was taken for a title"));
    }
    ensure!(!puzzles.is_empty(), "{} has no hands", path.display());
    Ok(puzzles)
}

fn puzzle(row: &Row, usual: Option<&Rational>) -> anyhow::Result<Puzzle> {
    if let Some(advice) = joined_cards(&row.hand().to_string()) {
        bail!(advice);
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
