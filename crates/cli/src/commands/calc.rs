//! `make24 calc`.

use crate::exit::Exit;

/// Calculate exactly, with fractions and repeating decimals
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
