//! Pipes, damaged bytes and rows past the limit.

use std::io::{self, Read};

use make24_batch::{Fields, Reader, Row};

use crate::common::{Trickle, describe, read};

/// A pipe whose writer is waiting for answers: reading from it would block for ever.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_row_is_given_without_waiting_for_more() {
    for (text, expected) in [
        ("3 8,x\n", "3 8: x"),
        ("3 8,x\r", "3 8: x"),
        ("Title\n3 8,x\nbad\n", "3 8: x | line 3 missing_answer"),
        ("cards,answer\n3 8,\"x\ny\"\n", "3 8: x\ny"),
        (
            "cards,answer\n1 1,\"x\n3 8,y\n",
            "line 2 unclosed_quote | 3 8: y",
        ),
        (
            "cards,answer\n3 8,y\n\"1 1,x\n",
            "3 8: y | line 3 unclosed_quote",
        ),
        (r#"{"a":3,"b":8,"answer":"x"}"#, "3 8: x"),
        (r#"[{"a":3,"b":8,"answer":"x"}"#, "3 8: x"),
        (
            "{\"a\":[\n{\"a\":3,\"b\":8,\"answer\":1}\n",
            "line 1 bad_json | 3 8: 1",
        ),
        (
            "{\"a\":3,\"b\":8,\"answer\":1}\n{\"a\":\n",
            "3 8: 1 | line 2 bad_json",
        ),
    ] {
        let reader = Reader::new(text.as_bytes().chain(Waiting), Fields::answers());
        let batches: Vec<_> = reader.map_while(Result::ok).collect();
        let rows: Vec<_> = batches
            .iter()
            .flat_map(|b| b.rows().map(describe))
            .collect();
        assert_eq!(rows.join(" | "), expected, "{text:?}");
    }
}

#[test]
fn bad_bytes_spoil_only_the_row_that_needs_them() {
    let cases: [(&[u8], &str); 6] = [
        (b"3 8\n3 \xFF\n4 6", "3 8 | line 2 bad_encoding | 4 6"),
        (b"Caf\xE9\nname,cards\nZo\xEB,3 8", "3 8"),
        (
            b"{\"hand\":\"\xC3\"}\n{\"hand\":\"3 8\"}",
            "line 1 bad_encoding | 3 8",
        ),
        (
            b"3\0 \08\0\n\0\0\xD8\n\0\x34\0",
            "3 8 | line 2 bad_encoding | 4",
        ),
        (b"\0\x33\0 \08\0\n\0", "3 8 | line 2 bad_encoding"),
        (b"id,cards\nZo\xEB,3 8", "line 2 bad_encoding"),
    ];
    for (bytes, expected) in cases {
        assert_eq!(read(bytes, &Fields::puzzles()).join(" | "), expected);
    }
}

#[test]
fn another_encoding_can_be_named() {
    let read = |bytes, label: &str| -> Vec<String> {
        let reader = Reader::new(Trickle(bytes, 1), Fields::answers());
        let batches = reader.with_encoding(label.parse().unwrap());
        batches.flat_map(Result::unwrap).map(describe).collect()
    };
    let file = b"id,cards,answer\n\xBC\xD7,3 8,3\xA1\xC18";
    assert_eq!(read(file, "GBK"), ["#甲 3 8: 3×8"]);
    assert_eq!(read(file, "utf-8"), ["line 2 bad_encoding"]);
    assert_eq!(read(b"3 8\t3\xD78", "latin1"), ["3 8: 3×8"]);
    assert_eq!(read("\u{FEFF}3 8\t3×8".as_bytes(), "gbk"), ["3 8: 3×8"]);
    assert!("klingon".parse::<make24_batch::Encoding>().is_err());
}

#[test]
fn a_file_of_another_kind_is_named() {
    let mut reader = Reader::new(&b"PK\x03\x04\n3 8\n"[..], Fields::puzzles());
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.to_string().contains("workbook"), "{error}");
    assert!(reader.next().is_none());
}

#[test]
fn an_overlong_row_spoils_only_itself() {
    let long = "x".repeat(3 * Row::MAX_BYTES);
    let lines = format!("{}\n", "x".repeat(1023)).repeat(3 * 1024);
    let good = r#"{"hand":"3 8","answer":"y"}"#;
    for file in [
        format!("\n1 1,{long}\n3 8,y"),
        format!("cards,answer\n1 1,\"{long}\"\n3 8,y"),
        format!("cards,answer\n1 1,\"{lines}\"\n3 8,y"),
        format!("\n{{\"answer\":\"{long}\"}}\n{good}"),
        format!("\n[{{\"answer\":\"{long}\"}},{good}]"),
    ] {
        let rows = read(file.as_bytes(), &Fields::answers());
        assert_eq!(rows, ["line 2 row_too_long", "3 8: y"]);
    }
}

#[test]
fn a_row_may_fill_the_limit() {
    for (excess, expected) in [(0, "3 8"), (1, "line 1 row_too_long")] {
        let padded = |start: &str, end: &str| {
            let padding = " ".repeat(Row::MAX_BYTES + excess - start.len() - end.len());
            read(
                format!("{start}{padding}{end}\n").as_bytes(),
                &Fields::puzzles(),
            )
        };
        assert_eq!(padded("3", "8"), [expected]);
        assert_eq!(padded("{\"hand\":", "[3,8]}"), [expected]);
    }
}

#[test]
fn an_unclosed_quote_loses_no_rows_however_many_follow() {
    let row = format!("3 8,{}\n", "y".repeat(1000));
    let file = format!("cards,answer\n1 1,\"x\n{}", row.repeat(3000));
    let rows = read(file.as_bytes(), &Fields::answers());
    assert_eq!((rows.len(), &*rows[0]), (3001, "line 2 unclosed_quote"));
}

#[test]
fn unfinished_lines_do_not_add_up_to_one_overlong_row() {
    let line = format!("{{\"{}\":[\n", "x".repeat(1000));
    let rows = read(line.repeat(2000).as_bytes(), &Fields::puzzles());
    assert!(rows.len() == 2000 && rows.iter().all(|row| row.ends_with("bad_json")));
}

#[test]
fn any_jumble_is_read_to_its_end_in_order() {
    let pieces: Vec<&str> =
        "3~8~A~ ~ ~,~;~\t~\n~\n~\r~\"~\"~'~[~]~{~}~(~)~:~=~.~-~e~，~、~é~# ~\\~\
        \u{FEFF}~cards~a,b~target~answer~id~{\"nums\":~cards,answer\n~cards，id\n"
            .split('~')
            .collect();
    let mut rng = fastrand::Rng::with_seed(24);
    for _ in 0..3000 {
        let pick = |_| pieces[rng.usize(..pieces.len())];
        let text: String = (0..24).map(pick).collect();
        let fields = match rng.u8(..6) {
            0 | 1 => Fields::puzzles(),
            2 | 3 => Fields::answers(),
            4 => Fields::answers().with_columns(["cards", "-", "answer"]),
            _ => Fields::puzzles().with_rows("nums").with_cards(["nums.0"]),
        };
        let mut lines = Vec::new();
        for batch in Reader::new(Trickle(text.as_bytes(), rng.usize(1..40)), fields) {
            let batch = batch.unwrap();
            lines.extend(
                batch
                    .rows()
                    .map(|row| row.map_or_else(|e| e.line(), |r| r.line())),
            );
        }
        assert!(lines.is_sorted(), "{text:?}");
    }
}

#[test]
fn an_encoding_reads_back_from_its_name() {
    let encoding: make24_batch::Encoding = "latin1".parse().unwrap();
    let stored = serde_json::json!(encoding);
    assert_eq!(stored, "windows-1252");
    assert_eq!(serde_json::from_value(stored).ok(), Some(encoding));
}
