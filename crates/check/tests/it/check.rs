//! Verdicts on answers.

use std::thread;

use fastrand::Rng;
use make24_check::{Checker, Class, Mistake, check, check_part};
use make24_expr::{Expr, Op, Style};
use make24_solver::{Hand, Puzzle, Rational, Rules};

/// Reads `3 3 8 8`, with any of `=10`, `ops:+-`, `whole`, `positive` and `subset` after it.
fn puzzle(text: &str) -> Puzzle {
    let (mut cards, mut target, mut rules) = (Vec::new(), Rational::from(24), Rules::default());
    for word in text.split(' ') {
        match word {
            "whole" => rules = rules.with_fractions(false),
            "positive" => rules = rules.with_negatives(false),
            "subset" => rules = rules.with_any_subset(true),
            _ if word.starts_with('=') => target = word[1..].parse().unwrap(),
            _ if word.starts_with("ops:") => {
                rules = rules.with_operators(word[4..].parse().unwrap());
            }
            _ => cards.push(word),
        }
    }
    Puzzle::new(cards.join(" ").parse().unwrap(), target).with_rules(rules)
}

#[track_caller]
fn assert_correct(cases: &[(&str, &str)]) {
    for (given, answer) in cases {
        let puzzle = puzzle(given);
        let verdict = check(&puzzle, answer);
        assert_eq!(verdict.mistake(), None, "{given}: {answer}");
        assert_eq!(verdict.value(), Some(puzzle.target()));
        let as_read = verdict.expression().unwrap().to_string();
        assert!(check(&puzzle, &as_read).is_correct(), "{given}: {as_read}");
    }
}

/// A case is the puzzle, the answer with `«»` around the place if there is one, and the code.
#[track_caller]
fn assert_wrong(class: Class, cases: &[(&str, &str, &str)]) {
    for &(given, marked, code) in cases {
        let answer = marked.replace(['«', '»'], "");
        let verdict = check(&puzzle(given), &answer);
        let mistake = verdict.mistake().expect(marked);
        let got = mistake.span().map_or(answer.clone(), |span| {
            format!(
                "{}«{}»{}",
                &answer[..span.start],
                &answer[span.clone()],
                &answer[span.end..]
            )
        });
        assert_eq!(
            (got.as_str(), mistake.code(), mistake.class()),
            (marked, code, class),
            "{given}"
        );
    }
}

#[test]
fn right_answers_in_any_notation() {
    assert_correct(&[
        ("3 3 8 8", "8/(3-8/3)"),
        ("3 3 8 8", "8/(3-8⁄3)"),
        ("6 7 4 1", "4/(7/6-1)"),
        ("4 8 7 8", "(4-8+7)*(8)"),
        ("4 8 7 8", "7*8-4*8"),
        ("6 8 5 8", "8*(5+(6-8))"),
        ("4 7 8 8", "(7−8÷8)×4"),
        ("4 7 8 8", "（7-8/8）*4"),
        ("4 7 8 8", "[7-8/8]x4"),
        ("4 7 8 8", "4(7-8/8)"),
        ("4 7 8 8", r"(7-\frac{8}{8})\times 4"),
        ("A A Q q", "Q+12+a-1"),
        ("A 2 Q K =37", "Qx2+ＫxA"),
        ("1 1 5 8 =10", "8/(1-1/5)"),
        ("4 3 4 6 subset", "4*6"),
        ("24 1 subset", "24"),
    ]);
}

#[test]
fn true_working_may_stand_on_either_side() {
    assert_correct(&[
        ("4 7 8 8", "(7-8/8)*4 = 24"),
        ("4 7 8 8", "24=(7-8/8)*4"),
        ("4 7 8 8", "(7-8/8)*4 = (7-1)*4 = 6*4 = 24"),
        ("4 7 8 8", "24 = 6*4 = (7-8/8)*4"),
        ("1 1 3 =-2/3", "-2/3 = 1/3 - 1"),
        ("1 1 4 =3/4", "3/4 = 1-1/4"),
        ("24", "24 = 24"),
    ]);
}

#[test]
fn negative_cards_keep_their_signs() {
    assert_correct(&[
        ("-3 -8 1 1", "(-3)*(-8)*1*1"),
        ("-3 -8 1 1", "-3*-8*1*1"),
        ("-3 3 8 10", "3-(-3)+8+10"),
        ("-3 =-3 positive", "(-3)"),
        ("-2/3 -36", "(-2|3)*(-36)"),
        ("-2/3 -36", "-2/3*-36"),
        ("-2/3 -36", "-36*-2/3"),
        ("-2/3 -36", r"-\frac{2}{3}\times(-36)"),
        ("-2/3 -36", "-(2/3)*(-36)"),
    ]);
}

#[test]
fn a_slash_may_be_a_fraction_card_or_a_step() {
    assert_correct(&[
        ("3 3|4 3 6", "6/(3/3-3|4)"),
        ("3 3/4 3 6", "6/(3/3-(3/4))"),
        ("3 3/4 3 6", "6/(3/3-3/4)"),
        ("3 3/4 3 6", "6/(3/3-0.75)"),
        ("3/4 32", "32*3/4"),
        ("3/4 32 ops:*", "32 × 3 / 4"),
        ("3/2 16", "16 * 1 1/2"),
        ("3 4 3/4 1 =5/2", "3/4+3/4+1"),
        ("3 4 3/4 1 =10", "3/4*4*3+1"),
        ("3 4 3/4 1 =3/4 subset whole", "3/4"),
        ("3 4 3/4 6/8 =9/4", "3/4+6/8+3/4"),
        // Only the second can be the step, as the first would make a fraction.
        ("3 4 3/4 8 8 =12 whole", "3/4*8 + 8*3/4"),
        ("3 4 3/4 8 8 =12 whole", "8*3/4 + 3/4*8"),
    ]);
}

#[test]
fn mistakes_of_syntax() {
    assert_wrong(
        Class::Syntax,
        &[
            ("4 7 8 8", "", "empty"),
            ("4 7 8 8", "«(»7-8/8*4", "unclosed_bracket"),
            ("4 7 8 8", "7-8/8*«»", "missing_operand"),
            ("4 7 8 8", "(7-8/8)*4 =«»", "missing_operand"),
            ("1 1 4 6", "4*6 «#» 1 1", "unexpected_character"),
            ("1 2 3 4", "1*2*3*4«>»0", "unexpected_relation"),
            ("1 2 3 4", "«len»([1,2,3,4])", "unknown_word"),
            ("1 1 4 6", "«AA»*4*6", "unknown_word"),
            ("1 2 3 4", "4«/1(»2*3)", "ambiguous_division"),
        ],
    );
}

#[test]
fn separate_steps_are_wrong_and_come_back_joined() {
    for (given, working, joined) in [
        ("4 7 8 8", "8/8=1, 7-1=6, 6*4=24.", "(7 - 8 / 8) * 4"),
        ("4 7 8 8", "8÷8＝1，7−1＝6，6×4＝24。", "(7 - 8 / 8) * 4"),
        ("1 2 3 4", "1+2=3+3=6*4=24", "(1 + 2 + 3) * 4"),
        ("1 2 2 5", "2+2 = 4\n1+5 = 6\n4*6 = 24", "(2 + 2) * (1 + 5)"),
        (
            "3 3 8 8",
            "8/3=8/3; 3-8/3=1/3; 8/(1/3)=24",
            "8 / (3 - 8 / 3)",
        ),
        ("1 5 5 5", "1/5=0.2; 5-0.2=4.8; 4.8*5=24", "(5 - 1 / 5) * 5"),
        ("2 3 4 9 subset", "2*3=6, 6*4=24", "2 * 3 * 4"),
    ] {
        let verdict = check(&puzzle(given), working);
        let mistake = verdict.mistake().unwrap();
        assert_eq!(
            (mistake.class(), mistake.code(), mistake.suggestions()),
            (Class::Syntax, "separate_steps", &[joined.to_owned()][..]),
            "{working}"
        );
    }
}

#[test]
fn working_that_fails_is_marked_where_it_does() {
    assert_wrong(
        Class::Result,
        &[
            ("4 7 8 8", "8/8=1, «7-1=5», 5*4=24", "false_equation"),
            ("4 7 8 8", "1 = 8÷8\n«5 = 7−1»\n24 = 5×4", "false_equation"),
            ("4 7 8 8", "8/8=1, 7-1=6, «6*4=25».", "false_equation"),
            ("1 2 3 4", "«1+2=4»*3=12*2=24", "false_equation"),
            ("1 2 3 4", "1+2=«3+3=7»*4=24", "false_equation"),
            ("4 7 8 8", "8/8=1, 7-1=6, 6+4=10", "wrong_value"),
            ("1 2 3 24 subset", "1+2=3, 3+3=6", "wrong_value"),
        ],
    );
    assert_wrong(
        Class::Content,
        &[
            ("4 7 8 8", "8/8=1, 7-1=6", "card_unused"),
            ("4 7 8 8", "8/8=1, 7-«2»=5, 5*4=20", "number_not_dealt"),
            ("1 2 3 4 ops:+-", "1+2=3+3=6«*»4=24", "forbidden_operator"),
        ],
    );
    assert_wrong(
        Class::Syntax,
        &[
            ("4 7 8 8", "8/8=1, «(»7-1=6, 6*4=24", "unclosed_bracket"),
            ("3/2 2 8", "1«,»5*2=3, 3*8=24", "unexpected_character"),
        ],
    );
    let verdict = check(&puzzle("4 7 8 8"), "8/8=1, 7-1=5, 5*4=24");
    assert_eq!(verdict.to_string(), "wrong: 7 - 1 makes 6, not 5");
}

#[test]
fn mistakes_with_the_cards() {
    assert_wrong(
        Class::Content,
        &[
            ("4 3 4 6", "4*6", "card_unused"),
            ("8 8 8 8", "8+8+8", "card_unused"),
            ("8 8 1 1", "8+8+«8»", "card_overused"),
            ("3 3 8 8", "«1»*2*3*4", "number_not_dealt"),
            ("3 3 8 8", "«24»", "number_not_dealt"),
            ("1 1 2 2", "«12»+12", "joined_cards"),
            ("1 5 2 2", "«105»", "number_not_dealt"),
            ("1 2 5 6", "2*6/«.5»*1", "number_not_dealt"),
            ("3 3 8 8", "8/(3-«8|3»)", "number_not_dealt"),
            ("1 2 4 6", "4*«1 1/2»*6", "number_not_dealt"),
            ("24 1 2 subset", "«4»*6 = 24", "number_not_dealt"),
            ("3/4 18", "18/«3/4»", "split_fraction"),
            ("3/4 32", "(32*«3»)/4", "number_not_dealt"),
            ("3/4 1 subset", "3/4+«3/4»", "card_overused"),
        ],
    );
}

#[test]
fn mistakes_with_the_rules() {
    assert_wrong(
        Class::Content,
        &[
            ("1 2 3 4", "«-1»*-2*3*4", "forbidden_sign"),
            ("1 2 3 4", "«+»1*2*3*4", "forbidden_sign"),
            ("1 7 2 2", "«-»(1-7)*2*2", "forbidden_sign"),
            ("-3 8", "«-»(-3)*8", "forbidden_sign"),
            ("0 24", "«-»0+24", "forbidden_sign"),
            ("1 1 4 6", r"1«\»4*6*1", "forbidden_operator"),
            ("1 25", "1«~»25", "forbidden_operator"),
            ("1 2 3 4 ops:+-", "1«*»2*3*4", "forbidden_operator"),
            ("4 6 ops:+-", "4«»(6)", "forbidden_operator"),
            ("1 2 7 7", "7*7«//»2*1", "unsupported_operation"),
            ("1 1 2 5", "5«**»2-1*1", "unsupported_operation"),
            ("1 1 2 5", "5«^»2-1*1", "unsupported_operation"),
            ("1 1 1 1", "(1+1+1+1)«!»", "unsupported_operation"),
            ("3 3 8 8 whole", "8/(3-8«/»3)", "fraction_step"),
            ("6 8 5 8 positive", "8*(5+(6«-»8))", "negative_step"),
        ],
    );
}

#[test]
fn mistakes_in_the_result() {
    assert_wrong(
        Class::Result,
        &[
            ("6 3 4 2", "(6+3)*4/2", "wrong_value"),
            ("6 3 4 2", "(6+3)*4/2 = 24", "wrong_value"),
            ("1 2 7 7", "7*7/2*1", "wrong_value"),
            ("1 98 99 500 =500", "500+1/99/98", "wrong_value"),
            ("4 7 8 8", "(7-8/8)*4 = «25»", "false_equation"),
            ("4 7 8 8", "«25» = (7-8/8)*4", "false_equation"),
            ("4 7 8 8", "(7-8/8)*4 = «6*5» = 24", "false_equation"),
            ("4 6 2 2", "4*6«/»(2-2)", "division_by_zero"),
        ],
    );
}

#[test]
fn messages_say_what_to_change() {
    for (given, answer, message) in [
        ("4 3 4 6", "4*6", "use every card: 3 and 4 are left over"),
        ("1 2 3 24", "24", "use every card: 1, 2 and 3 are left over"),
        ("8 8 1 1", "8+8+8", "8 can be used only twice"),
        ("1 2 7 7", "7*7/2*1", "this makes 49/2, not 24"),
        (
            "3 3 8 8 whole",
            "8/(3-8/3)",
            "every step must make a whole number, but 8 / 3 = 8/3",
        ),
        ("1 1 2 5", "5^2-1*1", "this game does not allow powers"),
    ] {
        assert_eq!(
            check(&puzzle(given), answer).mistake().unwrap().to_string(),
            message
        );
    }
    let verdict = check(&puzzle("3/4 18"), "18/3/4");
    assert_eq!(verdict.mistake().unwrap().suggestions(), ["18/(3/4)"]);
}

#[test]
fn a_wrong_answer_keeps_its_value_and_expression() {
    let verdict = check(&puzzle("4 3 4 6"), "4x6=24");
    assert_eq!(verdict.value(), Some(&24.into()));
    assert_eq!(verdict.expression().unwrap().to_string(), "4 * 6");
    assert_eq!(check(&puzzle("4 6 2 2"), "4*6/(2-2)").value(), None);
}

#[test]
fn a_part_may_leave_cards_and_have_any_value() {
    let part = |given, text| {
        check_part(&puzzle(given), text)
            .map(|e| e.to_string())
            .map_err(|m| m.code())
    };
    assert_eq!(part("3 3 8 8", "8÷3").as_deref(), Ok("8 / 3"));
    assert_eq!(part("3 5 8 8", "3+5=8").as_deref(), Ok("3 + 5"));
    assert_eq!(part("3 8 8/3", "3-8/3").as_deref(), Ok("3 - 8|3"));
    assert_eq!(part("3 5 8 8", "3+5=9"), Err("false_equation"));
    assert_eq!(part("3 3 8 8", "8*4"), Err("number_not_dealt"));
    assert_eq!(part("3 3 8 8 whole", "8/3"), Err("fraction_step"));
    assert_eq!(part("3 3 8 8", "8/(3-3)"), Err("division_by_zero"));
}

/// A random expression over `cards` in their order, with its value if the rules allow each step.
fn play(rng: &mut Rng, cards: &[Rational], rules: Rules) -> (Expr, Option<Rational>) {
    if let [card] = cards {
        return (card.clone().into(), Some(card.clone()));
    }
    let (left, right) = cards.split_at(rng.usize(1..cards.len()));
    let ((left, a), (right, b)) = (play(rng, left, rules), play(rng, right, rules));
    let op = rng.choice(Op::BASIC).unwrap();
    (
        Expr::binary(left, op, right),
        a.zip(b).and_then(|(a, b)| rules.step(&a, op, &b).ok()),
    )
}

#[test]
fn whatever_the_rules_allow_is_accepted_as_printed_in_any_style() {
    let pool: Hand = "0 1 2 3 4 -3 3/4 3/4 -2/3 1/2 24 18446744073709551617"
        .parse()
        .unwrap();
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        let cards: Vec<Rational> = (0..rng.usize(1..=7))
            .map(|_| pool[rng.usize(..pool.len())].clone())
            .collect();
        let rules = Rules::default()
            .with_fractions(rng.u8(..4) > 0)
            .with_negatives(rng.u8(..4) > 0);
        let (expr, Some(value)) = play(&mut rng, &cards, rules) else {
            continue;
        };
        let puzzle = Puzzle::new(Hand::new(cards).unwrap(), value).with_rules(rules);
        for style in [Style::Ascii, Style::School, Style::Latex] {
            let text = expr.display(style).to_string();
            assert_eq!(check(&puzzle, &text).mistake(), None, "{puzzle:?}: {text}");
        }
        let with_one_more = Expr::binary(expr, Op::Mul, Rational::from(7).into());
        assert!(!check(&puzzle, &with_one_more.to_string()).is_correct());
    }
}

#[test]
fn the_longest_answers_are_judged_on_a_small_stack() {
    let sixteen = "3/4 3/4 3/4 3/4 3/4 3/4 3 3 3 3 3 4 4 4 4 4";
    let cases = [
        ("1 1 1 1", "1+".repeat(32_000) + "1", "card_overused"),
        ("1 1 1 1", "1+".repeat(33_000) + "1", "too_long"),
        ("1 1 1 1", "(".repeat(20_000), "too_deep"),
        (
            "4 6",
            "4*6".to_owned() + &"=24".repeat(20_000) + "=25",
            "false_equation",
        ),
        (sixteen, "3/4+".repeat(16_000) + "1", "card_overused"),
        (sixteen, "3/4+".repeat(10) + "3/4", "wrong_value"),
    ];
    let work = move || {
        for (given, answer, code) in cases {
            assert_eq!(
                check(&puzzle(given), &answer).mistake().unwrap().code(),
                code
            );
        }
    };
    thread::Builder::new()
        .stack_size(64 * 1024)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn signs_may_be_allowed() {
    for (given, answer, expected) in [
        ("5 9 20 =6", "-5-9+20", None),
        ("1 1 4 7", "-(1-7)*4*1", None),
        ("-3 8", "-(-3)*8", None),
        ("-3 3 8 =-72", "-3*-3*-8", None),
        ("3/4 32", "-3/4*-32", None),
        ("3 8", "+3*8", Some("forbidden_sign")),
        ("3 8", "-3*-3", Some("card_overused")),
        ("3 8", "-4*-6", Some("number_not_dealt")),
        ("3 8 positive", "-3*-8", Some("negative_step")),
        ("3 8 ops:*", "-(3*-8)", None),
    ] {
        let puzzle = puzzle(given);
        let verdict = Checker::new(&puzzle).with_signs(true).answer(answer);
        assert_eq!(verdict.mistake().map(Mistake::code), expected, "{answer}");
    }
}

#[test]
fn a_target_that_looks_rounded_stays_exact_and_is_named() {
    for (given, answer, ending) in [
        ("20 3 =6.666666666666667", "20/3", "a rounded 20/3"),
        ("20 3 =-6.67", "20+3", "a rounded -20/3"),
        ("3 8 =23.999999999999993", "3*8", "a rounded 24"),
        ("3 8 =3.14159", "3*8", "not 314159/100000"),
        ("3 8 =0.125", "3*8", "not 1/8"),
    ] {
        let message = check(&puzzle(given), answer).to_string();
        assert!(message.ends_with(ending), "{message}");
    }
}
