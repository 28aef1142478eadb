//! The files of the site, in memory.
//!
//! Scripts, styles and WebAssembly go in a folder named after a hash of the whole site, so that no
//! cache can ever pair files from two builds.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

/// Contents by path, with `/` between folders.
pub(super) struct Bundle(BTreeMap<String, Vec<u8>>);

impl Bundle {
    /// Joins the site's source and the generated bindings.
    pub(super) fn gather(source: &Path, bindings: &Path) -> Result<Self> {
        let mut bundle = Self(BTreeMap::new());
        bundle.add_folder(source, "")?;
        bundle.add_folder(bindings, "app/")?;
        bundle.0.retain(|path, _| !path.ends_with(".d.ts"));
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

    /// The bytes that a host sends for all files when it gzips each at the usual level.
    pub(super) fn compressed_size(&self) -> Result<usize> {
        let size = |contents: &Vec<u8>| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(contents)?;
            Ok(encoder.finish()?.len())
        };
        self.0.values().map(size).sum()
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in
            fs::read_dir(folder).with_context(|| format!("could not read {}", folder.display()))?
        {
            let entry = entry?;
            let path = format!("{prefix}{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                self.add_folder(&entry.path(), &format!("{path}/"))?;
            } else {
                self.0.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Renames `app/` for this build, and tells the page and the service worker.
    fn stamp(self) -> Result<Self> {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        let app = format!("app-{:016x}/", hasher.finish());
        let rename = |path: String| {
            path.strip_prefix("app/")
                .map_or(path.clone(), |rest| format!("{app}{rest}"))
        };
        let mut bundle = Self(
            self.0
                .into_iter()
                .map(|(path, file)| (rename(path), file))
                .collect(),
        );

        let paths = || bundle.0.keys().filter(|path| *path != "service-worker.js");
        let files = format!("FILES = {:?}", paths().collect::<Vec<_>>());
        // Otherwise each level of imports would cost a round trip.
        let preloads: String = paths()
            .filter(|path| path.ends_with(".js"))
            .map(|path| format!(r#"<link rel="modulepreload" href="{path}">"#))
            .collect();
        bundle.replace("index.html", "\"app/", &format!("\"{app}"))?;
        bundle.replace("index.html", "<!-- preloads -->", &preloads)?;
        bundle.replace(
            "service-worker.js",
            "APP = \"app/",
            &format!("APP = \"{app}"),
        )?;
        bundle.replace("service-worker.js", r#"FILES = ["index.html"]"#, &files)?;
        Ok(bundle)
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

    fn stamped(script: &str) -> Bundle {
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
        ];
        Bundle(files.map(|(path, text)| (path.into(), text.into())).into())
            .stamp()
            .unwrap()
    }

    #[test]
    fn the_page_and_the_service_worker_name_this_builds_files() {
        let Bundle(files) = stamped("1");
        let script = files
            .keys()
            .find(|path| path.ends_with("/main.js"))
            .unwrap();
        let text = |path| str::from_utf8(&files[path]).unwrap();
        assert!(text("index.html").contains(&format!(r#"src="{script}""#)));
        assert!(
            text("service-worker.js").ends_with(&format!(r#"FILES = ["{script}", "index.html"]"#))
        );
    }

    #[test]
    fn the_service_worker_changes_exactly_when_a_file_does() {
        let worker = |script| stamped(script).0.remove("service-worker.js");
        assert_eq!(worker("1"), worker("1"));
        assert_ne!(worker("1"), worker("2"));
    }
}
