//! The comparison that `cargo xtask bench` prints.

mod measure;
mod plot;
mod release;
mod table;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use make24_benches::Workload;
use measure::Subject;

/// Compare the solver's speed with that of its last release and of the crate inrust
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// Measure only these, separated by commas
    #[arg(long, value_name = "WORKLOADS", value_delimiter = ',')]
    only: Option<Vec<Workload>>,

    /// Take fewer turns, and try only inrust's usual best algorithm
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
        (None, None) => table::print(
            args.only.as_deref().unwrap_or(Workload::value_variants()),
            args.quick,
        ),
    }
}
