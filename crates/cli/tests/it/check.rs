//! `make24 check`, for one answer.

use serde_json::json;

use crate::common::run;

#[test]
fn the_exit_status_is_the_verdict() {
    for (arguments, code, stdout) in [
        (
            "3 3 8 8 --answer '8÷(3−8÷3)'",
            0,
            "correct: 8 / (3 - 8 / 3) = 24\n",
        ),
        ("-3 -8 --answer -3*-8", 0, "correct: (-3) * (-8) = 24\n"),
        ("4 3 4 6 --any-subset -a 4*6", 0, "correct: 4 * 6 = 24\n"),
        (
            "1 1 5 8 --rules ten -a '8/(1-1/5)'",
            0,
            "correct: 8 / (1 - 1 / 5) = 10\n",
        ),
        (
            "6 3 4 2 --answer '(6+3)*4/2'",
            1,
            "wrong: this makes 18, not 24\n",
        ),
        ("3 3 8 8 --answer ''", 1, "wrong: there is no answer\n"),
        (
            "3 3 8 8 --extract --answer '<answer></answer>'",
            1,
            "wrong: there is no answer\n",
        ),
        ("3 3 8 eight --answer 8*3", 2, ""),
        ("3 3 8 8", 2, ""),
    ] {
        let done = run(&format!("check {arguments}"));
        assert_eq!(
            (done.code, done.stdout.as_str()),
            (code, stdout),
            "{arguments}"
        );
    }
}

#[test]
fn a_reply_judged_whole_gets_a_note() {
    let stderr = |answer| run(&format!("check 3 8 --answer '{answer}'")).stderr;
    assert_eq!(
        stderr("Answer: 3*8"),
        "note: this text holds an answer; to find it and judge that, add --extract\n"
    );
    assert_eq!(stderr("three times eight"), "");
}

#[test]
fn verdicts_as_json() {
    assert_eq!(
        run("check Q 2 --json --extract --answer '**Answer:** $Q \\times 2$'").json(),
        json!({
            "cards": ["12", "2"], "target": "24", "correct": true, "value": "24",
            "expression": "12 * 2", "extracted": "Q \\times 2",
        })
    );
    assert_eq!(
        run("check 1 25 --json --answer 1~25").json(),
        json!({
            "cards": ["1", "25"], "target": "24", "correct": false, "class": "content",
            "reason": "forbidden_operator", "message": "`~` is not allowed: swap the two sides and use `-`",
            "value": "24", "expression": "25 - 1", "span": [1, 2],
        })
    );
    assert_eq!(
        run("check 4 6 --json --answer '(4*6'").json(),
        json!({
            "cards": ["4", "6"], "target": "24", "correct": false, "class": "syntax",
            "reason": "unclosed_bracket", "message": "a `(` is never closed",
            "span": [0, 1], "suggestions": ["(4*6)"],
        })
    );
}
