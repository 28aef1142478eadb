//! `check --trace`, and the flags for rounding and thinking.

use crate::common::{run, run_with_input};

#[test]
fn a_search_shows_where_it_went_back() {
    let run = run("check 4 7 8 8 --trace --answer '4+7=11, 8/8=1, 4+1=5, 7-1=6, 6*4=24'");
    let lines = Vec::from_iter(run.stdout.lines());
    assert_eq!(
        (run.code, [lines[1], lines[4], lines[7]]),
        (
            0,
            [
                "back to the cards: 4 7 8 8",
                "back to step 2: 4 7 1",
                "path: 2, 4, 5, after 2 backtracks"
            ]
        )
    );
}

#[test]
fn a_list_of_steps_is_one_search() {
    let row = r#"{"nums": [9, 4, 2], "target": 10, "answer": ["9+4=13", "9-4=5", "2*5=10"]}"#;
    let table = run_with_input("check --trace --format csv --input -", row).stdout;
    let (header, result) = table.split_once('\n').unwrap();
    assert!(
        header.ends_with("first_dead_end,backtracks,path,line,error"),
        "{header}"
    );
    assert!(
        result.contains(",true,") && result.ends_with(",1,\"[1, 2]\",,\n"),
        "{result}"
    );

    let apart = run_with_input("check --steps --input -", row);
    assert_eq!(apart.stdout.lines().count(), 3);
    assert!(apart.stderr.contains("give --trace"), "{apart:?}");
}

#[test]
fn rounding_and_thinking_are_options_for_one_answer_and_for_a_file() {
    let rounded = "8/3=2.67, 3-2.67=0.33, 8/0.33=24";
    for (flags, answer, is_correct) in [
        ("--steps", rounded, false),
        ("--steps --allow-rounded", rounded, true),
        ("--extract --thinking-end DONE", "8/(3-8/3)", false),
        (
            "--extract --thinking-end DONE",
            "3+3+8+8 DONE 8/(3-8/3)",
            true,
        ),
    ] {
        let one = run(&format!("check 3 3 8 8 {flags} --json --answer '{answer}'")).json();
        assert_eq!(one["correct"], is_correct, "{flags} {answer}");
        let row = run_with_input(&format!("check 3 3 8 8 {flags} --json --input -"), answer);
        assert_eq!(row.json(), one);
    }
}
