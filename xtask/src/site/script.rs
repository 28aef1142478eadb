//! The little that the bundle needs to know of JavaScript, by whole lines.

/// The paths of the modules that the script at `path` imports from the start.
pub(super) fn imports(path: &str, script: &str) -> impl Iterator<Item = String> {
    let lines = script.lines().filter(|line| line.starts_with("import "));
    lines.filter_map(|line| Some(resolve(path, line.split('"').nth(1)?)))
}

/// A script without its indentation and the comments that have lines to themselves, which are a
/// fifth of its download. Every line keeps its number.
pub(super) fn without_comments(script: &str) -> String {
    let mut is_in_block = false;
    let code = script.lines().map(str::trim).map(|line| {
        if is_in_block || line.starts_with("/*") {
            let rest = line.split_once("*/").map(|(_, rest)| rest);
            is_in_block = rest.is_none();
            return rest.unwrap_or_default();
        }
        if line.starts_with("//") { "" } else { line }
    });
    code.collect::<Vec<_>>().join("\n")
}

/// The path that a relative `name` means in the file at `path`.
fn resolve(path: &str, name: &str) -> String {
    let mut parts: Vec<_> = path.split('/').collect();
    parts.pop();
    for part in name.split('/').filter(|&part| part != ".") {
        match part {
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[test]
fn comments_go_and_code_stays() {
    let script = "// a\n/**\n * b\n */\n  c(\"//\");\n/** d */ (e)\n* f";
    assert_eq!(without_comments(script), "\n\n\n\nc(\"//\");\n (e)\n* f");
}
