//! The largest inputs, on a thread with a small stack.

use std::thread;

use make24_expr::{Expr, Parser, Rational, Style};

const MAX: usize = Parser::MAX_TEXT_LEN;

/// Does everything that can be done with `text`, and gives its value or the code of its error.
fn outcome(text: String) -> Result<Rational, &'static str> {
    let work = move || {
        let expr: Expr = text
            .parse()
            .map_err(|error: make24_expr::ExprError| error.code())?;
        for style in [Style::Ascii, Style::School, Style::Latex, Style::Rpn] {
            assert!(!expr.regroup().display(style).to_string().is_empty());
        }
        Ok(expr.eval().unwrap())
    };
    thread::Builder::new()
        .stack_size(64 * 1024)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap()
}

fn nested(open: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + "1" + &close.repeat(depth)
}

#[test]
fn nesting_stops_at_the_limit() {
    for (open, close) in [
        ("(", ")"),
        ("1*[", "]"),
        ("--{", "}"),
        (r"\frac{", "}1"),
        (r"\frac1{", "}"),
    ] {
        assert_eq!(
            outcome(nested(open, close, Parser::MAX_DEPTH)),
            Ok(Rational::ONE),
            "{open}"
        );
        assert_eq!(
            outcome(nested(open, close, Parser::MAX_DEPTH + 1)),
            Err("too_deep"),
            "{open}"
        );
    }
    assert_eq!(outcome("(".repeat(MAX)), Err("too_deep"));
}

#[test]
fn length_stops_at_the_limit() {
    let longest = "1+".repeat(MAX / 2 - 1) + "10";
    assert_eq!(outcome(longest.clone()), Ok(Rational::from(MAX / 2 + 9)));
    assert_eq!(outcome(longest + "0"), Err("too_long"));
    assert_eq!(outcome("×".repeat(MAX)), Err("too_long"));
}

#[test]
fn long_runs_of_one_thing_do_not_recurse() {
    assert_eq!(
        outcome("1".to_owned() + &"-".repeat(60_000) + "1"),
        Ok(2.into())
    );
    assert_eq!(outcome("(1)".repeat(MAX / 3)), Ok(Rational::ONE));
    assert_eq!(outcome("1~".repeat(30_000) + "1"), Ok(Rational::ONE));
    for filler in [" ", "\u{200b}", r"\,", r"\ ", "~", r"\quad"] {
        let text = r"1\times".to_owned() + &filler.repeat((MAX - 9) / filler.len()) + " 1";
        assert_eq!(outcome(text), Ok(Rational::ONE), "{filler}");
    }
    assert_eq!(outcome("0".repeat(MAX)), Ok(Rational::ZERO));
    assert_eq!(outcome("a".repeat(MAX)), Err("unknown_word"));
    assert_eq!(outcome("²".repeat(MAX / 2)), Err("unsupported_operation"));
}

#[test]
fn rpn_of_any_depth_prints() {
    let text = "1 ".repeat(16_000) + &"- ".repeat(15_999);
    let work = move || {
        Parser::new()
            .rpn(&text)
            .unwrap()
            .expression()
            .to_string()
            .matches('(')
            .count()
    };
    assert_eq!(
        thread::Builder::new()
            .stack_size(64 * 1024)
            .spawn(work)
            .unwrap()
            .join()
            .unwrap(),
        15_998
    );
}

#[test]
fn a_long_sum_of_fractions_is_exact() {
    let terms = |sign: char| (2..2500).map(move |denom| format!("{sign}1/{denom}"));
    let text: String = terms('+').chain(terms('-').rev()).collect();
    assert_eq!(outcome(text), Ok(Rational::ZERO));
}

#[test]
fn a_name_counts_as_the_digits_that_it_stands_for() {
    let huge = Rational::from(10).pow(30_000).unwrap();
    let names = |_: &str| Some(huge.clone());
    let parser = Parser::new().with_names(&names);
    assert!(parser.expression("ans*ans").is_ok());
    assert_eq!(
        parser.expression("ans*ans*ans").unwrap_err().code(),
        "too_long"
    );
}
