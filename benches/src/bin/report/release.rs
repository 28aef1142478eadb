//! This program as it would be with the released solver.
//!
//! The released commit is checked out under `target`, and given today's benchmark sources. Both
//! sides therefore run the very same workloads, each through its own libraries and build profile.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const COMMIT: &str = "49efb2c";

/// Builds it, unless that has been done, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    let benches = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = benches
        .parent()
        .context("no workspace above the benchmarks")?;
    let checkout = root.join("target/bench-release").join(COMMIT);
    if !checkout.join("Cargo.toml").exists() {
        eprintln!("Building the release, {COMMIT}, which takes some minutes the first time");
        run(Command::new("git")
            .args(["clone", "--quiet", "--shared", "--no-checkout"])
            .args([root, &checkout]))?;
        run(Command::new("git")
            .args(["checkout", "--quiet", "--detach", COMMIT])
            .current_dir(&checkout))?;
    }
    copy_changed(&benches.join("src"), &checkout.join("benches/src"))?;
    let build = [
        "build",
        "--quiet",
        "--release",
        "--package",
        "make24-benches",
        "--target-dir",
        "target",
    ];
    run(Command::new(env!("CARGO"))
        .args(build)
        .current_dir(&checkout))?;
    Ok(checkout.join(format!("target/release/report{}", env::consts::EXE_SUFFIX)))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// Leaves equal files alone, so that they are not built again.
fn copy_changed(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy_changed(&from.join(&name), &to.join(&name))?;
        }
    } else if fs::read(to).ok() != Some(fs::read(from)?) {
        fs::write(to, fs::read(from)?)?;
    }
    Ok(())
}
