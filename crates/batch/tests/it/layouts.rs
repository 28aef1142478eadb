//! Layouts that the caller has to name, and cells that hold more than text.

use make24_batch::{Fields, Reader, RowErrorKind};

use crate::common::check;

#[test]
fn the_last_card_may_be_the_target() {
    check(
        &Fields::puzzles().with_target_last(true),
        &[
            (
                "20,7,3,39\n20 7 3 39\n[20, 7, 3, 39]",
                &["20 7 3 -> 39"; 3].join(" | "),
            ),
            (
                "3 3 8 8 = 25\n3 3 8 8\t25\n3,3,8,8:25",
                &["3 3 8 8 -> 25"; 3].join(" | "),
            ),
            ("a,b,c,d\n1,2,3,6\n4,6,24,", "1 2 3 -> 6 | 4 6 -> 24"),
            ("[[4, 6, 24], \"4 6 10\"]", "4 6 -> 24 | 4 6 -> 10"),
            (r#"{"nums": [4, 6, 10], "target": "4+6"}"#, "4 6 -> 10"),
            (
                "cards,target\n4 6 10,10\n4 6 10,24",
                "4 6 -> 10 | line 3 ambiguous_fields",
            ),
            ("4 6 10\n24", "4 6 -> 10 | line 2 bad_hand"),
            (&("1 ".repeat(16) + "16"), &("1 ".repeat(16) + "-> 16")),
        ],
    );
}

#[test]
fn each_digit_may_be_a_card() {
    let digits = Fields::puzzles().with_digits(true);
    check(
        &digits,
        &[
            ("0255\n\"0255\"\n０２５５", &["0 2 5 5"; 3].join(" | ")),
            ("A2QQ\n12 34\n1.5", "1 2 12 12 | 1 2 3 4 | line 3 bad_card"),
            (
                "1199,10\n1199;10\n1199\t10\n1199: 10\n1199 = 10",
                &["1 1 9 9 -> 10"; 5].join(" | "),
            ),
            (
                "id,cards,target\n12,0255,10\n13,'0255,10",
                "#12 0 2 5 5 -> 10 | #13 0 2 5 5 -> 10",
            ),
            (
                "{\"nums\": 1199}\n{\"nums\": [\"1199\"]}",
                "1 1 9 9 | 1 1 9 9",
            ),
        ],
    );
    check(
        &digits.with_target_last(true),
        &[("1199 10\n11992", "1 1 9 9 -> 10 | 1 1 9 9 -> 2")],
    );
    check(
        &Fields::answers().with_digits(true),
        &[(
            "1199,10,1+9\n1199: 1+9\n1199 (1+9)",
            "1 1 9 9 -> 10: 1+9 | 1 1 9 9: 1+9 | 1 1 9 9: (1+9)",
        )],
    );
}

#[test]
fn courts_may_count_ten() {
    check(
        &Fields::puzzles().with_courts_as_ten(true),
        &[
            ("A j K♠ 13\nQ,12 = 12", "1 10 10 13 | 10 12 -> 12"),
            ("card1,card2\nK,13", "10 13"),
            (r#"{"cards": ["K", 13]}"#, "10 13"),
        ],
    );
}

#[test]
fn one_hand_may_serve_every_row() {
    check(
        &Fields::answers().with_hand([4, 6].into()),
        &[
            (
                "4*6\n[[4]*6]\n(6-4)",
                "4 6: 4*6 | 4 6: [[4]*6] | 4 6: (6-4)",
            ),
            (
                "010: 4+6\n10:4+6\n10 = 4+6\n10\t4+6\n10,4+6\n4+6;10\n4+6 -> 10",
                &["4 6 -> 10: 4+6"; 7].join(" | "),
            ),
            (
                "4+6 = 10\n-2: 4-6\n2/3: 4/6 = 2/3",
                "4 6 -> 10: 4+6 = 10 | 4 6 -> -2: 4-6 | 4 6 -> 2/3: 4/6 = 2/3",
            ),
            ("4/6 = 2/3", "4 6 -> 2/3: 4/6 = 2/3"),
            ("4:6\n4 : 6\n4: 6", "4 6: 4:6 | 4 6: 4 : 6 | 4 6 -> 4: 6"),
            ("4/6=2, 2*2=4", "4 6: 4/6=2, 2*2=4"),
            ("Week 3\n\n4*6\nimpossible", "4 6: 4*6 | 4 6: impossible"),
            ("10\t4+6\t1", "line 1 extra_cell"),
            ("Title\nid,target,answer\na,10,4 + 6", "#a 4 6 -> 10: 4 + 6"),
            ("answer\n4 * 6", "4 6: 4 * 6"),
            ("n,formula\n10,4+6", "line 2 missing_answer"),
            (r#"{"target": 10, "answer": "4+6"}"#, "4 6 -> 10: 4+6"),
            ("[\"4*6\", \"10: 4+6\"]", "4 6: 4*6 | 4 6 -> 10: 4+6"),
        ],
    );
}

#[test]
fn an_id_may_begin_like_a_comment() {
    check(
        &Fields::puzzles(),
        &[
            (
                "id,cards\n# 1,4 6\n// 2,3 8\n# 3,3 3 8 eight",
                "## 1 4 6 | #// 2 3 8 | line 4 bad_card",
            ),
            ("id,a,b\n# 1,4,6\n# 2,4,six", "## 1 4 6 | line 3 bad_card"),
            ("id,cards\n# week 3, part 2\n# none\na,4 6", "#a 4 6"),
            ("cards,target\n# 3 8,24\n4 6,24", "4 6 -> 24"),
        ],
    );
    check(
        &Fields::puzzles().with_columns(["id", "cards"]),
        &[("# note\n# 1,4 6\n# 2,3 8", "## 1 4 6 | ## 2 3 8")],
    );
}

/// A table whose one answer is this cell.
fn with_cell(cell: &str) -> String {
    format!("cards,answer\n4 6,\"{}\"", cell.replace('"', "\"\""))
}

#[test]
fn a_cell_may_hold_json() {
    let chat = r#"[{"role": "user", "content": "4*6"}, {"role": "assistant", "content": "4+6"}]"#;
    check(
        &Fields::answers().with_answer_lists(),
        &[
            (&with_cell(chat), "4 6: 4+6"),
            (
                &format!(r#"{{"cards": "4 6", "answer": {chat:?}}}"#),
                "4 6: 4+6",
            ),
            (&with_cell(&chat[..60]), "line 2 bad_json"),
            (&with_cell(&chat.replace('"', "'")), "line 2 bad_json"),
            (&with_cell(r#"["4*6", "4+6"]"#), "4 6 [0] 4*6 [1] 4+6"),
            (&with_cell("['4*6' '4+6']"), "line 2 bad_json"),
            (&with_cell("[4*6]"), "4 6: [4*6]"),
            (
                &with_cell(r#"{"answer": "4*6"}"#),
                r#"4 6: {"answer": "4*6"}"#,
            ),
        ],
    );
}

#[test]
fn a_list_may_be_the_steps_of_one_answer() {
    check(
        &Fields::answers().with_step_lists(),
        &[
            (r#"{"cards": "4 6", "answer": ["a", "b"]}"#, "4 6: a\nb"),
            (
                r#"{"cards": "4 6", "answer": [["a", "b"], ["c"]]}"#,
                "4 6 [0] a\nb [1] c",
            ),
            (&with_cell(r#"["a", "b"]"#), "4 6: a\nb"),
        ],
    );
}

#[test]
fn what_pandas_writes_by_default_is_named() {
    let kind = |text: &str, fields: Fields| {
        let batch = Reader::new(text.as_bytes(), fields)
            .next()
            .unwrap()
            .unwrap();
        batch.rows().next().unwrap().unwrap_err().kind().clone()
    };
    for table in [
        r#"{"nums":{"0":[4,6],"1":[3,8]},"target":{"0":24,"1":24}}"#,
        r#"{"nums":{"ann":[4,6]},"target":{"ann":24}}"#,
        r#"{"0":{"nums":[4,6]}}"#,
        r#"{"columns":["nums"],"index":[0],"data":[[[4,6]]]}"#,
    ] {
        assert_eq!(
            kind(table, Fields::puzzles()),
            RowErrorKind::WholeTable,
            "{table}"
        );
    }
    let truth = "id,truth\n1,\"{'numbers': array([4, 6]), 'target': 24}\"";
    for (text, fields) in [
        (truth, Fields::puzzles()),
        (truth, Fields::puzzles().with_cards(["truth.numbers"])),
        (
            "id,nums\n1,\"[np.int64(4), np.int64(6)]\"",
            Fields::puzzles(),
        ),
    ] {
        assert!(
            matches!(kind(text, fields), RowErrorKind::Repr(_)),
            "{text}"
        );
    }
}
