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
