//! What each kind of input means.

use make24_expr::{Expr, NoteKind, Parser, Rational, Relation};

#[track_caller]
fn assert_values(cases: &[(&str, &str)]) {
    for (text, value) in cases {
        let got = Parser::new()
            .expression(text)
            .and_then(|reading| reading.eval());
        assert_eq!(
            got.map(|value| value.to_string()).as_deref(),
            Ok(*value),
            "{text}"
        );
    }
}

#[test]
fn precedence_and_signs() {
    assert_values(&[
        ("1+2*3", "7"),
        ("3-(4+5)", "-6"),
        ("8-3-2", "3"),
        ("1/2/1/4", "1/8"),
        ("8/(3-8/3)", "24"),
        ("2*-3", "-6"),
        ("(4 - -4)", "8"),
        ("-(1+2)*3", "-9"),
        ("6/-2*3", "-9"),
        ("--+3", "3"),
        ("-0", "0"),
    ]);
}

#[test]
fn chinese_words() {
    assert_values(&[
        ("(7减8除以8)乘4", "24"),
        ("（7 減去 8 除以 8）乘以 4", "24"),
        ("1加2乘上3加上4減掉5", "6"),
        ("3减负2", "5"),
        ("負(1加2)", "-3"),
        ("1又1/2", "3/2"),
        ("6除以1 又 1/2", "4"),
        ("负２又½乘2", "-5"),
    ]);
}

#[test]
fn reversed_operators() {
    assert_values(&[
        ("3~10", "7"),
        (r"4\12", "3"),
        (r"4 \ 12", "3"),
        (r"4\ -12", "-3"),
        (r"2\(1+5)", "3"),
        (r"2\[1+5]", "3"),
        ("1+2~10-4", "3"),
        (r"2*2\12*5", "15"),
        (r"1~2\8", "3"),
        (r"\frac{1}{2} \ 3", "6"),
        (r"\frac{1}{2}~3", "5/2"),
    ]);
}

#[test]
fn fractions_and_mixed_numbers() {
    assert_values(&[
        ("2|15", "2/15"),
        ("1|2/1|4", "2"),
        ("-1&2|15", "-17/15"),
        ("1&1|2*2", "3"),
        ("3-1&1|2", "3/2"),
        ("-1 2/3", "-5/3"),
        ("1 1/4 + 1 1/4", "5/2"),
        ("3 / 1 1/2", "2"),
        ("1 1/2/1 1/2", "1"),
        ("1½+¼", "7/4"),
        ("6÷1 ½", "4"),
        ("1⁄2", "1/2"),
        ("6÷1⁄2", "12"),
        ("(1+2)⁄6", "1/2"),
        ("1 1⁄2", "3/2"),
        ("³⁄₄*4", "3"),
    ]);
}

#[test]
fn decimals() {
    assert_values(&[
        ("0.1+0.2", "3/10"),
        (".5+5.", "11/2"),
        ("1.13#1", "17/15"),
        ("0.18#2", "2/11"),
        ("0.9#1", "1"),
        ("0.142857#6", "1/7"),
        ("1.13#1+-1&2|15", "0"),
        ("66.(3)", "199/3"),
        ("1.(285714)", "9/7"),
        ("0.505000000(0000000000)", "101/200"),
        ("0.1(6)*6", "1"),
        ("0.5(4)", "49/90"),
        ("０．５（４）", "49/90"),
        ("0.5 (4)", "2"),
        ("0.5(4+2)", "3"),
        ("0.5[4]", "2"),
    ]);
}

#[test]
fn other_keyboards() {
    assert_values(&[
        ("−3×4÷8", "-3/2"),
        ("3 x 8", "24"),
        ("3X8", "24"),
        ("3·8", "24"),
        ("3⋅8∕2", "12"),
        ("（１＋２）＊［３－１］", "6"),
        ("【１２／４】×｛8｝", "24"),
        ("5——3", "2"),
        ("5–3", "2"),
        ("\u{feff}3\u{a0}✖\u{fe0f}\u{3000}8\u{200b}\r\n", "24"),
    ]);
}

#[test]
fn implied_multiplication() {
    assert_values(&[
        ("4(7-8/8)", "24"),
        ("5(4)", "20"),
        ("(1+3)(2+4)", "24"),
        ("(1+2)8", "24"),
        ("2{3[1+3]}", "24"),
        ("-2(3)", "-6"),
        ("1+2(3)", "7"),
        ("6/2*2(3)", "18"),
        ("1|2(4)", "2"),
        ("2(6)/4", "3"),
    ]);
}

#[test]
fn latex() {
    assert_values(&[
        (r"\frac{8}{3-\frac{8}{3}}", "24"),
        (r"\left(1+2\right)\times 4\div 6\cdot 5", "10"),
        (r"\dfrac{1}{2}+\tfrac13+\frac 1 {6}", "1"),
        (r"6/\frac{1}{2}", "12"),
        (r"-\frac{1}{2}(4)", "-2"),
        (r"\frac{1}{2}\frac{4}{3}", "2/3"),
        (r"(1+2)\frac{8}{1}", "24"),
        (r"2\frac{1}{2}", "5/2"),
        (r"-12\,\dfrac{ 10 }{ 20 }", "-25/2"),
        (r"2\frac12", "5/2"),
        (r"0.1\overline{6}", "1/6"),
        (r"\left\{2\times\bigl[1+2\bigr]\right\}", "6"),
        (r"\displaystyle 1\,+\;2\quad+\!3\qquad", "6"),
        (r"8\ \times\ 3", "24"),
        (r"8~\times~3", "24"),
        (r"8\ -\ 3", "5"),
        (r"4\ (1+2)\times2", "24"),
        (r"4 \* 6", "24"),
        (r"\(1+2\)", "3"),
        (r" \[ 2\(1+5) \] ", "3"),
        (r"$$\boxed{1+2}$$", "3"),
    ]);
}

#[test]
fn nothing_overflows() {
    assert_values(&[
        ("211161308301803970/2346236758908933", "90"),
        ("(1/3000000000)/3080000000", "1/9240000000000000000"),
        ("(-9223372036854775808)/(-9223372036854775808)", "1"),
        ("-(-9223372036854775808)", "9223372036854775808"),
        (
            "922337203685477587/4+922337203685477587/6",
            "4611686018427387935/12",
        ),
        (
            "99999999999999999999*99999999999999999999",
            "9999999999999999999800000000000000000001",
        ),
    ]);
}

#[test]
fn each_term_has_its_place() {
    let text = r"-3 × 2(1½ − \frac{7}{8})";
    let reading = Parser::new().expression(text).unwrap();
    let places: Vec<&str> = reading
        .term_spans()
        .iter()
        .map(|span| &text[span.clone()])
        .collect();
    assert_eq!(places, ["-3", "2", "×", "1½", "7", "8", r"\frac", "−", ""]);
    assert_eq!(reading.span(), 0..text.len());
}

#[test]
fn doubtful_readings_are_noted() {
    let text = "+0.5(4) - 1 1/2";
    let reading = Parser::new().expression(text).unwrap();
    let notes: Vec<_> = reading
        .notes()
        .iter()
        .map(|note| (&text[note.span()], note.kind().clone()))
        .collect();
    let expected = [
        ("+", NoteKind::PlusSign),
        (
            "0.5(4)",
            NoteKind::RepeatingDecimal("49/90".parse().unwrap()),
        ),
        ("1 1/2", NoteKind::MixedNumber("3/2".parse().unwrap())),
    ];
    assert_eq!(notes, expected);
}

#[test]
fn a_division_by_what_looks_like_a_fraction_is_noted() {
    let noted = |text: &'static str| -> Vec<&str> {
        let reading = Parser::new().expression(text).unwrap();
        let notes = reading.notes().iter();
        let divisions = notes.filter(|note| *note.kind() == NoteKind::TwoDivisions);
        divisions.map(|note| &text[note.span()]).collect()
    };
    assert_eq!(noted("2/3 ÷ 4/5"), ["÷ 4/5"]);
    assert_eq!(noted("2/3 / 4/5 + 1"), ["/ 4/5"]);
    assert_eq!(noted("1÷-2/0.5*3 / 4/(5+6)"), ["÷-2/0.5", "/ 4/(5+6)"]);
    for plain in [
        "1/2/1/4",
        "2 / 3 / 4 / 5",
        "8 ÷ 4 ÷ 2",
        "2/3 / (4/5)",
        "1 ÷ (2+3)/4",
    ] {
        assert_eq!(noted(plain), [""; 0], "{plain}");
    }
}

#[test]
fn names_stand_for_numbers_and_x_still_multiplies() {
    let names = |name: &str| (name == "Q").then(|| Rational::from(12));
    let reading = Parser::new()
        .with_names(&names)
        .expression("QxQ-2(Q)")
        .unwrap();
    assert_eq!(reading.expression().to_string(), "12 * 12 - 2 * 12");
}

#[test]
fn a_statement_has_sides_and_relations() {
    use Relation::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    let statement = Parser::new()
        .statement(r"1<2 ＝ 1+1 != 3 \geq -4 ≤ 5>0==0")
        .unwrap();
    let relations: Vec<Relation> = statement
        .relations()
        .iter()
        .map(|(relation, _)| *relation)
        .collect();
    assert_eq!(
        relations,
        [
            Less,
            Equal,
            NotEqual,
            GreaterOrEqual,
            LessOrEqual,
            Greater,
            Equal
        ]
    );
    let values: Vec<Rational> = statement
        .sides()
        .iter()
        .map(|side| side.eval().unwrap())
        .collect();
    for (relation, pair) in relations.iter().zip(values.windows(2)) {
        assert!(relation.holds(&pair[0], &pair[1]), "{pair:?}");
    }
}

#[test]
fn reverse_polish_notation() {
    for (rpn, infix) in [
        ("8 3 8 3 / - /", "8/(3-8/3)"),
        ("1 2 + neg -3 ×", "-(1+2)*-3"),
        (r"1/2 0.1(6) ~ 4 \", r"(1|2~1|6)\4"),
    ] {
        assert_eq!(
            Parser::new().rpn(rpn).unwrap().into_expression(),
            infix.parse::<Expr>().unwrap()
        );
    }
    for (rpn, code, span) in [
        ("", "empty", 0..0),
        ("1 +", "missing_operand", 2..3),
        ("1 2 3 +", "missing_operator", 7..7),
        ("1 2 ^", "unsupported_operation", 4..5),
        ("1 2 plus", "unknown_word", 4..8),
        ("1 2+", "unexpected_character", 3..4),
    ] {
        let error = Parser::new().rpn(rpn).unwrap_err();
        assert_eq!((error.code(), error.span()), (code, span), "{rpn}");
    }
}

#[test]
fn threads_can_share_a_parser() {
    let names = |name: &str| (name == "Q").then(|| Rational::from(12));
    let parser = Parser::new().with_names(&names);
    let read = || parser.statement("Q * 2").is_ok();
    assert!(std::thread::scope(|scope| scope
        .spawn(read)
        .join()
        .unwrap()));
}
