//! House rules in `solve` and `targets`, and powers, roots and factorials in `calc`.

use serde_json::json;

use crate::common::{run, run_with_input};

#[track_caller]
fn assert_runs(cases: &[(&str, i32, &str)]) {
    for &(arguments, code, stdout) in cases {
        let run = run(arguments);
        assert_eq!((run.code, &*run.stdout), (code, stdout), "{arguments}");
    }
}

#[test]
fn a_solution_uses_what_is_allowed_and_needed() {
    assert_runs(&[
        (
            "solve 3 3 8 8 --allow powers,joining",
            0,
            "8 / (3 - 8 / 3) = 24\n",
        ),
        ("solve 4 4 -t 10 --allow decimals", 0, "4 / .4 = 10\n"),
        (
            "solve 9 -t 6 --allow roots --allow factorials --steps",
            0,
            "sqrt(9)! = 6\n  sqrt(9) = 3\n  3! = 6\n",
        ),
        ("solve 2 8 -t 4 --in-order", 1, "no solution\n"),
        ("solve 1 1 -t 7 --allow joining", 1, "no solution\n"),
    ]);
}

#[test]
fn a_bounded_search_that_finds_nothing_is_undecided() {
    let reply = run("solve 1 1 -t 7 --allow powers --json");
    let row = reply.json();
    assert_eq!(
        (reply.code, &row["solvable"], &row["reason"]),
        (3, &json!(null), &json!("search_bounds"))
    );
    assert!(reply.stderr.contains("12 digits"), "{}", reply.stderr);

    let some = run("targets 1 1 --allow factorials --targets 0..9");
    assert_eq!((some.code, &*some.stdout), (0, "0\n1\n2\n"));
    assert!(some.stderr.contains("other targets may lie beyond"));
    assert_eq!(
        run("targets 1 1 --allow factorials --targets 0..2").stderr,
        ""
    );
    assert_eq!(run("targets 1 1 --allow factorials --targets 7..9").code, 3);
    assert_runs(&[("targets 1 1 --allow joining", 0, "0\n1\n2\n11\n")]);
}

#[test]
fn what_does_not_apply_says_so() {
    for flag in [
        "--all --allow roots",
        "--count --allow powers",
        "--nearest",
        "--algorithm meet",
        "--count --allow factorials --input -",
    ] {
        let cards = if flag.contains("input") {
            ""
        } else {
            "1 2 3 4"
        };
        let run = run(&format!("solve {cards} --in-order {flag}"));
        assert_eq!(run.code, 2, "{flag}");
        assert!(run.stderr.contains("house rules"), "{}", run.stderr);
    }
}

#[test]
fn a_file_is_solved_under_house_rules() {
    let run = run_with_input("solve --input - --allow factorials --json", "4\n5\n");
    let rows = run.json_lines();
    assert_eq!(
        rows[0]["solutions"],
        json!([{"expression": "4!", "steps": ["4! = 24"]}])
    );
    assert_eq!(rows[1]["reason"], "search_bounds");
}

#[test]
fn a_root_is_shown_exactly_and_its_decimal_is_marked() {
    assert_runs(&[
        ("calc √8", 0, "2 × √2 ≈ 2.8284271247\n"),
        (
            "calc √8 --notation compact --places 2",
            0,
            "2 * sqrt(2) ≈ 2.83\n",
        ),
        ("calc √8 --form decimal", 0, "≈2.8284271247\n"),
        ("calc √8 --form fraction", 2, ""),
        (
            "calc √8 --latex",
            0,
            "\\sqrt{8} = 2 \\times \\sqrt{2} \\approx 2.8284271247\n",
        ),
        ("calc '√2 > 1.5'", 1, "false: √2 < 3/2\n"),
        ("calc --rpn '2 3 ! ^ sqrt'", 0, "sqrt(2^(3!)) = 8\n"),
        ("calc 9^9^9", 2, ""),
    ]);
    assert_eq!(
        run("calc √8 --json").json(),
        json!({
            "expression": "sqrt(8)", "exact": "2 * sqrt(2)", "fraction": null, "mixed": null,
            "repeating": null, "decimal": "2.8284271247", "rounded": true,
        })
    );
    let lines = run_with_input("calc", "√2\nans^2\n");
    assert_eq!(lines.stdout, "√2 ≈ 1.4142135624\n2\n");
}
