//! All the hands of a file at once, without their targets.

use std::path::Path;

use anyhow::{Context, anyhow};
use make24_batch::{Fields, Reader};
use make24_solver::Hand;

use super::advice;
use super::source;
use super::summary::Summary;
use crate::output;

/// What to do with a file that can be read only with flags such as `--cards-field`.
pub(crate) const CONVERT: &str =
    "`make24 solve --input FILE --json` has flags for other layouts, and its output can be read";

/// Every hand, or else the first row that is bad.
pub(crate) fn read(path: &Path, courts_as_ten: bool) -> anyhow::Result<Vec<Hand>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let (source, _) = source::open(path).with_context(cannot_read)?;
    let fields = Fields::puzzles().with_courts_as_ten(courts_as_ten);
    let (mut reader, mut hands) = (Reader::new(source, fields), Vec::new());
    for batch in &mut reader {
        for row in batch.with_context(cannot_read)?.rows() {
            let row = row.map_err(|error| anyhow!("{error}; {CONVERT}"));
            hands.push(row.with_context(cannot_read)?.hand().clone());
        }
    }
    let mut summary = Summary::default();
    advice::about_file(&reader, &mut summary);
    summary.notes().for_each(output::note);
    Ok(hands)
}
