//! Maintenance tasks for the make24 workspace, run as `cargo xtask TASK`.

mod bench;
mod fit;
mod npm;
mod site;
mod snapshots;
mod wasm;

use std::path::Path;

use clap::Parser;

/// Maintenance tasks for the make24 workspace
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Snapshots(snapshots::Args),
    Bench(bench::Args),
    Fit(fit::Args),
    Site(site::Args),
    /// Build the JavaScript package into target/npm
    Npm,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Snapshots(args) => snapshots::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Fit(args) => fit::run(&args),
        Task::Site(args) => site::run(&args),
        Task::Npm => npm::run(),
    }
}

/// The root of the workspace.
fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().expect("xtask lies inside the workspace")
}
