//! `make24 unsolvable`.

use crate::exit::Exit;

/// List the hands that cannot make the target
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
