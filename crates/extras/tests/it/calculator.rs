//! Values, refusals, writing and working.

use make24_extras::{Calculation, Exact, Formula, Style};

fn value(text: &str) -> Exact {
    let calculation =
        Calculation::new(text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
    calculation.sides()[0].value().clone()
}

#[track_caller]
fn assert_values(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        assert_eq!(value(text).to_string(), expected, "{text}");
    }
}

/// A case is the text with `«»` around the place, the code, and the suggestions.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &[&str])]) {
    for &(marked, code, suggestions) in cases {
        let text = marked.replace(['«', '»'], "");
        let error = Calculation::new(&text, None).expect_err(&text);
        let mut got = text.clone();
        got.insert(error.span().end, '»');
        got.insert(error.span().start, '«');
        assert_eq!((got.as_str(), error.code()), (marked, code));
        assert_eq!(error.suggestions(), suggestions, "{text}");
    }
}

#[test]
fn powers_bind_tighter_than_signs_and_to_the_right() {
    assert_values(&[
        ("2^10", "1024"),
        ("2**3**2", "512"),
        ("-2^2", "-4"),
        ("(-2)^2", "4"),
        ("2^-2^2", "1/16"),
        ("(2/3)^-2", "9/4"),
        ("2^1/2", "1"),
        ("4^1⁄2", "2"),
        ("0^0", "1"),
        ("2^3!", "64"),
        ("3!^2", "36"),
        ("-3!", "-6"),
        ("3!!", "720"),
        ("5!/(3!2!)", "10"),
        ("2*3^2", "18"),
    ]);
}

#[test]
fn unicode_and_latex_are_read() {
    assert_values(&[
        ("2³", "8"),
        ("2⁻¹⁰", "1/1024"),
        ("2²3²", "36"),
        ("2³!", "40320"),
        ("2³(4)", "32"),
        ("∛-27", "-3"),
        ("∜16", "2"),
        ("√√16", "2"),
        ("√4^3", "8"),
        ("3√4", "6"),
        ("√4(3)", "6"),
        ("sqrt(9)!", "6"),
        ("２＾３！", "64"),
        (r"$2^{1+2}!$", "40320"),
        (r"\sqrt{9}!", "6"),
        (r"\sqrt[1+2]{8}^{2}", "4"),
        (r"\frac{4!}{\sqrt{4}}", "12"),
        (r"2^{3}\left(4\right)", "32"),
    ]);
}

#[test]
fn roots_stay_exact() {
    assert_values(&[
        ("√8", "2 * sqrt(2)"),
        ("√2*√8", "4"),
        ("4^(3/2)", "8"),
        ("-1/√2", "-sqrt(2) / 2"),
        ("√8-√2-√2", "0"),
        ("√2/∛2", "2^(1/6)"),
        ("∛(-16/3)", "-2 * (2 / 3)^(1/3)"),
        ("(-8)^(2/3)", "4"),
        ("(-√2)^3", "-2 * sqrt(2)"),
        ("0*√2+1", "1"),
        ("2^0.125^-1", "256"),
        ("√(√√(5+5)^(5!/5))", "1000"),
        ("√√√√√√√√(2^2048)", "256"),
        ("((√√5+√√5)^5-√√5)/√√5", "159"),
        ("1^9^9", "1"),
        ("(-1)^(10^30+1)", "-1"),
        ("1^√2", "1"),
        ("3000!/2999!", "3000"),
    ]);
}

#[test]
fn what_has_no_agreed_reading_is_refused_with_both() {
    assert_refused(&[
        ("«√4!»", "ambiguous_root", &["(√4)!", "√(4!)"]),
        (
            "1+«√√(8+8)!»",
            "ambiguous_root",
            &["1+(√√(8+8))!", "1+√√((8+8)!)"],
        ),
        ("«sqrt 9!»", "ambiguous_root", &["(sqrt 9)!", "sqrt (9!)"]),
        ("2«^3(»4)", "ambiguous_power", &["2^3*(4)", "2^(3*(4))"]),
        ("1«/2√»2", "ambiguous_division", &["1/2*√2", "1/(2*√2)"]),
        (
            "6«/2²(»3)",
            "ambiguous_division",
            &["6/2²*(3)", "6/(2²*(3))"],
        ),
    ]);
}

#[test]
fn what_has_no_exact_value_is_refused_by_name() {
    assert_refused(&[
        ("√2«+»1", "irrational_sum", &[]),
        ("√2«-»√3", "irrational_sum", &[]),
        ("2«^»√2", "irrational_exponent", &[]),
        ("«√»-4", "not_real", &[]),
        ("(-4)«^»0.5", "not_real", &[]),
        ("(-1)«!»", "no_factorial", &[]),
        ("0.5«!»", "no_factorial", &[]),
        ("0«^»-1", "division_by_zero", &[]),
        ("7«%»2", "unsupported_operation", &[]),
        ("2^«»", "missing_operand", &[]),
        ("«!»3", "missing_operand", &[]),
    ]);
}

#[test]
fn what_is_too_large_is_refused_from_its_size() {
    assert_refused(&[
        ("9«^»9^9", "too_large", &[]),
        ("9^9^9«^»9!", "too_large", &[]),
        ("0.5«^»10^30", "too_large", &[]),
        ("9!«!»", "too_large", &[]),
        ("(10^400)«!»", "too_large", &[]),
        ("2^9999*2«^»660000", "too_large", &[]),
        ("99^(1/997)«*»3^(1/991/983)", "too_large", &[]),
        ("2«^»(1/1009)", "root_too_deep", &[]),
    ]);
    let error = Calculation::new(&("√".repeat(20_000) + "2"), None).unwrap_err();
    assert_eq!(error.code(), "root_too_deep");
    assert_eq!(value(&("1^".repeat(30_000) + "1")).to_string(), "1");
    assert_eq!(
        value(&("2".to_owned() + &"!".repeat(60_000))).to_string(),
        "2"
    );
}

#[test]
fn a_root_is_rounded_correctly_and_marked() {
    let rounded = |text, places| {
        value(text)
            .rounded(places)
            .map(|decimal| decimal.to_string())
    };
    assert_eq!(
        rounded("√2", 30).unwrap(),
        "≈1.414213562373095048801688724210"
    );
    assert_eq!(rounded("-∛2", 5).unwrap(), "≈-1.25992");
    assert_eq!(rounded("2^0.001", 10).unwrap(), "≈1.0006933875");
    assert_eq!(rounded("√(1/4 + 10^-60)", 0).unwrap(), "≈1");
    assert_eq!(rounded("√(1/4 - 10^-60)", 0).unwrap(), "≈0");
    assert_eq!(rounded("√√√√√(2/10^300)", 12).unwrap(), "≈0.000000000431");
    assert_eq!(rounded("√0.25", 2).unwrap(), "0.50");
    assert_eq!(rounded("2^(1/997)", 1000), None);
}

#[test]
fn roots_are_compared_exactly() {
    let holds = |text| Calculation::new(text, None).unwrap().holds();
    assert!(holds(
        "1.4142135623730950488 < √2 < 1.4142135623730950489 < ∛3"
    ));
    assert!(holds("-∛3 < -√2 < 0 < √8 = 2√2"));
    assert!(holds("4! = 24") && holds("4!==24") && !holds("√2 >= ∛3"));
}

#[test]
fn an_exclamation_mark_before_an_equals_sign_compares_and_says_so() {
    let calculation = Calculation::new("3!=5", None).unwrap();
    assert!(calculation.holds());
    assert_eq!(calculation.sides()[0].notes()[0].code(), "not_equal");
    assert!(
        Calculation::new("3 != 5", None).unwrap().sides()[0]
            .notes()
            .is_empty()
    );
}

#[test]
fn two_divisions_come_with_the_other_reading() {
    for (text, other, expected) in [
        ("2/3 ÷ 4/5", "2/3 ÷ (4/5)", Some("5/6")),
        ("2/3 / 4/5", "2/3 / (4/5)", Some("5/6")),
        (
            r"$1\div -1/2 + 1 / 1/2²$",
            r"1\div (-1/2) + 1 / (1/2²)",
            Some("2"),
        ),
        (
            "√2 ÷ 1/2 + √8/2/2",
            "√2 ÷ (1/2) + √8/2/2",
            Some("5 * sqrt(2) / 2"),
        ),
        ("1/(2 - 1 ÷ 1/2)", "1/(2 - 1 ÷ (1/2))", None),
    ] {
        let calculation = Calculation::new(text, None).unwrap();
        let (got, value) = calculation.sides()[0].other_reading().unwrap();
        assert_eq!(
            (got, value.map(Exact::to_string).as_deref()),
            (other, expected)
        );
    }
}

#[test]
fn the_last_result_may_be_a_root() {
    let last = value("-√8/3");
    let calculation = Calculation::new("-ans^2 * 9 + (ANS)/√2", Some(&last)).unwrap();
    assert_eq!(calculation.sides()[0].value().to_string(), "-26/3");
}

#[test]
fn each_style_brackets_what_a_reader_might_doubt() {
    let formula: Formula = "-√√16^2^1 + (3!)! / (1|2)^(1 ~ 3) * ∛8".parse().unwrap();
    let written = |style| formula.display(style).to_string();
    assert_eq!(
        written(Style::Ascii),
        "-sqrt(sqrt(16))^(2^1) + (3!)! / (1|2)^(3 - 1) * 8^(1/3)"
    );
    assert_eq!(
        written(Style::School),
        "−(√√16)^(2^1) + (3!)! ÷ (1/2)^(3 − 1) × 8^(1/3)"
    );
    assert_eq!(
        written(Style::Rpn),
        "16 sqrt sqrt 2 1 ^ ^ neg 3 ! ! 1|2 1 3 ~ ^ / 3 8 root * +"
    );
    let again = Calculation::from_rpn(&written(Style::Rpn), None).unwrap();
    assert_eq!(again.sides()[0].formula(), &formula);
}

#[test]
fn working_shows_each_step_that_says_something() {
    let (steps, omitted) = Calculation::new("-(√2 * √8)^(1/2) + --3!", None)
        .unwrap()
        .steps();
    let lines: Vec<_> = steps.iter().map(ToString::to_string).collect();
    let expected = [
        "sqrt(8) = 2 * sqrt(2)",
        "sqrt(2) * (2 * sqrt(2)) = 4",
        "1 / 2 = 1/2",
        "4^(1/2) = 2",
        "0 - 2 = -2",
        "3! = 6",
        "0 - 6 = -6",
        "0 - (-6) = 6",
        "(-2) + 6 = 4",
    ];
    assert_eq!((lines, omitted), (expected.map(String::from).to_vec(), 0));
}

#[test]
fn long_working_is_counted_and_not_kept() {
    let (steps, omitted) = Calculation::new(&vec!["99"; 5001].join("*"), None)
        .unwrap()
        .steps();
    assert!(omitted > 3000);
    assert_eq!(steps.len() + omitted, 5000);
}

#[test]
fn random_texts_are_refused_in_place_or_read_back_in_every_style() {
    const PIECES: [&str; 26] = [
        "2", "3 ", "4 ", "(9)", "0", "1", ".5", "(", ")", "+", "-", "*", "/", "^", "!", "√", "∛",
        "²", "sqrt(", r"\sqrt[", "]", "{", "}", " ", "~", "÷",
    ];
    let mut rng = fastrand::Rng::with_seed(17);
    let mut values = 0;
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(1..9))
            .map(|_| rng.choice(PIECES).unwrap())
            .collect();
        let formula = match text.parse::<Formula>() {
            Ok(formula) => formula,
            Err(error) => {
                assert!(text.get(error.span()).is_some(), "{text}");
                for suggestion in error.suggestions() {
                    assert!(
                        suggestion.parse::<Formula>().is_ok(),
                        "{text} -> {suggestion}"
                    );
                }
                continue;
            }
        };
        let Some(exact) = formula
            .eval()
            .ok()
            .filter(|exact| exact.rounded(0).is_some())
        else {
            continue;
        };
        values += 1;
        for style in [Style::Ascii, Style::School, Style::Latex] {
            for written in [
                formula.display(style).to_string(),
                exact.display(style).to_string(),
            ] {
                assert!(value(&written) == exact, "{text} -> {written}");
            }
        }
    }
    assert!(values > 500, "{values}");
}
