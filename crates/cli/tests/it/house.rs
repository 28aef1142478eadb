//! House rules in each command, and powers, roots and factorials in `calc`.

use serde_json::{Value, json};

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

/// The extras of four fours, but for the repeating decimal.
const FOURS: &str = "4 4 4 4 --allow joining,decimals,signs,powers,roots,factorials";

#[test]
fn a_double_factorial_is_read_only_where_it_is_allowed() {
    let both = "3 1 -t 720 --allow factorials,double-factorials";
    for (game, answer, reason) in [
        ("4 3 --allow double-factorials", "4!!*3", None),
        ("4 3 --allow double-factorials", "4‼*3", None),
        ("6 2 2 0 -t 52 --allow double-factorials", "6!!+2+2+0", None),
        ("3 1 -t 720 --allow factorials", "3!!*1", None),
        (both, "(3!)!*1", None),
        (both, "3!!*1", Some("wrong_value")),
        (both, "3!!!*1", Some("ambiguous_factorial")),
        (
            "4 3 --allow factorials",
            "4‼*3",
            Some("unsupported_operation"),
        ),
    ] {
        let verdict = run(&format!("check {game} --json -a '{answer}'")).json();
        assert_eq!(verdict["reason"].as_str(), reason, "{answer} with {game}");
    }
    let twice = "`!!` is read as two factorials; for a double factorial, write `‼`\n720\n";
    assert_runs(&[("calc 3!!", 0, twice), ("calc 6‼", 0, "48\n")]);
}

#[test]
fn a_repeating_decimal_brings_five_more_numbers_within_reach_of_four_fours() {
    for target in [73, 77, 87, 103, 107] {
        assert_eq!(
            run(&format!("solve {FOURS} -t {target}")).code,
            3,
            "{target}"
        );
        let game = format!("{FOURS},repeating -t {target}");
        let found = run(&format!("solve {game} --json")).json();
        let answer = found["solutions"][0]["expression"].as_str().unwrap();
        assert_eq!(
            run(&format!("check {game} -a '{answer}'")).code,
            0,
            "{answer}"
        );
    }
    let verdict = run(&format!("check {FOURS} -t 9 --json -a 4/.(4)+4-4")).json();
    assert_eq!(verdict["reason"], "forbidden_repeating");
}

#[test]
fn the_spelling_that_works_is_suggested() {
    for (answer, suggestion) in [("4/0.4+4-4", "4/.4+4-4"), ("fact(4)+4-4*4", "4!+4-4*4")] {
        let verdict = run(&format!("check {FOURS} --json -a '{answer}'")).json();
        assert_eq!(verdict["suggestions"], json!([suggestion]));
    }
}

#[test]
fn solutions_are_listed_and_counted_under_finite_rules() {
    let century = "1 2 3 4 5 6 7 8 9 -t 100 --ops +- --allow joining --in-order";
    assert_runs(&[(&format!("solve {century} --count"), 0, "11\n")]);
    let listed = run(&format!("solve {century} --all")).stdout;
    assert_eq!(listed.lines().last(), Some("123 - 45 - 67 + 89 = 100"));

    let mut random = fastrand::Rng::with_seed(28);
    for rules in [
        "--in-order",
        "--allow joining,signs",
        "--allow decimals,repeating --in-order",
    ] {
        for _ in 0..6 {
            let [a, b, c, target] = [(); 4].map(|()| random.u8(..10));
            let game = format!("{a} {b} {c} -t {target} {rules}");
            let all = run(&format!("solve {game} --all --json"));
            assert_eq!(all.code, run(&format!("solve {game}")).code, "{game}");
            for solution in all.json()["solutions"].as_array().unwrap() {
                let answer = solution["expression"].as_str().unwrap();
                assert_eq!(
                    run(&format!("check {game} '--answer={answer}'")).code,
                    0,
                    "{game}"
                );
            }
        }
    }
}

#[test]
fn hints_ratings_deals_and_rounds_honour_house_rules() {
    let joined = "44\n44\n44 + 44 = 88\nIn one line: 44 + 44\n";
    assert_runs(&[("hint 4 4 4 4 -t 88 --allow joining --level 4", 0, joined)]);
    assert_eq!(
        run("rate 1 2 3 4 --in-order --json").json()["calibrated"],
        false
    );
    let deals = run("deal --mode advanced -n 12 --seed 1 --json").json_lines();
    let has_extra = |deal: &&Value| deal["solution"].as_str().unwrap().contains(['^', '!', 's']);
    assert!(deals.iter().filter(has_extra).count() >= 4);
    let played = run_with_input("play 1 1 1 1 --allow factorials", "1+1+1+1\n4!\n").stdout;
    assert!(played.contains("Yes! (1 + 1 + 1 + 1)! = 24"), "{played}");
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
