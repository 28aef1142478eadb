//! `make24 completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::exit::Exit;

const EXAMPLES: &str = "\
Examples:
  make24 completions bash > ~/.local/share/bash-completion/completions/make24
  make24 completions zsh > ~/.zfunc/_make24
  make24 completions fish > ~/.config/fish/completions/make24.fish";

/// Write the script that makes a shell complete commands and flags
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    // The generator panics when a write fails, so it must not meet a closed pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "make24", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Yes)
}
