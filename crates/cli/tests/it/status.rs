//! What scripts rely on when a command does not end in the usual way.

use std::io;

use crate::common::{command, run};

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    for (arguments, status) in [
        ("solve 1 1 1 1", 1),
        ("solve 1 1 1 1 --json", 1),
        ("check 1 1 1 1 --answer 1+1", 1),
        ("hint 1 1 1 1", 1),
        ("rate 1 1 1 1", 1),
        ("calc 1>2", 1),
        ("solve 3 3 8 8", 0),
        ("unsolvable", 0),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    }
}

#[test]
fn an_undecided_puzzle_has_its_json_object() {
    for verb in ["solve", "hint", "rate"] {
        let puzzle = "2 3 5 7 11 13 17 19 23 29 31 37 --target 1000000007/998244353";
        let row = run(&format!("{verb} {puzzle} --memory-limit 1 --json")).json();
        assert!(row["solvable"].is_null(), "{verb}");
        assert_eq!(row["reason"], "memory_limit", "{verb}");
    }
}
