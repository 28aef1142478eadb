//! `make24 play`.

use crate::exit::Exit;

/// Play in the terminal
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
