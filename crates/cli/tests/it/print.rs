//! `make24 print`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{run, run_with_input};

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
            ">no solution<",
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
        ("print worksheet --days 2 --levels easy,3", "<section", 8),
        ("print worksheet --days 2 --levels hard", "Day 2 · Hard", 2),
        (
            "print worksheet --mode starter",
            "Make the number in the ring",
            1,
        ),
        ("print worksheet --numerals", r##"href="#numeral"##, 48),
        (
            "print worksheet --mode countdown --large 4 -n 2",
            r#"label="75""#,
            2,
        ),
        ("print worksheet --chapter 5", "Chapter 5: Make a 1", 3),
        (
            "print worksheet --mode single --technique adding",
            "Technique: Adding up",
            1,
        ),
        (
            "print worksheet --mode single --allow roots",
            "√4&nbsp;=&nbsp;2",
            1,
        ),
        (
            "print worksheet --mode advanced -n 3",
            "4!&nbsp;=&nbsp;4×3×2×1",
            1,
        ),
        (
            "print worksheet --exercise brackets -n 2",
            "Put in brackets",
            1,
        ),
        ("print board 4 4 4 4", "Make each number from", 2),
        ("print worksheet --steps", "<span>=</span>", 36),
        ("print worksheet --example", ">Example<", 1),
        ("print worksheet --language zh-hans", ">答案：算 24 点<", 1),
        ("print deck --language zh-Hans", "双面打印", 1),
        ("print puzzle-cards", r#"class="puzzle-card""#, 18),
        (
            "print puzzle-cards -n 2 --levels 1,2 --back red",
            "red-back",
            4,
        ),
        ("print puzzle-cards --language zh-Hans", "记分表", 1),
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
fn bleed_leaves_the_pages_as_they_are_and_says_so() {
    let (file, quoted) = scratch("bleed.html");
    let printed = run(&format!("print deck --bleed -o {quoted}"));
    assert_eq!(printed.code, 0);
    assert!(printed.stderr.starts_with("note: --bleed needs --svg"));
    assert_eq!(fs::read_to_string(file).unwrap(), run("print deck").stdout);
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
        ("print worksheet --days 200", "1 to 2000 hands, not 2400"),
        (
            "print worksheet --days 40 --levels hard",
            "at most 410 hands",
        ),
        ("print worksheet --levels tough", "easy, medium or hard"),
        ("print worksheet --language fr", "en, zh-Hans"),
        ("print worksheet --mode ten --target 11", "--mode sets"),
        ("print worksheet --mode ten --size 5", "--mode sets"),
        (
            "print worksheet --input - --dots 1",
            "--input gives the hands",
        ),
        ("print worksheet --input - --days 2", "--days"),
        ("print puzzle-cards --input -", "has no hands"),
    ];
    for (arguments, cause) in cases {
        let run = run(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn the_deck_can_have_numerals() {
    assert_ne!(
        run("print deck --numerals").stdout,
        run("print deck").stdout
    );
}

#[test]
fn own_hands_are_printed_in_order_and_an_unsolvable_one_is_pointed_out() {
    let file = "\u{feff}3 3 8 8\r\n\r\n2. 1,1,1,1\r\n2 5 7 = 10\r\n";
    let run = run_with_input("print worksheet --input -", file);
    let hands = run.stdout.split(r#""hand">"#).skip(1);
    let hands: Vec<_> = hands.filter_map(|rest| rest.split('<').next()).collect();
    assert_eq!(hands, ["3 3 8 8", "1 1 1 1", "2 5 7"]);
    assert_eq!(run.stdout.matches(r#""answer">= 10<"#).count(), 1);
    assert_eq!(
        run.stderr,
        "note: line 4: this hand has 3 cards, and the game has 4\n  2 5 7 = 10\n\
         note: puzzle 2, 1 1 1 1, has no solution for 24\n"
    );
}

#[test]
fn a_bad_own_hand_stops_the_sheet() {
    let cases = [
        ("", "3 3 8 8\n3 3 8 eight\n", "line 2"),
        (
            "",
            "3 3 8 8\n2. A A 8 x\n3 = y",
            "\n  2. A A 8 x\nerror: line 3",
        ),
        ("", "3 3 8 8\n1346\n", "line 2: 1346 is one card"),
        ("", "cards,taget\n3 3 8 8,25\n", "taget"),
        (
            "--mode krypto",
            "1 2 3 4 5\n",
            "line 1: the game has no fixed target",
        ),
    ];
    for (flags, file, cause) in cases {
        let run = run_with_input(&format!("print worksheet --input - {flags}"), file);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{file}");
        assert!(run.stderr.contains(cause), "{file}: {}", run.stderr);
    }
}
