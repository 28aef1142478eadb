//! Writing a line by tapping, freely and in the exercises.

use make24_game::{Board, Solver, Style};
use make24_web::Line;
use serde_json::{Value, json};

fn view(line: &Line) -> Value {
    serde_json::from_str(&line.view()).unwrap()
}

fn texts(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

fn hand(fields: &str) -> Line {
    Line::of_hand(&format!("{fields}&v=1")).unwrap()
}

/// Presses a card by its value, or another key by its name.
fn press(line: &mut Line, key: &str) -> bool {
    let numbers = texts(&view(line)["numbers"]);
    let mut cards = (0..numbers.len()).filter(|&at| numbers[at] == key);
    match key.ends_with(char::is_numeric) {
        true => cards.any(|card| line.press(&card.to_string())),
        false => line.press(key),
    }
}

fn write(line: &mut Line, keys: &str) -> Value {
    for key in keys.split(' ') {
        assert!(press(line, key), "`{key}` of `{keys}` is refused");
    }
    view(line)
}

#[test]
fn the_value_follows_the_line_which_wins_once_its_brackets_are_closed() {
    let mut line = hand("cards=3,3,8,8&target=24");
    assert_eq!(view(&line)["usable"], json!(["0", "1", "2", "3", "("]));
    for (keys, value) in [("8", "8"), ("/ (", "8"), ("3", "8/3"), ("- 8", "-8/5")] {
        let view = write(&mut line, keys);
        assert_eq!(view["value"], value);
        assert_eq!(view["problem"], Value::Null);
    }
    let open = write(&mut line, "/ 3");
    assert_eq!(
        [&open["value"], &open["wins"]],
        [&json!("24"), &json!(false)]
    );
    assert_eq!(open["usable"], json!([")", "left", "clear", "back"]));
    assert_eq!(write(&mut line, ")")["wins"], true);
}

#[test]
fn a_fraction_or_a_negative_card_stays_one_number() {
    let mut line = hand("cards=18,3/4,-2,2&target=24");
    assert_eq!(write(&mut line, "18 / 3/4")["value"], "24");
    assert_eq!(write(&mut line, "- -2 - 2")["wins"], true);
}

#[test]
fn a_line_is_mended_in_the_middle() {
    let mut line = hand("cards=4,7,8,8&target=24");
    let wrong = write(&mut line, "7 + 8 / 8 * 4");
    assert_eq!(wrong["problem"]["code"], "error.wrong_value");
    assert!(line.press("at 2") && !line.press("at 8"));
    // The 7 and the 8 now touch, and must not be read as 78.
    let broken = write(&mut line, "back");
    assert_eq!(broken["marks"][1]["faulty"], true);
    assert_eq!(broken["value"], Value::Null);
    assert_eq!(write(&mut line, "- left left (")["unclosed"], 1);
    assert!(line.press("at 6"));
    assert_eq!(write(&mut line, ")")["text"], "(7 - 8 / 8) * 4");
    assert_eq!(view(&line)["wins"], true);
}

#[test]
fn a_broken_rule_is_named_only_once_the_line_is_whole() {
    let mut line = hand("cards=1,5,5,5&target=24&fractions=no&ops=sub,mul,div");
    assert!(!texts(&view(&line)["keys"]).contains(&"+".into()));
    assert_eq!(write(&mut line, "( 5 - 1 / 5 )")["problem"], Value::Null);
    let whole = write(&mut line, "* 5");
    assert_eq!(whole["problem"]["code"], "error.fraction_step");
    assert_eq!(whole["marks"][4]["faulty"], true);
}

#[test]
fn cards_may_be_left_over_or_kept_in_order_where_the_rules_say_so() {
    let mut line = hand("cards=3,8,100&target=24&subset=yes");
    assert_eq!(write(&mut line, "100")["problem"], Value::Null);
    assert_eq!(write(&mut line, "clear 3 * 8")["wins"], true);

    let mut line = hand("cards=1,1,9,9&target=10&order=yes");
    assert_eq!(view(&line)["usable"], json!(["0", "("]));
    assert_eq!(write(&mut line, "( 1 + 1 / 9 ) * 9")["wins"], true);
}

#[test]
fn each_extra_has_its_key() {
    for (digits, keys, square) in [
        ("2026", "6 !! + 2 + 2 + 0", 52),
        ("2026", "2 0 + 2 ^ 6", 84),
        ("4444", "- √ 4 + 4 ! + 4 / . 4", 32),
        ("4444", "4 4 + 4 / . 4 repeat", 53),
        ("1899", "9 9 * . 1 8 repeat repeat", 18),
        ("1669", "6 * 9 * . 1 6 repeat", 9),
    ] {
        let view = write(&mut Line::of_board(digits).unwrap(), keys);
        assert_eq!(view["square"], square, "{keys}");
    }
    for (keys, refused) in [
        ("0", "2"),
        ("2 . 2", "."),
        ("2 .", "+"),
        ("2", "repeat"),
        (". 2 repeat", "6"),
        ("-", "-"),
        ("2", "("),
        ("2 !", "6"),
    ] {
        let mut line = Line::of_board("2026").unwrap();
        write(&mut line, keys);
        assert!(!press(&mut line, refused), "{keys} {refused}");
    }
}

#[test]
fn a_line_that_fills_no_square_says_why() {
    for (keys, value, code) in [
        ("√ 4 !", None, "error.ambiguous_root"),
        ("4 4 4 4", Some("4444"), "error.off_board"),
        ("√ 4 4 4 / 4", Some("≈5.27"), "error.off_board"),
        ("4 4 / ( 4 - 4", None, "error.division_by_zero"),
        ("4 4 ^ 4 ! ^ 4 !", None, "error.too_large"),
    ] {
        let view = write(&mut Line::of_board("4444").unwrap(), keys);
        assert_eq!(view["value"].as_str(), value, "{keys}");
        assert_eq!(view["problem"]["code"], code, "{keys}");
        assert_eq!(view["square"], Value::Null);
    }
}

#[test]
fn every_par_of_four_fours_can_be_tapped() {
    for square in Board::new("4444").unwrap().squares(&Solver::new()).unwrap() {
        let Some(formula) = square.formula() else {
            continue;
        };
        let text = formula.display(Style::School).to_string();
        let mut line = Line::of_board("4444").unwrap();
        for sign in text.replace(".(4)", ".4r").replace(' ', "").chars() {
            let key = match sign {
                '−' => "-".into(),
                '×' => "*".into(),
                '÷' => "/".into(),
                'r' => "repeat".into(),
                other => other.to_string(),
            };
            assert!(press(&mut line, &key), "{sign} in {text}");
        }
        assert_eq!(view(&line)["square"], square.number, "{text}");
    }
}

/// Presses the keys that turn the line of an exercise into `answer`.
fn complete(line: &mut Line, answer: &Value) {
    let key = |mark: &Value| mark["key"].as_str().unwrap().to_owned();
    let answer = Vec::from_iter(answer.as_array().unwrap().iter().map(key));
    for (at, wanted) in answer.iter().enumerate() {
        let marks = view(line)["marks"].clone();
        if marks[at]["key"] != *wanted {
            let is_number = |at: &usize| marks[*at]["place"] == true;
            let place = match &**wanted {
                "(" => (at..answer.len()).find(is_number),
                _ => (0..=at)
                    .rfind(is_number)
                    .filter(|&it| wanted != ")" || it < at),
            };
            assert!(line.press(&format!("at {}", place.unwrap())) && line.press(wanted));
        }
    }
}

#[test]
fn every_answer_to_an_exercise_wins_it() {
    for kind in ["operators", "brackets", "missing-card"] {
        for mode in ["starter", "single", "integers", "fractions", "decimals"] {
            for seed in 0..3 {
                let link = format!("exercise={kind}&level=2&mode={mode}&v=1");
                let mut line = Line::of_exercise(&link, seed).unwrap();
                let (start, exercise) = (view(&line), line.exercise());
                let exercise: Value = serde_json::from_str(&exercise).unwrap();
                assert_eq!(start["wins"], false);
                for answer in exercise["answers"].as_array().unwrap() {
                    complete(&mut line, answer);
                    assert_eq!(view(&line)["wins"], true, "{link} {seed}");
                    line.press("clear");
                }
                let has_one_place = kind == "missing-card";
                assert!(has_one_place || view(&line) == start);
            }
        }
    }
}

#[test]
fn only_one_of_the_cards_on_offer_is_the_missing_one() {
    let mut line = Line::of_exercise("exercise=missing-card&v=1", 1).unwrap();
    let keys = texts(&view(&line)["keys"]);
    let wins = |key: &&String| line.press(key) && view(&line)["wins"] == true;
    assert_eq!((keys.len(), keys.iter().filter(wins).count()), (13, 1));
}

#[test]
fn an_exercise_keeps_what_it_gives() {
    let mut line = Line::of_exercise("exercise=brackets&v=1", 1).unwrap();
    let start = view(&line);
    assert_eq!(start["usable"], json!(["(", "right"]));
    assert!(!line.press("+") && !line.press("at 1"));
    assert_eq!(
        write(&mut line, "( right ) back back")["marks"],
        start["marks"]
    );

    let mut line = Line::of_exercise("exercise=operators&v=1", 1).unwrap();
    let start = view(&line);
    assert_eq!(write(&mut line, "+ + back back"), start);
}

#[test]
fn a_link_that_gives_no_exercise_is_refused() {
    for (fields, code) in [
        ("exercise=sums", "error.bad_link_field"),
        ("level=4", "error.bad_link_field"),
        ("mode=countdown", "error.bad_link_field"),
    ] {
        let refusal = Line::of_exercise(&format!("{fields}&v=1"), 0).unwrap_err();
        let refusal: Value = serde_json::from_str(&refusal).unwrap();
        assert_eq!(refusal["code"], code);
    }
}
