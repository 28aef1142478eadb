//! `cargo xtask site`: builds the static site into `target/site`.

mod files;
mod serve;

use std::fs;

use anyhow::{Result, ensure};
use make24_game::Language;

use crate::wasm;
use files::Files;

/// Build the static site into target/site
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Then serve it on loopback until interrupted
    #[arg(long)]
    serve: bool,

    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = 8024, requires = "serve")]
    port: u16,

    /// Fail unless the whole site is under this many kB after gzip
    #[arg(long, value_name = "KB")]
    under: Option<usize>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let target = crate::root().join("target");
    let (bindings, site) = (target.join("wasm/bindings"), target.join("site"));
    wasm::build("site", "site,package", &bindings)?;
    fs::write(bindings.join("languages.js"), languages())?;

    let mut files = Files::default();
    files.add(&crate::root().join("crates/web/site"), "")?;
    files.add(&bindings, "app/")?;
    let files = files.stamped()?;
    files.write(&site)?;

    let (whole, module) = (files.gzipped_kb("")?, files.gzipped_kb(".wasm")?);
    println!(
        "Built {}: {whole} kB after gzip, of which {module} kB is WebAssembly",
        site.display()
    );
    if let Some(limit) = args.under {
        ensure!(whole < limit, "the site must stay under {limit} kB");
    }
    if args.serve {
        serve::serve(&site, args.port)?;
    }
    Ok(())
}

/// A script that lists the languages, since a page chooses one before the WebAssembly arrives.
fn languages() -> String {
    let entry = |language: &Language| {
        let phrase = |code| language.phrase(code, &[]).unwrap_or_default();
        let (name, tags) = (
            phrase("language.name"),
            phrase("language.tags").to_lowercase(),
        );
        let tags = Vec::from_iter(tags.split(' '));
        format!("  {{ tag: \"{language}\", name: {name:?}, tags: {tags:?} }},\n")
    };
    let entries = String::from_iter(Language::ALL.iter().map(entry));
    format!("export default [\n{entries}];\n")
}
