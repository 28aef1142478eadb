//! `make24 hint`.

use serde_json::json;

use crate::common::run;

#[test]
fn the_exit_status_says_whether_the_target_is_in_reach() {
    for (arguments, code) in [
        ("3 3 8 8", 0),
        ("3 3 8 8 --after 8/3", 0),
        ("3 3 8 8 --after 8/3 --after 3-8/3", 0),
        ("3 3 8 8 --after 8/3 --after '3-8|3' --after '8/(3-8/3)'", 0),
        ("1 2 3 4 --after 1+2 --after '(1+2)+3'", 0),
        ("3 3 8 8 --after '8*3'", 1),
        ("3 3 8 8 --after 8/3 --after 8/3", 1),
        ("3 3 8 8 --after 3+3+8+8", 1),
        ("1 1 1 1", 1),
        ("3 3 8 8 --no-fractions", 1),
        ("3 3 8 8 --any-subset --after 8-3", 0),
        (
            "25 50 75 100 3 6 --rules countdown --target 952 --after 100+6",
            0,
        ),
        ("3 3 8 8 --after '8*4'", 2),
        ("3 3 8 8 --after 8+8 --after 8+3", 2),
        ("3 3 8 8 --after '8/(3-3)'", 2),
        ("3 3 8 8 --after 8+", 2),
        ("3 3 8 8 --after 3-8 --no-negatives", 2),
        ("3 3 8 8 --after 8/3 --ops '+-*'", 2),
        ("3 3 8 8 --level 5", 2),
        ("1 2 3 4 5 --rules krypto", 2),
        (
            "1 2 3 4 5 6 7 11 13 17 19 --target 98765431 --time-limit 0.05",
            3,
        ),
    ] {
        assert_eq!(run(&format!("hint {arguments}")).code, code, "{arguments}");
    }
}

#[test]
fn each_level_tells_more() {
    let levels = (1..=4).map(|level| run(&format!("hint 3 3 8 8 --level {level}")).stdout);
    insta::assert_snapshot!(levels.collect::<String>());
}

#[test]
fn json_holds_the_hint_as_data() {
    let report = run("hint 3 3 8 8 --after 8/3 --after 8+3 --json").json();
    let expected = json!({
        "cards": ["3", "3", "8", "8"], "target": "24", "table": ["8/3", "11"], "level": 1,
        "solvable": false, "hint": "dead_end", "take_back": "8 + 3 = 11", "undos": 1,
        "message": "This is a dead end. Take back 8 + 3 = 11.",
    });
    assert_eq!(report, expected);
    let solution = run("hint 3 3 8 8 --after 8/3 --level 4 --json").json();
    assert_eq!(
        solution["steps"],
        json!(["3 - 8/3 = 1/3", "8 / (1/3) = 24"])
    );
    assert_eq!(solution["expression"], "8 / (3 - 8 / 3)");
}

#[test]
fn a_step_that_the_hand_does_not_allow_is_pointed_out() {
    insta::assert_snapshot!(run("hint 3 3 8 8 --after 8-3 --after '8*4'").stderr);
}

#[test]
fn a_false_step_is_named_and_underlined() {
    let working = "4 7 8 8 --after '8/8=1, 7-1=5, 5*4=24'";
    let marked = "7 - 1 makes 6, not 5\n  8/8=1, 7-1=5, 5*4=24\n         ^^^^^\n";
    assert!(run(&format!("hint {working}")).stderr.contains(marked));
    let answer = working.replace("--after", "--answer");
    assert!(run(&format!("check {answer}")).stdout.contains(marked));

    let refusal = run(&format!("hint {working} --json"));
    let facts = ["reason", "span"].map(|key| refusal.json()[key].clone());
    assert_eq!(json!(facts), json!(["false_equation", [7, 12]]));
    assert_eq!((refusal.code, &*refusal.stderr), (2, ""));
}
