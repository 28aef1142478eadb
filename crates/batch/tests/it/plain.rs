//! Lines without a header.

use make24_batch::{Fields, List, Reader};

use crate::common::check;

#[test]
fn any_separator_will_do() {
    let lines = [
        "3 3 8 8",
        "  3   3\u{A0}8\u{3000}8 ",
        "3,3,8,8",
        "3, 3, 8, 8,",
        "3;3;8;8",
        "\t3\t3\t8\t8\t",
        "3，3，8，8。",
        "３、３、８、８",
        "3；3；8；8",
        "3，3、8;8",
        "3 3, 8 8",
        "[3, 3, 8, 8]",
        "[3 3 8 8]",
        "(3, 3, 8, 8)",
        "{3, 3, 8, 8}",
        "['3', '3', '8', '8']",
        r#"["3","3","8","8"]"#,
        r#""3","3","8","8""#,
        r#""3, 3, 8, 8""#,
        "3. 3. 8. 8.",
        "3.0 3e0 0.8E+1 80e-1",
    ];
    check(&Fields::puzzles(), &lines.map(|line| (line, "3 3 8 8")));
}

#[test]
fn cards_come_in_any_notation() {
    check(
        &Fields::puzzles(),
        &[
            ("A t Q k", "1 10 12 13"),
            ("-3 3/4 0.1(6) -1&2|15", "-3 3/4 1/6 -17/15"),
            ("0.1(6),0.1(6)", "1/6 1/6"),
            ("3 3/4", "3 3/4"),
            ("1,5;2;3;4", "3/2 2 3 4"),
            ("1,5\t2\t3\t4", "3/2 2 3 4"),
            (r#""1,5",2,3,4"#, "3/2 2 3 4"),
            ("24", "24"),
            ("0 007 4294967295", "0 7 4294967295"),
            ("1 4294967296", "1 4294967296"),
        ],
    );
}

#[test]
fn a_target_or_a_number_may_be_set_apart() {
    check(
        &Fields::puzzles(),
        &[
            ("3 3 8 8 = 25", "3 3 8 8 -> 25"),
            ("3,3,8,8->-2/3", "3 3 8 8 -> -2/3"),
            ("3 3 8 8;25", "3 3 8 8 -> 25"),
            ("3,3,8,8\t25", "3 3 8 8 -> 25"),
            (r#""3, 3, 8, 8",25"#, "3 3 8 8 -> 25"),
            ("[3, 3, 8, 8], 25", "3 3 8 8 -> 25"),
            ("1. 3 3 8 8\n2) 1 1 1 1", "#1 3 3 8 8 | #2 1 1 1 1"),
        ],
    );
}

#[test]
fn what_is_ambiguous_is_refused() {
    check(
        &Fields::puzzles(),
        &[
            ("1,5, 2, 3, 4", "line 1 ambiguous_comma"),
            ("1,5 2 3 4", "line 1 ambiguous_comma"),
            ("3 3 8 8,24", "line 1 ambiguous_comma"),
            ("1,000,2,3", "line 1 ambiguous_comma"),
            ("1,250;2;3", "line 1 ambiguous_comma"),
            ("1.250;2;3", "line 1 ambiguous_point"),
            ("1 2 3;1.250", "line 1 ambiguous_point"),
            ("about 3,3,8,8", "line 1 bad_card"),
            ("3 3 8 8, 24", "line 1 ambiguous_cells"),
            ("7;3 3 8 8;24", "line 1 ambiguous_cells"),
            ("1 1/2;2;3", "line 1 ambiguous_cells"),
            ("3,,8,8", "line 1 bad_card"),
            ("1e999999999 2", "line 1 bad_card"),
            (&"1 ".repeat(17), "line 1 bad_hand"),
        ],
    );
}

#[test]
fn titles_are_passed_over_but_bad_rows_are_not() {
    check(
        &Fields::puzzles(),
        &[
            ("", ""),
            ("Week 3 homework\n\n3 3 8 8", "3 3 8 8"),
            ("A list of 24 puzzles\n3 3 8 8", "3 3 8 8"),
            ("Puzzles\n3,3,8,8", "3 3 8 8"),
            ("Puzzles, week 3\n3,3,8,8", "3 3 8 8"),
            ("a b c d\n3,3,8,8", "3 3 8 8"),
            (
                "```\n3 3 8 8\n# hard\n,,\n1 1 1 1\n```",
                "3 3 8 8 | 1 1 1 1",
            ),
            ("3 3 8 eight\n1 1 1 1", "line 1 bad_card | 1 1 1 1"),
            ("x 3 8 8\n1 1 1 1", "line 1 bad_card | 1 1 1 1"),
            ("1 1 1 1\nWeek 4\n2 2", "1 1 1 1 | line 2 bad_card | 2 2"),
            ("1 1\na b c d\n2 2", "1 1 | line 2 bad_card | 2 2"),
            ("Dear diary\n\nRain", "line 1 bad_card | line 3 bad_card"),
            (
                "\"3 3 8 8\n1 1 1 1\"",
                "line 1 unclosed_quote | line 2 bad_card",
            ),
        ],
    );
}

#[test]
fn titles_without_a_header_are_listed() {
    for (text, titles) in [
        ("Week 3\n\nEasy\n1 2", &[1, 3][..]),
        ("Week 3\ncards\n1 2", &[]),
    ] {
        let mut reader = Reader::new(text.as_bytes(), Fields::puzzles());
        assert_eq!(reader.by_ref().count(), 1);
        assert_eq!(reader.titles(), titles);
    }
}

#[test]
fn an_answer_follows_the_cards() {
    let lines = [
        "3 3 8 8\t8/(3-8/3)",
        "3 3 8 8,8/(3-8/3)",
        "3 3 8 8; 8/(3-8/3);",
        "3 3 8 8: 8/(3-8/3)",
        "3 3 8 8 = 8/(3-8/3)",
        "3 3 8 8 8/(3-8/3)",
        "3,3,8,8,8/(3-8/3)",
        "3,3,8,8;8/(3-8/3)",
        "3、3、8、8：8/(3-8/3)",
        r#""3, 3, 8, 8","8/(3-8/3)""#,
    ];
    check(
        &Fields::answers(),
        &lines.map(|l| (l, "3 3 8 8: 8/(3-8/3)")),
    );
    check(
        &Fields::answers(),
        &[
            ("3 8,25,3*8 = 24", "3 8 -> 25: 3*8 = 24"),
            ("3 8 -> 25: 3*8", "3 8 -> 25: 3*8"),
            ("3 8,Answer: 3\\,*\\;8", "3 8: Answer: 3\\,*\\;8"),
            ("3 8,\"So,\n\"\"3*8\"\"\"", "3 8: So,\n\"3*8\""),
            ("3 8\t24", "3 8: 24"),
            ("3 8,\n3,8,", "3 8 | 3 8"),
            ("3 3 8 8", "line 1 missing_answer"),
            ("3,3,8,8", "line 1 missing_answer"),
            ("3 8 3 * 8", "line 1 missing_answer"),
            ("3,3,x,8,8*3", "line 1 bad_card"),
        ],
    );
}

#[test]
fn a_number_in_brackets_is_an_id() {
    let lines = [
        "(20) 3 3 8 8",
        "(20) 3,3,8,8",
        "(20), 3, 3, 8, 8",
        "(20) (3, 3, 8, 8)",
        "（20）3、3、8、8",
        "【20】 3 3 8 8",
    ];
    check(&Fields::puzzles(), &lines.map(|line| (line, "#20 3 3 8 8")));
    check(
        &Fields::puzzles(),
        &[("(3) (8)", "3 8"), ("(-3) 8", "-3 8"), ("(24)", "24")],
    );
}

#[test]
fn suits_make_no_difference() {
    check(
        &Fields::puzzles(),
        &[("3♠ 3♥ 8♦ 8♣", "3 3 8 8"), ("♠A,♥K,♦8,♣8", "1 13 8 8")],
    );
}

#[test]
fn a_hand_in_an_unknown_spelling_is_not_a_title() {
    for line in ["3♠ 3♥ 8♦ eight♣", "3♠3♥8♦8♣", "AS KH 8d 10c", "3-3-8-8"] {
        let file = format!("{line}\n1,1,1,1");
        check(&Fields::puzzles(), &[(&file, "line 1 bad_card | 1 1 1 1")]);
    }
    check(&Fields::puzzles(), &[("2026-03-08 homework\n3 8", "3 8")]);
}

#[test]
fn a_list_is_read_as_a_file_is() {
    let lines = [
        "Week 3",
        "",
        "# a comment",
        "1. 3 3 8 8",
        "(2) 1, 5, 5, 5",
        "3) A 2 Q Q -> 10",
        "3 3 8 eight",
        "3 3 8 8\t25",
        "2 5 7: ten",
        "1 2,5 3 4",
        "1.000\t2\t3",
        "1,,2",
        "３、３、８、８",
    ];
    let mut random = fastrand::Rng::with_seed(26);
    for _ in 0..500 {
        let chosen = (0..random.usize(..6)).map(|_| lines[random.usize(..lines.len())]);
        let text = Vec::from_iter(chosen).join("\n");
        let mut reader = Reader::new(text.as_bytes(), Fields::puzzles());
        let rows = Vec::from_iter(reader.by_ref().flat_map(Result::unwrap));
        let list = List::read(&text);
        assert_eq!(
            (list.rows, &*list.titles),
            (rows, reader.titles()),
            "{text}"
        );
    }
}
