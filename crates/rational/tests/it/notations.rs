//! Reading and writing every notation.

use fastrand::Rng;
use make24_rational::{Notation, Rational};

use crate::common;

#[track_caller]
fn read(text: &str) -> Rational {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn every_spelling_has_its_value() {
    for (value, spellings) in [
        (
            "24",
            &[
                "24", "+24", " 024 ", "24.", "24.000", "２４", "48/2", "23.9#1", "23.(9)",
            ][..],
        ),
        ("0", &["-0", "0/7", ".0", "0.(0)", "↉"]),
        (
            "2/15",
            &[
                "2|15",
                "4/30",
                "2⁄15",
                "2∕15",
                "２／１５",
                "²⁄₁₅",
                "0&2|15",
                "-2/-15",
            ],
        ),
        (
            "-17/15",
            &[
                "-1&2|15",
                "-1 2/15",
                "负1又2/15",
                "負1 又 2/15",
                "−1\u{a0}2/15",
                "-1.13#1",
                "-1.1(3)",
                "－１．１（３）",
                "17/-15",
            ],
        ),
        ("3/2", &["1½", "1 ½", "1¹⁄₂", "1.5", "0&3|2"]),
        ("-1/2", &["-½", "-.5", "-0 1/2", "-0&1|2"]),
        ("2/11", &["0.18#2", "0.(18)", "0.1(81)", "0.1818#4"]),
        ("101/200", &["0.505000000(0000000000)"]),
        (
            "-9223372036854775808",
            &["-9223372036854775808", "−9223372036854775808"],
        ),
        ("1/10000000000000000000", &["0.0000000000000000001"]),
    ] {
        for text in spellings {
            assert_eq!(read(text).to_string(), value, "{text}");
        }
    }
}

#[test]
fn a_malformed_number_has_a_code_and_a_place() {
    for (text, code, place) in [
        (" ", "empty", ""),
        ("-", "missing_digits", ""),
        (".", "missing_digits", ""),
        ("1/", "missing_digits", ""),
        ("--1", "unexpected_character", "-"),
        ("1.2.3", "unexpected_character", "."),
        ("1,5", "unexpected_character", ","),
        ("1e3", "unexpected_character", "e"),
        ("1_000", "unexpected_character", "_"),
        ("3 4", "unexpected_character", " "),
        ("1.5/2", "unexpected_character", "/"),
        ("1/2/3", "unexpected_character", "/"),
        ("5(4)", "unexpected_character", "("),
        ("5²", "unexpected_character", "²"),
        ("1/0", "zero_denominator", "/"),
        ("1｜0", "zero_denominator", "｜"),
        ("1 1/0", "zero_denominator", "/"),
        ("4 10/3", "improper_fraction", "10/3"),
        ("4 3/3", "improper_fraction", "3/3"),
        ("1&2", "incomplete_mixed", "1&2"),
        ("12#1", "period_length", "#1"),
        ("1.5#", "period_length", "#"),
        ("1.5#0", "period_length", "#0"),
        ("1.13#3", "period_length", "#3"),
        (
            "0.1#99999999999999999999",
            "period_length",
            "#99999999999999999999",
        ),
        ("0.1(6", "incomplete_period", "(6"),
        ("0.1()", "incomplete_period", "()"),
        ("0.83...", "ellipsis", "..."),
        ("0.83…", "ellipsis", "…"),
    ] {
        let error = text.parse::<Rational>().expect_err(text);
        assert_eq!((error.code(), &text[error.span()]), (code, place), "{text}");
    }
}

#[test]
fn text_is_limited() {
    let longest = "0".repeat(Rational::MAX_TEXT_LEN);
    assert_eq!(read(&longest), Rational::ZERO);
    let error = (longest + "0").parse::<Rational>().unwrap_err();
    assert_eq!(error.to_string(), "a number may be at most 64 KiB long");
}

#[test]
fn each_form_is_the_shortest() {
    for (value, notation, forms) in [
        (
            "-17/15",
            Notation::Compact,
            ["-17|15", "-1&2|15", "-1.13#1"],
        ),
        ("-17/15", Notation::School, ["-17/15", "-1 2/15", "-1.1(3)"]),
        (
            "-17/15",
            Notation::Latex,
            [r"-\frac{17}{15}", r"-1\frac{2}{15}", r"-1.1\overline{3}"],
        ),
        ("-2/11", Notation::Compact, ["-2|11", "-2|11", "-0.18#2"]),
        ("100/3", Notation::School, ["100/3", "33 1/3", "33.(3)"]),
        ("1/9900", Notation::School, ["1/9900", "1/9900", "0.00(01)"]),
        ("1/80", Notation::Compact, ["1|80", "1|80", "0.0125"]),
        ("-24", Notation::Latex, ["-24", "-24", "-24"]),
        ("0", Notation::Compact, ["0", "0", "0"]),
    ] {
        let value = read(value);
        let decimal = value.repeating().unwrap().display(notation).to_string();
        assert_eq!(
            [
                value.fraction(notation).to_string(),
                value.mixed(notation).to_string(),
                decimal
            ],
            forms
        );
    }
}

#[test]
fn every_notation_reads_back() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..1000 {
        let value = common::rational(&mut rng);
        let with_short_period =
            Rational::new(common::integer(&mut rng), rng.u32(1..300) << rng.u8(..20)).unwrap();
        for notation in [Notation::Compact, Notation::School] {
            assert_eq!(read(&value.fraction(notation).to_string()), value);
            assert_eq!(read(&value.mixed(notation).to_string()), value);
            let decimal = with_short_period.repeating().unwrap().display(notation);
            assert_eq!(read(&decimal.to_string()), with_short_period);
        }
    }
}

#[test]
fn a_period_past_the_limit_is_left_out() {
    assert_eq!(read("1/7").repeating_within(6).unwrap().period(), "142857");
    assert_eq!(read("1/7").repeating_within(5), None);
    assert_eq!(
        read("1/8").repeating_within(0).unwrap().to_string(),
        "0.125"
    );
    assert_eq!(read("1/9967").repeating().unwrap().period().len(), 9966);
    assert_eq!(read("1/10007").repeating(), None);
    assert_eq!(read("1/1000000000000000003").repeating(), None);
}

#[test]
fn a_decimal_may_have_more_places_than_a_format_width() {
    let decimal = Rational::from(2)
        .pow(-70_000)
        .unwrap()
        .repeating()
        .unwrap()
        .to_string();
    assert_eq!(decimal.len(), "0.".len() + 70_000);
    assert!(decimal.ends_with("625"));
}

#[test]
fn rounding_is_marked() {
    for (value, places, text) in [
        ("2/3", 3, "≈0.667"),
        ("1/2", 3, "0.500"),
        ("5/2", 0, "≈3"),
        ("-1/8", 2, "≈-0.13"),
        ("-1/1000", 2, "≈0.00"),
        ("9.999", 2, "≈10.00"),
        ("24", 0, "24"),
        ("0", 1, "0.0"),
    ] {
        assert_eq!(read(value).rounded(places).to_string(), text);
    }
}

#[test]
fn display_pads_as_integers_do() {
    assert_eq!(
        format!("{:>6}|{:<4}|{:+}", read("-1/2"), read("7"), read("1/2")),
        "  -1/2|7   |+1/2"
    );
}

#[test]
fn a_rounded_decimal_pads_as_a_number_and_is_never_cut() {
    let (exact, inexact) = (read("123.45").rounded(2), read("-2/3").rounded(2));
    assert_eq!(format!("{exact:.2} {inexact:.2}"), "123.45 ≈-0.67");
    assert_eq!(format!("{exact:8}|{inexact:8}"), "  123.45|  ≈-0.67");
    assert_eq!(format!("{exact:_<8}|{inexact:_^9}"), "123.45__|_≈-0.67__");
    assert_eq!(format!("{exact:+08}|{inexact:+08}"), "+0123.45|≈-000.67");
}
