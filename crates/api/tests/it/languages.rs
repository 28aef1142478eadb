//! Every phrase in every language, and advice apart from its message.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

use make24_api::{
    CalculateRequest, CheckRequest, DealRequest, Engine, HintLevel, HintRequest, Language, Message,
    Mistake, Puzzle, Rules, Setup, read_hand,
};
use serde_json::{from_value, json};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn translations() -> impl Iterator<Item = Language> {
    Language::ALL[1..].iter().copied()
}

/// The blanks in all the wordings of each code.
fn blanks(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let file = fs::read_to_string(format!("../game/languages/{language}.txt")).unwrap();
    let mut codes = BTreeMap::<_, BTreeSet<_>>::new();
    for line in (file.lines()).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, text) = line.split_once(" = ").expect(line);
        let code = key.split(' ').next().unwrap().to_owned();
        let names = text.split('{').skip(1);
        let names = names.map(|rest| rest.split_once(['|', '}']).expect(line).0.to_owned());
        codes.entry(code).or_default().extend(names);
    }
    codes
}

#[test]
fn every_code_has_a_phrase_in_every_language_with_the_same_blanks() {
    let mut expected = blanks(Language::SimplifiedChinese);
    expected.extend(blanks(Language::English));
    for code in Message::codes() {
        expected.entry(code.into()).or_default();
    }
    for language in translations() {
        let found = blanks(language);
        for (code, blanks) in &expected {
            assert_eq!(found.get(code), Some(blanks), "{code} in {language}");
        }
        let stray = found.keys().find(|code| !expected.contains_key(*code));
        assert_eq!(stray, None, "only {language} has it");
    }
}

#[test]
fn a_tag_is_read_as_people_write_it() {
    for (language, tags) in [
        ("en", "en EN en-GB en_US.UTF-8"),
        ("zh-Hans", "zh-Hans zh-hans zh zh-CN zh_SG zh-Hans-HK"),
        (
            "zh-Hant",
            "zh-Hant zh-TW zh_tw.UTF-8 zh-HK zh-MO zh-Hant-CN",
        ),
    ] {
        for tag in tags.split(' ') {
            let read: Language = from_value(json!(tag)).unwrap();
            assert_eq!(json!(read), language, "{tag}");
        }
    }
    for tag in ["", "-", "fr", "zhuang", "english"] {
        let error = tag.parse::<Language>().unwrap_err().to_string();
        assert!(error.ends_with("en, zh-Hans, zh-Hant"), "{error}");
    }
}

/// What an engine says about answers, sums, hints, ratings and deals of every kind.
fn sayings(engine: &Engine) -> Vec<String> {
    let mut said = Vec::new();
    let answers = " @ 8 eight 1.2.3 (8 8) (8] 8+ 8_3 8^3 8%3 8~3 -8 7 33 8+8+8 8/(3-3)+8 8+8+3+3 \
                   8/(3-8/3)=25 8/3(3+8) 8除3 0.8... 1又3/2 8*3=24,3+8=11";
    for answer in answers.split(' ') {
        let reply = engine.check(&puzzle("3 3 8 8"), answer, &CheckRequest::new());
        said.push(reply.unwrap().verdict.mistake().unwrap().to_string());
    }
    for working in ["8/3=2.67", "7+1=8", "8*3=25", "8*3=24 (left: 24 8)"] {
        let reply = engine.check(
            &puzzle("3 3 8 8"),
            working,
            &CheckRequest::new().with_steps(true),
        );
        let step = reply.unwrap().working.unwrap().steps.remove(0);
        said.push(step.mistake.unwrap().message);
    }
    for sum in [
        "ans",
        "√-1",
        "0.5!",
        "√2+1",
        "9^9^9",
        "1 1/2",
        "0.(3)",
        "1/2 ÷ 1/4",
        "4!=24",
    ] {
        match engine.calculate(sum, &CalculateRequest::new()) {
            Ok(mut reply) => said.push(reply.notes.remove(0)),
            Err(error) => said.push(error.to_string()),
        }
    }
    for after in [&[][..], &["8*3"], &["8*3", "24+3"]] {
        for level in HintLevel::ALL {
            let request = HintRequest::new()
                .with_level(level)
                .with_after(after.iter().copied());
            let reply = engine.hint(&puzzle("3 3 8 8"), &request).unwrap();
            said.push(reply.given.unwrap().message);
        }
    }
    for hand in ["3 3 8 8", "1 2 3 4", "1 1 1 1", "6 6 6 6", "1 2 3 4 5"] {
        said.extend(
            engine
                .rate(&puzzle(hand))
                .reasons
                .into_iter()
                .map(|it| it.message),
        );
    }
    for request in [
        json!({"size": 99}),
        json!({"dots": 4}),
        json!({"large": 1}),
        json!({"values": [1, 1]}),
    ] {
        let request: DealRequest = from_value(request).unwrap();
        let dealt = engine
            .deal(&Setup::new(), &request)
            .and_then(|mut it| it.next().unwrap());
        said.push(dealt.unwrap_err().to_string());
    }
    said
}

/// A message that lacked an argument for its phrase would stay English.
#[test]
fn messages_bring_the_arguments_that_their_phrases_need() {
    let english = sayings(&Engine::new());
    for language in translations() {
        let translated = sayings(&Engine::new().with_language(language));
        for (english, translated) in english.iter().zip(&translated) {
            assert_ne!(english, translated, "in {language}");
        }
    }
}

#[test]
fn a_phrase_is_chosen_by_its_arguments() {
    let language = Language::TraditionalChinese;
    for (hand, expected) in [
        ("3 x", "「x」不是一張牌：請寫一個數，或 A、T、J、Q、K"),
        ("3 1/0", "「1/0」不是一張牌：分母不能是 0"),
        ("3,3,8,8", "「3,3,8,8」不是一張牌：牌和牌之間請用空格分開"),
        (
            "{found}",
            "「{found}」不是一張牌：請寫一個數，或 A、T、J、Q、K",
        ),
    ] {
        let message = read_hand(hand).unwrap_err().in_language(language);
        assert_eq!(message.to_string(), expected);
    }
    let rules: Rules = puzzle("1 2; +* no-fractions powers roots").rules();
    let expected = "每張牌都要用到，而且只能用一次，可以使用 + × 和括號，也可以使用次方、根號。\
                    每一步的結果都必須是整數。";
    assert_eq!(language.instructions(rules), expected);
    assert_eq!(
        Message::from(rules).in_language(language).to_string(),
        expected
    );
}

#[test]
fn advice_comes_apart_from_its_message() {
    let engine = Engine::new().with_option_names(|name| format!("--{name}"));
    let engine = engine
        .with_language(Language::SimplifiedChinese)
        .with_details(true);
    let reply = engine
        .check(&puzzle("1 1 2 5"), "5^2-1*1", &CheckRequest::new())
        .unwrap();
    let (problem, text) = ("这里不能使用乘方", "如果玩法允许，请加上 --allow powers");
    let advice = json!({"problem": problem, "text": text, "option": "allow", "value": "powers"});
    let shown = json!(reply);
    assert_eq!(shown["message"], format!("{problem}；{text}"));
    assert_eq!([&shown["advice"], &shown["detail"]["advice"]], [&advice; 2]);
    assert_eq!(reply.detail.unwrap().without_advice().to_string(), problem);

    let hurried = engine.with_time_limit(Duration::ZERO);
    let reply = json!(
        hurried
            .count(&puzzle("1 2 3 4 5 6 7 8 9 10 J Q K"))
            .unwrap()
    );
    assert_eq!(reply["advice"]["option"], "time_limit");
    assert_eq!(reply["advice"]["problem"], "搜索达到了时间上限");
}

#[test]
fn chinese_arithmetic_is_found_in_replies_and_in_working() {
    let (engine, puzzle) = (Engine::new(), puzzle("4 7 8 8"));
    for (request, text, reason) in [
        (json!({}), "(7减8除以8)乘4等于24", None),
        (json!({}), "（7 減去 8 除以 8）乘以 4 等於 24", None),
        (json!({}), "(7减8除8)乘4", Some("ambiguous_divisor")),
        (json!({}), "(7加负8除以8)乘4", Some("forbidden_sign")),
        (
            json!({"extract": true}),
            "不用增加别的数，答案是(7减8除以8)乘4。",
            None,
        ),
        (
            json!({"extract": true}),
            "可以這樣算：(7減8除以8)乘4等於24。",
            None,
        ),
        (
            json!({"extract": true}),
            "答案：1加(7-8/8)*4",
            Some("number_not_dealt"),
        ),
        (
            json!({"steps": true}),
            "8除以8等于1，7减1等于6，6乘4等於24",
            None,
        ),
        (
            json!({"steps": true}),
            "8除以8=1，7减1等于5，5乘4=20",
            Some("false_equation"),
        ),
    ] {
        let reply = engine
            .check(&puzzle, text, &from_value(request).unwrap())
            .unwrap();
        assert_eq!(reply.verdict.mistake().map(Mistake::code), reason, "{text}");
    }
}
