//! A request that is built is the one that its JSON gives.

use make24_api::{
    CheckRequest, DealRequest, Dots, Extraction, HintLevel, HintRequest, Message, Preset, Setup,
    SplitBy,
};
use serde_json::{from_value, json};

#[test]
fn builders_set_what_the_keys_set() {
    let setup = Setup::new().with_preset(Preset::Krypto).with_target(7);
    let keys = json!({"rules": "krypto", "target": 7});
    assert_eq!(setup, from_value(keys).unwrap());

    let check = CheckRequest::new()
        .with_extract(Extraction::Tag)
        .with_steps(true);
    let keys = json!({"extract": "tag", "steps": true});
    assert_eq!(check, from_value(keys).unwrap());

    let hint = HintRequest::new()
        .with_level(HintLevel::FirstStep)
        .with_after(["8/3"]);
    let keys = json!({"level": 3, "after": ["8/3"]});
    assert_eq!(hint, from_value(keys).unwrap());

    let deal = DealRequest::new()
        .with_size(5)
        .with_values(2..=9)
        .with_dots(Dots::Two)
        .with_exclude(vec![[3, 8].into()])
        .with_split_by(SplitBy::Target);
    let keys = json!({"size": 5, "values": [2, 9], "dots": 2, "exclude": [[3, "8"]], "split_by": "target"});
    assert_eq!(deal, from_value(keys).unwrap());
}

#[test]
fn options_for_a_trace_need_one() {
    let error = DealRequest::new().with_detours(2).dealer(&Setup::new());
    assert_eq!(error.unwrap_err().reason(), "conflicting_options");
}

#[test]
fn only_what_was_found_is_cut_short() {
    let long = "é".repeat(41);
    let message = Message::error("own", &"")
        .with("found", &long)
        .with("other", &long);
    assert_eq!(message.arg("found"), Some(&*("é".repeat(40) + "…")));
    assert_eq!(message.arg("other"), Some(&*long));
}
