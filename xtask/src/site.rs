//! `cargo xtask site`: builds the static site into `target/site`.

mod bundle;
mod functions;
mod linked;
mod module;
mod script;
mod serve;

use std::fs;

use anyhow::{Result, ensure};

use crate::wasm;
use bundle::Bundle;

/// The most that the whole site may download, in bytes after gzip.
const BUDGET: usize = 1_000_000;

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
    let bindings = target.join("wasm/bindings");
    let linked = fs::read(wasm::build("site", "site,package", &bindings)?)?;

    let (bundle, sizes) =
        Bundle::gather(&crate::root().join("crates/web/site"), &bindings, &linked)?;
    let site = target.join("site");
    bundle.write(&site)?;
    println!(
        "Built {}: {} kB compressed, {} kB of it for the first screen",
        site.display(),
        sizes.whole.div_ceil(1000),
        sizes.first_screen.div_ceil(1000),
    );
    ensure!(
        sizes.whole < BUDGET,
        "that is past the budget of {BUDGET} bytes"
    );

    if args.serve {
        serve::serve(&site, args.port)
    } else {
        Ok(())
    }
}
