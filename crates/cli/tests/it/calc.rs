//! `make24 calc`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::common::{command, run, run_with_input};

#[test]
fn results_as_text() {
    for (arguments, code, stdout) in [
        (
            "-17/15",
            0,
            "-17/15 = -1 2/15 = -1.1(3)\n-17|15 = -1&2|15 = -1.13#1\n",
        ),
        ("'-(1+2)*3'", 0, "-9\n"),
        ("1 + 2", 0, "3\n"),
        ("3/4 --notation school --places 2", 0, "3/4 = 0.75\n"),
        (
            "22/7 --notation compact --places 2",
            0,
            "22|7 = 3&1|7 = 3.142857#6 ≈ 3.14\n",
        ),
        (
            "'8*(5+(6-8))' --steps",
            0,
            "6 - 8 = -2\n5 + (-2) = 3\n8 * 3 = 24\n24\n",
        ),
        ("--rpn '8 3 8 3 / - /'", 0, "8 / (3 - 8 / 3) = 24\n"),
        ("--rpn '1 + 2*3'", 0, "1 2 3 * + = 7\n"),
        ("--rpn '3 -4'", 2, ""),
        (
            "--latex '2*2/3'",
            0,
            "\\frac{2 \\times 2}{3} = \\frac{4}{3} = 1\\frac{1}{3} = 1.\\overline{3}\n",
        ),
        ("'0.1+0.2 = 0.3'", 0, "true: 3/10 = 3/10\n"),
        ("'0 < 1/3 < 0.33'", 1, "false: 0 < 1/3 > 33/100\n"),
    ] {
        let done = run(&format!("calc {arguments}"));
        assert_eq!(
            (done.code, done.stdout.as_str()),
            (code, stdout),
            "{arguments}"
        );
    }
}

#[test]
fn one_form_for_scripts() {
    for (arguments, line) in [
        ("fraction", "-17/15"),
        ("mixed", "-1&2|15"),
        ("repeating", "-1.13#1"),
        ("mixed --notation school", "-1 2/15"),
        ("fraction --latex", r"-\frac{17}{15}"),
        ("decimal", "≈-1.1333333333"),
        ("decimal --places 1", "≈-1.1"),
    ] {
        assert_eq!(
            run(&format!("calc '-1.1(3)' --form {arguments}")).stdout,
            format!("{line}\n")
        );
    }
}

#[test]
fn results_as_json() {
    assert_eq!(
        run("calc --json '2~13/15' --steps --places 2 --rpn").json(),
        json!({
            "expression": "13 / 15 - 2", "fraction": "-17/15", "mixed": "-1&2|15", "repeating": "-1.13#1",
            "decimal": "-1.13", "rounded": true, "rpn": "2 13 15 / ~",
            "steps": ["13 / 15 = 13/15", "2 ~ 13/15 = -17/15"],
        })
    );
    let comparison = json!({"holds": false, "values": ["1/3", "1/2"], "relations": [">="]});
    assert_eq!(run("calc --json '1/3 ≥ 0.5'").json(), comparison);
}

#[test]
fn it_shows_how_it_read_a_repeating_decimal() {
    let first_line = "`0.5(4)` is read as a repeating decimal, 49/90, not as a product\n";
    assert!(run("calc '0.5(4)'").stdout.starts_with(first_line));
}

#[test]
fn a_long_period_is_never_silently_rounded() {
    let done = run("calc 1/7 --max-period 5 --notation school");
    assert_eq!(done.stdout, "1/7 ≈ 0.14285714285714285714\n");
    assert!(done.stderr.contains("longer than 5 digits"));
    assert_eq!(
        run("calc 1/1000000000000000003 --json").json()["repeating"],
        json!(null)
    );
    assert_eq!(run("calc 1/10007 --form repeating").code, 2);
    assert!(
        run("calc 1/10007 --form repeating --max-period 20000")
            .stdout
            .ends_with("#10006\n")
    );
}

#[test]
fn piped_lines_keep_their_places_and_the_last_result() {
    let too_long = "1+".repeat(100_000);
    let input = [
        b"\xef\xbb\xbf1/2\r\n\n1/0\nans*3\n\xff\n",
        too_long.as_bytes(),
        b"1\nANS > 2\nans",
    ]
    .concat();
    let done = run_with_input("calc --form fraction", &input);
    assert_eq!(
        (done.code, done.stdout.as_str()),
        (2, "1/2\nerror\n3/2\nerror\nerror\nfalse\n3/2\n")
    );
    assert!(
        done.stderr
            .contains("line 6: an expression may be at most 64 KiB long")
    );

    let rows = run_with_input("calc --json", &input).json_lines();
    assert_eq!(
        rows[1],
        json!({"line": 3, "error": "division by zero", "reason": "division_by_zero"})
    );
    assert_eq!(rows.len(), 7);
}

#[test]
fn a_line_is_answered_before_the_pipe_closes() {
    let mut child = command("calc").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"4*6\n").unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(line.unwrap().unwrap(), "24");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn squaring_the_last_result_meets_the_limit() {
    let done = run_with_input("calc --json", format!("3\n{}", "ans*ans\n".repeat(60)));
    assert_eq!(done.json_lines()[60]["reason"], "too_long");
}

#[test]
fn endless_working_is_cut_and_marked() {
    let row = run(&format!("calc --json --steps {}9", "9*".repeat(5000))).json();
    let (shown, omitted) = (
        row["steps"].as_array().unwrap().len(),
        row["steps_omitted"].as_u64().unwrap(),
    );
    assert_eq!(shown as u64 + omitted, 5000);
}

#[test]
fn a_fraction_after_a_division_sign_is_pointed_out() {
    let row = run("calc '1/2 ÷ 1/4' --json").json();
    let note =
        "`÷ 1/4` is read as two divisions; to divide by a fraction, write 1/2 ÷ (1/4), which is 2";
    assert_eq!(
        (&row["fraction"], &row["notes"][0]),
        (&"1/8".into(), &note.into())
    );
}

#[test]
fn a_claim_is_judged_at_school_first_and_scripts_get_one_answer() {
    let done = run("calc '2/3 ÷ 4/5 = 5/6'");
    let verdicts = "as at school:\ntrue: 5/6 = 5/6\nFrom left to right:\nfalse: 1/30 < 5/6\n";
    assert!(done.stdout.ends_with(verdicts), "{}", done.stdout);
    assert_eq!(done.code, 1);
    let piped = run_with_input("calc", "2/3 ÷ 4/5 = 5/6");
    assert_eq!(piped.stdout, "false: 1/30 < 5/6\n");
    assert!(piped.stderr.contains("as at school: true"));
}

#[test]
fn school_working_in_any_language() {
    let lines = run("calc 6/8 --working --form fraction --language zh-Hans").stdout;
    assert_eq!(
        lines,
        "  6/8   原式\n= 3/4   约分：分子、分母同时除以 2\n3/4\n"
    );
    let row = run("calc '2/3 ÷ 4/5' --working --json").json();
    let line = json!({"expression": "2/3 × 5/4", "reason": "invert", "message": "to divide, invert and multiply"});
    assert_eq!(row["school_reading"]["working"][1], line);
    assert!(
        run("calc 500! --working")
            .stderr
            .contains("too long to show")
    );
}
