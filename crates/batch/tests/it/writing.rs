//! CSV and JSON Lines as output.

use std::collections::BTreeMap;

use make24_batch::{Fields, Reader, write_csv, write_json};

use crate::common;

fn csv(cells: &[&str]) -> String {
    let mut out = Vec::new();
    write_csv(&mut out, cells).unwrap();
    String::from_utf8(out).unwrap()
}

const AT_RISK: [&str; 26] = [
    "=1+1",
    "+1",
    "-2/3",
    "-3 3 8 8",
    "@SUM(A1)",
    "＝1",
    "3/4",
    "8 / 3",
    "3-8",
    "1 2 3",
    "3 3/4",
    "2024-12-31T10:00:00Z",
    "SEPT2",
    "1-Mar",
    "007",
    "1e5",
    "9007199254740993",
    "'=1",
    "1.10",
    "25.0",
    ".5",
    "5%",
    "12.5 %",
    "$5",
    "5 €",
    "-0",
];

#[test]
fn what_a_spreadsheet_would_change_is_guarded() {
    for cell in AT_RISK.into_iter().chain([" =1"]) {
        assert_eq!(csv(&[cell]), format!("'{cell}\n"));
    }
    assert_eq!(csv(&["\t=1", "=a,b"]), "\"'\t=1\",\"'=a,b\"\n");
}

#[test]
fn the_rest_is_left_alone() {
    let cells = [
        "",
        "24",
        "-3",
        "0",
        "2.75",
        "3 3 8 8",
        "8 / (3 - 8 / 3)",
        "3 * 8",
        "q7",
        "'tis",
    ];
    assert_eq!(csv(&cells), cells.join(",") + "\n");
    assert_eq!(
        csv(&["a;=1", "say \"hi\"\n"]),
        "\"a;=1\",\"say \"\"hi\"\"\n\"\n"
    );
}

#[test]
fn guarded_cells_read_back() {
    for cell in AT_RISK {
        let file = csv(&["cards", "answer"]) + &csv(&["-3 8", cell]);
        let rows = common::read(file.as_bytes(), &Fields::answers());
        assert_eq!(rows, [format!("-3 8: {cell}")]);
    }
}

#[test]
fn no_id_turns_its_row_into_a_comment() {
    for id in ["# 7", "//x", "```", "sep=", "#"] {
        let file = csv(&["id", "cards"]) + &csv(&[id, "3 8"]);
        let rows = common::read(file.as_bytes(), &Fields::puzzles());
        assert_eq!(rows, [format!("#{id} 3 8")]);
    }
}

#[test]
fn an_id_keeps_its_json_type() {
    for (row, id) in [
        ("id,cards\n7,3 8", r#""id":"7","#),
        (r#"{"id":"7","cards":"3 8"}"#, r#""id":"7","#),
        (r#"{"id":1e999,"cards":"3 8"}"#, r#""id":1e999,"#),
        ("{\"id\":[1,\n2],\"cards\":\"3 8\"}", r#""id":[1,2],"#),
        ("3 8", ""),
    ] {
        let mut reader = Reader::new(row.as_bytes(), Fields::puzzles());
        let row = reader
            .next()
            .unwrap()
            .unwrap()
            .rows()
            .next()
            .unwrap()
            .unwrap();
        let mut out = Vec::new();
        write_json(&mut out, row.id(), &BTreeMap::from([("ok", true)])).unwrap();
        assert_eq!(out, format!("{{{id}\"ok\":true}}\n").as_bytes());
    }
}
