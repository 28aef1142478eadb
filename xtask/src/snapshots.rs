//! `cargo xtask snapshots`: the tables in `xtask/snapshots`, which insta also asserts.

mod tables;

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use self::tables::{TABLES, Table};

/// Regenerate the committed tables by running the solver
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Change nothing; list the stale tables with their differences, and fail if there are any
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let folder = crate::root().join("xtask/snapshots");
    let mut stale = 0;
    for table in &TABLES {
        let path = folder.join(table.name).with_extension("snap");
        let rows = (table.rows)()?;
        let differences = differences(&path, &rows);
        let state = match (differences.is_empty(), args.check) {
            (true, _) => "up to date",
            (false, true) => "stale",
            (false, false) => {
                fs::create_dir_all(&folder)
                    .and_then(|()| fs::write(&path, snapshot(table, &rows)))
                    .with_context(|| format!("cannot write {}", path.display()))?;
                "rewritten"
            }
        };
        let mut out = io::stdout();
        writeln!(out, "{}: {} rows, {state}", table.name, rows.len())?;
        for line in &differences {
            writeln!(out, "  {line}")?;
        }
        stale += usize::from(args.check && !differences.is_empty());
    }
    let total = TABLES.len();
    ensure!(
        stale == 0,
        "stale tables: {stale} of {total}; run `cargo xtask snapshots`"
    );
    Ok(())
}

/// The table as insta would store it.
fn snapshot(table: &Table, rows: &[String]) -> String {
    let (description, rows) = (table.description, rows.join("\n"));
    format!("---\nsource: xtask/src/snapshots.rs\ndescription: \"{description}\"\n---\n{rows}\n")
}

/// How the snapshot at `path` differs from the solver's `rows`.
fn differences(path: &Path, rows: &[String]) -> Vec<String> {
    match fs::read_to_string(path) {
        Ok(snapshot) => compare(&snapshot, rows),
        Err(error) => vec![format!("cannot read {}: {error}", path.display())],
    }
}

fn compare(snapshot: &str, rows: &[String]) -> Vec<String> {
    let after_header = snapshot.lines().skip(1).skip_while(|&line| line != "---");
    let old: Vec<&str> = after_header.skip(1).collect();
    let new: Vec<&str> = rows.iter().map(String::as_str).collect();
    let only_in = |these: &[&str], others: &[&str], sign: char| -> Vec<String> {
        let others: HashSet<_> = others.iter().collect();
        let extra = these.iter().filter(|row| !others.contains(row));
        extra.map(|row| format!("{sign} {row}")).collect()
    };
    let differences = [only_in(&old, &new, '-'), only_in(&new, &old, '+')].concat();
    if differences.is_empty() && old != new {
        return vec!["some rows are repeated or out of order".into()];
    }
    differences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solver_agrees_with_the_tables() {
        for table in &TABLES {
            let rows = (table.rows)().unwrap();
            insta::with_settings!({
                description => table.description,
                omit_expression => true,
                prepend_module_to_snapshot => false,
                snapshot_path => "../snapshots",
            }, {
                insta::assert_snapshot!(table.name, rows.join("\n"));
            });
        }
    }

    #[test]
    fn every_difference_is_listed() {
        let rows = ["1 1".to_owned(), "1 2".to_owned()];
        for (body, expected) in [
            ("1 1\n1 2\n", ""),
            ("1 1\r\n1 2\r\n", ""),
            ("1 1\n1 3\n1 4\n", "- 1 3, - 1 4, + 1 2"),
            ("1 2\n1 1\n", "some rows are repeated or out of order"),
        ] {
            let snapshot = format!("---\nsource: here\n---\n{body}");
            assert_eq!(compare(&snapshot, &rows).join(", "), expected);
        }
    }
}
