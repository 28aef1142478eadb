//! `cargo xtask bench`.

/// Compare the solver's speed with other solvers'
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<()> {
    anyhow::bail!("nothing to do yet in {}", crate::root().display())
}
