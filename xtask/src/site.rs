//! `cargo xtask site`: builds the static site into `target/site`.

mod bundle;
mod serve;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use bundle::Bundle;
use toolchain::{TARGET, Toolchain};

/// The most that a first visit may download, in bytes after gzip.
const BUDGET: usize = 400_000;

/// Build the static site into target/site
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Then serve it on loopback until interrupted
    #[arg(long)]
    serve: bool,

    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = 8024, requires = "serve")]
    port: u16,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let target = crate::root().join("target");
    let toolchain = Toolchain::find(&target.join("wasm-toolchain"))?;
    // A folder of its own, since another compiler may be at work in the usual one.
    let scratch = target.join("wasm");
    let module = compile(&toolchain, &scratch)?;
    let bindings = bind(&module, &scratch)?;

    let bundle = Bundle::gather(&crate::root().join("crates/web/site"), &bindings)?;
    let site = target.join("site");
    bundle.write(&site)?;
    let size = bundle.compressed_size()?;
    println!(
        "Built {}: {} kB compressed",
        site.display(),
        size.div_ceil(1000)
    );
    ensure!(
        size <= BUDGET,
        "the site is {size} bytes compressed, past its budget of {BUDGET}"
    );

    if args.serve {
        serve::serve(&site, args.port)
    } else {
        Ok(())
    }
}

/// Compiles make24-web and returns the path of its WebAssembly module.
fn compile(toolchain: &Toolchain, scratch: &Path) -> Result<PathBuf> {
    let mut cargo = toolchain.cargo()?;
    cargo.current_dir(crate::root());
    cargo.args([
        "build",
        "--package",
        "make24-web",
        "--profile",
        "site",
        "--target",
        TARGET,
    ]);
    cargo.arg("--target-dir").arg(scratch);
    run_to_end(&mut cargo)?;
    Ok(scratch.join(TARGET).join("site/make24_web.wasm"))
}

/// Generates the module's JavaScript side and returns the folder that holds it.
fn bind(module: &Path, scratch: &Path) -> Result<PathBuf> {
    let bindings = scratch.join("bindings");
    if bindings.exists() {
        fs::remove_dir_all(&bindings)?;
    }
    Bindgen::new()
        .input_path(module)
        .out_name("make24")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bindings)
        .context("wasm-bindgen could not process the module")?;
    Ok(bindings)
}

fn run_to_end(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("could not run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
