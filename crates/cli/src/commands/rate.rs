//! `make24 rate`.

use crate::exit::Exit;

/// Say how hard people find a puzzle
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
