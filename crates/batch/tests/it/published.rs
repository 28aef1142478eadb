//! Files as researchers publish them: nested, wrapped, full of chats, and written by Python.

use make24_batch::{Fields, Reader, Row, RowErrorKind};

use crate::common::{self, check};

#[test]
fn a_path_leads_into_json() {
    check(
        &Fields::puzzles()
            .with_cards(["a.b.0"])
            .with_target("a.b.-1"),
        &[
            (r#"{"a":{"b":[[3,8],25]}}"#, "3 8 -> 25"),
            (r#"{"A":{"B":["3 8",0,"25"]}}"#, "3 8 -> 25"),
            (r#"{"a.b":[[3,8],25],"a":{"b":[[1],1]}}"#, "3 8 -> 25"),
            (r#"{"a":{"b":[[1],25]},"a.b.0":[3,8]}"#, "3 8 -> 25"),
            (r#"{"a":"{\"b\": [[3, 8], 25]}"}"#, "3 8 -> 25"),
            ("id,a\n7,\"{\"\"b\"\": [[3, 8], 25]}\"", "#7 3 8 -> 25"),
            (r#"{"a":{"b":[]}}"#, "line 1 missing_field"),
            (r#"{"a":{"c":[[3,8],25]}}"#, "line 1 missing_field"),
            (r#"{"a":7}"#, "line 1 missing_field"),
        ],
    );
    check(
        &Fields::puzzles().with_cards(["hand.rank"]),
        &[
            (r#"{"hand":[{"rank":3},{"rank":"Q"}]}"#, "3 12"),
            (r#"{"hand":[{"rank":3},{"suit":1}]}"#, "line 1 bad_card"),
        ],
    );
}

#[test]
fn rows_may_be_a_list_under_a_key() {
    let files = [
        r#"{"a":{"rows":[{"nums":[3,8]},{"nums":[4,6]}]}}"#,
        r#"{"x":"\"a\":{[","rows":[1],"a":{"n":NaN,"r\u006fws":[[3,8],[4,6]],"y":[{}]},"z":{"a":{"rows":[[1]]}}}"#,
        "{\n \"a.rows\": [\n  {\n   \"nums\": [3, 8]\n  },\n  \"4 6\"\n ]\n}",
        "{\"a\":{\"rows\":[[3,8]]}}\n{\"a\":{\"rows\":[]}}\n{\"a\":{\"rows\":[[4,6]]}}",
        "// run {1}\n```json\n{\"a\":{\"rows\":[[3,8],[4,6]]}}\n```",
        r#"[{"a":[{"rows":[[3,8]]},{"rows":[[4,6]]}]}]"#,
    ];
    let fields = Fields::puzzles().with_rows("a.rows");
    check(&fields, &files.map(|file| (file, "3 8 | 4 6")));
    check(
        &fields,
        &[
            (r#"{"a":{"rows":{"nums":[3,8]}}}"#, "line 1 missing_field"),
            (
                "{\"b\":1}\n{\"a\":{\"rows\":[[3,8]]}}",
                "line 1 missing_field | 3 8",
            ),
            ("cards\n3 8\n4 6", "line 1 missing_field"),
            (
                r#"{"a":{"rows":[{"nums":[1,x]},{"nums":[3,8]}]}}"#,
                "line 1 bad_json | 3 8",
            ),
        ],
    );
    check(
        &Fields::puzzles().with_rows("a.1"),
        &[(r#"{"a":[[[1,1]],[[3,8]],[[2,2]]]}"#, "3 8")],
    );
    for cut in [r#"{"a":{"rows":[[3,8]"#, r#"{"a":{"rows":[[3,8]],"b":"#] {
        let rows = common::read(cut.as_bytes(), &fields);
        assert_eq!(rows, ["3 8", "line 1 bad_json"]);
    }
}

#[test]
fn what_stands_around_the_rows_may_be_of_any_size() {
    let long = "x".repeat(2 * Row::MAX_BYTES);
    let file = format!(r#"{{"{long}":"{long}","rows":[[3,8]],"log":["{long}"]}}"#);
    let rows = common::read(file.as_bytes(), &Fields::puzzles().with_rows("rows"));
    assert_eq!(rows, ["3 8"]);
}

#[test]
fn an_error_says_where_the_cards_seem_to_be() {
    for (file, kind) in [
        (
            r#"{"n":1,"all":[{"nums":[3,8]}]}"#,
            RowErrorKind::NestedRows("all".into()),
        ),
        (
            r#"{"a":{"b":{"numbers":[3,8]}}}"#,
            RowErrorKind::NestedCards("a.b.numbers".into()),
        ),
        (r#"{"a":{"cards":4}}"#, RowErrorKind::MissingCards),
    ] {
        let mut rows = Reader::new(file.as_bytes(), Fields::puzzles()).flat_map(Result::unwrap);
        assert_eq!(*rows.next().unwrap().unwrap_err().kind(), kind);
    }
}

#[track_caller]
fn check_answers(cases: &[(&str, &str)]) {
    for (answer, expected) in cases {
        let file = format!(r#"{{"nums":[3,8],"answer":{answer}}}"#);
        check(&Fields::answers().with_answer_lists(), &[(&file, expected)]);
    }
}

#[test]
fn a_chat_is_the_last_thing_that_the_assistant_says() {
    let (ask, say) = (
        r#"{"role":"user","content":"1+1"}"#,
        r#"{"role":"assistant","content":"3*8"}"#,
    );
    let parts =
        r#"[{"type":"thinking","text":"1+1"},{"type":"text","text":"3*8"},{"type":"image"}]"#;
    check_answers(&[
        (&format!("[{ask},{say}]"), "3 8: 3*8"),
        (
            &format!(r#"[{{"role":"assistant","content":"3"}},{say},{ask}]"#),
            "3 8: 3*8",
        ),
        (say, "3 8: 3*8"),
        (
            &format!(r#"[{{"role":"assistant","content":{parts}}}]"#),
            "3 8: 3*8",
        ),
        (
            r#"[{"from":"human","value":"1"},{"from":"gpt","value":"3*8"}]"#,
            "3 8: 3*8",
        ),
        (&format!("[{ask}]"), "3 8"),
        (
            &format!(r#"[{say},{{"role":"assistant","content":null}}]"#),
            "3 8",
        ),
    ]);
}

#[test]
fn any_other_list_holds_several_answers() {
    let chat = r#"[{"role":"assistant","content":"3*8"}]"#;
    check_answers(&[
        (r#"["3*8",null,24]"#, "3 8 [0] 3*8 [1]  [2] 24"),
        (r#"["3*8"]"#, "3 8 [0] 3*8"),
        (&format!("[{chat},{chat}]"), "3 8 [0] 3*8 [1] 3*8"),
        ("[]", "3 8"),
        (r#"[{"text":"3*8"}]"#, "line 1 bad_answer"),
        (r#"[["3*8"]]"#, "line 1 bad_answer"),
    ]);
}

#[test]
fn what_python_writes_is_read() {
    let row = r#"{"a":NaN,"nums":[3,8],"b":{"c":[-Infinity,Infinity]},"answer":"\\\"NaN"}"#;
    let expected = r#"3 8: \"NaN | 3 8: \"NaN"#;
    check(
        &Fields::answers(),
        &[
            (&format!("{row}\n{row}"), expected),
            (&format!("[{row},{row}]"), expected),
            (r#"{"nums":[3,NaN],"answer":""}"#, "line 1 bad_card"),
            (
                r#"{"nums":[3,8],"target":NaN,"answer":""}"#,
                "line 1 bad_target",
            ),
            (r#"{"nums":[3,8],"a":NaNa,"answer":""}"#, "line 1 bad_json"),
        ],
    );
    for half in [r"\ud83d", r"\ude00", r"\ud83d\ud83d", r"\ud83d\n"] {
        let file = format!(r#"{{"nums":[3,8],"answer":"{half} \u00d7"}}"#);
        let rows = common::read(file.as_bytes(), &Fields::answers());
        assert!(rows[0].starts_with("3 8: \u{FFFD}") && rows[0].ends_with(" ×"));
    }
}

#[test]
fn every_escape_is_read() {
    let string = r#""\"\\\/\b\f\n\r\t\u00d7\ud83d\ude00é\\u0041""#;
    let file = format!(r#"{{"nums":[3,8],"answer":{string}}}"#);
    let expected: String = serde_json::from_str(string).unwrap();
    let rows = common::read(file.as_bytes(), &Fields::answers());
    assert_eq!(rows, [format!("3 8: {expected}")]);
}

#[test]
fn columns_can_be_given() {
    let files = [
        "3 8\t2\t25\t3*8",
        "3 8;2;25;3*8;;",
        "\"3,8\",2,25,3*8",
        "3,8 | 2 | 25 | 3*8",
        "Week 3, all of it\n# easy\n3 8,2,25,3*8",
        "a,b,c,d\n3 8,2,25,3*8",
        r#"[[[3,8],2,25,"3*8"]]"#,
    ];
    let fields = Fields::answers().with_columns(["cards", "-", "target", "answer"]);
    check(&fields, &files.map(|file| (file, "3 8 -> 25: 3*8")));
    check(
        &fields,
        &[
            ("3 8,2,25,\"a\nb\"", "3 8 -> 25: a\nb"),
            ("3 8\t2\t25\t3\t8\n4 6\t2", "line 1 cell_count | 4 6"),
        ],
    );
    check(
        &Fields::puzzles().with_columns(["card1", "card2", "target"]),
        &[(
            "3 8 25\n4 6\n4 6 10",
            "3 8 -> 25 | line 2 cell_count | 4 6 -> 10",
        )],
    );
}

#[test]
fn fields_can_be_kept() {
    check(
        &Fields::puzzles().with_kept(["m.name", "target"]),
        &[
            (
                r#"{"nums":[3,8],"target":2.50,"m":{"name":"x"}}"#,
                "3 8 -> 5/2 +x +2.50",
            ),
            ("cards,target,m.name\n3 8,,x", "3 8 +x +"),
            (r#"{"nums":[3,8],"target":1}"#, "line 1 missing_field"),
        ],
    );
}
