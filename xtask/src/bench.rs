//! `cargo xtask bench`: builds the comparison in `benches/` for release, and runs it.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, ensure};

/// Compare the solver's speed with that of its last release and of the crate inrust
#[derive(Debug, clap::Args)]
#[command(disable_help_flag = true)]
pub(crate) struct Args {
    /// The options of the comparison; --help lists them
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    options: Vec<OsString>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--release", "--package", "make24-benches"])
        .arg("--manifest-path")
        .arg(crate::root().join("Cargo.toml"))
        .arg("--")
        .args(&args.options)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the comparison failed");
    Ok(())
}
