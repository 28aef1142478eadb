//! CSV and TSV under a header.

use std::collections::HashSet;

use make24_batch::{Fields, Reader};

use crate::common::{self, check};

#[test]
fn the_header_shows_the_separator_and_the_columns() {
    let files = [
        "id,cards,target\n7,3 3 8 8,25",
        "ID;Hand;Target\n7;3, 3, 8, 8;25",
        "target\tNUMS\tid\n25\t[3, 3, 8, 8]\t7",
        "id, numbers, target\n7, \"3,3,8,8\", 25",
        "\"id\",\"Puzzles \",\"target\",\n\"7\",\"3 3 8 8\",\"25.0\",",
        "id，cards，target\n7，\"3，3，8，8\"，25",
        "| id | cards | target |\n|---|:---|---|\n| 7 | 3 3 8 8 | 25 |",
        "id,Card 1,Card 2,Card 3,Card 4,target\n7,3,3,8,8,25",
        "target,n4,n3,n2,n1,id\n25,8,8,3,3,7",
        "id,a,b,c,d,target,notes\n7,3,3,8,8,25,easy",
        "id,first,second,third,fourth,target\n7,3,3,8,8,25",
        "id,number,number1,number2,number3,number4,target\n7,1,3,3,8,8,25",
        "id  a b c d target\n 7  3 3 8 8 25",
        "id,Cards (four),Target（points）\n7,3 3 8 8,25",
        "# id,cards,target\n7,3 3 8 8,25",
        "sep=;\nid;cards;target\n7;3 3 8 8;25\n;;\n",
        "Puzzles,,\nWeek 3,,\n,,\nid,cards,target\n7,3 3 8 8,25",
        "Target:,25\nid,cards,target\n7,3 3 8 8,25",
        "id,cards,target,\"Solved\nrate\"\n7,3 3 8 8,25,30%",
    ];
    check(&Fields::puzzles(), &files.map(|f| (f, "#7 3 3 8 8 -> 25")));
}

#[test]
fn cells_may_be_left_empty() {
    check(
        &Fields::puzzles(),
        &[
            ("cards,target", ""),
            ("cards,target\n3 8,\n4 6", "3 8 | 4 6"),
            ("a,b,c\n3,8,\n3,,8", "3 8 | line 3 bad_card"),
            ("cards,target\n,24", "line 2 bad_hand"),
            (
                "cards,id\n3 8,1\n\u{FEFF}cards,id\n4 6,2",
                "#1 3 8 | #2 4 6",
            ),
            ("2024\nid,cards\n1,3 8", "2024 | #1 3 8"),
        ],
    );
}

#[test]
fn one_cell_is_one_number() {
    check(
        &Fields::puzzles(),
        &[
            ("a;b;target\n1,5;1 1/2;-0,25", "3/2 3/2 -> -1/4"),
            ("cards,target\n3 8,'3/4", "3 8 -> 3/4"),
            ("cards;target\n3 8;1,000", "line 2 ambiguous_comma"),
            ("cards;target\n3 8;2.000", "line 2 ambiguous_point"),
            (
                "cards;target\n3 8;2.0000\n3 8;0.125",
                "3 8 -> 2 | 3 8 -> 1/8",
            ),
            ("cards,target\n3 8,2.000", "3 8 -> 2"),
            ("cards,target\n3 8,many", "line 2 bad_target"),
        ],
    );
}

#[test]
fn a_row_that_does_not_line_up_is_refused() {
    check(
        &Fields::puzzles(),
        &[
            ("a,b,c,d\n1,5,2,3,4\n1,2,3,4", "line 2 cell_count | 1 2 3 4"),
            ("cards,target\n3 8,2,5", "line 2 cell_count"),
            ("id,cards,target\n3 3 8 8,24", "line 2 cell_count"),
            ("a,b,c,d,target\n3,3,8,24", "line 2 cell_count"),
            ("cards target\n3 3 8 8 24", "line 2 cell_count"),
            ("w,x,y,z,target\n3,3,8,8,24", "line 2 missing_cards"),
            ("hand,card1,card2\n1,3,8", "line 2 ambiguous_fields"),
        ],
    );
}

#[test]
fn fields_can_be_named() {
    let fields = Fields::puzzles().with_cards(["Deal"]).with_target("goal");
    check(
        &fields.with_id("rank"),
        &[
            ("rank,deal,cards,GOAL\n1,3 8,x,25", "#1 3 8 -> 25"),
            ("rank,deal,target\n1,3 8,25", "line 2 missing_field"),
            ("3 8", "line 1 missing_field"),
            ("deal\n3 8 1", "line 2 missing_field"),
        ],
    );
    let fields = Fields::answers()
        .with_cards(["w", "x"])
        .with_target("answer");
    check(
        &fields,
        &[("x,w,answer,response\n8,3,24,3*8", "3 8 -> 24: 3*8")],
    );
}

#[test]
fn answers_may_run_over_lines() {
    check(
        &Fields::answers(),
        &[
            (
                "cards,response\n3 8,\"Well,\n\n\"\"3*8\"\"\"\n4 6,\nx,1",
                "3 8: Well,\n\n\"3*8\" | 4 6 | line 6 bad_card",
            ),
            ("cards,answer,expression\n3 8,3*8,3*8", "3 8: 3*8"),
            (
                "cards,answer,response\n3 8,3*8,3+8",
                "line 2 ambiguous_fields",
            ),
            ("cards,target\n3 8,24", "line 2 missing_answer"),
        ],
    );
}

#[test]
fn an_unclosed_quote_spoils_only_its_own_row() {
    let expected = "line 2 unclosed_quote | 4 6: 4*6 | 2 12: 2*12";
    let files = [
        "cards,answer\n3 8,\"3*8\n4 6,4*6\n2 12,2*12",
        "cards,answer\n3 8,\"3*8\n4 6,4*6\n2 12,\"2*12\"",
        "cards,answer\n3 8,\"3*8\n\"4 6\",4*6\n2 12,2*12",
        "cards,answer\n\"3 8,3*8\n4 6,4*6\n2 12,2*12",
    ];
    check(&Fields::answers(), &files.map(|file| (file, expected)));
}

#[test]
fn a_line_inside_quotes_may_look_like_a_row() {
    let file = "cards,answer\n3 8,\"Like\n4 6,4*6\nit is 3*8\"\n";
    let rows = common::read(file.as_bytes(), &Fields::answers());
    assert_eq!(rows, ["3 8: Like\n4 6,4*6\nit is 3*8"]);
}

#[test]
fn unknown_names_above_a_row_are_a_header() {
    let files = [
        "Nr;Karte 1;Karte 2;Karte 3;Karte 4\n20;1;1;1;1",
        "Nr;Karte 1;Karte 2;Karte 3;Karte 4;\n20;1;1;1;1",
        "Problem,1st,2nd,3rd,4th\n20,1,1,1,1",
        "#, 1st, 2nd, 3rd, 4th\n20, 1, 1, 1, 1",
        "题号,数字1,数字2,数字3,数字4\n20,1,1,1,1",
        "K1\tK2\tK3\tK4\tZiel\n1\t1\t1\t1\t4",
    ];
    check(
        &Fields::puzzles(),
        &files.map(|f| (f, "line 2 missing_cards")),
    );
    check(
        &Fields::puzzles(),
        &[
            (
                "u,v\np1,q1\np2,q2",
                "line 2 missing_cards | line 3 missing_cards",
            ),
            ("Week 3,,,\n3,3,8,8", "3 3 8 8"),
            ("Easy, medium, hard\n3,3,8,8", "3 3 8 8"),
            ("Homework, week 3\n3,8", "3 8"),
            ("3,3,x,y\n3,3,8,8", "line 1 bad_card | 3 3 8 8"),
            ("cards\nx,y\n3,8", "line 2 bad_card | 3 8"),
        ],
    );
}

#[test]
fn columns_that_count_are_cards_if_no_other_is_unknown() {
    check(
        &Fields::puzzles(),
        &[
            ("Karte 1;Karte 2;Karte 3\n3;3;8", "3 3 8"),
            ("id,k1,k2,k3,target\n7,3,3,8,25", "#7 3 3 8 -> 25"),
            (
                ",0,1,2,3\n0,3,3,8,8\n,0,1,2,3\n1,1,1,1,1",
                "#0 3 3 8 8 | #1 1 1 1 1",
            ),
            ("\t0\t1\ttarget\n0\t3\t8\t25", "#0 3 8 -> 25"),
            (",cards\n0,3 8", "#0 3 8"),
            (",0,1,2,3\n,3,3,8,8", "line 1 ambiguous_cells | 3 3 8 8"),
            ("0,1,2,3\n3,3,8,8", "0 1 2 3 | 3 3 8 8"),
            (",1,2,3,4\n,3,3,8,8", "1 2 3 4 | 3 3 8 8"),
            (",0,0.1,0.2\n,3,3,8", "0 1/10 1/5 | 3 3 8"),
        ],
    );
}

#[test]
fn a_name_that_is_nearly_usual_is_not_ignored() {
    check(
        &Fields::puzzles(),
        &[
            ("Cards,Target number\n3 8,11", "3 8 -> 11"),
            ("Cards,Goal\n3 8,11", "3 8 -> 11"),
            ("cards,target,target_met,goal\n3 8,11,yes,win", "3 8 -> 11"),
            (
                "Card 1,Card 2,Card 3,Crad 4\n3,3,8,8",
                "line 2 missing_field",
            ),
            (
                "Car 1,Card 2,Card 3,Card 4\n3,3,8,8",
                "line 2 missing_field",
            ),
            ("card1,card2,try3\n3,8,1", "3 8"),
        ],
    );
}

#[test]
fn columns_can_be_named_by_numbers() {
    check(
        &Fields::puzzles().with_cards(["0", "1", "2"]),
        &[
            ("0,1,2\n1,3,8\n2,1,0", "1 3 8 | 2 1 0"),
            (",0,1,2\n0,1,3,8", "#0 1 3 8"),
        ],
    );
}

#[test]
fn rows_can_be_gathered_by_id() {
    let ids = |file: &str| -> HashSet<_> {
        let rows = Reader::new(file.as_bytes(), Fields::puzzles()).flat_map(Result::unwrap);
        rows.map(|row| row.unwrap().id().cloned().unwrap())
            .collect()
    };
    let from_table = ids("id,cards\n7,3 8\n7,4 6");
    assert_eq!(from_table.len(), 1);
    assert_eq!(from_table, ids(r#"{"id": 7, "cards": [3, 8]}"#));
}
