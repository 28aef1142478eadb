//! `cargo xtask npm`: builds the JavaScript package into `target/npm`.

use std::fs;

use anyhow::{Context, Result};

use crate::wasm;

/// What the package holds beside the module, from the root of the workspace.
const FILES: [(&str, &str); 5] = [
    ("crates/web/npm/node.js", "node.js"),
    ("crates/web/npm/browser.js", "browser.js"),
    ("docs/javascript.md", "README.md"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
];

pub(crate) fn run() -> Result<()> {
    let (root, package) = (crate::root(), crate::root().join("target/npm"));
    wasm::build("npm", "package,make24-api/every-question", &package)?;
    for (source, name) in FILES {
        fs::copy(root.join(source), package.join(name))
            .with_context(|| format!("could not copy {source}"))?;
    }
    let manifest = fs::read_to_string(root.join("crates/web/npm/package.json"))?;
    let manifest = manifest.replace("0.0.0", env!("CARGO_PKG_VERSION"));
    fs::write(package.join("package.json"), manifest)?;
    println!(
        "Built {}: `npm pack` there makes a tarball",
        package.display()
    );
    Ok(())
}
