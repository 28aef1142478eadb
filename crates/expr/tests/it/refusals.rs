//! What is refused, where, and what is offered instead.

use make24_expr::{Expr, ExprError, Parser};

/// A case is the text with `«»` around the place, the code, and the suggestions.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &[&str])]) {
    for &(marked, code, suggestions) in cases {
        let text = marked.replace(['«', '»'], "");
        let error = Parser::new()
            .expression(&text)
            .and_then(|reading| reading.eval())
            .expect_err(&text);
        let span = error.span();
        let got = format!(
            "{}«{}»{}",
            &text[..span.start],
            &text[span.clone()],
            &text[span.end..]
        );
        assert_eq!((got.as_str(), error.code()), (marked, code));
        assert_eq!(error.suggestions(), suggestions, "{text}");
        for suggestion in suggestions {
            assert!(suggestion.parse::<Expr>().is_ok(), "{suggestion}");
        }
    }
}

#[test]
fn chinese_words_are_not_guessed_at() {
    assert_refused(&[
        ("2«除»8", "ambiguous_divisor", &[]),
        ("3«»负2", "missing_operator", &["3 + 负2", "3 * 负2"]),
        ("1又«3/2»", "improper_fraction", &["1 + 3/2", "1 * 3/2"]),
        ("1«又»2", "unexpected_character", &[]),
        ("3乘4«等于»12", "unexpected_relation", &["3乘4"]),
    ]);
}

#[test]
fn what_has_no_agreed_meaning_is_refused_with_both_ways() {
    assert_refused(&[
        (
            "6«/2(»1+2)",
            "ambiguous_division",
            &["6/2*(1+2)", "6/(2*(1+2))"],
        ),
        (
            "1+(6 «÷ -2 (»3)(4))-5",
            "ambiguous_division",
            &["1+(6 ÷ -2*(3)(4))-5", "1+(6 ÷ (-2*(3)(4)))-5"],
        ),
        (
            "8«/(1+1)2»*3",
            "ambiguous_division",
            &["8/(1+1)*2*3", "8/((1+1)*2)*3"],
        ),
        (
            r"6«\div2\left(»3\right)",
            "ambiguous_division",
            &[r"6\div2*\left(3\right)", r"6\div(2*\left(3\right))"],
        ),
        ("0.83«...»", "ellipsis", &["0.8(3)", "0.(83)"]),
        ("0.1666«…»*6", "ellipsis", &["0.1(6)*6", "0.(1666)*6"]),
        (r"0.1818«\ldots»", "ellipsis", &["0.(18)", "0.1818"]),
        ("4 «10/3»", "improper_fraction", &["4 + 10/3", "4 * 10/3"]),
        (
            "2*4 «3/3»",
            "improper_fraction",
            &["2*(4 + 3/3)", "2*4 * 3/3"],
        ),
        (
            r"4«\frac{6}{1}»",
            "improper_fraction",
            &[r"4 + \frac{6}{1}", r"4 * \frac{6}{1}"],
        ),
        (
            r"4«»\frac{8-2}{1}",
            "missing_operator",
            &[r"4 + \frac{8-2}{1}", r"4 * \frac{8-2}{1}"],
        ),
        ("1/2« »3/4", "missing_operator", &["1/2 + 3/4", "1/2 * 3/4"]),
        ("1«,»5", "unexpected_character", &["1.5"]),
        ("1«,»000", "unexpected_character", &["1000", "1.000"]),
    ]);
}

#[test]
fn a_suggestion_means_what_was_typed() {
    const STRAY: &str = "unexpected_character";
    assert_refused(&[
        ("3/4 «:» 1/2", STRAY, &["3/4 / (1/2)"]),
        ("1«:»-2/3:4/5+1", STRAY, &["1/(-2/3)/(4/5)+1"]),
        ("3/4 «//» 1/2", "unsupported_operation", &["3/4 / (1/2)"]),
        ("0«,»035/4", STRAY, &["0.035/4"]),
        ("1234«,»567", STRAY, &["1234.567"]),
        ("10« »000,25", "missing_operator", &["10000.25"]),
        ("123«,»123,123.00", STRAY, &["123123123.00"]),
        ("1.234«,»5", STRAY, &["1234.5"]),
        ("1.000«.»000", STRAY, &["1000000"]),
        ("12«,»34,567", STRAY, &["1234567"]),
        ("1«'»000", STRAY, &["1000"]),
        ("1«,»000+2,000", STRAY, &["1000+2000", "1.000+2.000"]),
        ("1«,»000+2,5", STRAY, &["1.000+2.5"]),
        ("1«,»2,3", STRAY, &[]),
        (
            "3« »400",
            "missing_operator",
            &["3400", "3 + 400", "3 * 400"],
        ),
        ("1« »2 3", "missing_operator", &["1 + 2 + 3", "1 * 2 * 3"]),
        (
            "1/2 «4/3»",
            "improper_fraction",
            &["1/2 + 4/3", "1/2 * 4/3"],
        ),
        ("1+2«)»3", "unopened_bracket", &["(1+2)3", "1+2*3"]),
        ("(1«,»5+2", STRAY, &["(1.5+2)"]),
        ("3« »4 apples", "missing_operator", &[]),
    ]);
}

#[test]
fn every_suggestion_parses() {
    const PIECES: [&str; 24] = [
        "1", "23", "000", "4/5", "0.8", " ", " ", ",", ".", ":", "+", "-", "*", "/", "//", "(",
        ")", "[", "]", "...", "=", "&", r"\frac", "÷",
    ];
    let mut rng = fastrand::Rng::with_seed(13);
    let mut suggested = 0;
    for _ in 0..30_000 {
        let len = rng.usize(1..9);
        let text: String = (0..len).map(|_| rng.choice(PIECES).unwrap()).collect();
        let error = text.parse::<Expr>().err();
        for suggestion in error.iter().flat_map(ExprError::suggestions) {
            assert!(suggestion.parse::<Expr>().is_ok(), "{text} -> {suggestion}");
            suggested += 1;
        }
    }
    assert!(suggested > 3000, "{suggested}");
}

#[test]
fn malformed_numbers() {
    assert_refused(&[
        ("2+1.2«.»3", "unexpected_character", &[]),
        ("1.13«#3»", "period_length", &[]),
        ("12«#1»", "period_length", &[]),
        ("1.5«#»", "period_length", &[]),
        ("«1&2»", "incomplete_mixed", &[]),
        ("«1&2»/3", "incomplete_mixed", &["1&2|3"]),
        ("1|«»-2", "missing_digits", &[]),
        ("1|2«|»3", "unexpected_character", &[]),
    ]);
}

#[test]
fn missing_parts() {
    assert_refused(&[
        ("«»", "empty", &[]),
        (r"«»\(\,\)", "empty", &[]),
        ("1+«» ", "missing_operand", &["1"]),
        ("(1+«)»", "missing_operand", &["(1)"]),
        ("1+«*»2", "missing_operand", &["1+2"]),
        ("(«)»", "missing_operand", &[]),
        ("3« »4", "missing_operator", &["3 + 4", "3 * 4"]),
        ("1«\n»1/2", "missing_operator", &["1 + 1/2", "1 * 1/2"]),
        (
            "0.1(6)«»7",
            "missing_operator",
            &["0.1(6) + 7", "0.1(6) * 7"],
        ),
        (r"«\frac{1}»", "incomplete_frac", &[]),
        (r"«\frac»(1)(2)", "incomplete_frac", &[]),
        (
            r"\frac12«»3",
            "missing_operator",
            &[r"\frac12 + 3", r"\frac12 * 3"],
        ),
    ]);
}

#[test]
fn brackets_must_pair() {
    assert_refused(&[
        ("«(»1+2", "unclosed_bracket", &["(1+2)"]),
        ("[2*«（»1+2", "unclosed_bracket", &["[2*（1+2)]"]),
        ("1+2«)»", "unopened_bracket", &["(1+2)", "1+2"]),
        ("(1+2«]»", "mismatched_bracket", &["(1+2)"]),
        (r"4«\{»1+2}", "unclosed_bracket", &[]),
        (r"«\»(1\)+2", "missing_operand", &[]),
    ]);
}

#[test]
fn only_arithmetic_is_read() {
    assert_refused(&[
        ("2«**»3", "unsupported_operation", &[]),
        ("2«^»3", "unsupported_operation", &[]),
        ("2«³»", "unsupported_operation", &[]),
        ("4«!»", "unsupported_operation", &[]),
        ("7«%»2", "unsupported_operation", &[]),
        ("«sqrt»(4)", "unsupported_operation", &[]),
        ("7«//»2", "unsupported_operation", &["7/2"]),
        ("6«:»2", "unexpected_character", &["6/2"]),
        ("4*6 «#» 1 1", "unexpected_character", &[]),
        ("1+«三»", "unexpected_character", &[]),
        ("1«e»3", "unknown_word", &[]),
        ("«max»(1)", "unknown_word", &[]),
        (r"2«\leftarrow»3", "unknown_word", &[]),
        ("4*6 «=» 24", "unexpected_relation", &["4*6"]),
    ]);
}

#[test]
fn a_division_by_zero_points_at_its_operator() {
    assert_refused(&[
        ("1«/»0", "division_by_zero", &[]),
        ("4/2«÷»(3-3)", "division_by_zero", &[]),
        (r"0«\»1", "division_by_zero", &[]),
        (r"1+«\frac»{1}{0}", "division_by_zero", &[]),
        ("1«|»0", "zero_denominator", &[]),
    ]);
}
