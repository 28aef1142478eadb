//! `make24 print`.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::run;

/// A path where nothing is yet, and the same quoted for a command line.
fn scratch(name: &str) -> (PathBuf, String) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("print")
        .join(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let quoted = shlex::try_quote(path.to_str().unwrap())
        .unwrap()
        .into_owned();
    (path, quoted)
}

fn count(arguments: &str, needle: &str) -> usize {
    let run = run(arguments);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout.matches(needle).count()
}

#[test]
fn flags_shape_the_pages() {
    let cases = [
        ("print deck", "blue-back", 54),
        ("print deck --back red", "red-back", 54),
        ("print deck --no-backs", "<section", 6),
        ("print worksheet", "<li>", 12),
        ("print worksheet --count 5 --dots 3", "●●●", 5),
        (
            "print worksheet --count 3 --rules ten",
            r#""answer">= 10<"#,
            3,
        ),
        (
            "print worksheet --count 4 --unsolvable-percent 50",
            "no solution<td>",
            2,
        ),
        (
            "print worksheet --no-fractions",
            "Every step must give a whole number",
            1,
        ),
        (
            "print worksheet --title '<b>4</b>'",
            "<h1>&lt;b&gt;4&lt;/b&gt;</h1>",
            1,
        ),
    ];
    for (arguments, needle, times) in cases {
        assert_eq!(count(arguments, needle), times, "{arguments}");
    }
}

#[test]
fn the_printed_seed_makes_the_same_worksheet_again() {
    let first = run("print worksheet").stdout;
    let seed: String = first
        .split("Seed ")
        .nth(1)
        .unwrap()
        .chars()
        .take_while(char::is_ascii_digit)
        .collect();
    assert_eq!(run(&format!("print worksheet --seed {seed}")).stdout, first);
}

#[test]
fn a_file_gets_what_standard_output_would() {
    let (file, quoted) = scratch("sheet.html");
    assert_eq!(
        run(&format!("print worksheet --seed 7 -o {quoted}")).stdout,
        ""
    );
    assert_eq!(
        fs::read_to_string(file).unwrap(),
        run("print worksheet --seed 7").stdout
    );
}

#[test]
fn a_print_shop_gets_one_file_per_card() {
    let (folder, quoted) = scratch("cards");
    assert_eq!(run(&format!("print deck --svg {quoted} --bleed")).code, 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 55);
    for name in ["ace-of-spades", "10-of-hearts", "red-joker", "blue-back"] {
        let svg = fs::read_to_string(folder.join(format!("{name}.svg"))).unwrap();
        assert!(svg.contains(r#"width="2.75in" height="3.75in""#), "{name}");
    }
}

#[test]
fn a_request_that_cannot_be_met_prints_nothing_and_says_why() {
    let cases = [
        ("print deck --back tartan", "blue, red, green, violet"),
        ("print deck --bleed", "--svg"),
        (
            "print deck -o no/such/folder.html",
            "cannot write no/such/folder.html",
        ),
        ("print worksheet --count 0", "1..=1000"),
        ("print worksheet --values 1..1", "cannot deal"),
    ];
    for (arguments, cause) in cases {
        let run = run(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}
