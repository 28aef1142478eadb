//! The calculator's school reading, and its working.

use make24_api::{CalculateReply, CalculateRequest, Calculated, Engine, Exact, Language};
use serde_json::json;

fn worked(text: &str) -> CalculateReply {
    let request = CalculateRequest::new().with_working(true);
    Engine::new().calculate(text, &request).expect(text)
}

fn values(reply: &CalculateReply) -> Vec<Exact> {
    match &reply.result {
        Calculated::Value(value) => vec![value.exact.clone()],
        Calculated::Comparison(claim) => claim.values.clone(),
    }
}

#[test]
fn a_whole_statement_is_judged_under_each_reading() {
    for (text, at_school, left_to_right) in [
        ("2/3 ÷ 4/5 = 5/6", true, false),
        ("2/3 ÷ 4/5 = 1/30", false, true),
        ("5/6 = 2/3 ÷ 4/5 = 1/3 ÷ 2/5", true, false),
        ("2/3 ÷ 4/5 != 5/6", false, true),
        ("$1 \\div 1/3! == 3!$", true, false),
    ] {
        let reply = json!(worked(text));
        let verdicts = [&reply["school_reading"]["holds"], &reply["holds"]];
        assert_eq!(verdicts, [at_school, left_to_right], "{text}");
    }
}

#[test]
fn any_numerator_makes_a_fraction() {
    for (text, meant, value) in [
        ("1/2 ÷ 3²/4", "1/2 ÷ (3²/4)", "2/9"),
        ("1/2 ÷ 3^2/4", "1/2 ÷ (3^2/4)", "2/9"),
        ("1/2 / 3!/4", "1/2 / (3!/4)", "1/3"),
        ("1/2 ÷ sqrt(9)/2²", "1/2 ÷ (sqrt(9)/2²)", "2/3"),
        (
            "1 ÷ (1+2)/(3+4) ÷ 2²/3",
            "1 ÷ ((1+2)/(3+4)) ÷ (2²/3)",
            "7/4",
        ),
        ("1 ÷ (1 ÷ 2²/3)/5", "1 ÷ ((1 ÷ (2²/3))/5)", "20/3"),
        ("2/3除以4/5", "2/3除以(4/5)", "5/6"),
    ] {
        let reply = worked(text);
        let advice = format!("write {meant}, which is {value}");
        assert!(reply.notes[0].ends_with(&advice), "{:?}", reply.notes);
        assert_eq!(json!(reply.school_reading)["fraction"], value);
    }
    for plain in ["1/2/3/4", "(1 ÷ 2)/4", "2/3 ÷ (4/5)", "2/3 × 4²/5"] {
        assert_eq!(worked(plain).school_reading, None, "{plain}");
    }
    let refused = Engine::new().calculate("(1 ÷ 1/3)!", &CalculateRequest::new());
    assert_eq!(refused.unwrap_err().suggestions(), ["(1 ÷ (1/3))!"]);
}

#[test]
fn the_working_is_as_it_is_taught() {
    for (text, expected) in [
        (
            "1/2 + 1/3",
            "(1 × 3)/(2 × 3) + (1 × 2)/(3 × 2); 3/6 + 2/6; (3 + 2)/6; 5/6",
        ),
        (
            "2/3 ÷ (4/5)",
            "2/3 × 5/4; (2 × 5)/(3 × 4); (1 × 5)/(3 × 2); 5/6",
        ),
        (
            "1 1/4 + 1/4",
            "(1 × 4 + 1)/4 + 1/4; 5/4 + 1/4; (5 + 1)/4; 6/4; 3/2; 1 1/2",
        ),
        ("2/3 × 6", "(2 × 6)/3; (2 × 2)/1; 4"),
        ("0.1(6)", "(16 − 1)/90; 15/90; 1/6"),
        ("0.(9)", "9/9; 1"),
        ("0.75", "75/100; 3/4"),
        ("2|4", "1/2"),
        ("2¾", "(2 × 4 + 3)/4; 11/4"),
        ("0.5 + 3/10", "5/10 + 3/10; (5 + 3)/10; 8/10; 4/5"),
        ("1.2 ÷ 0.5", "12 ÷ 5; 2.4"),
        ("0.1 ÷ 3", "1 ÷ 30; 1/30"),
        ("3 - -0.5 × -4", "3 − 0.5 × 4; 3 − 2; 1"),
        (
            "2×3 + 4×(5-7)",
            "2 × 3 + 4 × (−2); 6 + 4 × (−2); 6 + (−8); 6 − 8; −2",
        ),
        ("(2/3)^-2", "(3/2)²; 3²/2²; 9/4; 2 1/4"),
        ("8^(2/3)", "(∛8)²; 2²; 2 × 2; 4"),
        ("√8 + √2", "2 × √2 + √2; 3 × √2"),
        ("3! - 1", "3 × 2 × 1 − 1; 6 − 1; 5"),
        (
            "2/3 >= 3/4",
            "(2 × 4)/(3 × 4) ≥ (3 × 3)/(4 × 3); 8/12 ≥ 9/12",
        ),
    ] {
        let lines = worked(text).working.unwrap();
        let lines = Vec::from_iter(lines[1..].iter().map(|line| &*line.expression));
        assert_eq!(lines.join("; "), expected, "{text}");
    }
}

#[test]
fn a_line_comes_ready_to_draw() {
    let engine = Engine::new().with_details(true);
    let engine = engine.with_language(Language::TraditionalChinese);
    let request = CalculateRequest::new().with_working(true).with_latex(true);
    let lines = engine.calculate("2/3 × 6", &request).unwrap().working;
    let above = json!([{"text": "2 × "}, {"cancelled": ["6", "2"]}]);
    let expected = json!({
        "expression": "(2 × 2)/1", "reason": "cancel", "message": "約分：分子、分母同除以 3",
        "latex": r"\frac{2 \times 2}{1}", "detail": [{"fraction": [above, [{"cancelled": ["3", "1"]}]]}],
    });
    assert_eq!(json!(lines)[2], expected);
}

#[test]
fn rpn_and_the_last_result_are_worked_too() {
    for (text, last, first_line) in [
        ("1 2 / ans +", "3/2", "1/2 + 3/2"),
        ("0.5 - ans", "-3/2", "0.5 − (−3/2)"),
        ("ans * ans", "√2", "√2 × √2"),
    ] {
        let request = CalculateRequest::new().with_working(true).with_rpn(true);
        let request = request.with_ans(last.parse::<Exact>().unwrap());
        let lines = Engine::new().calculate(text, &request).unwrap().working;
        let lines = lines.unwrap();
        assert_eq!(lines[0].expression, first_line);
        assert_eq!(lines.last().unwrap().expression, "2");
    }
}

fn homework(rng: &mut fastrand::Rng, depth: u8) -> String {
    let [a, b, c] = [rng.u8(..13), rng.u8(1..13), rng.u8(1..10)];
    if depth == 0 {
        return match rng.u8(..14) {
            0..=2 => a.to_string(),
            3..=6 => format!("{a}/{b}"),
            7 => format!("{a} {c}/{}", b + c),
            8 => format!("{a}.{b}"),
            9 => format!("{a}.{}({c})", &"05"[..usize::from(b % 3)]),
            10 => format!("{a}&{c}|{b}"),
            11 => format!(r"\frac{{{a}}}{{{b}}}"),
            12 => format!("-{a}"),
            _ => {
                ["½", "3¼", "0.16#1", "０．５", r".\overline{3}", "4|6"][usize::from(a % 6)].into()
            }
        };
    }
    let [left, right] = [rng.u8(..depth), depth - 1].map(|depth| homework(rng, depth));
    let op = [" + ", " - ", " × ", " ÷ ", "/", " ~ ", r" \ "][rng.usize(..7)];
    match rng.u8(..16) {
        0..=5 => format!("{left}{op}{right}"),
        6..=7 => format!("({right}){op}{left}"),
        8..=9 => format!("{left}{op}({right})"),
        10 => format!("-({right})"),
        11 => format!("({right})^{}", i16::from(a % 7) - 3),
        12 => format!("({right})^({left})"),
        13 => format!(r"\sqrt[{}]{{{right}}}", c % 5 + 1),
        14 => format!("√({right})"),
        _ => format!("({left})!{op}{right}"),
    }
}

#[test]
fn every_line_has_the_value_of_the_first() {
    let (mut rng, mut checked) = (fastrand::Rng::with_seed(24), 0);
    let plain = CalculateRequest::new().with_max_period(0);
    let request = plain.clone().with_working(true).with_latex(true);
    for round in 0..1500 {
        let mut text = homework(&mut rng, (round % 4) as u8);
        if round % 7 == 0 {
            text = format!("{text} < {}", homework(&mut rng, 1));
        }
        let engine = Engine::new().with_language(Language::ALL[round % 3]);
        let Ok(reply) = engine.calculate(&text, &request) else {
            continue;
        };
        for reply in reply.school_reading.as_deref().into_iter().chain([&reply]) {
            let lines = reply.working.as_ref().unwrap();
            checked += usize::from(!lines.is_empty());
            for line in (lines.iter()).flat_map(|it| [&it.expression, it.latex.as_ref().unwrap()]) {
                let again = engine.calculate(line, &plain);
                let again = again.unwrap_or_else(|error| panic!("{line} from {text}: {error}"));
                assert_eq!(values(&again), values(reply), "{line} from {text}");
                assert_eq!(again.school_reading, None, "{line} from {text}");
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn working_that_nobody_could_follow_is_left_out() {
    for text in [
        "1+".repeat(30_000) + "1",
        "1+".repeat(70) + "1",
        "-".repeat(60_000) + "1",
        "1=".repeat(30_000) + "1",
        "1÷2²/4+".repeat(3000) + "1",
        "9".repeat(60_000),
        format!("0.({})", "1234567".repeat(40)),
        "2^10000".into(),
        "1000!".into(),
    ] {
        assert_eq!(worked(&text).working, Some(Vec::new()), "{text:.20}");
    }
}
