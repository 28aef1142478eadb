//! `make24 solve`, and the arguments that it shares with other commands.

use serde_json::json;

use crate::common::run;

/// Checks cases of the arguments after `solve`, the exit status and standard output.
#[track_caller]
fn check(cases: &[(&str, i32, &str)]) {
    for &(arguments, code, stdout) in cases {
        let run = run(&format!("solve {arguments}"));
        assert_eq!((run.code, &*run.stdout), (code, stdout), "{arguments}");
    }
}

#[test]
fn text_says_what_was_asked() {
    check(&[
        ("3 3 8 8", 0, "8 / (3 - 8 / 3) = 24\n"),
        ("'3 3' 8 8", 0, "8 / (3 - 8 / 3) = 24\n"),
        ("1 1 1 1", 1, "no solution\n"),
        (
            "3 3 8 8 --steps",
            0,
            "8 / (3 - 8 / 3) = 24\n  8 / 3 = 8/3\n  3 - 8/3 = 1/3\n  8 / (1/3) = 24\n",
        ),
        ("2 4 8 10 --count", 0, "11\n"),
        ("1 1 1 1 --count", 1, "0\n"),
        ("5 5 --nearest", 1, "no solution\nnearest: 5 * 5 = 25\n"),
    ]);
    assert_eq!(run("solve 1 2 3 4 --all").stdout.lines().count(), 3);
}

#[test]
fn json_has_numbers_as_strings() {
    let solution = json!({"expression": "12 / 1|2", "steps": ["12 / (1/2) = 24"]});
    assert_eq!(
        run("solve 0.5 q --json").json(),
        json!({"cards": ["1/2", "12"], "target": "24", "solvable": true, "solutions": [solution]})
    );
    assert_eq!(
        run("solve 5 5 --json --count --nearest").json(),
        json!({
            "cards": ["5", "5"], "target": "24", "solvable": false, "solutions": [], "count": 0,
            "nearest": {"value": "25", "expression": "5 * 5", "steps": ["5 * 5 = 25"]},
        })
    );
    assert_eq!(
        run("solve 3 8 --json --nearest").json()["nearest"]["value"],
        "24"
    );
}

#[test]
fn values_may_begin_with_a_minus_sign() {
    let object = run("solve -3 --target -2/3 -1&2|15 --ops -/ -.5 --json -½").json();
    assert_eq!(object["cards"], json!(["-3", "-17/15", "-1/2", "-1/2"]));
    assert_eq!(object["target"], "-2/3");
}

#[test]
fn flags_override_the_preset() {
    for (arguments, code) in [
        ("3 3 8 8 --no-fractions", 1),
        ("3 3 8 8 --any-subset --no-fractions", 0),
        ("3 8 --ops +-", 1),
        ("3 8 --target -5", 0),
        ("3 8 --target -5 --no-negatives", 1),
        ("2 5 --rules ten", 0),
        ("2 5 --rules ten --target 9", 1),
        ("3 3 8 8 --rules krypto --target 24", 1),
        ("3 3 8 8 --rules krypto --target 24 --fractions", 0),
        ("3 8 --rules krypto --target -5 --negatives", 0),
        ("3 8 100 --rules Countdown --target 24", 0),
        ("3 8 100 --rules countdown --target 24 --all-cards", 1),
    ] {
        assert_eq!(run(&format!("solve {arguments}")).code, code, "{arguments}");
    }
}

#[test]
fn bad_input_is_named() {
    for (arguments, words) in [
        ("3 3 8 eight", "`eight` is not a card"),
        ("3 1/0", "`1/0` is not a card"),
        ("3,3,8,8", "put spaces between cards: 3 3 8 8"),
        ("A2QQ", "put spaces between cards: A 2 Q Q"),
        ("''", "at least one card"),
        (&"1 ".repeat(17), "at most 16 cards"),
        ("", "<CARD>"),
        ("3 8 --target many", "'many'"),
        ("3 8 --ops ^", "--ops"),
        ("3 8 --rules krypto", "--target"),
        ("3 8 --algorithm shapes", "shapes"),
        ("3 8 --threads 0", "from 1 up"),
        ("3 8 --time-limit -1", "above 0"),
        ("3 8 --time-limit nan", "above 0"),
    ] {
        let run = run(&format!("solve {arguments}"));
        assert_eq!((run.code, &*run.stdout), (2, ""), "{arguments}");
        assert!(run.stderr.contains(words), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn digits_run_together_get_a_note() {
    assert!(run("solve 1346").stderr.ends_with(": 1 3 4 6\n"));
    assert!(run("solve 101044").stderr.ends_with(": 10 10 4 4\n"));
    assert_eq!(run("solve 24").stderr, "");
}

#[test]
fn a_limit_leaves_the_puzzle_undecided() {
    let hard = "solve 2 3 5 7 11 13 17 19 23 29 31 37 --target 1000000007/998244353 --all";
    for (limit, reason) in [
        ("time-limit 0.01", "time_limit"),
        ("memory-limit 1", "memory_limit"),
    ] {
        let run = run(&format!("{hard} --{limit} --json"));
        let object = run.json();
        assert_eq!((run.code, &object["solvable"]), (3, &json!(null)));
        assert_eq!(object["reason"], reason);
        assert!(run.stderr.starts_with("undecided: "));
    }
}
