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

/// The most that the first screen and the whole site may download, in bytes after gzip.
const FIRST_SCREEN_BUDGET: usize = 400_000;
const WHOLE_BUDGET: usize = 700_000;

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
        sizes.first_screen < FIRST_SCREEN_BUDGET && sizes.whole < WHOLE_BUDGET,
        "that is past the budgets of {WHOLE_BUDGET} and {FIRST_SCREEN_BUDGET} bytes"
    );

    if args.serve {
        serve::serve(&site, args.port)
    } else {
        Ok(())
    }
}
