//! Hands, operators and names, read from text.

use make24_solver::{Algorithm, Hand, Operators, Preset};

#[test]
fn hands() {
    let cases = [
        ("3 3/4", "3 3/4"),
        (" a T\tj Q ｋ ", "1 10 11 12 13"),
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
    for text in ["", "+^", "~"] {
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
