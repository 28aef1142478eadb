//! `make24 check`.

use crate::exit::Exit;

/// Judge an answer
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
