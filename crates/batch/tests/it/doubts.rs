//! Rows that could be read in more than one way are refused, or come with a doubt.

use make24_batch::{Doubt, Fields, Reader};

use crate::common::check;

fn doubts(file: &str, fields: Fields) -> Vec<Doubt> {
    let rows = Reader::new(file.as_bytes(), fields).flat_map(Result::unwrap);
    rows.flat_map(|row| Vec::from_iter(row.unwrap().doubts().cloned()))
        .collect()
}

#[test]
fn a_cell_after_the_answer_spoils_the_row() {
    let rows = [
        "1 2 3 4\t24\t(1+3)\t(2+4)",
        "1 2 3 4\t(1+3\t)*(2+4)",
        "1 2 3 4\t\"(1+3)\"\t\t\"(2+4)\"",
        "1 2 3 4: (1+3)\t(2+4)",
        "1 2 3 4;24;(1+3);(2+4)",
        "1 2 3 4, 1*2*3*4, ann",
        "1 2 3 4,Answer: 1+2,1*2*3*4",
    ];
    check(
        &Fields::answers(),
        &rows.map(|row| (row, "line 1 extra_cell")),
    );
    check(
        &Fields::answers(),
        &[
            ("3 8\t3*8\t \t", "3 8: 3*8"),
            ("3 8\t\"3\t*8\"", "3 8: 3\t*8"),
            ("3 8, Well, 3*8", "3 8: Well, 3*8"),
            ("1 3 8,1*3=3,3*8=24", "1 3 8: 1*3=3,3*8=24"),
        ],
    );
}

#[test]
fn a_point_is_ambiguous_once_a_decimal_comma_has_been_seen() {
    check(
        &Fields::puzzles(),
        &[
            ("1,5\t2\t4\t1.000", "line 1 ambiguous_point"),
            ("\"1,5\",2,4,1.000", "line 1 ambiguous_point"),
            ("a\tb\ttarget\n1,5\t2\t1.012", "line 2 ambiguous_point"),
            ("a|b\n-1,5|2\n3|1.250", "-3/2 2 | line 3 ambiguous_point"),
            ("a\tb\n1,5\t0.125", "3/2 1/8"),
            ("3,3,8\t1.125", "3 3 8 -> 9/8"),
        ],
    );
    let point = Doubt::Point("1.000".into());
    assert_eq!(doubts("a\tb\n2\t1.000", Fields::puzzles()), [point]);
    assert_eq!(doubts("a,b\n2,1.000", Fields::puzzles()), []);
}

#[test]
fn a_colon_sets_a_target_apart() {
    check(
        &Fields::puzzles(),
        &[
            ("50,25,4:613", "50 25 4 -> 613"),
            ("3 8 ： -2/3", "3 8 -> -2/3"),
            ("10:30\n3 8", "3 8"),
        ],
    );
    check(
        &Fields::answers(),
        &[
            ("3,8:11\t3+8", "3 8 -> 11: 3+8"),
            ("3 8=11;3+8", "3 8 -> 11: 3+8"),
            ("3,8:11:3+8", "3 8 -> 11: 3+8"),
        ],
    );
}

#[test]
fn numbers_that_went_unread_are_named_when_there_is_no_target() {
    for (file, names) in [
        (r#"{"id":1,"nums":[3,8],"ground_truth":20}"#, "ground_truth"),
        (
            r#"{"nums":[3,8],"target":null,"a":{"b":"20","c":[1]},"d":-1.5}"#,
            "a.b, d",
        ),
        ("cards,taget,note\n3 8,20,easy", "taget"),
        ("cards,id,\n3 8,1,20", "column 3"),
    ] {
        let expected = Doubt::UnreadNumbers(names.into());
        assert_eq!(doubts(file, Fields::puzzles()), [expected]);
    }
    assert_eq!(
        doubts(r#"{"t":[[3,8],20]}"#, Fields::puzzles().with_cards(["t.0"])),
        [Doubt::UnreadNumbers("t.1".into())]
    );
    assert_eq!(doubts("cards,target,rank\n3 8,11,1", Fields::puzzles()), []);
    assert_eq!(
        doubts("3 8,1", Fields::puzzles().with_columns(["cards", "-"])),
        []
    );

    let file = r#"{"goal":20,"rows":[[3,8]],"name":"1"}"#;
    let mut reader = Reader::new(file.as_bytes(), Fields::puzzles().with_rows("rows"));
    assert_eq!(reader.by_ref().count(), 1);
    assert_eq!(reader.unread_numbers(), ["goal"]);
}

#[test]
fn without_a_header_the_target_is_in_doubt() {
    for (file, expected) in [
        ("3\t7\t8\t9\t25\t50\t613", &[Doubt::LastCard][..]),
        ("3 7 8 9 25 50 613", &[Doubt::LastCard]),
        ("1 2 3 4 5", &[]),
        ("1 2 3 4\t1", &[Doubt::TargetByPlace]),
    ] {
        assert_eq!(doubts(file, Fields::puzzles()), expected, "{file}");
    }
}

#[test]
fn comments_are_counted() {
    let file = "// week 3\ncards,id\n# 3 8,7\n4 6,8\n//1 1,x";
    let mut reader = Reader::new(file.as_bytes(), Fields::puzzles());
    assert_eq!((reader.by_ref().count(), reader.comments()), (1, 3));
}
