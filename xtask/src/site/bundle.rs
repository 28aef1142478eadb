//! The files of the site, in memory.
//!
//! Scripts, styles and WebAssembly go in folders named after a hash of the whole site, so that no
//! cache can ever pair files from two builds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::{module, script};

const MODULE: &str = "app/make24_bg.wasm";
/// The modules that the page runs before it shows the game. All others load on demand.
const FIRST_MODULES: [&str; 2] = ["app/main.js", "app/router.js"];
/// What else the game's page may fetch before its first hand is on the table.
const FIRST_FILES: [&str; 5] = [
    "index.html",
    "icon.svg",
    "icon-192.png",
    "manifest.webmanifest",
    MODULE,
];

/// Contents by path, with `/` between folders.
pub(super) struct Bundle(BTreeMap<String, Vec<u8>>);

/// The bytes that a host sends when it gzips each file at the usual level.
pub(super) struct Sizes {
    pub(super) first_screen: usize,
    pub(super) whole: usize,
}

impl Bundle {
    /// Joins the site's source and the generated bindings.
    pub(super) fn gather(source: &Path, bindings: &Path, linked: &[u8]) -> Result<(Self, Sizes)> {
        let mut bundle = Self(BTreeMap::new());
        bundle.add_folder(source, "")?;
        bundle.add_folder(bindings, "app/")?;
        bundle.0.retain(|path, _| !path.ends_with(".d.ts"));
        for (_, file) in bundle.0.iter_mut().filter(|it| it.0.ends_with(".js")) {
            *file = script::without_comments(str::from_utf8(file)?).into();
        }
        bundle.join_styles()?;
        bundle.split_module(linked)?;
        bundle.stamp()
    }

    /// Replaces `folder` with the site.
    pub(super) fn write(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)
                .with_context(|| format!("could not clear {}", folder.display()))?;
        }
        for (path, contents) in &self.0 {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(&file, contents)
                .with_context(|| format!("could not write {}", file.display()))?;
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in
            fs::read_dir(folder).with_context(|| format!("could not read {}", folder.display()))?
        {
            let entry = entry?;
            // Hosts refuse to serve dotfiles, and one missing file stops the service worker.
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let path = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &format!("{path}/"))?;
            } else {
                self.0.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Gives the game's page one style sheet, which compresses to two thirds of the separate ones.
    fn join_styles(&mut self) -> Result<()> {
        const JOINED: &str = "app/styles/game.css";
        let link = |path| format!(r#"<link rel="stylesheet" href="{path}">"#);
        let page = str::from_utf8(&self.0["index.html"])?.to_owned();
        let paths = page.split('"').filter(|path| path.ends_with(".css"));
        let mut styles = String::new();
        for (index, path) in paths.enumerate() {
            styles += &script::without_comments(str::from_utf8(&self.0[path])?);
            let joined = if index == 0 {
                link(JOINED)
            } else {
                String::new()
            };
            self.replace("index.html", &link(path), &joined)?;
        }
        self.0.insert(JOINED.into(), styles.into());
        Ok(())
    }

    /// Keeps in the module's first part the game, and the functions that its page imports by name.
    /// Those of the package, in `api.js`, run only in a worker.
    fn split_module(&mut self, linked: &[u8]) -> Result<()> {
        let scripts = self
            .0
            .iter()
            .filter(|(path, _)| path.starts_with("app/") && *path != "app/api.js");
        let lines = scripts.flat_map(|(_, file)| str::from_utf8(file).unwrap_or_default().lines());
        let imports =
            lines.filter(|line| line.starts_with("import ") && line.contains("/make24.js"));
        let names: Vec<_> = imports.flat_map(|line| line.split([' ', ','])).collect();
        let is_first = |name: &str| {
            name.starts_with("__") || name.starts_with("session_") || names.contains(&name)
        };
        let [first, rest] = module::split(&self.0[MODULE], linked, is_first)?;
        self.0.insert(MODULE.into(), first);
        self.0.insert("app/make24_rest.wasm".into(), rest);
        Ok(())
    }

    /// Renames `app/` and `teach/` for this build, and tells the pages and the service worker.
    fn stamp(mut self) -> Result<(Self, Sizes)> {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        let hash = format!("{:016x}", hasher.finish());
        let stamped = |path: &str| match path.split_once('/') {
            Some((folder, rest)) if rest != "index.html" => format!("{folder}-{hash}/{rest}"),
            _ => path.to_owned(),
        };

        let modules = self.imported_by(&FIRST_MODULES)?;
        // Otherwise each level of imports would cost a round trip.
        let preload = |path| format!(r#"<link rel="modulepreload" href="{path}">"#);
        let preloads: String = modules.iter().map(preload).collect();
        self.replace("index.html", "<!-- preloads -->", &preloads)?;
        let app = format!("\"{}", stamped("app/"));
        self.replace("index.html", "\"app/", &app)?;
        self.replace("service-worker.js", "\"app/", &app)?;
        let cached = self.0.keys().filter(|path| *path != "service-worker.js");
        let files = format!(
            "FILES = {:?}",
            cached.map(|it| stamped(it)).collect::<Vec<_>>()
        );
        self.replace("service-worker.js", r#"FILES = ["index.html"]"#, &files)?;
        for (_, file) in self.0.iter_mut().filter(|it| it.0.starts_with("teach/")) {
            let stamp = |text: String, folder| {
                text.replace(&format!("../{folder}"), &format!("../{}", stamped(folder)))
            };
            *file = ["app/", "teach/"]
                .into_iter()
                .fold(str::from_utf8(file)?.into(), stamp)
                .into();
        }

        let page = str::from_utf8(&self.0["index.html"])?;
        let is_first = |path: &str| {
            FIRST_FILES.contains(&path) || page.contains(&format!("{}\"", stamped(path)))
        };
        let sizes = Sizes {
            first_screen: self.compressed_size(is_first)?,
            whole: self.compressed_size(|_| true)?,
        };
        let files = self
            .0
            .into_iter()
            .map(|(path, file)| (stamped(&path), file));
        Ok((Self(files.collect()), sizes))
    }

    /// These modules, and all that they import with `from "…"`.
    fn imported_by(&self, roots: &[&str]) -> Result<BTreeSet<String>> {
        let mut found = BTreeSet::new();
        let mut pending: Vec<_> = roots.iter().map(|&root| root.to_owned()).collect();
        while let Some(path) = pending.pop() {
            let source = self
                .0
                .get(&path)
                .with_context(|| format!("the site has no {path}"))?;
            let paths: Vec<_> = script::imports(&path, str::from_utf8(source)?).collect();
            if found.insert(path) {
                pending.extend(paths);
            }
        }
        Ok(found)
    }

    fn compressed_size(&self, counts: impl Fn(&str) -> bool) -> Result<usize> {
        let size = |(_, contents): (_, &Vec<u8>)| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(contents)?;
            Ok(encoder.finish()?.len())
        };
        self.0.iter().filter(|it| counts(it.0)).map(size).sum()
    }

    fn replace(&mut self, path: &str, marker: &str, text: &str) -> Result<()> {
        let file = self
            .0
            .get_mut(path)
            .with_context(|| format!("the site has no {path}"))?;
        let source = str::from_utf8(file)?;
        ensure!(
            source.contains(marker),
            "{path} no longer contains `{marker}`"
        );
        *file = source.replace(marker, text).into_bytes();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamped(script: &str) -> BTreeMap<String, String> {
        let files = [
            (
                "index.html",
                r#"<!-- preloads --><script src="app/main.js">"#,
            ),
            (
                "service-worker.js",
                r#"APP = "app/"; FILES = ["index.html"]"#,
            ),
            ("app/main.js", script),
            ("app/router.js", r#"import { a } from "./play/a.js";"#),
            ("app/play/a.js", r#"import { b } from "../router.js";"#),
            ("app/later.js", ""),
            (
                "teach/index.html",
                r#""../teach/page.js" "../app/later.js""#,
            ),
            ("teach/page.js", ""),
        ];
        let bundle = Bundle(files.map(|(path, text)| (path.into(), text.into())).into());
        let files = bundle.stamp().unwrap().0.0.into_iter();
        files
            .map(|(path, file)| (path, String::from_utf8(file).unwrap()))
            .collect()
    }

    #[test]
    fn the_pages_and_the_service_worker_name_this_builds_files() {
        let files = stamped("1");
        let path = |end| files.keys().find(|path| path.ends_with(end)).unwrap();
        assert!(files["index.html"].contains(&format!(r#"src="{}""#, path("/main.js"))));
        assert!(
            files["index.html"].contains(path("/a.js")) && !files["index.html"].contains("later")
        );
        let named = format!(r#""../{}" "../{}""#, path("/page.js"), path("/later.js"));
        assert_eq!(files["teach/index.html"], named);
        for path in files.keys().filter(|path| *path != "service-worker.js") {
            assert!(
                files["service-worker.js"].contains(&format!("{path:?}")),
                "{path}"
            );
        }
    }

    #[test]
    fn the_service_worker_changes_exactly_when_a_file_does() {
        let worker = |script| stamped(script).remove("service-worker.js");
        assert_eq!(worker("1"), worker("1"));
        assert_ne!(worker("1"), worker("2"));
    }

    #[test]
    fn dotfiles_stay_out() {
        let folder = crate::root().join("target/dotfiles");
        fs::create_dir_all(&folder).unwrap();
        for name in [".DS_Store", "main.js"] {
            fs::write(folder.join(name), "").unwrap();
        }
        let mut bundle = Bundle(BTreeMap::new());
        bundle.add_folder(&folder, "").unwrap();
        assert_eq!(bundle.0.into_keys().collect::<Vec<_>>(), ["main.js"]);
    }
}
