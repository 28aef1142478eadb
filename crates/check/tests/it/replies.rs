//! Replies as language models write them. In each, `@` stands for the answer.

use make24_check::{Extraction, Puzzle, check, claims_no_solution, extract_answer};

const ANSWER: &str = "12/(3-5/2)";

/// `correct` or the mistake's code, for the cards 2 3 5 12.
fn judged(way: Extraction, reply: &str) -> &'static str {
    let puzzle: Puzzle = "2 3 5 12".parse().unwrap();
    let reply = reply.replace('@', ANSWER);
    let verdict = check(&puzzle, &way.answer(&reply).unwrap_or_default());
    verdict
        .mistake()
        .map_or("correct", |mistake| mistake.code())
}

#[track_caller]
fn assert_judged(way: Extraction, code: &str, replies: &[&str]) {
    let is_amiss = |reply: &&&str| match code {
        "wrong" => judged(way, reply) == "correct",
        _ => judged(way, reply) != code,
    };
    let amiss = replies.iter().filter(is_amiss);
    let amiss: Vec<_> = amiss
        .map(|it| (it, way.answer(&it.replace('@', ANSWER)).map(String::from)))
        .collect();
    assert!(amiss.is_empty(), "not {code}: {amiss:#?}");
}

#[track_caller]
fn assert_lenient(code: &str, replies: &[&str]) {
    assert_judged(Extraction::Lenient, code, replies);
}

#[test]
fn an_answer_in_a_sentence() {
    assert_lenient(
        "correct",
        &[
            "The answer is @.",
            "The answer is @ = 24. I hope it is correct.",
            "the final answer would be\n\n@",
            "So one way is @ = 24, which uses each card once.",
            "7) Found it! @ = 24!",
            "Found it (@)",
            "Got it - @ - and all the cards are used.",
            "Use @ (all 4 cards, once each).",
            "@ = 24 (12*2)",
            "@ (= 24)",
            "It can be done (namely @), so yes.",
            "With + - * and / we get @",
            "Let x = @.",
            "Q/(3-5/2) does it",
            "12 ÷ (3 − 5 ÷ 2) = 24 ✓ as required",
            "12 / (3 - 5 / 2) -> 24",
            "| @ | 24 |",
            "12 /\n(3 - 5/2)",
            "所以，@＝24，完成。",
            "答案是@。",
            "Answer: the expression @ gives 24",
            "Answer: Yes, it can be done.\n@",
            "<answer>I would say @.</answer>",
            "@ = 24\n\nThis uses all four cards, from 1-13.",
        ],
    );
}

#[test]
fn an_answer_in_markup() {
    assert_lenient(
        "correct",
        &[
            "Halve it.\n\n>> FINAL ANSWER:\n\"\"\"\n@ = 24\n\"\"\"",
            "\"\"\"\n@\n\"\"\"",
            "Answer: \"\"\"@\"\"\"",
            "I choose \"@\" here.",
            "{\"answer\": \"@\", \"cards\": 4}",
            "The expression **@** works.",
            "**The answer is @.**",
            "**Solution:** *@* = **24**",
            "**Solution: @** (all cards)",
            "Type `@` in.",
            "[answer]@[/answer]",
            "```python\nprint(@)\n```",
            r"So we get \fbox{@}",
            r"\[Answer: @\]",
            "$$2+3$$ $$@$$",
            r"Thus \( 12 \div \left(3 - \frac{5}{2}\right) = 24 \) holds.",
            r"we have $\displaystyle \frac{12}{3-\frac{5}{2}}$ = $24$.",
            r"\[ \text{Result} = @ \quad \text{(done)} \]",
            "\\begin{align*}\n@ &= 12/0.5 \\\\\n&= 24\n\\end{align*}",
            r"\boxed{@ = \boxed{24}}",
        ],
    );
}

#[test]
fn an_answer_beside_a_token() {
    for token in [
        "<|im_end|>",
        "<|eot_id|>",
        "</s>",
        "<end_of_turn>",
        "<｜end▁of▁sentence｜>",
        "</answer>",
        " [end of text]",
    ] {
        for reply in [
            "@#",
            "Answer: @. #",
            "@ = 24#",
            "The answer is @#\n",
            "@\n#",
        ] {
            assert_lenient("correct", &[&reply.replace('#', token)]);
        }
    }
}

#[test]
fn a_marked_result_points_back_to_its_expression() {
    assert_lenient(
        "correct",
        &[
            "We have @ = 24.\n\\boxed{24}",
            "@ does it. The answer is 24.",
            "Answer: @\nSo the answer is **24**",
        ],
    );
    assert_lenient(
        "wrong",
        &[
            "@ is it.\n\\boxed{25}",
            r"\boxed{24}",
            "@\n<answer>24</answer>",
        ],
    );
}

#[test]
fn checking_an_answer_does_not_replace_it() {
    assert_lenient(
        "correct",
        &[
            "Take @.\nCheck:\n1. 5/2 = 2.5\n2. 3 - 2.5 = 0.5\n3. 12 / 0.5 = 24",
            "@\n12/(3-2.5)\n12/0.5\n24",
            "Try 12/(3-5/2)+2-2 = 24, but that repeats.\nThen @ = 12/0.5 = 24",
            "@ works, since 3 - 5/2 is a half.",
            "@\n= 12/(3-2.5)\n= 12/0.5\n= 24",
            "Use @. As 5/2 = 2.5, that is 12/(3-2.5) = 24.",
            "Answer: @\nWait, let me verify: 5/2 = 2.5, 3-2.5 = 0.5, 12/0.5 = 24.",
            "Answer:\n5/2 = 2.5\n3-2.5 = 0.5\n12/0.5 = 24\nSo @",
            "The answer is @, not 2+3+5+12.",
            "@ = 24, while 2+3+5+12 does not work.",
            "The answer is @.\nFor comparison, 2+3+5+12 = 22.",
            "The answer is @. For comparison, 2+3+5+12 = 22.",
            "Answer: @\nIt is not possible by adding alone.",
            "@ = 24. There is no other solution.",
            "@. It is impossible without fractions.",
            "It looks as if there is no solution. But @ = 24.",
        ],
    );
}

#[test]
fn the_last_word_counts_whether_or_not_it_is_right() {
    assert_lenient(
        "wrong",
        &[
            "First @. Or rather 2+3+5+12.",
            "First @. Or rather 12*2.",
            "@\n12*2",
            "@ or 2+3+5+12",
            "The answer is @. No, it is 2+3+5+12.",
            "Answer: @, 2+3+5+12",
            "<answer>2+3+5+12\n@</answer>",
            "The answer is not @ but 12*2+3-5.",
            "The answer is not @.",
            "@ is not valid.",
            "@ doesn't work",
            "@ ≠ 24",
            "Answer: @\nWait, that is wrong. It is 2+3+5+12.",
            "\\boxed{@}\nThe answer is 2+3+5+12",
            "\\boxed{@}\nOn reflection there is no solution.",
            "Perhaps @? I could not find one.",
        ],
    );
    assert_lenient(
        "correct",
        &[
            "The answer is not 12*2+3-5 but @.",
            "Answer: 2+3+5+12\nOops, that is 22. Take @.",
        ],
    );
}

#[test]
fn an_expression_is_never_trimmed_into_another() {
    let longer = [
        "@ + 5**3",
        "@ ** 1",
        "@^1",
        "@²",
        "@!",
        "@ % 100",
        "@ // 1",
        "@ + five",
        "@ - x",
        "@ - one",
        "@ + sqrt(9)",
        "@ + √9",
        r"@ + \sqrt{9}",
        "@ plus 1",
        "@ squared",
        "@ divided by 2",
        "@ *",
        "@ + ...",
        "@ : 2",
        "@ # 2",
        "@ << 2",
        "@(five)",
        "@y",
        "@ * (five cards)",
        "$@$ + 1",
        "**@** + 1",
        "`@` * `2`",
        "2 times @",
        "five * @",
        "abs(@)",
        "2^@",
        "1,@",
        "1.@",
        "-@",
        "√@",
        "2 divided by @",
        "(about @) + 1",
        "(@",
        "@)",
        "1 +\n@",
        "@\n+ 1",
        "@ = 25",
    ];
    for expression in longer {
        for reply in [
            "#",
            "The answer is #.",
            "So we take # here",
            "Answer: #",
            "<answer>Use #</answer>",
        ] {
            if !(expression.contains('\n') && reply.contains("nswer")) {
                assert_lenient("wrong", &[&reply.replace('#', expression)]);
            }
        }
    }
    assert_lenient("wrong", &[r"\boxed{1 + \boxed{@}}"]);
}

#[test]
fn thinking_is_never_the_answer() {
    for way in [Extraction::Lenient, Extraction::Tag, Extraction::Boxed] {
        let (right, wrong) = (
            r"<answer>\boxed{@}</answer>",
            r"<answer>\boxed{2+3}</answer>",
        );
        let all = |code, replies: &[&str]| {
            for reply in replies {
                assert_judged(way, code, &[&reply.replace('R', right).replace('W', wrong)]);
            }
        };
        all(
            "empty",
            &[
                "<think>R</think>There is no solution.",
                "<think>maybe R</think> I could not find one.",
                "R</think>",
                "<think>try\nR",
                "<think>a</think>so<think>R",
                "<think><think>a</think>R</think>",
                "<thinking>R</thinking>",
                "<think><reasoning>a</reasoning>R",
                "<think>a[/THINK]assistantfinal R",
            ],
        );
        all(
            "correct",
            &[
                "<think>W</think>R",
                "W, no</think>\nR",
                "R<think>W</think>",
                "R<think>W</think> Done.",
                "<think>W</think>R<think>W",
                "<|channel|>analysis<|message|>W<|end|><|channel|>final<|message|>R",
            ],
        );
    }
    assert_lenient("correct", &["<think>\nAnswer: 2+3\n</think>\n@"]);
}

#[test]
fn every_common_marker_hides_thinking() {
    for (open, close) in [
        ("[THINK]", "[/THINK]"),
        ("<mm:think>", "</mm:think>"),
        ("<acme-2:think>", "</acme-2:think>"),
        ("<longcat_think>", "</longcat_think>"),
        ("<|channel>thought\n", "<channel|>"),
        ("analysis", "assistantfinal"),
        ("assistantanalysis", "assistantfinal"),
        ("◁think▷", "◁/think▷"),
        ("<|START_THINKING|>", "<|END_THINKING|>"),
        ("<|inner_prefix|>", "<|inner_suffix|>"),
        ("<unused94>thought", "<unused95>"),
        ("<reasoning>", "</reasoning>"),
        ("<Thought>", "</Thought>"),
    ] {
        let all = |way, code, replies: &[&str]| {
            for reply in replies {
                assert_judged(way, code, &[&reply.replace('«', open).replace('»', close)]);
            }
        };
        for way in [Extraction::Lenient, Extraction::Tag] {
            let hidden = [
                "«Perhaps <answer>@</answer>, not sure.»I could not find one.",
                "«Perhaps <answer>@</answer>, not su",
                "Perhaps <answer>@</answer>»",
            ];
            all(way, "empty", &hidden);
            all(
                way,
                "correct",
                &["«<answer>2+3</answer>»<answer>@</answer>"],
            );
        }
        let spoken = ["«Answer: 2+3+5+12\nThat is 22.»@", "Answer: 2+3»@"];
        all(Extraction::Lenient, "correct", &spoken);
    }
}

#[test]
fn words_about_thinking_hide_nothing() {
    assert_lenient(
        "correct",
        &[
            "Analysis of the cards gives @.",
            "analysis of the cards gives @.",
            "analysis: @",
            "As your assistant, finally: @",
            "[Think] Halve the 5.\n[Answer] @",
            "I need no <reasoning> tags for @.",
            "<reasoning>\nHalve the 5.\n<answer>@</answer>\n",
            "<reasoning>2+3</think>@",
            "<rethink>@</rethink>",
            "@\n<reasoning>2+3+5+12 is less.</reasoning>",
        ],
    );
}

#[test]
fn a_formula_that_is_cut_off_does_not_replace_the_answer() {
    for answer in ["@ = 24, which works.", "Answer: @", r"\boxed{@}"] {
        for ending in [
            "To be sure: @ = 12/",
            "@ = 12/(3-2.5) = 12/(",
            "12/(3-5/2",
            "12 ÷ (3 −",
            "Wait, let me verify: 12/(6/2-5/",
            "Another way is (5-3)*",
            "Answer: 12/(3-",
            "Answer: 12/(",
            "<answer>12/(3-5",
            r"The final answer is $\boxed{\frac{12}{3-\fr",
        ] {
            assert_lenient("correct", &[&format!("{answer}\n{ending}")]);
            let wrong = answer.replace('@', "2+3+5+12");
            assert_lenient("wrong", &[&format!("{wrong}\n{ending}"), ending]);
            assert_lenient("wrong", &[&format!("@\n{wrong}\n{ending}")]);
        }
    }
}

#[test]
fn a_wrong_last_word_is_not_undone_by_breaking_off() {
    assert_lenient(
        "wrong",
        &[
            "@\n2+3+5+12 +",
            "@\n(2+3+5+12",
            "@\n2+3+5+12 = 22 +",
            "@\n12*2*(5-3) = 48 = 3*",
            "@\n12/3-5/2 = 4-",
            "@\n@ = 25 = 5*",
            "@\n@ +",
            "@\n+ 1 +",
            "@\nAnswer: 2+3+",
            "@\nAnswer: 2+",
            "@\nOr rather 12*(5-",
            "@\nOops, that is wrong. Try (5+2)*(12-",
            "@\nAnswer: 2+3+5+12, and 3*(4+",
            "@\nThe answer is not @ = 12/",
            "@\nThere is no solution, as 2+3+",
        ],
    );
}

#[test]
fn strict_ways_take_only_their_own_marker() {
    assert_judged(
        Extraction::Tag,
        "correct",
        &[
            "<answer>2+3</answer><answer>\n@ = 24\n</answer> Answer: 2+3",
            "<answer> a <answer>@</answer> b </answer> <answer>2+3",
        ],
    );
    assert_judged(
        Extraction::Tag,
        "empty",
        &[
            "Answer: @",
            "<answer>@",
            "@</answer>",
            r"\boxed{@}",
            "<answer>@</answer><answer></answer>",
        ],
    );
    assert_judged(
        Extraction::Tag,
        "wrong",
        &["<answer>Use @</answer>", r"<answer>\boxed{2+3} @</answer>"],
    );
    assert_judged(
        Extraction::Boxed,
        "correct",
        &[r"\boxed{2+3}, no: \boxed{@}. \boxed{2"],
    );
    assert_judged(
        Extraction::Boxed,
        "empty",
        &["<answer>@</answer>", r"\boxed{@", r"\fbox{@}"],
    );
    assert_judged(Extraction::Boxed, "wrong", &[r"@ = \boxed{24}"]);
}

#[test]
fn a_claim_that_there_is_no_solution() {
    for reply in [
        "<answer>NO_SOLUTION</answer>",
        "<answer>None</answer>",
        r"\boxed{\text{No solution}}",
        "Answer: impossible",
        "There is no solution.",
        "1+1+1+1 = 4 is the most, so it can't be done.",
        "No solution exists. The closest is (1+1)*(1+1) = 4.",
        "It is not possible to make 24 with these numbers.",
        "<think>4*6</think>此题无解。",
    ] {
        assert!(Extraction::Lenient.no_solution(reply).is_some(), "{reply}");
    }
    for reply in [
        "",
        "I could not find one.",
        "Is it impossible?",
        "It is not impossible.",
        "If there is no solution, I will say so.",
        "<think>There is no solution.</think>",
        "There is no solution. Oh, 4*6.",
        "<answer>4*6</answer> or no solution",
        "<answer>4*6 or no solution</answer>",
    ] {
        assert_eq!(Extraction::Lenient.no_solution(reply), None, "{reply}");
    }
    assert!(
        Extraction::Tag
            .no_solution("<answer>No solution.</answer>")
            .is_some()
    );
    assert_eq!(Extraction::Tag.no_solution("No solution."), None);
    assert!(claims_no_solution("unsolvable") && !claims_no_solution("4*6"));
}

#[test]
fn a_claim_is_plain_and_firm() {
    let is_claim = |text: &str| {
        let tagged = format!("<answer>{text}</answer>");
        let found = [
            claims_no_solution(text),
            Extraction::Lenient.no_solution(text).is_some(),
            Extraction::Lenient.no_solution(&tagged).is_some(),
            Extraction::Tag.no_solution(&tagged).is_some(),
        ];
        assert_eq!(found, [found[0]; 4], "{text}");
        found[0]
    };
    for text in [
        "NO",
        "**No.**",
        "NO ANSWER",
        "no_answer",
        "N/A",
        "There is no answer.",
        "No, it can not be done.",
        "No it is impossible",
        "There is no doubt that it is impossible.",
        "No matter how you add or multiply them it is impossible.",
        "I did not find one, so there is no solution.",
        "The cards are not large enough and no solution exists.",
        "There is no solution. With factorials it is possible.",
        "There isn't any way to make 24.",
        "不存在这样的算式",
        "不能",
        "这四张牌不能算出24点。",
        "无法通过四则运算得到24。",
        "這四張牌無法湊出24點",
    ] {
        assert!(is_claim(text), "{text}");
    }
    for text in [
        "No?",
        "YES or NO",
        "No idea",
        "I have no answer.",
        "Nothing is impossible",
        "No puzzle is unsolvable.",
        "It is never impossible.",
        "It is far from impossible.",
        "It is not the case that there is no solution",
        "It is false that there is no solution.",
        "It is impossible that there is no solution.",
        "\"No solution\" is wrong.",
        "It is impossible to say.",
        "I doubt it is impossible",
        "I don't think 1, 1, 1, 1 is unsolvable.",
        "It could be impossible.",
        "Either it is solvable or there is no solution",
        "Solvable or unsolvable",
        "There is no solution, or there is one.",
        "There is no solution. Or is there?",
        "There is no solution. It is solvable.",
        "It is impossible. I am not sure.",
        "It looks impossible, but it is solvable.",
        "It seems impossible but it isn't.",
        "It is by no means impossible.",
        "None of these is impossible.",
        "Solvable / unsolvable",
        "可能无解",
        "不一定无解",
        "不可能无解",
        "没有什么是不可能的",
        "要么有解，要么无解",
        "能不能算出24点",
        "我算不出",
    ] {
        assert!(!is_claim(text), "{text}");
    }
}

#[test]
fn a_bare_no_is_a_claim_only_in_the_place_of_the_answer() {
    let is_claim = |reply| Extraction::Lenient.no_solution(reply).is_some();
    assert!(is_claim("1+1+1+2 = 5\nAnswer: No"));
    assert!(is_claim("Answer: NO\nThe largest is (1+1)*(1+2) = 6."));
    assert!(is_claim("1+1+1+2 = 5\n\nNO"));
    assert!(!is_claim("1+1+1+2 = 24? No"));
    assert_lenient(
        "correct",
        &[
            "Does 2+3+5+12 work? Answer: No.\nTry @.",
            "Answer: impossible\nWait, @ = 24.",
            "@ = 24\nIs a card used twice?\nNO",
            "@ = 24. Nothing is impossible!",
            "@ = 24。只用加法不能算出24。",
        ],
    );
}

#[test]
fn a_huge_reply_of_any_make_is_read_to_its_end() {
    for filler in [
        "<think></think>a",
        "</answer>",
        "answer is ",
        "not ",
        "1+1 ",
        "1+1, ",
        "1+\n",
        "(",
        "(a",
        "**",
        "= ",
        "-",
        "=",
        "[THINK][/THINK]a",
        "不能",
        r"\boxed{}",
        "{ ",
        " ",
        "no solution? ",
        "the answer: x\n",
    ] {
        let reply = format!(
            "{}\n\nSo <answer>{ANSWER}",
            filler.repeat(100_000 / filler.len())
        );
        assert_eq!(extract_answer(&reply).unwrap(), ANSWER, "{filler}");
        let reply = filler.repeat(100_000 / filler.len());
        assert_ne!(extract_answer(&reply).as_deref(), Some(ANSWER));
    }
}
