//! `make24 rate`.

use crate::common::run;

#[test]
fn a_rating_comes_with_its_reasons() {
    let hands = ["3 3 8 8", "A 2 Q Q", "1 1 1 1", "1 1 5 8 --rules ten"];
    let ratings = hands.map(|hand| run(&format!("rate {hand}")).stdout);
    insta::assert_snapshot!(ratings.concat());
}

#[test]
fn json_has_a_number_and_dots_for_any_puzzle() {
    for (arguments, code, dots, calibrated) in [
        ("6 6 6 6", 0, 1, true),
        ("1 5 5 5", 0, 3, true),
        ("1 5 5 5 --no-fractions", 1, 3, false),
        ("24", 0, 1, false),
        (
            "25 50 75 100 3 6 --rules countdown --target 952",
            0,
            3,
            false,
        ),
        (
            "25 50 75 100 3 6 --rules countdown --target 300",
            0,
            1,
            false,
        ),
    ] {
        let run = run(&format!("rate {arguments} --json"));
        let report = run.json();
        assert_eq!(
            (run.code, &report["dots"]),
            (code, &dots.into()),
            "{arguments}"
        );
        assert_eq!(report["calibrated"], calibrated);
        assert_eq!(report["solvable"], code == 0);
        assert!(report["difficulty"].is_f64() && report["reasons"][0]["reason"].is_string());
    }
}
