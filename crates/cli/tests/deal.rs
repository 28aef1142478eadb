//! `make24 deal`.

mod common;

use common::run;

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
    ] {
        let run = run(&format!("deal {request}"));
        assert_eq!((run.code, &*run.stdout), (2, ""), "{request}");
        assert!(run.stderr.contains(cause), "{request}: {}", run.stderr);
    }
}
