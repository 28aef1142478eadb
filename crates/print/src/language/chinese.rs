//! Pages in Simplified Chinese.

use make24_expr::{Op, Style};
use make24_solver::Rules;

use super::Words;

pub(super) const WORDS: Words = Words {
    make: |target| format!("算 {target} 点"),
    make_the_target: "算出目标数",
    name: "姓名",
    date: "日期",
    day: |day| format!("第 {day} 天"),
    levels: ["简单", "中等", "困难"],
    seed: "编号",
    example: "例题",

    rules,
    comma: "，",
    full_stop: "。",
    write_no_solution: "如果算不出来，请写“无解”。",

    answers: "答案：",
    cards: "牌",
    solution: "一种解法",
    other_solutions: "其他解法",
    no_solution: "无解",
    no_other: "没有",
    more: |count| format!("另有 {count} 种"),

    score_sheet: "记分表：",
    how_to_play: "洗匀卡片，每次翻开一张。谁先想出怎样算出目标数，就拍一下卡片，说出每一步。\
                  说对了，就得到这张卡片；说错了，其他人继续。",
    score_dots: "卡片上有几个实心圆点，就得几分。",
    score_cards: "每张卡片得 1 分。有些卡片无解，先指出的人得到它。",
    card: "卡片",
    total: "总分",

    deck: "make24 扑克牌",
    print_one_side: "请用 A4 或 Letter 纸按 100% 比例打印，沿标记裁开。",
    print_both_sides: "请用 A4 或 Letter 纸按 100% 比例双面打印（长边翻转），沿标记裁开。",
};

fn rules(rules: Rules) -> String {
    let cards = if rules.allows_any_subset() {
        "每张牌最多用一次"
    } else {
        "每张牌都要用，且只用一次"
    };
    let steps = match (rules.allows_fractions(), rules.allows_negatives()) {
        (true, true) => "",
        (false, true) => "每一步的结果都必须是整数。",
        (true, false) => "每一步的结果都不能小于 0。",
        (false, false) => "每一步的结果都必须是整数，且不能小于 0。",
    };
    let sign = |op: Op| format!("{} ", op.display(Style::School));
    let signs: String = rules.operators().iter().map(sign).collect();
    format!("{cards}，可以用 {signs}和括号。{steps}")
}
