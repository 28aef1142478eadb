//! Hands, operators and names, read from text.

use make24_solver::{Algorithm, Hand, Op, Operators, Preset, Puzzle, Rules};

#[test]
fn hands() {
    let cases = [
        ("3 3/4", "3 3/4"),
        (" a T\tj Q ｋ ", "1 10 11 12 13"),
        ("2.4e1 -5E-1", "24 -1/2"),
        ("-1&2|15 1.13#1 1½", "-17/15 17/15 3/2"),
        ("K♠ 10♡ ♦a 3♣\u{fe0f} ♥\u{fe0f}8", "13 10 1 3 8"),
        (
            "♠",
            "`♠` is not a card: write a number, or one of A T J Q K",
        ),
        (
            "♠K♥",
            "`♠K♥` is not a card: write a number, or one of A T J Q K",
        ),
        ("", "a hand needs at least one card"),
        (&"1 ".repeat(17), "a hand holds at most 16 cards"),
        (
            "3 eight",
            "`eight` is not a card: write a number, or one of A T J Q K",
        ),
    ];
    for (text, expected) in cases {
        let read = text.parse::<Hand>();
        assert_eq!(
            read.map_or_else(|e| e.to_string(), |hand| hand.to_string()),
            expected
        );
    }
    assert_eq!("1/0".parse::<Hand>().unwrap_err().code(), "bad_card");
}

#[test]
fn operators() {
    assert_eq!("÷, × +".parse::<Operators>().unwrap().to_string(), "+*/");
    for text in ["", "+^", "~", "+-*/**"] {
        let error = text.parse::<Operators>().unwrap_err().to_string();
        assert_eq!(
            error,
            format!("expected one or more of + - * /, not {text:?}")
        );
    }
}

#[test]
fn names_read_back() {
    for &preset in Preset::ALL {
        assert_eq!(preset.to_string().to_uppercase().parse(), Ok(preset));
    }
    for &algorithm in Algorithm::ALL {
        assert_eq!(algorithm.to_string().parse(), Ok(algorithm));
    }
    let error = "chess".parse::<Preset>().unwrap_err().to_string();
    assert_eq!(
        error,
        r#"expected one of 24, ten, krypto, countdown, not "chess""#
    );
}

#[test]
fn an_operator_has_the_spellings_that_it_has_in_an_expression() {
    for sign in ["X", "x", "✕", "⋅", "✖\u{fe0f}", "＊"] {
        assert_eq!(sign.parse(), Ok(Op::Mul));
        assert_eq!(sign.parse(), Ok(Operators::from_iter([Op::Mul])));
    }
    for op in Op::ALL {
        assert_eq!(op.to_string().parse(), Ok(op));
    }
}

#[test]
fn puzzles_and_rules() {
    let cases = [
        ("A 5 5 5", "1 5 5 5 -> 24"),
        ("-1 1/2→-2.5e-1", "-1 1/2 -> -1/4"),
        ("1 2 -> 3; + − any-subset", "1 2 -> 3; +- any-subset"),
        ("1 2; krypto ×", "1 2 -> 24; * no-fractions no-negatives"),
        ("-> 3", "a hand needs at least one card"),
        (
            "1 2; +- whole",
            r#"expected operators, no-fractions, no-negatives or any-subset, not "whole""#,
        ),
    ];
    for (text, expected) in cases {
        match text.parse::<Puzzle>() {
            Ok(puzzle) => {
                assert_eq!(puzzle.to_string(), expected);
                assert_eq!(expected.parse(), Ok(puzzle));
            }
            Err(error) => assert_eq!(error.to_string(), expected),
        }
    }
    assert_eq!("countdown".parse::<Rules>(), Ok(Preset::Countdown.rules()));
}

#[cfg(feature = "serde")]
#[test]
fn a_puzzle_is_stored_and_read_back() {
    use serde_json::{from_value, json};

    let puzzle: Puzzle = "3 1/2 -> 6; */ no-negatives".parse().unwrap();
    let rules =
        json!({"operators": "*/", "fractions": true, "negatives": false, "any_subset": false});
    let stored = json!({"cards": ["3", "1/2"], "target": "6", "rules": rules});
    assert_eq!(json!(puzzle), stored);
    assert_eq!(from_value::<Puzzle>(stored).unwrap(), puzzle);

    let short = from_value::<Puzzle>(json!({"cards": [3, 8], "target": 24}));
    assert_eq!(short.unwrap().to_string(), "3 8 -> 24");
    assert!(from_value::<Puzzle>(json!({"cards": [], "target": 24})).is_err());
}
