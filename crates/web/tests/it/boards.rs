//! A player's boards of 1 to 100, through the bindings.

use make24_web::{Session, board_pars};
use serde_json::{Value, json};

fn board(session: &Session) -> Value {
    serde_json::from_str(&session.board()).unwrap()
}

fn code(refusal: Option<String>) -> Value {
    serde_json::from_str::<Value>(&refusal.unwrap()).unwrap()["code"].take()
}

#[test]
fn a_square_keeps_its_best_answer_and_a_player_each_board_that_was_begun() {
    let mut session = Session::new();
    assert_eq!(board(&session), Value::Null);
    for text in ["44 / 44", "4 / 4 + 4 - 4", "4 * 4 / 4 / 4"] {
        assert_eq!(session.fill_board("4444", text), None);
    }
    assert_eq!(code(session.fill_board("4444", "4444")), "error.off_board");
    for digits in ["1 2 3", "2030"] {
        assert_eq!(session.open_board(digits), None);
    }

    let mut session = Session::restore(&session.save()).unwrap();
    assert_eq!(board(&session)["begun"], json!(["2030", "4444"]));
    assert_eq!(session.open_board_link("cards=4,4,4,4&v=1"), None);
    let best = json!({ "expression": "4 ÷ 4 + 4 − 4", "extras": 0 });
    assert_eq!(board(&session)["squares"][0], best);
    assert_eq!(board(&session)["link"], "cards=4,4,4,4&v=1");
}

#[test]
fn a_link_that_is_no_board_is_refused() {
    let mut session = Session::new();
    for (link, reason) in [
        ("cards=4,4,4", "error.incomplete_link"),
        ("v=1", "error.incomplete_link"),
        ("cards=4,K&v=1", "error.bad_digits"),
        ("cards=4,4&mode=ten&v=1", "error.bad_link_field"),
    ] {
        assert_eq!(code(session.open_board_link(link)), reason, "{link}");
    }
    assert_eq!(board(&session), Value::Null);
}

#[test]
fn an_import_loses_no_board_without_asking() {
    let (mut here, mut file) = (Session::new(), Session::new());
    here.fill_board("4444", "44 / 44");
    assert_eq!(here.replaced_by(&file), r#"[""]"#);
    file.rename_player("Mei");
    here.import(file);
    here.choose_player(0);
    assert_eq!(board(&here)["squares"][0]["extras"], 2);
}

#[test]
fn each_square_has_a_par_and_hints_or_says_that_nothing_was_found() {
    let pars: Value = serde_json::from_str(&board_pars("zh-Hans 11")).unwrap();
    assert_eq!(pars["ok"][1]["par"], 0);
    let hints = pars["ok"][1]["hints"].as_array().unwrap();
    assert_eq!(hints.last().unwrap(), "一种算法是 1 + 1 = 2。");
    let unfound = json!({ "par": null, "hints": ["没有搜到算出 97 的方法，但也许有。"] });
    assert_eq!(pars["ok"][96], unfound);
}
