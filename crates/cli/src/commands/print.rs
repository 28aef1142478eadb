//! `make24 print`.

use crate::exit::Exit;

/// Make cards and worksheets to print
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
