//! `make24 man`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::Cli;
use crate::exit::Exit;

const EXAMPLES: &str = "\
Examples:
  make24 man | man -l -
  make24 man solve | man -l -
  make24 man --output ~/.local/share/man/man1";

/// Write the manual pages
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The command whose page to write [default: the main page]
    command: Vec<String>,

    /// Write every page into this folder
    #[arg(long, short, value_name = "DIR", conflicts_with = "command")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    if let Some(folder) = &args.output {
        let written = fs::create_dir_all(folder).and_then(|()| write_all(&root, folder));
        written.with_context(|| format!("cannot write to {}", folder.display()))?;
        return Ok(Exit::Yes);
    }
    let command = args.command.iter().try_fold(&root, |command, name| {
        let found = command.find_subcommand(name);
        found.with_context(|| format!("there is no command `{name}`"))
    })?;
    io::stdout().write_all(&page(command)?)?;
    Ok(Exit::Yes)
}

fn write_all(command: &Command, folder: &Path) -> io::Result<()> {
    let name = Man::new(command.clone()).get_filename();
    fs::write(folder.join(name), page(command)?)?;
    let mut subcommands = command.get_subcommands();
    subcommands.try_for_each(|command| write_all(command, folder))
}

fn page(command: &Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None::<&str>))
        .source(concat!("make24 ", env!("CARGO_PKG_VERSION")))
        .render(&mut page)?;
    // Left to `Man`, the examples would be run together as one paragraph.
    let after_help = command.get_after_help().map(ToString::to_string);
    let mut roff = Roff::new();
    for line in after_help.unwrap_or_default().lines() {
        match line.strip_suffix(':').filter(|_| !line.starts_with(' ')) {
            Some(heading) => roff
                .control("SH", [&*heading.to_uppercase()])
                .control("nf", []),
            None => roff.text([roman(line.strip_prefix("  ").unwrap_or(line))]),
        };
    }
    roff.to_writer(&mut page)?;
    Ok(page)
}
