//! What the printed documents hold.

use make24_game::{Deal, Dealer};
use make24_print::{DeckPages, Worksheet};
use make24_solver::{Preset, Puzzle, Rules, Solver};

fn pages(html: &str) -> Vec<&str> {
    html.split(r#"<section class="page">"#).skip(1).collect()
}

fn deal(cards: &str, rules: Rules) -> Deal {
    Deal::new(
        &Solver::new(),
        Puzzle::new(cards.parse().unwrap(), 24).with_rules(rules),
    )
    .unwrap()
}

fn sheet(hands: &[&str]) -> Worksheet {
    Worksheet::new(hands.iter().map(|cards| deal(cards, Rules::default())))
}

#[test]
fn each_page_of_faces_is_followed_by_one_of_backs() {
    let html = DeckPages::new().to_string();
    let backs: Vec<_> = pages(&html)
        .iter()
        .map(|page| page.matches("blue-back").count())
        .collect();
    assert_eq!(backs, [0, 9].repeat(6));
    assert_eq!(html.matches(r#"<path class="cut-marks""#).count(), 12);
    assert_eq!(
        pages(&DeckPages::new().with_back(None).to_string()).len(),
        6
    );
}

#[test]
fn the_answers_are_on_their_own_page() {
    let html = sheet(&["3 3 8 8"]).to_string();
    let solved: Vec<_> = pages(&html)
        .iter()
        .map(|page| page.contains("8 ÷ (3 − 8 ÷ 3) = 24"))
        .collect();
    assert_eq!(solved, [false, true]);
}

#[test]
fn dots_are_left_out_where_they_would_give_away_a_hand_with_no_solution() {
    assert!(sheet(&["3 3 8 8"]).to_string().contains("●●●"));
    let html = sheet(&["3 3 8 8", "1 1 1 1"]).to_string();
    assert!(!html.contains('●'));
    assert!(pages(&html)[0].contains("write “no solution”"));
}

#[test]
fn the_instructions_follow_the_rules_and_the_cards() {
    let first_page = |dealer: Dealer| {
        let deals = dealer.deal(&Solver::new(), 1, 12).map(Result::unwrap);
        pages(&Worksheet::new(deals).to_string())[0].replace("&nbsp;", " ")
    };
    let cases = [
        (
            Dealer::default(),
            "Use every card once, with + − × ÷ and brackets. A = 1, J = 11, Q = 12, K = 13.",
        ),
        (Dealer::default().with_courts_as_ten(true), "K = 10."),
        (
            Dealer::new(Preset::Countdown).with_size(4),
            "at most once, with + − × ÷ and brackets. Every step must",
        ),
    ];
    for (dealer, instructions) in cases {
        assert!(first_page(dealer).contains(instructions), "{instructions}");
    }
}

#[test]
fn puzzles_with_different_rules_each_state_their_own() {
    let whole = Rules::default().with_fractions(false);
    let html =
        Worksheet::new([deal("1 2 3 4", whole), deal("3 3 8 8", Rules::default())]).to_string();
    assert_eq!(
        (
            html.matches("Use every card").count(),
            html.matches("whole number").count()
        ),
        (2, 1)
    );
}

#[test]
fn a_title_and_a_caption_stay_text() {
    let html = sheet(&["1 2 3 4"])
        .with_title("</title><script>")
        .with_caption("<img> & co")
        .to_string();
    assert!(!html.contains("<script") && !html.contains("<img"));
    assert!(html.contains("&lt;/title&gt;&lt;script&gt;") && html.contains("&lt;img&gt; &amp; co"));
}

#[test]
fn pages_need_no_other_file() {
    for html in [
        DeckPages::new().to_string(),
        sheet(&["1 2 3 4"]).to_string(),
    ] {
        assert_eq!(
            html.matches("href=").count(),
            html.matches(r##"href="#"##).count()
        );
        assert!(
            !["src=", "url(", "@import"]
                .iter()
                .any(|link| html.contains(link))
        );
    }
}

#[cfg(feature = "serde")]
#[test]
fn backs_and_languages_are_stored_as_they_are_shown() {
    use make24_print::{Back, Language};
    use serde_json::{from_value, json};

    for (&back, &language) in Back::ALL.iter().zip(Language::ALL.iter().cycle()) {
        let stored = json!([back.to_string(), language.to_string()]);
        assert_eq!(json!((back, language)), stored);
        assert_eq!(from_value(stored).ok(), Some((back, language)));
    }
}
