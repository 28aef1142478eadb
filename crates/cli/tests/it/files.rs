//! `--input`. The formats themselves are tested with the readers, in make24-batch.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::common::{command, run, run_with_input};

const PUZZLES: &str = "id,cards,target\nann,3 3 8 8,\n=1+1,5 5,-2/3\neve,3 x,24\n";
const ANSWERS: &str = "cards,answer\n3 8,3*8\n3 8,3+8\n3 8,=3*3\n";

/// Both streams and the exit status.
fn transcript(arguments: &str, input: &str) -> String {
    let run = run_with_input(&format!("{arguments} --input -"), input);
    format!("{}---\n{}exit {}", run.stdout, run.stderr, run.code)
}

#[test]
fn puzzles_are_solved_in_each_format() {
    insta::assert_snapshot!(transcript("solve", PUZZLES), @"
    [ann] 3 3 8 8: 8 / (3 - 8 / 3) = 24
    [=1+1] 5 5: no solution for -2/3
    [eve] error on line 4: `x` is not a card: write a number, or one of A T J Q K
    ---
    3 rows: 1 solved, 1 unsolvable, 1 unreadable
      1 unreadable: bad_card, as on line 4: `x` is not a card: write a number, or one of A T J Q K
    exit 2
    ");
    insta::assert_snapshot!(transcript("solve --json", PUZZLES), @r#"
    {"id":"ann","cards":["3","3","8","8"],"target":"24","solvable":true,"solutions":[{"expression":"8 / (3 - 8 / 3)","steps":["8 / 3 = 8/3","3 - 8/3 = 1/3","8 / (1/3) = 24"]}]}
    {"id":"=1+1","cards":["5","5"],"target":"-2/3","solvable":false,"solutions":[]}
    {"id":"eve","error":"`x` is not a card: write a number, or one of A T J Q K","reason":"bad_card","line":4}
    ---
    3 rows: 1 solved, 1 unsolvable, 1 unreadable
      1 unreadable: bad_card, as on line 4: `x` is not a card: write a number, or one of A T J Q K
    exit 2
    "#);
    insta::assert_snapshot!(transcript("solve --format csv --count --nearest", PUZZLES), @r#"
    id,cards,target,solvable,expression,count,nearest,nearest_expression,reason,line,error
    ann,3 3 8 8,24,true,8 / (3 - 8 / 3),1,24,8 / (3 - 8 / 3),,,
    '=1+1,'5 5,'-2/3,false,,0,0,'5 - 5,,,
    eve,,,,,,,,,4,"`x` is not a card: write a number, or one of A T J Q K"
    ---
    3 rows: 1 solved, 1 unsolvable, 1 unreadable
      1 unreadable: bad_card, as on line 4: `x` is not a card: write a number, or one of A T J Q K
    exit 2
    "#);
}

#[test]
fn answers_are_checked_in_each_format() {
    insta::assert_snapshot!(transcript("check", ANSWERS), @"
    3 8: correct: 3 * 8 = 24
    3 8: wrong: this makes 11, not 24
    3 8: wrong: a number is missing
    ---
    note: the text on line 4 holds an answer; to find it and judge that, add --extract
    3 rows: 1 correct, 2 wrong
      1 wrong: missing_operand
      1 wrong: wrong_value
    exit 0
    ");
    insta::assert_snapshot!(transcript("check --format csv", ANSWERS), @r#"
    id,cards,target,correct,class,reason,message,value,expression,line,error
    ,'3 8,24,true,,,,24,3 * 8,,
    ,'3 8,24,false,result,wrong_value,"this makes 11, not 24",11,3 + 8,,
    ,'3 8,24,false,syntax,missing_operand,a number is missing,,,,
    ---
    note: the text on line 4 holds an answer; to find it and judge that, add --extract
    3 rows: 1 correct, 2 wrong
      1 wrong: missing_operand
      1 wrong: wrong_value
    exit 0
    "#);
}

#[test]
fn ratings_fill_their_columns() {
    let rated = run_with_input("rate --input - --format csv", "3 3 8 8\n1 1 1 1\n");
    let difficulty = run("rate 3 3 8 8 --json").json()["difficulty"]
        .as_f64()
        .unwrap();
    let lines: Vec<&str> = rated.stdout.lines().collect();
    assert_eq!(
        lines[0],
        "id,cards,target,solvable,difficulty,dots,calibrated,reason,line,error"
    );
    assert_eq!(lines[1], format!(",3 3 8 8,24,true,{difficulty},3,true,,,"));
    assert_eq!(
        rated.stderr,
        "2 rows: 1 rated, 1 unsolvable\n  1 rated: hard\n"
    );
}

#[test]
fn a_row_gives_the_same_object_as_the_command_alone() {
    for (alone, from_file, row) in [
        ("solve 1 2 3 4 --all", "solve --all", "1 2 3 4"),
        (
            "solve 3 3 8 8 --no-fractions",
            "solve --no-fractions",
            "3 3 8 8",
        ),
        ("rate 3 3 8 8", "rate", "3 3 8 8"),
        ("rate 1 1 1 1", "rate", "1 1 1 1"),
        ("check 3 8 --answer 3+8", "check", "3 8\t3+8"),
        (
            "check 3 8 --extract --answer 'Answer: 3*8'",
            "check --extract",
            "3 8\tAnswer: 3*8",
        ),
    ] {
        let rows = run_with_input(&format!("{from_file} --json --input -"), row);
        assert_eq!(
            (rows.code, rows.json()),
            (0, run(&format!("{alone} --json")).json())
        );
    }
}

#[test]
fn flags_name_other_fields() {
    let flags = "--cards-field w,x --target-field goal --answer-field reply --id-field key";
    let row = r#"{"key":7,"w":3,"x":8,"goal":11,"reply":"3+8"}"#;
    let object = run_with_input(&format!("check --input - --json {flags}"), row).json();
    assert_eq!(
        (&object["id"], &object["correct"]),
        (&json!(7), &json!(true))
    );
}

#[test]
fn the_worst_row_decides_the_exit_status() {
    let hard = "2 3 5 7 11 13 17 19 23 29 31 37 = 1000000007/998244353\n";
    for (flags, input, code) in [
        ("", String::new(), 0),
        ("", "1 1\n".into(), 0),
        ("--all --time-limit 0.01", format!("{hard}3 8\n"), 3),
        ("--all --time-limit 0.01", format!("{hard}3 x\n"), 2),
        ("--rules krypto", "3 8 = 11\n".into(), 0),
        ("--rules krypto", "3 8 = 11\n3 8\n".into(), 2),
        ("--algorithm shapes", "3 3 8 8\n3 8\n".into(), 2),
    ] {
        let run = run_with_input(&format!("solve --input - {flags}"), &input);
        let counts = [&run.stdout, &input].map(|text| text.lines().count());
        assert_eq!((run.code, counts[0]), (code, counts[1]), "{flags} {input}");
    }
}

#[test]
fn rows_stay_in_order_whatever_they_cost() {
    let row = |id| {
        let cards = if id % 50 == 7 { "1 2 3 4 5 6" } else { "3 8" };
        format!("{{\"id\":{id},\"cards\":\"{cards}\"}}\n")
    };
    let input: String = (0..5000).map(row).collect();
    let shared = run_with_input("solve --input - --json", &input);
    assert!(
        shared
            .json_lines()
            .iter()
            .map(|row| row["id"].as_u64().unwrap())
            .eq(0..5000)
    );
    assert_eq!(
        shared,
        run_with_input("solve --input - --json --threads 1", &input)
    );
}

#[test]
fn each_row_is_answered_while_the_pipe_is_open() {
    for (opening, row) in [
        ("Title\n", "3 8\n"),
        ("cards,note\n", "3 8,\"a\nb\"\n"),
        ("", "{\"nums\":[3,8]}\n"),
        ("[", "{\"nums\":[3,8]},"),
    ] {
        let mut child = command("solve --input - --json").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        stdin.write_all(opening.as_bytes()).unwrap();
        for _ in 0..3 {
            stdin.write_all(row.as_bytes()).unwrap();
            assert!(
                answers
                    .next()
                    .unwrap()
                    .unwrap()
                    .contains(r#""solvable":true"#)
            );
        }
        drop(stdin);
        child.wait().unwrap();
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for path in ["no-such-file.csv", "."] {
        let run = run(&format!("solve --input {path}"));
        assert_eq!(run.code, 2);
        assert!(
            run.stderr
                .starts_with(&format!("error: cannot read {path}: "))
        );
    }
}

#[test]
fn digits_that_may_be_joined_get_one_note() {
    insta::assert_snapshot!(transcript("solve", "cards\n25\n3388\n1346\n"), @"
    25: no solution for 24
    3388: no solution for 24
    1346: no solution for 24
    ---
    note: 25 on line 2 is one card; for several cards, put spaces between them or add --digits
    3 rows: 3 unsolvable
    exit 0
    ");
}

#[test]
fn replies_that_need_extracting_get_one_note() {
    let file = "cards,answer\n3 8,3*\n3 8,Answer: 3*8\n4 6,<answer>4*6</answer>\n";
    let notes = |command| {
        let stderr = run_with_input(command, file).stderr;
        let notes = stderr.lines().filter(|line| line.starts_with("note: "));
        notes.map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(
        notes("check --input -"),
        ["note: the text on line 3 holds an answer; to find it and judge that, add --extract"]
    );
    assert_eq!(notes("check --input - --extract"), [""; 0]);
}

#[test]
fn a_doubt_about_fields_names_the_flag_that_settles_it() {
    for (input, advice) in [
        (
            "cards,Answer,response\n3 8,3*8,3+8",
            "; choose with --answer-field",
        ),
        (
            "cards,hand,answer\n3 8,4 6,3*8",
            "; choose with --cards-field",
        ),
        (
            "cards,goal,target no,answer\n3 8,1,2,3*8",
            "; choose with --target-field",
        ),
        (
            "Nr;K1;K2;answer\n20;3;8;3*8",
            "; name another with --cards-field",
        ),
    ] {
        let output = run_with_input("check --input -", input).stdout;
        assert!(output.trim_end().ends_with(advice), "{output}");
    }
}
