//! `make24 man`.

use crate::exit::Exit;

/// Write the manual page
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Exit> {
    anyhow::bail!("this command is not written yet")
}
