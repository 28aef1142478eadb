//! Builds make24-web as WebAssembly, with its JavaScript side and its types.

mod toolchain;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use toolchain::{TARGET, Toolchain};

/// What the oldest supported browser can run. Reference types came with Safari 15.1, and
/// wasm-bindgen's use of them has crashed it up to 16.3.
const SAFARI_15: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

/// Replaces `folder` with a module that has these `features`, and the package's functions over it.
pub(crate) fn build(profile: &str, features: &str, folder: &Path) -> Result<()> {
    let target = crate::root().join("target");
    // A folder of its own, since another compiler may be at work in the usual one.
    let scratch = target.join("wasm");
    let mut cargo = Toolchain::find(&target.join("wasm-toolchain"))?.cargo()?;
    cargo.current_dir(crate::root());
    cargo.args(["rustc", "--package", "make24-web", "--no-default-features"]);
    cargo.args([
        "--features",
        features,
        "--profile",
        profile,
        "--target",
        TARGET,
    ]);
    cargo
        .args(["--crate-type", "cdylib", "--target-dir"])
        .arg(&scratch);
    cargo.env("RUSTFLAGS", "-C target-feature=-reference-types");
    run_to_end(&mut cargo)?;
    let linked = scratch.join(TARGET).join(profile).join("make24_web.wasm");

    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Bindgen::new()
        .input_path(&linked)
        .out_name("make24")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
        .context("wasm-bindgen could not process the module")?;
    Validator::new_with_features(SAFARI_15)
        .validate_all(&fs::read(folder.join("make24_bg.wasm"))?)
        .context("the module uses a feature that Safari 15 lacks")?;
    let types = folder.join("make24.d.ts");
    fs::write(
        &types,
        as_the_package_gives_them(&fs::read_to_string(&types)?)?,
    )?;
    for name in ["api.js", "api.d.ts", "loading.js"] {
        fs::copy(
            crate::root().join("crates/web/npm").join(name),
            folder.join(name),
        )?;
    }
    Ok(())
}

/// The types are derived from the JSON, whose keys `api.js` puts in camel case. Keys that come and
/// go together become optional ones, which can be read without a test first.
fn as_the_package_gives_them(declarations: &str) -> Result<String> {
    let loader = declarations.find("export type InitInput");
    let (types, loader) = declarations.split_at(loader.unwrap_or(declarations.len()));
    let (key, hump) = (Regex::new(r" \w+\??:")?, Regex::new("_([a-z])")?);
    let raise = |hump: &Captures| hump[1].to_uppercase();
    let types = key.replace_all(types, |key: &Captures| {
        hump.replace_all(&key[0], raise).into_owned()
    });
    let types = Regex::new(r"\((\w+) \| \{\}\)")?.replace_all(&types, "Partial<$1>");
    // An interface cannot extend a union.
    let types =
        Regex::new(r"interface (\w+) extends (\w+) \{")?.replace_all(&types, "type $1 = $2 & {");
    Ok(types.into_owned() + loader)
}

fn run_to_end(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("could not run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
