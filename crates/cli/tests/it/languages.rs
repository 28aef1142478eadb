//! `--language`, and arithmetic in Chinese.

use std::fmt::Write;

use crate::common::{run, run_with_input};

#[test]
fn each_command_speaks_traditional_chinese() {
    let mut transcript = String::new();
    for (arguments, input) in [
        ("check 4 7 8 8 --answer (7減8除以8)乘4等於24", ""),
        ("check 4 7 8 8 --answer (7減8除8)乘4", ""),
        ("check 4 7 8 8 --answer (7-8/8*4", ""),
        ("check 4 7 8 8 --steps --answer 8+8=16，16-7=8", ""),
        ("check 1 1 2 5 --answer 5^2-1*1 --json", ""),
        ("check --input -", "1 2 3 4\t1+2+3+4\n1 2 3 1/0\t6\n"),
        ("solve 1 1 1 1 --nearest", ""),
        ("solve 1又1/2 负2 --target 负3", ""),
        ("solve 3 3 8 1/0", ""),
        ("solve --input -", "cards,target\n1 2 3 4,ten\n1 1 1 1,24\n"),
        ("calc 1又1/2加1/3", ""),
        ("calc 1除以0", ""),
        ("hint 3 3 8 8 --after 8乘3", ""),
        ("hint 3 3 8 8 --after 8乘4", ""),
        ("rate 1 1 1 1", ""),
        ("deal --values 1..1", ""),
        ("play 4 7 8 8", "help\nhint\n8除以8\n9加1\nundo\nskip\n"),
    ] {
        let run = run_with_input(&format!("{arguments} --language zh-TW"), input);
        writeln!(transcript, "$ {arguments}\n{}{}", run.stdout, run.stderr).unwrap();
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn the_flag_may_stand_anywhere() {
    for arguments in [
        "--language zh solve 1 1 -1/2",
        "solve --language zh-CN 1 1 -1/2",
        "solve 1 1 -1/2 --language=ZH-HANS",
        "solve --language en 1 1 -1/2 --language zh_CN",
    ] {
        assert_eq!(run(arguments).stdout, "无解\n", "{arguments}");
    }
    let pages = run("print --language zh-HK worksheet --seed 1").stdout;
    assert!(pages.contains(r#"<html lang="zh-Hant">"#) && pages.contains("解答：湊 24 點"));
}

#[test]
fn a_player_is_never_told_about_a_flag() {
    let game = run_with_input("play 1 1 2 5", "5^2-1*1\n");
    assert!(game.stdout.contains("This game does not allow powers."));
    let hurried = run("play 97 89 83 79 73 71 67 --target 123456789 --time-limit 0.000001");
    assert_eq!(hurried.stderr, "undecided: the time limit was reached\n");
}
