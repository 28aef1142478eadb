//! Worksheets of lines to complete.

use make24_game::{Dealer, Deck, Dots, ExerciseKind, ModeName, Puzzle, Rules, Solver, check};
use make24_print::Pack;

use crate::packs::{between, deal, different_hands, own, pack, pages};

fn text(markup: &str) -> String {
    between(&format!(">{markup}"), ">", "<").concat()
}

#[test]
fn every_answer_in_a_key_is_right_for_its_hand() {
    let fractions = ["1/2", "3/4", "-2", "-1/3", "3", "4", "6", "8", "12"];
    let fractions = fractions.map(|it| it.parse::<make24_game::Rational>().unwrap());
    let packs = [
        pack(ModeName::Classic, |it| {
            it.levels = vec![Dots::One, Dots::Three];
        }),
        pack(ModeName::Starter, |it| it.example = true),
        Pack::from_dealer(Dealer::default().with_pool(fractions), 7),
    ];
    for (mut pack, &kind) in packs
        .iter()
        .flat_map(|it| ExerciseKind::ALL.iter().map(|kind| (it.clone(), kind)))
    {
        pack.exercise = Some(kind);
        let sheets = deal(&pack);
        let html = sheets.worksheets().to_string();
        let rows = between(&html, r#"<td class="solution">"#, "\n");
        assert_eq!(rows.len(), 12 * pack.levels.len().max(1));
        assert_eq!(different_hands(&sheets), rows.len());
        for (row, deal) in rows.iter().zip(sheets.deals()) {
            let others = row.split(r#""others">"#).nth(1).unwrap_or_default();
            let mut answers = between(others, "<span>", "</span>");
            answers.extend(row.split("<p").next());
            for answer in answers {
                assert!(answer.contains("<mark>"), "{row}");
                assert!(check(deal.puzzle(), &text(answer)).is_correct(), "{row}");
            }
        }
    }
}

#[test]
fn a_key_lists_every_answer_and_the_sheet_none() {
    let mut pack = own(&["2 2 -> 4"]);
    pack.exercise = Some(ExerciseKind::Operators);
    let [sheet, key] = &pages(&deal(&pack).worksheets())[..] else {
        panic!("one page and its key");
    };
    assert!(sheet.contains(r#"<span>2</span><span class="ring"></span><span>2</span><span>= 4"#));
    assert!(sheet.contains("Write + or − or × or ÷ in each ring"));
    let mut signs = between(key, "<mark>", "<");
    signs.sort_unstable();
    assert_eq!(signs, ["+", "×"]);
}

#[test]
fn a_game_or_a_hand_that_gives_no_such_exercise_is_named() {
    let error = |mut pack: Pack| {
        pack.exercise = Some(ExerciseKind::Brackets);
        pack.deal(&Solver::new()).unwrap_err()
    };
    let times = "1 2; *".parse::<Puzzle>().unwrap().rules();
    let dealt =
        |rules, deck| Pack::from_dealer(Dealer::default().with_rules(rules).with_deck(deck), 7);
    assert_eq!(
        error(dealt(times, Deck::range(1..=13))).code(),
        "no_such_exercise"
    );
    assert_eq!(
        error(dealt(Rules::default(), Deck::pool([3, 3, 8, 8]))).code(),
        "too_few_hands"
    );
    let message = error(own(&["3 3 8 8", "4 6"])).to_string();
    assert!(
        message.starts_with("4 6: this hand gives no exercise"),
        "{message}"
    );
}
