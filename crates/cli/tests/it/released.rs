//! What programs and players rely on from release to release. These snapshots are promises: add to
//! them, and change no line.

use std::fmt::Write;

use make24_game::{Dealer, Preset, Solver};
use serde_json::Value;

use crate::common::{run, run_with_input};

/// Which solution is shown, and the wording of a message, may change. Their keys may not.
const FREE_TO_CHANGE: [&str; 10] = [
    "error",
    "expression",
    "message",
    "notes",
    "solution",
    "step",
    "steps",
    "suggestions",
    "take_back",
    "working",
];

#[test]
fn a_seed_deals_the_same_cards_targets_and_dots() {
    let presets = Preset::ALL.iter().map(|preset| format!("--rules {preset}"));
    let graded = presets.flat_map(|game| {
        ["", " --dots 1", " --dots 2", " --dots 3"].map(|dots| format!("{game}{dots}"))
    });
    let others = [
        "--no-repeats --values 1..4",
        "--unsolvable-percent 40",
        "--courts-as-ten",
        "--ops +- --values 1..10",
        "--size 5",
        "--size 6 --dots 2",
        "--size 3 --values 1..99 --target 40",
    ];
    let mut deals = String::new();
    for flags in graded.chain(others.map(String::from)) {
        writeln!(deals, "{flags}").unwrap();
        for deal in run(&format!("deal --json --count 6 --seed 2024 {flags}")).json_lines() {
            let [faces, target, dots] = ["faces", "target", "dots"].map(|key| &deal[key]);
            writeln!(deals, "  {faces} {target} {dots}").unwrap();
        }
    }
    insta::assert_snapshot!(deals.replace('"', ""));
}

#[test]
fn a_seed_deals_the_same_data_sets() {
    let flags = [
        "--size 3..6 --values 1..99 --targets 10..999",
        "--size 3..4 --targets 10..99 --split test --no-repeats",
        "--size 3..4 --targets 10..99 --split train",
        "--split test --test-percent 40 --unsolvable-percent 50",
        "--rules countdown --large 0",
        "--rules countdown --large 2",
        "--rules countdown --large 4 --no-rating",
        "--size 5 --difficulty hard",
        "--difficulty easy",
        "--rules krypto --difficulty medium",
        "--pool '1/2 1/2 2 3 4 6 8'",
        "--values 1..30 --rating --count-solutions",
        "--size 3..4 --rating --steps",
    ];
    let commands = flags.map(|flags| format!("deal --count 6 --seed 2024 {flags}"));
    insta::assert_snapshot!(replies(commands.iter().map(|it| (&**it, ""))));
}

#[test]
fn a_date_has_the_same_hand() {
    let dates = [(2024, 2, 29), (2026, 12, 25), (2027, 1, 1), (2099, 7, 31)];
    let mut hands = String::new();
    for &preset in Preset::ALL {
        for (year, month, day) in dates {
            let deal = Dealer::new(preset).hand_of_the_day(&Solver::new(), year, month, day);
            let deal = deal.unwrap();
            let cards: Vec<_> = deal.cards().iter().map(ToString::to_string).collect();
            let (cards, target) = (cards.join(" "), deal.puzzle().target());
            writeln!(hands, "{preset} {year}-{month}-{day}: {cards} → {target}").unwrap();
        }
    }
    insta::assert_snapshot!(hands);
}

#[test]
fn seven_cards_have_the_same_count() {
    assert_eq!(run("solve 3 5 8 13 21 34 55 --count").stdout, "1051\n");
}

#[test]
fn each_command_keeps_its_json() {
    let too_large = "1 2 3 4 5 6 7 9 11 13 --target 3000017 --memory-limit 1";
    let commands = [
        "solve 3 3 8 8",
        "solve 1 2 3 4 --all",
        "solve 2 4 8 10 --count",
        "solve 1 1 2 4 --nearest --count",
        "solve 1/2 Q --nearest",
        &format!("solve {too_large} --count --nearest"),
        "check 4 7 8 8 --answer '(7−8÷8)×4'",
        "check 4 7 8 8 --answer '4+7+8+8'",
        "check 4 7 8 8 --answer '(7-8/8*4'",
        "check 4 7 8 8 --extract --answer 'Answer: 4*6'",
        "calc '1/3 + 0.8'",
        "calc '0.1(6) * 2' --steps --places 3 --rpn --latex",
        "calc 1/97 --max-period 5",
        "calc '3/7 < 0.43 = 1'",
        "hint 3 3 8 8",
        "hint 3 3 8 8 --level 2",
        "hint 3 3 8 8 --level 3 --after 8/3",
        "hint 3 3 8 8 --level 4",
        "hint 3 3 8 8 --after 8*3",
        "hint 3 8 --after 8*3",
        "hint 1 1 1 1",
        &format!("hint {too_large}"),
        "rate 3 3 8 8",
        "rate 1 1 1 1",
        "rate 25 50 75 100 3 6 --rules countdown --target 952",
        "rate 2 5 9 14 22 --rules krypto --target 17",
        &format!("rate {too_large}"),
        "deal --seed 1 --count 2 --unsolvable-percent 50",
        "targets 4 4 4 --targets 0..4",
        "unsolvable --values 1..2",
        "stats --top 2",
    ];
    let piped = [
        ("calc", "1/4\nans +\n"),
        ("solve --input -", "id,cards\nann,3 8\neve,3 x\n"),
        ("check --input -", "cards,answer\n3 8,3*8\n3 8,3+8\n"),
        ("rate --input -", "3 3 8 8\n"),
    ];
    let commands = commands.map(|it| (it, "")).into_iter().chain(piped);
    insta::assert_snapshot!(replies(commands));
}

#[test]
fn house_rules_keep_their_json() {
    let commands = [
        "solve 4 4 4 4 --target 19 --allow factorials",
        "solve 1 1 2 5 --allow powers",
        "solve 1 1 1 1 --allow joining,decimals --in-order",
        "solve 8 3 8 3 --in-order",
        "solve 1 1 --allow roots,factorials,signs,powers",
        "targets 4 4 --targets 0..6 --allow roots,decimals",
        "targets 1 2 3 --targets 4..10 --in-order",
        "check 1 1 2 5 --allow powers -a '5^2-1*1'",
        "check 1 1 2 5 --allow powers -a '5^2+1*1'",
        "check 1 1 2 5 --allow roots -a '5^2-1*1'",
        "check 2 4 --allow joining -a 24",
        "check 2 5 --allow powers -a '2/.5'",
        "check 3 8 --in-order -a '8*3'",
        "calc '2^10' --steps",
        "calc '√8'",
        "calc '√(9/4) + 3!'",
        "calc '(2/3)^-2'",
    ];
    let piped = [
        ("solve --allow powers --input -", "1 1 2 5\n"),
        (
            "check --allow powers --input -",
            "cards,answer\n1 2 5,5^2-1\n",
        ),
    ];
    let commands = commands.map(|it| (it, "")).into_iter().chain(piped);
    insta::assert_snapshot!(replies(commands));
}

#[test]
fn grading_keeps_its_json() {
    let commands = [
        "check 1 1 1 1 --allow-no-solution -a 'no solution'",
        "check 3 8 --allow-no-solution -a 'no solution'",
        "check 4 7 8 8 --steps -a '8/8=1, 7-1=6, 6*4=24'",
        "check 4 7 8 8 --steps -a '8/8=1, 7-1=5, 5*4=20'",
        "check 4 7 8 8 --steps -a '8+8=16, 16+9=25'",
        "check 4 7 8 8 --steps -a '8/8=1'",
        "check 3 8 --extract=tag -a 'so <answer>3*8</answer>'",
        "check 3 8 --extract=tag -a 'Answer: 3*8'",
        r"check 3 8 --extract=boxed -a '\boxed{3 \times 8}'",
    ];
    insta::assert_snapshot!(replies(commands.map(|it| (it, ""))));
}

#[test]
fn two_stars_among_the_operators_are_times() {
    for (stars, plain) in [("**", "*"), ("+-*/**", "+-*/"), ("+***", "+*")] {
        let [noted, plain] =
            [stars, plain].map(|ops| run(&format!("solve 1 2 3 4 --all --ops {ops}")));
        assert_eq!((noted.code, noted.stdout), (0, plain.stdout));
        assert!(
            noted
                .stderr
                .starts_with("note: `**` in --ops is read as `*`")
        );
    }
    let refused = run("solve 3 8 --ops **^");
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.starts_with("error: invalid value '**^'"));
}

/// The exit status and the promised part of the JSON of each command, given with its input.
fn replies<'a>(commands: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let mut replies = String::new();
    for (command, input) in commands {
        let run = run_with_input(&format!("{command} --json"), input);
        writeln!(replies, "{command} → {}", run.code).unwrap();
        for object in run.json_lines() {
            writeln!(replies, "  {}", promised(object)).unwrap();
        }
    }
    replies
}

fn promised(value: Value) -> Value {
    let field = |(key, value): (String, Value)| match FREE_TO_CHANGE.contains(&&*key) {
        true => (key, blanked(value)),
        false => (key, promised(value)),
    };
    match value {
        Value::Object(fields) => fields.into_iter().map(field).collect(),
        Value::Array(items) => items.into_iter().map(promised).collect(),
        other => other,
    }
}

/// The shape of a value, without its words.
fn blanked(value: Value) -> Value {
    match value {
        Value::String(_) => "…".into(),
        // The verdicts on the steps of an answer.
        Value::Array(ref items) if items.iter().all(Value::is_object) => promised(value),
        Value::Array(items) => items.into_iter().take(1).map(blanked).collect(),
        other => other,
    }
}
