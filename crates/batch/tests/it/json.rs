//! JSON Lines and JSON arrays.

use make24_batch::Fields;

use crate::common::{self, check};

#[test]
fn layout_makes_no_difference() {
    let files = [
        "{\"nums\":[3,8]}\n\n  {\"Cards\": [\"4\", \"6\"], \"more\": {\"cards\": 1}}",
        r#"{"hand":"3 8"}{"a":4,"b":6}"#,
        "{\"nums\":[3,8]},\n[4,6]",
        "{\n  \"nums\": [\n    3,\n    8\n  ]\n}\n{\n  \"nums\": [4, 6]\n}",
        "{\"nums\": [3, 8],\n \"target\": null}\n{\"nums\": \"4, 6\"}",
        r#"[{"nums":[3,8]},{"nums":[4,6]}]"#,
        "[\n  {\n    \"nums\": [3, 8]\n  },\n  {\"nums\": [4, 6]},\n]",
        "[{\"nums\":[3,8]}]\n[{\"nums\":[4,6]}]",
        "[[3,8],[4,6]]",
        r#"["3 8", "4 6"]"#,
        "[3,8]\n[4,6]",
        "// two hands\n```json\n[[3,8],\n[4,6]]\n```",
    ];
    check(&Fields::puzzles(), &files.map(|file| (file, "3 8 | 4 6")));
}

#[test]
fn numbers_are_read_exactly() {
    check(
        &Fields::puzzles(),
        &[
            (r#"{"nums":[[3],[8]]}"#, "line 1 bad_card"),
            (r#"{"nums":[0.1,2.50,-3.0]}"#, "1/10 5/2 -3"),
            (
                r#"{"nums":[9007199254740993,1e22],"target":1.5E-3}"#,
                "9007199254740993 10000000000000000000000 -> 3/2000",
            ),
            (r#"{"id":1.10,"nums":["\u0033","1 1/2"]}"#, "#1.10 3 3/2"),
        ],
    );
}

#[test]
fn fields_of_the_wrong_kind_are_refused() {
    check(
        &Fields::answers(),
        &[
            (r#"{"nums":[3,8],"answer":24}"#, "3 8: 24"),
            (r#"{"nums":[3,8],"completion":null}"#, "3 8"),
            (r#"{"nums":[3,8]}"#, "line 1 missing_answer"),
            (r#"{"nums":[3,8],"answer":["3*8"]}"#, "line 1 bad_answer"),
            (r#"{"answer":"3*8"}"#, "line 1 missing_cards"),
            (r#"{"nums":[],"answer":""}"#, "line 1 bad_hand"),
            (r#"{"nums":[3,null],"answer":""}"#, "line 1 bad_card"),
            (r#"{"nums":[3,true],"answer":""}"#, "line 1 bad_card"),
            (
                r#"{"nums":[3],"target":[1],"answer":""}"#,
                "line 1 bad_target",
            ),
            (
                r#"{"nums":[3],"nums":[4],"answer":""}"#,
                "line 1 ambiguous_fields",
            ),
        ],
    );
}

const BROKEN: [&str; 8] = [
    r#"{"nums":[1,1]"#,
    r#"{"nums":[1,1"#,
    r#"{"nums":[1,1}"#,
    r#"{"nums":[1,1],"note":"open}"#,
    r#"{"nums":[1,x],"log":[{"by":1},{"by":2}]}"#,
    r#"{"nums":[1,1],}"#,
    "{'nums':[1,1]}",
    "oops",
];

#[test]
fn a_broken_line_spoils_only_itself() {
    let good = r#"{"nums":[3,8]}"#;
    for bad in BROKEN.into_iter().chain([r#"{"nums":[1,"#, r#"{"nums":"#]) {
        check(
            &Fields::puzzles(),
            &[
                (
                    &format!("{good}\n{bad}\n{bad}\n{good}"),
                    "3 8 | line 2 bad_json | line 3 bad_json | 3 8",
                ),
                (&format!("{good}\n{bad}"), "3 8 | line 2 bad_json"),
            ],
        );
        let rows = common::read(format!("{bad}\n{good}").as_bytes(), &Fields::puzzles());
        assert!(rows.len() == 2 && rows[0].starts_with("line 1") && rows[1] == "3 8");
    }
}

#[test]
fn a_broken_element_spoils_only_itself() {
    let good = r#"{"nums":[3,8]}"#;
    for bad in BROKEN {
        check(
            &Fields::puzzles(),
            &[
                (
                    &format!("[{good},{bad},{good}]"),
                    "3 8 | line 1 bad_json | 3 8",
                ),
                (
                    &format!("[{good},\n {bad},\n {good}]"),
                    "3 8 | line 2 bad_json | 3 8",
                ),
                (
                    &format!("[\n  {good},\n  {bad}\n]"),
                    "3 8 | line 3 bad_json",
                ),
            ],
        );
    }
    check(
        &Fields::puzzles(),
        &[
            (
                "[\n {\n  \"nums\": [1 1],\n  \"x\": [\n   {\"y\": 1}\n  ]\n },\n {\n  \"hand\": [3, 8]\n }\n]",
                "line 2 bad_json | 3 8",
            ),
            (
                "[[1,x],[3,8],7]",
                "line 1 bad_json | 3 8 | line 1 missing_cards",
            ),
        ],
    );
}

#[test]
fn an_array_that_was_cut_short_is_reported() {
    let rows = common::read(&b"[[3,8],\n"[..], &Fields::puzzles());
    assert_eq!(rows, ["3 8", "line 2 bad_json"]);
}

#[test]
fn text_after_an_object_spoils_its_line() {
    let file = "{\"nums\":[1,1]}}\n{\"nums\":[3,8]}";
    let rows = common::read(file.as_bytes(), &Fields::puzzles());
    assert_eq!(rows, ["line 1 bad_json", "3 8"]);
}
