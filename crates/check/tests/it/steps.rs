//! Verdicts on each step of some working.

use fastrand::Rng;
use make24_check::{Checker, Graded, Mistake, Op, Puzzle, Rational, Rules, Solver, Step};

fn graded(puzzle: &Puzzle, text: &str) -> Graded {
    Checker::new(puzzle).steps(text, &Solver::new())
}

/// Each step as `ok`, `dead` or its mistake's code, and then the verdict on the whole.
#[track_caller]
fn assert_steps(cards: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let graded = graded(&cards.parse().unwrap(), text);
        let steps = graded
            .steps
            .iter()
            .map(|step| match (&step.mistake, step.solvable) {
                (Some(mistake), _) => mistake.code(),
                (None, Some(true)) => "ok",
                (None, _) => "dead",
            });
        let whole = graded.verdict.mistake().map_or("correct", |it| it.code());
        let got = format!("{}: {whole}", Vec::from_iter(steps).join(" "));
        assert_eq!(got, *expected, "{text}");
    }
}

#[test]
fn working_may_be_laid_out_in_many_ways() {
    let layouts = [
        "8/8=1, 7-1=6, 6*4=24",
        "8/8=1,7-1=6,6*4=24.",
        "8/8=1; 1 = 1; 6 = 7-1; 4 × 6 = 24",
        "8/8, 7-1, 6*4",
        "(1) 8/8 = 1\n(2) 7-1 = 6\n(3) 6*4 = 24",
        "Input: 4 7 8 8\nSteps:\n8 / 8 = 1 (left: 1 4 7)\n7 - 1 = 6 (left: 4 6)\n6 * 4 = 24 (left: 24)\nAnswer: (7 - 8 / 8) * 4 = 24",
        "8/8=1 (left: 1, 4, 7), 7-1=6 (Left: 6,4), 6*4=24 (left 24)",
        "Start (left: 4 7 8 8)\n1. 8/8 = 1\n   Remaining: [4, 7, 1]\n2) 7-1 = 6, left: 4 and 6\n- 6*4 = 24!",
        "Step 1: **8 ÷ 8 = 1**\r\nStep 2: $7 - 1$ = $6$\r\nStep 3: \\(6 \\times 4 = \\boxed{24}\\)",
        "First 8/8 = 1. Then 7-1 = 6, and so 6*4 = 24, that is (7-8/8)*4 = 24.",
        "8÷8＝1（剩余：1 4 7），7－1＝6，6×4＝24。",
    ];
    assert_steps("4 7 8 8", &layouts.map(|text| (text, "ok ok ok: correct")));
    assert_steps(
        "1 2 3 4",
        &[
            ("1+2=3+3=6*4=24", "ok ok ok: correct"),
            ("1+2+3 = 6\n6*4 = 24", "ok ok: correct"),
            ("1+2 = 3\n(1+2+3)*4 = 24", "ok ok: correct"),
            ("(1+2+3)*4", "ok: correct"),
        ],
    );
}

#[test]
fn published_layouts_are_read() {
    let layouts = [
        r"\begin{align*}8/8&=1\\7-1&=6\\6*4&=24\end{align*}",
        "\\begin{aligned}\n8 \\div 8 &= 1 \\\\\n7 - 1 &= 6 \\\\\n6 \\times 4 &= 24\n\\end{aligned}",
        "(8/8=1)(7-1=6)(6×4=24)",
        "Steps: ['8/8=1', '7-1=6', '6*4=24']",
        "(8) / (8) = 1, left: (8 / 8) = 1, 4, 7\n(7) - (1) = 6, left: (7 - (8 / 8)) = 6, 4\n6*4 (= 24)",
        "8/8\n= 1\n7-1=6\n× 4 = 24",
        "8/8=1\n7-1=6, then * 4 = 24",
        "Answer: 8/8=1, 7-1=6, 6*4=24",
        "<answer>\n8/8=1\n7-1=6\n6*4=24\n</answer>",
        "8/8=1\n7-1=6\nThat gives the answer: 6*4=24",
    ];
    assert_steps("4 7 8 8", &layouts.map(|text| (text, "ok ok ok: correct")));
    assert_steps(
        "25 4 7 -> 93",
        &[
            ("25 x 4 = 100\n- 7 = 93", "ok ok: correct"),
            (
                "25 x 4 = 100\n+ 7 = 93",
                "ok false_equation: false_equation",
            ),
            (
                "25 x 4 = 100\n-7 = 93\n+ 1 = 94",
                "ok ok not_on_table: not_on_table",
            ),
        ],
    );
}

#[test]
fn a_true_step_may_be_said_again() {
    let endings = [
        ". So 6*4 = 24.",
        "\nVerify:\n8/8=1\n7-1=6\n4*6=24",
        "\n8/8=1 (left: 1 4 7)",
        "\nThat is (7-1)*4 = 24, or 4*(7-8/8).",
        "\nAnswer: (7-8/8)*4 = 24",
        "\nSo the answer is 6*4 = 24.",
        "\nAnswer: (7-8/",
        "\nIndeed 8/8 is 1, and 3*8 gives 24 too.",
        "\nLet me check the answer: (7-1)*4 = 24",
        "\nNote that 4+7+8+8 does not work, and 4*7 ≠ 24.\nAnswer: 24",
    ];
    for ending in endings {
        assert_steps(
            "4 7 8 8",
            &[(
                &format!("8/8=1\n7-1=6\n6*4=24{ending}"),
                "ok ok ok: correct",
            )],
        );
    }
    assert_steps(
        "4 7 8 8",
        &[(
            "Answer: (7-8/8)*4\n8/8=1\n7-1=6\n6*4=24",
            "ok ok ok: correct",
        )],
    );
    // Only the later lines tell whether the second is a new step.
    assert_steps(
        "2 2 3 3 -> 30",
        &[
            ("3*2=6, 3*2=6, 3+2=5, 6*5=30", "ok ok ok: correct"),
            ("3*2=6, 3*2=6, 6*6=36", "ok dead dead: wrong_value"),
        ],
    );
}

#[test]
fn nothing_that_is_asserted_goes_unjudged() {
    for (ending, code) in [
        ("\n<answer>7+8+8+4</answer>", "wrong_value"),
        ("\nAnswer: 8/0+1+1 = 24", "number_not_dealt"),
        ("\nAnswer: (7-1)*4 = 24", "number_not_dealt"),
        ("\nAnswer: 7-1 = 6", "not_on_table"),
        ("\nAnswer: 25", "wrong_value"),
        ("\n\\boxed{4*8-8}", "card_unused"),
        ("\n<answer>banana</answer>", "unknown_word"),
        ("\nSo there is no solution.", "solution_exists"),
        ("\nSo 8*4-8+7 is the one.", "not_on_table"),
        ("\n= 25", "false_equation"),
        ("\nAnd 7+1+4 gives 24.", "false_equation"),
        ("\nAnswer: K+J", "number_not_dealt"),
        (" ≠ 24", "false_denial"),
        ("\nBut 6*4 != 24 here.", "false_denial"),
    ] {
        let text = format!("8/8=1\n7-1=6\n6*4=24{ending}");
        let verdict = graded(&"4 7 8 8".parse().unwrap(), &text).verdict;
        assert_eq!(verdict.mistake().map(Mistake::code), Some(code), "{text}");
    }
    assert_steps(
        "4 7 8 8",
        &[
            (
                "8/8=1\nAnswer: 7+1+4=24\nAnswer: (7-1)*4=24",
                "ok number_not_dealt ok: number_not_dealt",
            ),
            ("8/8=1\nAnswer: (7-8/8)*4", "ok ok: correct"),
            ("Answer: (7-8/8)*4 or 7+8+8+4", "dead: wrong_value"),
            ("7+8+8+4 or (7-8/8)*4 = 24", "dead: wrong_value"),
            ("8+7=15\nAnswer: (7-8/8)*4", "dead: card_unused"),
        ],
    );
}

#[test]
fn a_rounded_result_stands_for_the_exact_one_only_if_allowed() {
    let puzzle = "3 3 8 8".parse().unwrap();
    for (third, rest, is_correct) in [
        ("2.6666667", "0.3333333", true),
        ("2.66", "0.33...", true),
        ("2.67", "0.34", false),
        ("2.7", "0.3", false),
        ("2.6766667", "0.3333333", false),
    ] {
        let text =
            format!("8 / 3 = {third} (left: 3 8 {third})\n3 - {third} = {rest}\n8 / {rest} = 24");
        let allowed = Checker::new(&puzzle)
            .with_rounding(true)
            .steps(&text, &Solver::new());
        assert_eq!(allowed.verdict.is_correct(), is_correct, "{text}");
        assert!(!graded(&puzzle, &text).verdict.is_correct());
    }
}

#[test]
fn results_may_be_fractions_or_negative() {
    assert_steps(
        "3 3 8 8",
        &[
            (
                "8/3 = 8/3 (left: 8/3 3 8)\n3 - 8/3 = 1/3\n8 / (1/3) = 24",
                "ok ok ok: correct",
            ),
            (
                "8 / 3 = 8/3\n3 - 8/3 = 1/3 (left: (1/3) 8)\n8 / 1/3 = 24",
                "ok ok ok: correct",
            ),
        ],
    );
    assert_steps(
        "2 3 5 12",
        &[(
            "5 / 2 = 2.5 (left: 5/2 3 12)\n3 - 2.5 = 0.5\n12 / 0.5 = 24",
            "ok ok ok: correct",
        )],
    );
    assert_steps(
        "1 2 5 8",
        &[(
            "1 - 5 = -4 (left: -4 2 8)\n2 - 8 = -6\n-4 * -6 = 24",
            "ok ok ok: correct",
        )],
    );
}

#[test]
fn each_fault_has_its_own_reason() {
    for (step, code) in [
        ("8/3 = 2.67", "rounded_step"),
        ("8/3 = 2.66", "rounded_step"),
        ("8/3 ≈ 2.7", "rounded_step"),
        ("8/3 = 2.666...", "rounded_step"),
        ("8/3 = 2.5", "false_equation"),
        ("8/3 = 3", "false_equation"),
        ("8-2 = 6", "not_on_table"),
        ("33+8 = 41", "not_on_table"),
        ("-3+8 = 5", "not_on_table"),
        ("16/6 = 8/3", "not_on_table"),
        ("8+8+8 = 24", "not_on_table"),
        ("8*3 = 24 (left: 24)", "wrong_left"),
        ("8*3 = 24 (left: 24 3 8 8)", "wrong_left"),
        ("8*3 = 24 (left: 24 3 eight)", "wrong_left"),
        ("8^3 = 512", "unsupported_operation"),
    ] {
        assert_steps("3 3 8 8", &[(step, &format!("{code}: {code}"))]);
    }
}

#[test]
fn one_slip_does_not_spoil_the_steps_after_it() {
    assert_steps(
        "4 7 8 8",
        &[
            (
                "8/8=1, 7-1=5, 5*4=20",
                "ok false_equation dead: false_equation",
            ),
            (
                "8/8=1 (left: 1), 7-1=6, 6*4=24",
                "wrong_left ok ok: wrong_left",
            ),
            (
                "8/8=1, 8-8=0, 7-1=6, 6*4=24",
                "ok not_on_table ok ok: not_on_table",
            ),
        ],
    );
}

#[test]
fn valid_steps_must_also_end_at_the_target() {
    assert_steps(
        "4 7 8 8",
        &[
            ("8/8=1, 7-1=6", "ok ok: card_unused"),
            ("8/8=1, 7+1=8, 8*4=32", "ok dead dead: wrong_value"),
            ("I give up.", ": empty"),
        ],
    );
    let subset: Puzzle = "4 6 7 7".parse().unwrap();
    let subset = subset.with_rules(Rules::default().with_any_subset(true));
    assert!(
        graded(&subset, "4*6 = 24 (left: 7 7 24)")
            .verdict
            .is_correct()
    );
    assert_eq!(
        graded(&"1 1 1 1".parse().unwrap(), "1+1=2").first_dead_end,
        None
    );
}

#[test]
fn a_mistake_is_marked_in_the_whole_text() {
    for (text, marked) in [
        ("So:\n8/8=1, 7-2=5", "2"),
        ("So:\n8/8=1, 7-1=5 (left: 4 5)", "7-1=5"),
        ("8/8=1 (left: 4 7)", "4 7"),
    ] {
        let verdict = graded(&"4 7 8 8".parse().unwrap(), text).verdict;
        assert_eq!(&text[verdict.mistake().unwrap().span().unwrap()], marked);
    }
}

#[test]
fn random_working_agrees_with_the_solver() {
    let (mut rng, solver) = (Rng::with_seed(13), Solver::new());
    for _ in 0..500 {
        let mut left: Vec<Rational> = (0..4).map(|_| rng.u8(1..=13).into()).collect();
        let table = |left: &[Rational]| Puzzle::new(make24_check::Hand::new(left).unwrap(), 24);
        let (puzzle, slip) = (table(&left), rng.usize(..9));
        let (mut text, mut solvable) = (String::new(), Vec::new());
        while left.len() > 1 {
            rng.shuffle(&mut left);
            let op = [Op::Add, Op::Sub, Op::Mul, Op::Div][rng.usize(..4)];
            let Ok(step) = Step::new(left[0].clone(), op, left[1].clone()) else {
                continue;
            };
            let result = step.result() + &Rational::from(u8::from(solvable.len() == slip));
            text += &format!("{} {op} {} = {result} (left:", left[0], left[1]);
            left.splice(..2, [result]);
            text.extend(
                left.iter()
                    .map(|number| format!(" {number}"))
                    .chain([")\n".into()]),
            );
            solvable.push(solver.is_solvable(&table(&left)).ok());
        }
        let graded = graded(&puzzle, &text);
        assert_eq!(graded.first_invalid, (slip < 3).then_some(slip), "{text}");
        assert_eq!(
            Vec::from_iter(graded.steps.iter().map(|step| step.solvable)),
            solvable,
            "{text}"
        );
    }
}

#[test]
fn working_that_loops_is_cut_short() {
    let graded = graded(&"4 7 8 8".parse().unwrap(), &"8+8=17\n".repeat(2000));
    assert_eq!((graded.steps.len(), graded.first_invalid), (100, Some(0)));
}

#[test]
fn any_jumble_gets_marks_that_lie_in_the_text() {
    let pieces: Vec<&str> = r"8~3~8/3~2.67~ ~ ~ + ~*~/~-~=~=~ = ~＝~≈~,~，~.~...~(~)~(left: ~剩余：~**~$~é~so ~not ~\boxed{~}~Answer: ~!"
        .split('~')
        .chain(["\n"])
        .collect();
    let (puzzle, mut rng): (Puzzle, _) = ("3 3 8 8".parse().unwrap(), Rng::with_seed(2));
    for _ in 0..10_000 {
        let text: String = (0..rng.u8(..20))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        let mistakes = graded(&puzzle, &text)
            .steps
            .into_iter()
            .filter_map(|step| step.mistake);
        let mistakes = mistakes.chain(Checker::new(&puzzle).working(&[], &text).err());
        for span in mistakes.filter_map(|mistake| mistake.span()) {
            assert!(text.get(span).is_some(), "{text:?}");
        }
        let answer = make24_check::extract_answer(&text).unwrap_or_default();
        assert!(
            answer.split('=').all(|side| text.contains(side.trim())),
            "{text:?}"
        );
    }
}
