//! Runs the examples in the README and in `docs/`.
//!
//! In a `console` block, each line that begins with `$ ` goes to a shell. The lines after it are
//! its standard output and then its standard error, where `...` stands for any lines. The one
//! exception is `$ cat FILE`, which creates the file with what it shows, for later examples to read.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

#[test]
fn the_examples_show_what_happens() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap();
    let mut pages: Vec<PathBuf> = docs.map(|entry| entry.unwrap().path()).collect();
    pages.extend(["README.md", "crates/cli/README.md"].map(|page| root.join(page)));
    pages.retain(|page| page.is_file() && page.extension() == Some("md".as_ref()));

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    fs::create_dir_all(&folder).unwrap();
    let (mut count, mut failures) = (0, Vec::new());
    for page in pages {
        for example in examples(&fs::read_to_string(&page).unwrap()) {
            let (line, command) = (example.line, &example.command);
            let output = example.run(&folder);
            if !matches(&example.shown, &output.lines().collect::<Vec<_>>()) {
                let page = page.strip_prefix(&root).unwrap().display();
                failures.push(format!("{page}:{line}: `{command}` gives\n{output}"));
            }
            count += 1;
        }
    }
    assert!(count > 0, "no examples were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

struct Example<'a> {
    line: usize,
    command: String,
    shown: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut in_console = false;
    for (index, text) in page.lines().enumerate() {
        if let Some(language) = text.strip_prefix("```") {
            in_console = language == "console";
        } else if in_console && let Some(command) = text.strip_prefix("$ ") {
            examples.push(Example {
                line: index + 1,
                command: command.into(),
                shown: Vec::new(),
            });
        } else if in_console {
            let example = examples.last_mut().expect("a block begins with a command");
            if example.command.ends_with('\\') {
                example.command += &format!("\n{text}");
            } else {
                example.shown.push(text);
            }
        }
    }
    for example in &mut examples {
        while example.shown.pop_if(|line| line.is_empty()).is_some() {}
    }
    examples
}

impl Example<'_> {
    fn run(&self, folder: &Path) -> String {
        if let Some(name) = self
            .command
            .strip_prefix("cat ")
            .filter(|n| !n.contains(' '))
        {
            fs::write(folder.join(name), self.shown.join("\n") + "\n").unwrap();
        }
        let binaries = Path::new(env!("CARGO_BIN_EXE_make24")).parent().unwrap();
        let path = env::var("PATH").unwrap_or_default();
        let output = Command::new("sh")
            .args(["-c", &self.command])
            .env("PATH", format!("{}:{path}", binaries.display()))
            .env_remove("CLICOLOR_FORCE")
            .current_dir(folder)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        text.trim_end().to_owned()
    }
}

fn matches(shown: &[&str], actual: &[&str]) -> bool {
    match (shown, actual) {
        (["...", rest @ ..], _) => (0..=actual.len()).any(|skip| matches(rest, &actual[skip..])),
        ([first, rest @ ..], [line, more @ ..]) => {
            first.trim_end() == line.trim_end() && matches(rest, more)
        }
        _ => shown.is_empty() && actual.is_empty(),
    }
}
