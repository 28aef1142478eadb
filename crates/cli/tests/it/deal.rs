//! `make24 deal`.

use crate::common::{run, run_with_input};

#[test]
fn a_seed_gives_the_same_rows() {
    let requests = [
        "--count 4 --unsolvable-percent 25",
        "--courts-as-ten",
        "--rules ten",
    ];
    let rows = requests.map(|request| run(&format!("deal --seed 24 {request}")).stdout);
    insta::assert_snapshot!(rows.concat());
}

#[test]
fn each_solution_passes_the_checker_under_the_same_rules() {
    for (rules, hands, size) in [
        ("", "", 4),
        ("--rules ten", "", 4),
        ("--rules krypto", "", 5),
        ("--rules countdown", "", 6),
        ("--rules countdown --all-cards", "--size 5", 5),
        ("--ops '+-' --no-negatives", "--values 1..10", 4),
        ("--target -2/3", "--values -5..5 --size 3", 3),
        ("--any-subset --no-fractions", "--courts-as-ten", 4),
    ] {
        let rows = run(&format!("deal --count 2 --seed 1 --json {rules} {hands}")).json_lines();
        assert_eq!(rows.len(), 2, "{rules}");
        for row in rows {
            let cards = row["cards"].as_array().unwrap();
            assert_eq!(cards.len(), size);
            let cards: Vec<_> = cards.iter().map(ToString::to_string).collect();
            let puzzle = format!("{} {rules} --target {}", cards.join(" "), row["target"]);
            assert_eq!(
                run(&format!("check {puzzle} --answer {}", row["solution"])).code,
                0
            );
            assert_eq!(
                run(&format!("rate {puzzle} --json")).json()["dots"],
                row["dots"]
            );
        }
    }
}

#[test]
fn an_unsolvable_hand_has_no_solution_in_json() {
    let row = run("deal --unsolvable --json").json();
    assert!(row["solution"].is_null() && row["solvable"] == false);
}

#[test]
fn a_request_that_cannot_be_met_prints_only_the_cause() {
    for (request, cause) in [
        ("--target 99999", "no hand in this deck fits"),
        ("--values 1..2", "no hand in this deck fits"),
        ("--values 6..6 --dots 3", "no hand in this deck fits"),
        ("--count 1363 --no-repeats", "at most 1362 hands fit"),
        ("--unsolvable --dots 1", "cannot be used with"),
        ("--unsolvable-percent 101", "101"),
        ("--dots 4", "write 1, 2 or 3"),
        ("--size 0..4", "a hand has 1 to 16 cards"),
        ("--size 1..4 --count 4", "at size 1 no hand fits"),
        ("--targets 1..9 --target 5", "cannot be used with"),
        ("--pool 1,2,3,4", "put spaces between cards"),
        ("--pool '1 2 3'", "has 1 to 3 cards, not 4"),
        ("--large 2", "from a pool, such as Countdown"),
        ("--rules countdown --large 5", "0 to 4 large tiles, not 5"),
        ("--test-percent 20", "--split"),
        ("--split-by target", "--split"),
        ("--split-by target --split test", "needs a range of targets"),
        ("--detours 2", "--trace"),
        ("--trace-style steps", "--trace"),
        ("--max-steps 9", "--trace"),
        ("--even-targets", "need a range of targets"),
        ("--exclude no-such-file", "cannot read no-such-file"),
        ("--target 99999 --format csv", "no hand in this deck fits"),
    ] {
        let run = run(&format!("deal {request}"));
        assert_eq!((run.code, &*run.stdout), (2, ""), "{request}");
        assert!(run.stderr.contains(cause), "{request}: {}", run.stderr);
    }
}

const DATA_SET: &str = "deal --size 3..4 --values 1..99 --targets 10..100 --no-repeats --seed 5";

#[test]
fn a_data_set_is_the_same_on_any_number_of_threads() {
    let rows = |threads| run(&format!("{DATA_SET} -n 3000 --json --threads {threads}")).stdout;
    let alone = rows(1);
    assert_eq!(alone.lines().count(), 3000);
    assert_eq!(rows(3), alone);
}

#[test]
fn the_hands_of_a_file_can_be_excluded() {
    let deal = |file| run_with_input("deal --size 2 -n 30 --format csv --exclude -", file);
    let rest = deal("id,cards\n1,Q Q\n2,12 2\n3,K J\n4,3 8\n").stdout;
    let is_left = |row: &str| row.starts_with("'4 6,") || row.starts_with("'6 4,");
    assert_eq!(
        rest.lines().filter(|row| is_left(row)).count(),
        30,
        "{rest}"
    );
    assert!(deal("3 8 24\n").stderr.contains("excludes nothing"));
    let bad = deal("3 8\n4 x\n");
    assert_eq!((bad.code, &*bad.stdout), (2, ""));
    assert!(bad.stderr.contains("line 2"), "{}", bad.stderr);
}

#[test]
fn a_trace_changes_no_puzzle_and_is_the_same_on_any_number_of_threads() {
    let rows = |flags| run(&format!("{DATA_SET} -n 40 --json {flags}")).json_lines();
    let traced = rows("--trace depth --max-steps 30");
    assert_eq!(rows("--trace depth --max-steps 30 --threads 1"), traced);
    let solved = traced.iter().filter(|row| row["trace_solved"] == true);
    assert!((1..40).contains(&solved.count()));
    for (mut row, plain) in traced.into_iter().zip(rows("")) {
        assert!(row["trace"].as_str().unwrap().matches("Exploring").count() <= 30);
        (row.as_object_mut().unwrap()).retain(|key, _| !key.starts_with("trace"));
        assert_eq!(row, plain);
    }
}

#[test]
fn traces_read_back_in_either_format_and_wording() {
    for flags in [
        "--format csv --trace depth --detours 2",
        "--format json --trace breadth --trace-style steps",
    ] {
        let rows = run(&format!("{DATA_SET} -n 10 {flags}")).stdout;
        assert_eq!(rows.contains("(left: "), flags.ends_with("steps"));
        let check = "check --input - --json --trace --answer-field trace";
        let verdicts = run_with_input(check, rows).json_lines();
        assert_eq!(
            verdicts.iter().filter(|it| it["correct"] == true).count(),
            10
        );
    }
}

#[test]
fn a_data_set_is_rated_only_on_request() {
    let row = |flags| run(&format!("{DATA_SET} --json {flags}")).json();
    let (plain, rated) = (row(""), row("--rating"));
    assert!(plain["dots"].is_null() && plain.get("difficulty").is_none());
    assert!(rated["dots"].is_u64() && rated["difficulty"].is_f64());
    assert_eq!(plain["cards"], rated["cards"]);
    assert!(row("--difficulty easy")["difficulty"].is_f64());
    assert!(run("deal --no-rating --json").json()["dots"].is_null());
}

#[test]
fn a_data_set_reads_back_in_either_format() {
    let pool = "--pool '-1/2 1/2 1/2 2 3 4 6' --size 2..4 --targets -3..3";
    for (format, flags) in [
        ("csv", "--answer-field solution"),
        ("json", "--answer-field solution"),
        ("csv", "--steps"),
        ("json", "--steps"),
    ] {
        let rows = run(&format!(
            "deal -n 60 --seed 1 --steps {pool} --format {format}"
        ));
        let check = format!("check --input - --json {flags}");
        let verdicts = run_with_input(&check, &rows.stdout).json_lines();
        assert_eq!(verdicts.len(), 60);
        for verdict in verdicts {
            assert_eq!(verdict["correct"], true, "{verdict}");
        }
    }
}
