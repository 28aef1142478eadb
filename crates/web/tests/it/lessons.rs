//! A class's lesson, and a teacher's own hands.

use make24_game::{Clock, Mode};
use make24_web::{
    teach_check, teach_class, teach_lines, teach_pages, teach_play, teach_qr_code, teach_resume,
};
use serde_json::{Value, json};

const HANDS: &str = "own=3+3+8+8%0A1+2+3+4%0A1+1+1+1";
const TEAMS: &str = "teams=Owls%0AFoxes";

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn set(fields: &str) -> Value {
    parsed(&teach_class(&format!("{fields}&v=1")))["ok"].take()
}

/// A lesson as the page holds it.
#[derive(Clone)]
struct Class {
    /// As it was dealt.
    fresh: String,
    lesson: String,
    now: f64,
}

impl Class {
    fn new(fields: &str) -> Self {
        let fresh = set(fields)["lesson"].as_str().unwrap().to_owned();
        let (lesson, now) = (fresh.clone(), 1e12);
        Self { fresh, lesson, now }
    }

    fn resumed(mut self, kept: &str) -> Self {
        self.lesson = teach_resume(&self.fresh, kept).unwrap();
        self
    }

    /// Makes moves such as `forward` and `give=1`, waits for a number of seconds, and gives the scene.
    fn play(&mut self, moves: &str) -> Value {
        let mut scene = Value::Null;
        for word in moves.split(' ') {
            self.now += word.parse::<f64>().unwrap_or(0.0) * 1000.0;
            let action = match word.split_once('=') {
                Some(("toggle", panel)) => json!({"toggle": panel}),
                Some((name, team)) => json!({name: parsed(team)}),
                None if word.parse::<f64>().is_ok() => json!("wait"),
                None => json!(word),
            };
            scene = parsed(&teach_play(&self.lesson, &action.to_string(), self.now).unwrap());
            self.lesson = scene["lesson"].take().as_str().unwrap().to_owned();
        }
        scene
    }
}

#[test]
fn random_lessons_survive_reloads_and_going_back() {
    let moves = "forward forward forward forward back back skip pause restart blank blank hold close \
                 toggle=answer toggle=code toggle=leave give=0 give=1 give=5 take=0 take=1 0.3 7 45";
    let moves = Vec::from_iter(moves.split(' '));
    let start = Class::new(&format!("{HANDS}&teams=Owls%0AFoxes%0AOwls"));
    let total = |scene: &Value| -> u64 {
        let scores = scene["scores"].as_array().unwrap();
        scores.iter().filter_map(Value::as_u64).sum()
    };
    let mut finished = 0;
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut class, mut given) = (start.clone(), 0);
        let mut before = class.play("wait");
        for _ in 0..80 {
            let action = moves[random.usize(..moves.len())];
            let mut reloaded = class.clone().resumed(&class.lesson);
            let scene = class.play(action);
            assert_eq!(reloaded.play(action), scene, "seed {seed}: a reload");
            assert_eq!(reloaded.lesson, class.lesson, "seed {seed}: a reload");

            if before["place"] == 4 {
                finished += 1;
                assert_eq!(scene["scores"], before["scores"], "seed {seed}: {action}");
            }
            if scene["panel"].is_null() && scene["place"] != 0 {
                assert_eq!(class.clone().play("back forward"), scene, "seed {seed}");
            }
            given += u64::from(action.starts_with("give"));
            assert!(
                total(&scene) <= 3 + given,
                "seed {seed}: a hand scores twice"
            );
            before = scene;
        }
    }
    assert!(finished > 50, "only {finished} moves came after an end");
}

#[test]
fn a_hand_has_one_point_that_moves() {
    let mut class = Class::new(&format!("{HANDS}&{TEAMS}"));
    let cases = [
        ("skip skip back blank", [1, 0]),
        ("forward back blank", [0, 1]),
        ("blank", [0, 0]),
        ("give=0 blank", [0, 1]),
        ("give=1 give=0", [1, 2]),
        ("take=1 blank", [2, 1]),
        ("skip take=0 take=0 take=0", [0, 1]),
        ("toggle=leave give=0 blank close", [0, 1]),
    ];
    for (moves, scores) in cases {
        assert_eq!(class.play(moves)["scores"], json!(scores), "{moves}");
    }
}

#[test]
fn each_hand_keeps_its_countdown() {
    let mut class = Class::new(HANDS);
    let cases = [
        ("9 forward 20", "running", 40),
        ("blank 100", "paused", 40),
        ("pause toggle=code 100 close 5", "running", 35),
        ("-3600 5", "running", 30),
        ("back 100 forward", "running", 30),
        ("forward forward forward 100", "over", 30),
        ("back 31", "up", 0),
        ("restart 1", "running", 59),
    ];
    for (moves, clock, seconds) in cases {
        let scene = class.play(moves);
        let found = (&scene["clock"], &scene["left"]);
        assert_eq!(found, (&json!(clock), &json!(seconds * 1000)), "{moves}");
    }
}

#[test]
fn a_team_keeps_its_score_when_the_choices_change() {
    let mut class = Class::new(&format!("{HANDS}&{TEAMS}"));
    class.play("skip give=0 give=0 skip give=1 20 hold");
    let cases = [
        (format!("{HANDS}&{TEAMS}"), json!([2, [2, 1], 40_000])),
        (
            format!("{HANDS}&{TEAMS}&seconds=90"),
            json!([2, [2, 1], 90_000]),
        ),
        (
            format!("{HANDS}&teams=Cats%0AOwls"),
            json!([2, [0, 2], 40_000]),
        ),
        (format!("own=1+5+5+5&{TEAMS}"), json!([0, [2, 1], 0])),
    ];
    for (fields, expected) in cases {
        let scene = Class::new(&fields).resumed(&class.lesson).play("wait");
        let found = json!([scene["place"], scene["scores"], scene["left"]]);
        assert_eq!(found, expected, "{fields}");
    }
}

#[test]
fn what_any_release_kept_opens_whole() {
    let class = Class::new(&format!("{HANDS}&{TEAMS}"));
    for kept in [
        include_str!("../fixtures/lesson-v0.json"),
        include_str!("../fixtures/lesson-v1.json"),
    ] {
        let mut class = class.clone().resumed(kept);
        let scene = class.play("wait");
        let found = json!([
            scene["place"],
            scene["shown"],
            scene["scores"],
            scene["left"]
        ]);
        assert_eq!(found, json!([2, 3, [2, 1], 40_000]));
        assert_eq!(class.play("blank")["scores"], json!([2, 0]));
    }
    for kept in ["", "null", r#"{"version":2}"#, r#"{"place":"x"}"#] {
        assert_eq!(class.clone().resumed(kept).lesson, class.fresh);
    }
}

#[test]
fn pupils_get_the_time_of_their_class() {
    let limit = Clock::Limit(std::time::Duration::from_secs(120));
    for hands in ["mode=countdown&own=25+4+7+3+2+1+%3D+101", "own=3+3+8+8"] {
        for (seconds, clock) in [(120, limit), (0, Clock::Off)] {
            let set = set(&format!("{hands}&seconds={seconds}"));
            let mode = Mode::from_link(set["link"].as_str().unwrap()).unwrap();
            assert_eq!(mode.clock(), clock, "{hands}");
        }
    }
    assert_eq!(teach_qr_code(&"1".repeat(3000)), None);
}

#[test]
fn no_solution_is_right_only_where_it_is_so() {
    let hands = set(HANDS)["hands"].take();
    let verdict = |hand: usize, answer| {
        parsed(&teach_check(hands[hand]["puzzle"].as_str().unwrap(), answer).unwrap())
    };
    for answer in ["no solution", "Impossible!", "無解"] {
        assert_eq!(verdict(2, answer), Value::Null, "{answer}");
        assert_eq!(verdict(0, answer)["code"], "error.solution_exists");
    }
}

#[test]
fn every_doubtful_line_is_named_as_it_was_typed() {
    let text =
        "Week 3\n1. 3 3 8 8\n\n2) 1,5,5,5\nA 2 3 4 5\n3 3 8 x\nA346\n1346\n1 2 3 4 = y\n1 2,5 3 4";
    let link = format!("own={}&v=1", text.replace('\n', "%0A").replace('=', "%3D"));
    let notes = parsed(&teach_lines(&link));
    let note = |it: &Value| {
        json!([
            it["line"],
            it["typed"],
            it["message"]["code"],
            it["isFault"]
        ])
    };
    assert_eq!(
        Vec::from_iter(notes.as_array().unwrap().iter().map(note)),
        [
            json!([1, "Week 3", "error.title_line", false]),
            json!([5, "A 2 3 4 5", "error.card_count", false]),
            json!([6, "3 3 8 x", "error.bad_card", true]),
            json!([7, "A346", "error.bad_card", true]),
            json!([8, "1346", "note.joined_cards", true]),
            json!([9, "1 2 3 4 = y", "error.unreadable_target", true]),
            json!([10, "1 2,5 3 4", "error.ambiguous_cards", true]),
        ]
    );
    assert_eq!(parsed(&teach_pages(&link))["error"]["args"]["line"], "6");
    let cards = &set("own=1.+3+3+8+8")["hands"][0]["cards"];
    assert_eq!(*cards, json!(["3", "3", "8", "8"]));
}
