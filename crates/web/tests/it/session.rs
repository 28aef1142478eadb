//! Playing through the bindings, and the stored format. The fixtures are a promise: never change one.

use make24_web::Session;
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../fixtures/progress-v1.json");
const VERSION_2: &str = include_str!("../fixtures/progress-v2.json");

fn view(session: &Session) -> Value {
    serde_json::from_str(&session.view()).unwrap()
}

/// The refusal, or null.
fn play(session: &mut Session, request: &Value) -> Value {
    let refusal = session.play(&request.to_string(), 1_500).unwrap();
    refusal.map_or(Value::Null, |refusal| {
        serde_json::from_str(&refusal).unwrap()
    })
}

fn playing(cards: &str) -> Session {
    let mut session = Session::new();
    assert_eq!(
        session.start_link(&format!("cards={cards}&target=24&v=1")),
        None
    );
    session
}

#[test]
fn progress_of_version_1_is_read() {
    let session = Session::restore(VERSION_1).unwrap();
    let view = view(&session);
    let facts = [
        ("/score", json!(300)),
        ("/bestStreak", json!(1)),
        ("/hintsLeft", json!(4)),
        ("/source", json!("daily")),
        ("/lastDaily", json!("2030-05-16")),
        ("/round/piles/0/value", json!("1/5")),
        ("/round/hint/code", json!("hint.solvable")),
        ("/round/millis", json!(1_500)),
    ];
    for (path, value) in facts {
        assert_eq!(view.pointer(path), Some(&value), "{path}");
    }
    let log: Value = serde_json::from_str(&session.log()).unwrap();
    assert_eq!(log[0]["ending"]["answer"]["expression"], "8 ÷ (3 − 8 ÷ 3)");
    assert_eq!(
        Session::restore(&session.save()).unwrap().view(),
        session.view()
    );
}

#[test]
fn a_hand_from_version_1_does_not_score_again() {
    let mut session = Session::restore(VERSION_1).unwrap();
    session.start_link("cards=8,8,3,3&target=24&v=1");
    assert_eq!(view(&session)["round"]["practice"], true);
    for source in [r#""dealt""#, r#""link""#] {
        let text = VERSION_1.replace(r#"{"daily":"2030-05-17"}"#, source);
        let view = view(&Session::restore(&text).unwrap());
        assert_eq!(
            (view["source"].to_string(), &view["round"]["hintsUsed"]),
            (source.into(), &json!(1))
        );
    }
}

#[test]
fn progress_of_version_2_is_read() {
    let mut session = Session::restore(VERSION_2).unwrap();
    let saved = Session::restore(&session.save()).unwrap();
    assert_eq!((saved.view(), saved.log()), (session.view(), session.log()));
    assert_eq!(view(&session)["players"], json!(["", "小明"]));
    assert_eq!(view(&session)["run"]["link"], "mode=starter&v=1");
    session.choose_player(0);
    assert_eq!(view(&session)["score"], 300);
}

#[test]
fn removing_a_player_keeps_the_same_one_seated() {
    for (removed, seated) in [(0, "B"), (1, ""), (2, "B")] {
        let mut session = Session::new();
        assert_eq!(
            (session.add_player("B"), session.add_player("C")),
            (None, None)
        );
        session.choose_player(1);
        session.remove_player(removed);
        let view = view(&session);
        assert_eq!(
            view["players"][view["player"].as_u64().unwrap() as usize],
            seated
        );
    }
}

#[test]
fn progress_that_cannot_be_read_is_newer_or_damaged() {
    let cases = [
        (r#"{"version":3}"#.into(), "newer"),
        (VERSION_1.replace("make24-game 1", "make24-game 2"), "newer"),
        (VERSION_1.replace("standing", "sitting"), "damaged"),
        (VERSION_1.replace("lastDaily", "surprise"), "damaged"),
        (VERSION_1[..100].into(), "damaged"),
        ("[]".into(), "damaged"),
        (String::new(), "damaged"),
    ];
    for (text, trouble) in cases {
        assert_eq!(Session::restore(&text).unwrap_err(), trouble, "{text}");
    }
}

#[test]
fn a_mistake_is_placed_in_utf16_units() {
    let refusal = play(
        &mut playing("3,3,8,8"),
        &json!({"move": "submit", "answer": "８×３＋７－８"}),
    );
    assert_eq!(
        (&refusal["span"], &refusal["args"]["value"]),
        (&json!([4, 5]), &json!("7"))
    );
}

#[test]
fn opening_the_link_to_the_hand_in_play_keeps_its_steps() {
    let mut session = playing("3,3,8,8");
    play(
        &mut session,
        &json!({"move": "combine", "left": 2, "op": "/", "right": 0}),
    );
    session.start_link("cards=3,3,8,8&target=24&v=1");
    assert_eq!(view(&session)["round"]["piles"][0]["value"], "8/3");
}

#[test]
fn hands_without_a_solution_come_only_past_the_first_level_and_only_if_wanted() {
    let right_calls = |wins: usize, unsolvable: bool| {
        let mut session = Session::new();
        for card in (1..).take(wins) {
            session.start_link(&format!("cards=1,1,1,{card}&target=24&v=1"));
            play(&mut session, &json!({"move": "no_solution"}));
        }
        let is_right = |seed: &u64| {
            let mut session = Session::restore(&session.save()).unwrap();
            assert_eq!(session.deal(*seed, unsolvable, false), None);
            play(&mut session, &json!({"move": "no_solution"}));
            view(&session)["round"]["ending"]["won"] == true
        };
        (0..60).filter(is_right).count()
    };
    assert_eq!((right_calls(0, true), right_calls(4, false)), (0, 0));
    assert!((1..20).contains(&right_calls(4, true)));
}
