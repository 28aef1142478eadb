//! Questions by name, in JSON.

use make24_api::{Engine, Rational};
use serde_json::{Value, json};

fn ask(question: &str, json: &Value) -> Result<Value, String> {
    let engine = Engine::new().with_option_names(str::to_uppercase);
    let reply = engine.ask(question, &json.to_string());
    let reply = reply.map_err(|error| format!("{}: {error}", error.reason()))?;
    Ok(serde_json::from_str(&reply).unwrap())
}

#[test]
fn an_option_reaches_the_game_the_request_and_the_engine() {
    let options = json!({"courts_as_ten": true, "details": true});
    let call = json!({"cards": ["K", "Q", 4], "text": "K + Q - 4", "options": options});
    let reply = ask("check", &call).unwrap();
    assert_eq!(reply["cards"], json!(["10", "10", "4"]));
    assert_eq!(reply["detail"]["args"]["value"], "16");

    let call = json!({"options": {"size": 6, "time_limit": 1e-9}});
    let error = ask("stats", &call).unwrap_err();
    assert!(error.starts_with("time_limit: ") && error.ends_with("TIME_LIMIT"));
}

#[test]
fn bad_input_is_named() {
    let with = |options| json!({"cards": "3 8", "options": options});
    for (question, call, start) in [
        ("guess", json!({}), "GUESS: there is no such question"),
        ("solve", json!({}), "CARDS: give an array"),
        (
            "solve",
            json!({"cards": [0.5]}),
            "CARDS: 0.5 may be rounded",
        ),
        (
            "solve",
            json!({"all": true}),
            "OPTIONS: unknown field `all`",
        ),
        (
            "solve",
            with(json!({"al": 1})),
            "AL: there is no such option",
        ),
        ("solve", with(json!({"all": 1})), "ALL: invalid type"),
        ("solve", with(json!({"time_limit": 0})), "TIME_LIMIT: give"),
        ("calculate", with(json!({"ops": "+"})), "OPS: there is no"),
    ] {
        let error = ask(question, &call).unwrap_err();
        assert!(
            error.starts_with(&format!("bad_option: {start}")),
            "{error}"
        );
    }
}

#[test]
fn a_sweep_keeps_the_rules_or_refuses_them() {
    let options = json!({"size": 2, "values": [1, 2], "ops": "+", "target": 3});
    let hands = json!([{"cards": ["1", "1"]}, {"cards": ["2", "2"]}]);
    assert_eq!(
        ask("unsolvable", &json!({ "options": options })),
        Ok(json!({"target": "3", "hand_count": 3, "hands": hands}))
    );
    let error = ask("stats", &json!({"options": {"courts_as_ten": true}})).unwrap_err();
    assert!(error.starts_with("conflicting_options"));
}

#[test]
fn a_row_may_have_a_target_of_its_own() {
    let question = Engine::new().question("solve", r#"{"target": 5}"#).unwrap();
    let puzzle = |target: Option<Rational>| question.puzzle(&json!([2, 3]), target.as_ref());
    assert_eq!(puzzle(None).unwrap().target(), &Rational::from(5));
    assert_eq!(puzzle(Some(6.into())).unwrap().target(), &Rational::from(6));
}
