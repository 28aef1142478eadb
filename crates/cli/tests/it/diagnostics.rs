//! Whole diagnostics, as a person sees them.

use crate::common::{command, finish};

/// Each text, given as the last argument, and everything that the program says about it.
fn transcript(arguments: &str, texts: &[&str]) -> String {
    let said = texts
        .iter()
        .map(|text| finish(command(arguments).arg(text), ""));
    said.map(|done| done.stdout + &done.stderr)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn calc() {
    let texts = [
        "6/2(1+2)",
        "0.83...",
        "4 10/3",
        "1.2.3",
        "1.13#3",
        "1&2/3",
        "1/(3-3)",
        "1|0",
        "(1+2",
        "1+2)",
        "(1+2]",
        "1+",
        "3 4",
        "()",
        "√4!",
        "7//2",
        "1,000",
        r"\frac{1}",
        r"\sin(1)",
        "ans",
        " ",
    ];
    insta::assert_snapshot!(transcript("calc", &texts));
}

#[test]
fn marks_follow_display_width() {
    let long = format!("{}２ ３{}", "１＋".repeat(40), "＋１".repeat(40));
    let deep = "(".repeat(300);
    let texts = [
        "（１＋２）÷（３－３）",
        "½×3÷二",
        "1\t+\n\u{200b}2 3",
        "1+\u{1b}[31m2",
        &long,
        &deep,
    ];
    insta::assert_snapshot!(transcript("calc", &texts));
}

#[test]
fn check() {
    let answers = [
        "8*3",
        "8+8+8",
        "33-8-8",
        "8*3*1",
        "-3*-8*3*8",
        "8/(3-8/3)",
        "8*(3-8)*3",
        r"3\3*8*8",
        "3^3-8/8",
        "8*8/(3-3)",
        "8*3+8-3",
        "8/(3-8/3",
        "8*3+8-3 > 0",
    ];
    insta::assert_snapshot!(transcript(
        "check 3 3 8 8 --no-fractions --no-negatives --answer",
        &answers
    ));
}
