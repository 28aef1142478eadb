//! Limits, sharing, and the replies' JSON.

use std::thread;
use std::time::Duration;

use make24_api::{Engine, HintRequest, Message, Puzzle, Setup, SolveRequest, read_hand};
use serde_json::{from_value, json};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// More solutions than any limit lets a search count.
const ENDLESS: &str = "1 2 3 4 5 6 7 8 9 10 J Q K";

#[test]
fn each_limit_has_its_reason_and_names_its_option() {
    let engine = Engine::new().with_option_names(str::to_uppercase);
    for (engine, reason, message) in [
        (
            engine.clone().with_time_limit(Duration::ZERO),
            "time_limit",
            "the time limit was reached; raise it with TIME_LIMIT",
        ),
        (
            engine.clone().with_memory_limit(1 << 16),
            "memory_limit",
            "the memory limit was reached; raise it with MEMORY_LIMIT",
        ),
        (
            engine.with_cancel(|| true),
            "cancelled",
            "the search was stopped before it could decide",
        ),
    ] {
        let reply = json!(engine.count(&puzzle(ENDLESS)).unwrap());
        let facts = ["solvable", "count", "reason", "message"].map(|key| reply.get(key));
        assert_eq!(json!(facts), json!([null, null, reason, message]));
    }
}

#[test]
fn one_engine_serves_many_threads() {
    static ENGINE: Engine = Engine::new();
    let count = |hand| thread::spawn(move || ENGINE.count(&puzzle(hand)).unwrap().count);
    let counts = ["1 2 3 4", "2 4 8 10", "1 1 1 1"].map(count);
    let counts = counts.map(|thread| thread.join().unwrap().flatten());
    assert_eq!(counts, [Some(3), Some(11), Some(0)]);
}

#[test]
fn a_request_is_read_from_json() {
    let setup = json!({"rules": "countdown", "target": "2.4e1", "ops": "+✕", "any_subset": false});
    let setup: Setup = from_value(setup).unwrap();
    let puzzle = setup.puzzle(read_hand("2 9").unwrap()).unwrap();
    assert_eq!(
        puzzle.to_string(),
        "2 9 -> 24; +* no-fractions no-negatives"
    );

    let request: SolveRequest = from_value(json!({"nearest": true})).unwrap();
    let reply = json!(Engine::new().solve(&puzzle, &request).unwrap());
    let nearest = json!({"value": "18", "expression": "2 * 9", "steps": ["2 * 9 = 18"]});
    assert_eq!(reply["nearest"], nearest);
}

#[test]
fn a_hand_without_spaces_gets_advice() {
    for (text, suggestion) in [
        ("1,5,5,5", Some("1 5 5 5")),
        ("1，5，5，5", Some("1 5 5 5")),
        ("A2QQ", Some("A 2 Q Q")),
        ("1,5 2 3", None),
    ] {
        let error = read_hand(text).unwrap_err();
        assert!(error.to_string().contains("put spaces between cards"));
        assert_eq!(error.suggestions().first().map(|it| &**it), suggestion);
    }
}

#[test]
fn a_false_step_is_named_and_placed_as_javascript_counts() {
    let mut request = HintRequest::default();
    request.after.push("8÷8＝1，7−1＝5，5×4＝24".into());
    let error = Engine::new()
        .hint(&puzzle("4 7 8 8"), &request)
        .unwrap_err();
    let expected = json!({
        "code": "error.false_equation", "text": "7 - 1 makes 6, not 5", "span": [6, 11],
        "args": {"claimed": "5", "value": "6", "table": "4\n7\n8\n8"}, "suggestions": [],
    });
    assert_eq!(json!(error), expected);
}

#[test]
fn no_code_is_listed_twice() {
    let mut codes: Vec<_> = Message::codes().collect();
    codes.sort_unstable();
    assert_eq!(codes.array_windows().find(|[a, b]| a == b), None);
}
