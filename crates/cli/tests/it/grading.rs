//! Replies, working and published files, from the flags to the output.

use serde_json::json;

use crate::common::{self, run, run_with_input};

/// Both streams and the exit status.
fn transcript(arguments: &str, input: &str) -> String {
    let run = run_with_input(&format!("{arguments} --input -"), input);
    format!("{}---\n{}exit {}", run.stdout, run.stderr, run.code)
}

#[test]
fn the_flags_choose_how_a_reply_is_read() {
    for (arguments, reply, reason) in [
        ("--extract 2 12", "So 2*12.", None),
        ("2 12 --extract tag", "So 2*12.", Some("empty")),
        ("2 12 --extract", "<answer>2*Q</answer>", None),
        (
            "2 12 --extract=tag",
            "<answer>2*Q</answer>",
            Some("unknown_word"),
        ),
        (
            "2 12 --extract=boxed --allow powers",
            r"\boxed{2*Q}",
            Some("unknown_word"),
        ),
        ("2 12 --allow signs", "-2*-12", None),
        ("1 1 2 5 --extract --allow powers", "Take 5**2-1*1.", None),
        ("2 12 --in-order", "12*2", Some("out_of_order")),
        ("1 1 --allow-no-solution", "impossible", None),
        (
            "2 12 --allow-no-solution",
            "impossible",
            Some("solution_exists"),
        ),
        (
            "2 4 --allow-no-solution --allow joining",
            "impossible",
            Some("solution_exists"),
        ),
        ("1 1 --extract", "There is no solution.", Some("empty")),
        ("2 12 --steps", "<think>2+12=15</think>2*12=24", None),
        ("2 12 --steps --extract=tag", "2*12=24", Some("empty")),
    ] {
        let run = run(&format!("check {arguments} --json --answer '{reply}'"));
        let expected = (reason, i32::from(reason.is_some()));
        assert_eq!(
            (run.json()["reason"].as_str(), run.code),
            expected,
            "{arguments}"
        );
    }
    assert_eq!(
        run("check 2 12 --steps --allow signs --answer 2*12").code,
        0
    );
}

#[test]
fn a_claim_that_no_search_settles_is_undecided() {
    let run = run("check 1 1 --allow-no-solution --allow factorials --answer impossible --json");
    assert_eq!(
        (run.code, &run.json()["reason"]),
        (3, &json!("unproved_claim"))
    );
}

#[test]
fn house_rules_give_the_usual_keys_and_are_named_when_missing() {
    let row = "1 1 2 5\t5**2-1*1";
    insta::assert_snapshot!(transcript("check --json --allow powers", row), @r#"
    {"cards":["1","1","2","5"],"target":"24","correct":true,"value":"24","expression":"5^2 - 1 * 1"}
    ---
    1 row: 1 correct
    exit 0
    "#);
    insta::assert_snapshot!(transcript("check --format csv", row), @r#"
    id,cards,target,correct,class,reason,message,value,expression,line,error
    ,1 1 2 5,24,false,content,unsupported_operation,"this game does not allow powers; for a game that allows it, add --allow powers",,,,
    ---
    1 row: 1 wrong
      1 wrong: unsupported_operation
    exit 0
    "#);
}

#[test]
fn a_flag_is_advised_only_where_it_would_help() {
    let advice = |arguments: &str| {
        let run = common::run(&format!("check {arguments}"));
        let text = run.stdout + &run.stderr;
        let flags = text.split_once("add ").map(|(_, rest)| rest.lines().next());
        flags.flatten().unwrap_or_default().to_owned()
    };
    assert_eq!(advice("4 6 1 10 -a 4*6*.1*10"), "--allow decimals");
    assert_eq!(advice("1 1 1 1 -a (1+1+1+1)!=24"), "--allow factorials");
    assert_eq!(advice("1 2 3 4 -a (-1)*2*3*4"), "--allow signs");
    assert_eq!(advice("1 2 3 4 -a 1+2=3,3+3=6,6*4=24"), "--steps");
    assert_eq!(
        advice("1 2 3 4 -a 1+2=3,3+3=6,6*4=24 --in-order"),
        "--steps"
    );
    for hopeless in [
        "4 6 1 10 -a 4*6*.2*10",
        "1 2 3 4 -a 1*2*3*4<25",
        "1 2 3 4 -a +1*2*3*4",
    ] {
        assert_eq!(advice(hopeless), "", "{hopeless}");
    }
}

#[test]
fn a_claim_that_a_bounded_search_leaves_open_gets_the_bounds() {
    let run = common::run("check 1 1 --allow powers --allow-no-solution -a None");
    assert!(run.stdout.contains("up to 12 digits"), "{}", run.stdout);
    assert_eq!(run.code, 3);
}

#[test]
fn working_gets_a_verdict_for_each_step() {
    let row = r#"{"nums":[4,7,8,8],"answer":"4+7=11 (left: 8 8 11)\n8+8=17"}"#;
    insta::assert_snapshot!(transcript("check --steps --json", row), @r#"
    {"cards":["4","7","8","8"],"target":"24","correct":false,"class":"result","reason":"false_equation","message":"8 + 8 makes 16, not 17","span":[22,28],"steps":[{"text":"4+7=11","valid":true,"solvable":true,"left":["8","8","11"]},{"text":"8+8=17","valid":false,"solvable":false,"left":["11","17"],"reason":"false_equation","message":"8 + 8 makes 16, not 17"}],"first_invalid":1,"first_dead_end":null}
    ---
    1 row: 1 wrong
      1 wrong: false_equation
    exit 0
    "#);
    insta::assert_snapshot!(transcript("check --steps --format csv", row), @r#"
    id,cards,target,correct,class,reason,message,value,expression,steps,valid_steps,first_invalid,first_dead_end,line,error
    ,4 7 8 8,24,false,result,false_equation,"8 + 8 makes 16, not 17",,,2,1,1,,,
    ---
    1 row: 1 wrong
      1 wrong: false_equation
    exit 0
    "#);
}

#[test]
fn results_carry_their_index_and_kept_fields() {
    let file = r#"{"all":[{"id":7,"nums":[3,8],"m":{"n":1.50},"correct":0,"a":["3*8","3+8"]},{"nums":[3],"m":{"n":"=x"},"correct":1,"a":[]},{"nums":"x","m":{"n":2},"correct":1,"a":""}]}"#;
    let flags = "check --rows-field all --answer-field a --keep m.n --keep correct";
    insta::assert_snapshot!(run_with_input(&format!("{flags} --json --input -"), file).stdout, @r#"
    {"id":7,"index":0,"m.n":1.50,"input_correct":0,"cards":["3","8"],"target":"24","correct":true,"value":"24","expression":"3 * 8"}
    {"id":7,"index":1,"m.n":1.50,"input_correct":0,"cards":["3","8"],"target":"24","correct":false,"class":"result","reason":"wrong_value","message":"this makes 11, not 24","value":"11","expression":"3 + 8"}
    {"m.n":"=x","input_correct":1,"cards":["3"],"target":"24","correct":false,"class":"syntax","reason":"empty","message":"there is no answer"}
    {"m.n":2,"input_correct":1,"error":"`x` is not a card: write a number, or one of A T J Q K","reason":"bad_card","line":1}
    "#);
    let csv = run_with_input(&format!("{flags} --format csv --bom --input -"), file).stdout;
    insta::assert_snapshot!(csv.strip_prefix('\u{FEFF}').unwrap(), @r#"
    id,cards,target,correct,class,reason,message,value,expression,line,error,index,m.n,input_correct
    7,'3 8,24,true,,,,24,3 * 8,,,0,'1.50,0
    7,'3 8,24,false,result,wrong_value,"this makes 11, not 24",11,3 + 8,,,1,'1.50,0
    ,3,24,false,syntax,empty,there is no answer,,,,,,'=x,1
    ,,,,,,,,,1,"`x` is not a card: write a number, or one of A T J Q K",,2,1
    "#);
}

#[test]
fn a_file_that_may_be_misread_gets_a_word_that_names_the_flag() {
    for (command, file, words) in [
        (
            "solve",
            r#"{"nums":[4,5],"ground_truth":20}"#,
            "ground_truth; if one is the target, name it with --target-field",
        ),
        ("solve", "cards,taget\n4 5,20", "taget; if one"),
        (
            "solve --rows-field r",
            r#"{"goal":20,"r":[[4,5]]}"#,
            "goal; if one is the target, give it with --target",
        ),
        ("solve", "1\t2\t3\t4\t10", "--target-last"),
        (
            "solve --rules countdown",
            "3\t7\t8\t9\t25\t50\t613",
            "--columns",
        ),
        (
            "check --target 10",
            "1 2 3 4\t1\t1+2+3+4",
            "in place of --target 10",
        ),
        ("check", "1 2 3 4\t24\t(1+3)\t(2+4)", "--columns"),
        (
            "solve",
            "20 3 = 6.666666666666667",
            "looks like a rounded 20/3",
        ),
        ("solve", "2\t1.000", "the point in 1.000"),
        (
            "solve",
            "cards,id\n# 3 8,7\n4 6,8",
            "1 row: 1 solved; 1 comment line skipped",
        ),
        (
            "solve",
            r#"{"all":[{"nums":[3,8]}]}"#,
            "give --rows-field all",
        ),
        (
            "solve",
            r#"{"a":{"nums":[3,8]}}"#,
            "give --cards-field a.nums",
        ),
        ("check", "1 1\tNo solution", "add --allow-no-solution"),
        ("check", "1 3 8\t1*3=3, 3*8=24", "add --steps"),
        ("solve --bom", "3 8", "add --format csv"),
        ("solve --encoding klingon", "", "not an encoding"),
    ] {
        let said = run_with_input(&format!("{command} --input -"), file).stderr;
        assert!(said.contains(words), "{file}: {said}");
    }
}

#[test]
fn a_clear_file_gets_no_note() {
    for (command, file) in [
        ("solve --target 20", r#"{"nums":[4,5],"rank":1}"#),
        ("solve", r#"{"id":1,"nums":[4,5],"target":20,"rank":1}"#),
        ("solve", "3,3,8,8\n1 2 3 4 5\n4 5 1 = 20"),
        (
            "solve --columns card1,card2,card3,card4,target",
            "1\t2\t3\t4\t10",
        ),
    ] {
        let said = run_with_input(&format!("{command} --input -"), file).stderr;
        assert!(!said.contains("note"), "{file}: {said}");
    }
}
