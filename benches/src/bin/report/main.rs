//! The comparison that `cargo xtask bench` prints.

mod measure;
mod plot;
mod table;

use std::path::PathBuf;

use clap::Parser;
use measure::Subject;

/// Compare the solver's speed with that of the crate inrust
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// Try only inrust's usual best algorithm, and finish in under two minutes
    #[arg(long)]
    quick: bool,

    /// Instead of the table, plot time against hand size in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,

    #[command(subcommand)]
    subject: Option<Subject>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    match (args.subject, args.plot) {
        (Some(subject), _) => subject.measure_here(),
        (None, Some(file)) => plot::write(&file),
        (None, None) => table::print(args.quick),
    }
}
