//! Files as they are published: the flags for their layouts, and the notes that name those flags.

use crate::common::{run, run_with_input};

#[test]
fn a_note_names_the_flag_that_reads_a_layout() {
    for (command, file, named, cure, result) in [
        (
            "solve",
            "20,7,3,39",
            "--target-last",
            "--target-last",
            "= 39",
        ),
        (
            "solve --cards-field q",
            r#"{"q": "20,7,3,39"}"#,
            "--target-last",
            "--target-last",
            "= 39",
        ),
        (
            "check --steps",
            "cards;answer\n20 7 3 10;20-7=13,13-3=10",
            "--target-last",
            "--target-last",
            "correct",
        ),
        (
            "solve --rules countdown",
            "20 7 3 39",
            "--target-last",
            "--target-last",
            "= 39",
        ),
        (
            "solve --rules ten",
            "0019",
            "--digits",
            "--digits",
            "0 0 1 9: ",
        ),
        ("solve", "1199,10", "--digits", "--digits", "= 10"),
        ("rate", "A2QQ", "--digits", "--digits", "1 2 12 12: "),
        (
            "check",
            "007: 4+4-4/4",
            "4 4 4 4 --input",
            "4 4 4 4",
            "correct",
        ),
        (
            "check",
            "4+4-4/4 = 7",
            "cards before --input",
            "4 4 4 4",
            "correct",
        ),
    ] {
        let without = run_with_input(&format!("{command} --input -"), file);
        assert!(without.stderr.contains(named), "{without:?}");
        let with = run_with_input(&format!("{command} {cure} --input -"), file);
        assert!(
            with.stdout.contains(result) && !with.stderr.contains("note"),
            "{with:?}"
        );
    }
}

#[test]
fn what_is_doubtful_or_unreadable_is_told_the_way_out() {
    for (command, file, words) in [
        ("solve --digits", "255", "took zeros off"),
        ("check 4 6", "cards,answer\n3 8,3*8", "cards of its own"),
        ("check 4 6", "10. 4+6", "`TARGET: ANSWER`"),
        ("check 4 6 --target 24", "4+6 = 10", "--columns answer"),
        (
            "solve",
            r#"{"nums":{"0":[4,6]}}"#,
            r#"orient="records", lines=True"#,
        ),
        (
            "check",
            "cards;answer\n4 6;[{'role': 'user', 'content': '4*6'}]",
            "json.dumps",
        ),
    ] {
        let run = run_with_input(&format!("{command} --input -"), file);
        assert!(run.stderr.contains(words), "{run:?}");
    }
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for arguments in [
        "solve 4 6 --input -",
        "solve 4 6 --digits",
        "check --answer 4*6",
        "check 4 6",
        "check 4 6 --answer 4*6 --steps --trace",
        "check 4 6 --input - --thinking-end=",
        "check 4 6 --answer 4*6 --input -",
        "check 4 6 --answer 4*6 --keep id",
        "check 4 6 --input - --cards-field nums",
        "check 4 6 --input - --target-last",
    ] {
        let run = run(arguments);
        assert!(
            run.code == 2 && run.stderr.contains("--help"),
            "{arguments}: {run:?}"
        );
    }
}

#[test]
fn courts_may_count_ten() {
    for command in ["solve", "hint", "rate"] {
        let reply = run(&format!("{command} J q K♠ 13 --courts-as-ten --json")).json();
        assert_eq!(reply["cards"], serde_json::json!(["10", "10", "10", "13"]));
    }
    let row = run_with_input("rate --courts-as-ten --json --input -", "K 13").json();
    assert_eq!(row["cards"], serde_json::json!(["10", "13"]));
    assert_eq!(run("check K Q 4 --courts-as-ten --answer K+Q+4").code, 0);
    let rows = run_with_input("check K Q 4 --courts-as-ten --json --input -", "J+10+4").json();
    assert_eq!(rows["correct"], true);
    let hint = run("hint K Q 4 --courts-as-ten --after K+Ｑ --json").json();
    assert_eq!(hint["table"], serde_json::json!(["20", "4"]));
}
