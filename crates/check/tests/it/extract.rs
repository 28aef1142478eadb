//! Finding the answer in a reply.

use fastrand::Rng;
use make24_check::{check, extract_answer};
use make24_solver::Puzzle;

const ANSWER: &str = "8/(3-8/3)";

/// In each reply, `@` stands for the answer that must be found.
#[track_caller]
fn assert_found(replies: &[&str]) {
    for reply in replies {
        assert_eq!(
            extract_answer(&reply.replace('@', ANSWER)).as_deref(),
            Some(ANSWER),
            "{reply}"
        );
    }
}

#[test]
fn tags() {
    assert_found(&[
        "Try 8*3.\n<answer>\n@\n</answer>",
        "<ANSWER> @ </Answer>\nHope that helps!",
        "<answer>8*3</answer> No, wait. <answer>@</answer>",
        "I will use <answer> tags. <answer>@</answer> Those were <answer> tags.",
        "<answer>\n```python\n@\n```\n</answer>",
        "<answer>Answer: @</answer>",
        "<think>8*3</think>\nSo <answer>@",
    ]);
}

#[test]
fn boxes() {
    assert_found(&[
        r"So $\boxed{@}$.",
        "\\[\n\\boxed {\\text{@}}\n\\]\nDone.",
        r"\boxed{8*3} is short of cards, so \boxed{@}, inside \boxed{} as asked.",
        r"\boxed{@} or perhaps \boxed{8*(3",
        r"\boxed{\boxed{@}}",
        r"\boxed{\text{Answer: } @}",
    ]);
    let nested = r"\left\{\frac{8}{3-\frac{8}{3}}\right\}";
    assert_eq!(
        extract_answer(&format!(r"{{a}} \boxed{{{nested}}} {{b}}")).unwrap(),
        nested
    );
}

#[test]
fn a_boxed_result_brings_its_equation() {
    let puzzle = Puzzle::new("3 3 8 8".parse().unwrap(), 24);
    for reply in [
        r"So $@ = \boxed{24}$.",
        "Thus:\n$$\n@ = \\boxed{24}\n$$\nDone.",
        r"We get \(@=\boxed{ 24 }\)",
        r"The result $r = \boxed{@}$",
    ] {
        let reply = reply.replace('@', ANSWER);
        assert!(
            check(&puzzle, &extract_answer(&reply).unwrap()).is_correct(),
            "{reply}"
        );
    }
}

#[test]
fn labels() {
    assert_found(&[
        "8 / 3 = 8/3 (left: 3 8 8/3)\nAnswer: @\n",
        "answer:@\r\nThat took a while.",
        "**Answer:** @",
        "**Answer**: `@`",
        "**Answer: @**.",
        "__Final Answer:__ **@**",
        "### Final answer:\n\n$$\n@\n$$\n\nIt uses each card once.",
        "- **Answer:**\n  - @",
        "Answer:\n```text\n@\n```",
        "Therefore, the final answer is: \\(@\\).",
        "8*3 fails. Answer: @ ✅",
        "Answer: @\nLet me check the answer: 8/3 is about 2.67.",
        "答案：@。",
    ]);
}

#[test]
fn the_last_marker_wins_whatever_its_kind() {
    assert_found(&[
        "<answer>8*3</answer>\nAnswer: @",
        "Answer: 8*3\nOn second thoughts, \\boxed{@}",
        "\\boxed{8*3}\n<answer>@</answer>",
        r"Answer: the expression is \boxed{@}, I think",
        r"<answer>$\boxed{@}$</answer>",
        "\\boxed{@}\nAnswer:",
    ]);
}

#[test]
fn the_last_line_without_its_wrapping() {
    assert_found(&[
        "@",
        "Let me think.\n\n@.\n\n",
        "Here:\n```\n@\n```\n",
        "$$@$$",
        "> ***@***",
        "* `@`",
        "\"@\"",
        "\\[\n@\n\\]\n---",
    ]);
}

#[test]
fn an_equation_is_kept_whole() {
    let puzzle = Puzzle::new("3 3 8 8".parse().unwrap(), 24);
    for (reply, code) in [
        ("Answer: @ = 24.", None),
        ("Answer: **@** = 24", None),
        ("$@$ = **24**", None),
        (r"Answer: $@ = \boxed{24}$", None),
        (r"\boxed{@ = \mathbf{24}}", None),
        ("Answer: **@** = 25", Some("false_equation")),
        ("Answer: @ = 24!", Some("unsupported_operation")),
    ] {
        let reply = reply.replace('@', ANSWER);
        let verdict = check(&puzzle, &extract_answer(&reply).unwrap());
        assert_eq!(
            verdict.mistake().map(make24_check::Mistake::code),
            code,
            "{reply}"
        );
    }
}

#[test]
fn a_power_never_becomes_arithmetic() {
    // With its stars dropped, or read as one, each of these would be right for one of the hands.
    let puzzles = [("5 2 14", 24), ("52 14", 66)]
        .map(|(hand, target)| Puzzle::new(hand.parse().unwrap(), target));
    for wrapped in [
        "@",
        "**@**",
        "*@*",
        "`@`",
        "Answer: @",
        "**Answer:** @",
        "**Answer: @**",
        "**@** = 24",
    ] {
        for power in ["5**2+14", "5**2**+14", "**5**2+14", "14+5**2"] {
            let reply = wrapped.replace('@', power);
            let answer = extract_answer(&reply).unwrap();
            assert!(answer.contains("5**2"), "{reply}: {answer}");
            assert!(
                puzzles
                    .iter()
                    .all(|puzzle| !check(puzzle, &answer).is_correct()),
                "{reply}"
            );
        }
    }
    assert_eq!(extract_answer("0.83...").unwrap(), "0.83...");
    assert_eq!(extract_answer("-3*-8").unwrap(), "-3*-8");
}

#[test]
fn a_reply_may_hold_no_answer() {
    for reply in [
        "",
        " \n\n",
        "```\n```",
        "8*3\n<answer> </answer>",
        r"\boxed{}",
        "So.\n**Answer:**",
    ] {
        assert_eq!(extract_answer(reply), None, "{reply}");
    }
}

#[test]
fn any_jumble_of_markers_gives_only_text_from_the_reply() {
    let pieces: Vec<&str> =
        r"<answer>|</answer>|\boxed|\text|{|}|\{|Answer|答案|:|：|**|*|$|```|=| |.|×|7|the |- "
            .split('|')
            .chain(["\n"])
            .collect();
    let mut rng = Rng::with_seed(1);
    for _ in 0..30_000 {
        let reply: String = (0..rng.u8(..14))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        let answer = extract_answer(&reply).unwrap_or_default();
        assert!(
            answer.split('=').all(|side| reply.contains(side.trim())),
            "{reply:?}: {answer:?}"
        );
    }
}

#[test]
fn a_huge_reply_is_searched_to_its_end() {
    for filler in [
        r"\boxed{", "{", "}", ":", "answer:", "<", "<answer>", "*", "the ", "\n",
    ] {
        let reply = format!(
            "{}\nAnswer: {ANSWER}",
            filler.repeat(200_000 / filler.len())
        );
        assert_eq!(extract_answer(&reply).unwrap(), ANSWER, "{filler}");
    }
}
