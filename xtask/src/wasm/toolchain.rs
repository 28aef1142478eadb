//! Finding a Rust toolchain that can build WebAssembly.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use super::run_to_end;

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's compiler and standard library must be of the same release.
const CONDA_RELEASE: &str = "1.96.0";

pub(super) enum Toolchain {
    /// The one that runs this task.
    Current,
    /// One from conda-forge, whose programs are in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// The current toolchain if it has the target or rustup can add it; else conda-forge's, in
    /// `prefix`.
    pub(super) fn find(prefix: &Path) -> Result<Self> {
        let conda = Self::Conda(prefix.join("bin"));
        if Self::Current.has_target() {
            return Ok(Self::Current);
        }
        // It is only there if rustup has failed before, and asking rustup again can take long.
        if conda.has_target() {
            return Ok(conda);
        }
        if attempt(Command::new("rustup").args(["target", "add", TARGET]))
            && Self::Current.has_target()
        {
            return Ok(Self::Current);
        }
        if attempt(&mut conda_install(prefix)) && conda.has_target() {
            return Ok(conda);
        }
        bail!(
            "found no Rust toolchain for {TARGET}\n\
             Install that target's standard library (with rustup: `rustup target add {TARGET}`),\n\
             or put micromamba on the PATH, and this task will fetch one from conda-forge into {}.",
            prefix.display()
        )
    }

    pub(super) fn cargo(&self) -> Result<Command> {
        let mut cargo = Command::new(self.program("cargo"));
        if let Self::Conda(bin) = self {
            // Its rustc links build scripts with a C compiler that lies beside it.
            let path = env::var_os("PATH").unwrap_or_default();
            let path = [bin.clone()].into_iter().chain(env::split_paths(&path));
            cargo
                .env("PATH", env::join_paths(path)?)
                .env("RUSTC", self.program("rustc"));
        }
        Ok(cargo)
    }

    fn has_target(&self) -> bool {
        let answer = Command::new(self.program("rustc"))
            .args(["--print", "target-libdir", "--target", TARGET])
            .stderr(Stdio::null())
            .output();
        answer
            .is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    }

    fn program(&self, name: &str) -> OsString {
        match self {
            Self::Current => env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into()),
            Self::Conda(bin) => bin.join(name).into(),
        }
    }
}

fn conda_install(prefix: &Path) -> Command {
    let mut micromamba = Command::new("micromamba");
    micromamba.args([
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "--channel",
        "conda-forge",
    ]);
    micromamba.arg("--prefix").arg(prefix);
    micromamba.args([
        format!("rust={CONDA_RELEASE}"),
        format!("rust-std-{TARGET}={CONDA_RELEASE}"),
    ]);
    micromamba
}

/// Runs an installer that may be missing or may fail, and says whether it worked.
fn attempt(installer: &mut Command) -> bool {
    eprintln!("Asking {} for {TARGET}", installer.get_program().display());
    run_to_end(installer)
        .inspect_err(|error| eprintln!("{error:#}"))
        .is_ok()
}
