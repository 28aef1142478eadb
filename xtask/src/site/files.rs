//! The files of the site, in memory.
//!
//! Scripts, styles and WebAssembly go unchanged into a folder named after a hash of the whole site,
//! so that no cache can pair files from two builds.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use walkdir::WalkDir;

const SERVICE_WORKER: &str = "service-worker.js";
/// What the pages and the service worker call the build's folder.
const PLACEHOLDER: &str = "{{build}}";

/// Contents by path, with `/` between folders.
#[derive(Default)]
pub(super) struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Adds the files of `folder`, with `prefix` before each path.
    pub(super) fn add(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        // Hosts refuse to serve dotfiles, and one missing file stops the service worker.
        let entries = WalkDir::new(folder).into_iter();
        for entry in entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.')) {
            let entry = entry?;
            let path = entry.path().strip_prefix(folder)?.to_string_lossy();
            if entry.file_type().is_file() && !path.ends_with(".d.ts") {
                let path = format!("{prefix}{}", path.replace('\\', "/"));
                self.0.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Moves all but the pages and the top level into the build's folder, and lists the files there.
    pub(super) fn stamped(self) -> Result<Self> {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.0);
        let build = format!("build-{hash:016x}");
        let mut files = BTreeMap::new();
        for (mut path, mut contents) in self.0 {
            if path.ends_with(".html") || path == SERVICE_WORKER {
                let template = str::from_utf8(&contents)?;
                contents = template.replace(PLACEHOLDER, &build).into();
            } else if path.contains('/') {
                path = format!("{build}/{path}");
            }
            files.insert(path, contents);
        }
        let stored = files.keys().filter(|path| *path != SERVICE_WORKER);
        let list = stored.cloned().collect::<Vec<_>>().join("\n");
        files.insert(format!("{build}/files.txt"), list.into());
        Ok(Self(files))
    }

    /// Replaces `folder` with these files.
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

    /// What a host sends of the files whose names have this `ending`, if it gzips each one.
    pub(super) fn gzipped_kb(&self, ending: &str) -> Result<usize> {
        let mut bytes = 0;
        for (_, contents) in self.0.iter().filter(|(path, _)| path.ends_with(ending)) {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(contents)?;
            bytes += encoder.finish()?.len();
        }
        Ok(bytes.div_ceil(1000))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamped(script: &str) -> BTreeMap<String, String> {
        let files = [
            (SERVICE_WORKER, PLACEHOLDER),
            ("icon.svg", ""),
            ("teach/index.html", "../{{build}}/teach/main.js"),
            ("teach/main.js", script),
        ];
        let files = Files(files.map(|(path, text)| (path.into(), text.into())).into());
        let text = |(path, contents)| (path, String::from_utf8(contents).unwrap());
        files.stamped().unwrap().0.into_iter().map(text).collect()
    }

    #[test]
    fn the_pages_and_the_service_worker_name_this_builds_files() {
        let files = stamped(PLACEHOLDER);
        let build = &files[SERVICE_WORKER];
        let script = format!("{build}/teach/main.js");
        assert_eq!(files[&script], PLACEHOLDER);
        assert_eq!(files["teach/index.html"], format!("../{script}"));
        let list = format!("{script}\nicon.svg\nteach/index.html");
        assert_eq!(files[&format!("{build}/files.txt")], list);
    }

    #[test]
    fn the_service_worker_changes_exactly_when_a_file_does() {
        let worker = |script| stamped(script).remove(SERVICE_WORKER);
        assert_eq!(worker("1"), worker("1"));
        assert_ne!(worker("1"), worker("2"));
    }

    #[test]
    fn dotfiles_and_types_stay_out() {
        let folder = crate::root().join("target/dotfiles");
        fs::create_dir_all(&folder).unwrap();
        for name in [".DS_Store", "main.d.ts", "main.js"] {
            fs::write(folder.join(name), "").unwrap();
        }
        let mut files = Files::default();
        files.add(&folder, "app/").unwrap();
        assert_eq!(files.0.into_keys().collect::<Vec<_>>(), ["app/main.js"]);
    }
}
