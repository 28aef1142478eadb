//! `cargo xtask site`: builds the static site into `target/site`.

mod bundle;
mod serve;

use anyhow::{Result, ensure};

use crate::wasm;
use bundle::Bundle;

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
    let bindings = target.join("wasm/bindings");
    wasm::build("site", "site,package", &bindings)?;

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
