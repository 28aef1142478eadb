//! `cargo xtask snapshots`: has insta rewrite or check the tables that `tests/tables.rs` makes.

use std::process::Command;

use anyhow::{Context, ensure};

/// Regenerate the committed tables by running the solver
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Change nothing; list the stale tables with their differences, and fail if there are any
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["test", "--package", "xtask", "--test", "tables"])
        .env("INSTA_UPDATE", if args.check { "no" } else { "always" })
        .current_dir(crate::root())
        .status()
        .context("could not run cargo")?;
    ensure!(
        status.success() || !args.check,
        "some tables are stale; run `cargo xtask snapshots`"
    );
    ensure!(status.success(), "the tables could not be made");
    Ok(())
}
