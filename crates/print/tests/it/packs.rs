//! Which hands a pack holds, and what its pages say about them.

use std::collections::BTreeSet;

use make24_expr::Expr;
use make24_game::{DealError, Dealer, Dots, Mode, ModeName, check};
use make24_print::{Back, DeckPages, Language, Pack, PackError, Sheets};
use make24_solver::{Deck, Puzzle, Solver, same_solution};

pub(crate) fn pack(name: ModeName, change: impl FnOnce(&mut Pack)) -> Pack {
    let mut pack = Pack::new(Mode::new(name), 7);
    change(&mut pack);
    pack
}

fn classic(change: impl FnOnce(&mut Pack)) -> Sheets {
    deal(&pack(ModeName::Classic, change))
}

pub(crate) fn own(hands: &[&str]) -> Pack {
    let hands = hands.iter().map(|hand| hand.parse().unwrap());
    pack(ModeName::Classic, |pack| pack.own_hands = hands.collect())
}

pub(crate) fn deal(pack: &Pack) -> Sheets {
    pack.deal(&Solver::new()).unwrap()
}

pub(crate) fn pages(html: &impl ToString) -> Vec<String> {
    let html = html.to_string();
    let pages = html.split(r#"<section class="page">"#).skip(1);
    pages.map(Into::into).collect()
}

/// Each stretch of `text` from `open` to `close`.
pub(crate) fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let inside = |rest: &'a str| rest.split(close).next().unwrap();
    text.split(open).skip(1).map(inside).collect()
}

pub(crate) fn different_hands(sheets: &Sheets) -> usize {
    let identity = |puzzle: &Puzzle| {
        let mut cards = puzzle.hand().to_vec();
        cards.sort();
        (cards, puzzle.target().clone())
    };
    let hands = sheets.deals().map(|deal| identity(deal.puzzle()));
    hands.collect::<BTreeSet<_>>().len()
}

#[test]
fn every_mode_has_a_sheet_for_each_day_and_level_and_no_hand_twice() {
    for &name in ModeName::ALL {
        let count = if name == ModeName::Countdown { 1 } else { 12 };
        let sheets = deal(&pack(name, |pack| {
            (pack.days, pack.count) = (2, count);
            pack.levels = vec![Dots::Three, Dots::One, Dots::Three];
        }));
        assert_eq!(different_hands(&sheets), 4 * count, "{name}");
        let levels = [1, 3, 1, 3].into_iter().flat_map(|dots| vec![dots; count]);
        assert!(
            sheets.deals().map(|it| it.dots().count()).eq(levels),
            "{name}"
        );
        let html = sheets.worksheets().to_string();
        let tags = [
            "Day 1 · Easy",
            "Day 1 · Hard",
            "Day 2 · Easy",
            "Day 2 · Hard",
        ];
        assert_eq!(between(&html, r#""tag">"#, "<"), tags.repeat(2), "{name}");
    }
}

#[test]
fn levels_do_not_share_a_hand_that_has_no_solution() {
    let dealer = Dealer::default().with_deck(Deck::range(1..=9));
    let mut pack = Pack::from_dealer(dealer.with_unsolvable_percent(50), 7);
    pack.levels = Dots::ALL.to_vec();
    let sheets = deal(&pack);
    assert_eq!(different_hands(&sheets), 36);
    assert_eq!(
        sheets.deals().filter(|it| it.solution().is_none()).count(),
        18
    );
}

#[test]
fn a_key_has_each_distinct_solution_once_or_counts_it() {
    let crowded = own(&["2 4 8 10", "3 3 8 8", "1/2 -3 6 2 -> 9", "1 2 3 4 5"]);
    let countdown = pack(ModeName::Countdown, |pack| pack.count = 3);
    for sheets in [
        classic(|pack| pack.count = 100),
        deal(&crowded),
        deal(&countdown),
    ] {
        let html = sheets.worksheets().to_string();
        let rows = between(&html, r#"<td class="solution">"#, "\n");
        assert_eq!(rows.len(), sheets.deals().count());
        for (row, deal) in rows.iter().zip(sheets.deals()) {
            let others = row.split(r#""others">"#).nth(1).unwrap();
            let mut printed = between(others, "<span>", "<");
            printed.extend(row.split(" = ").next());
            assert!(
                printed
                    .iter()
                    .all(|it| check(deal.puzzle(), it).is_correct()),
                "{row}"
            );

            let read = |text: &&str| check(deal.puzzle(), text).expression().cloned().unwrap();
            let printed: Vec<Expr> = printed.iter().map(read).collect();
            let copies = |one| printed.iter().filter(|it| same_solution(one, it)).count();
            assert!(printed.iter().all(|one| copies(one) == 1), "{row}");

            let more = between(others, "<i>and ", " ")
                .pop()
                .map_or(0, |it| it.parse().unwrap());
            assert_eq!(Solver::new().count(deal.puzzle()), Ok(printed.len() + more));
            assert!(more == 0 || deal.cards().len() > 4, "{row}");
        }
    }
}

#[test]
fn a_chinese_page_has_no_english_on_it() {
    let mut pack = Pack::from_dealer(Dealer::default().with_unsolvable_percent(20), 7);
    (pack.days, pack.example, pack.steps) = (2, true, true);
    pack.levels = Dots::ALL.to_vec();
    pack.language = Language::SimplifiedChinese;
    let sheets = deal(&pack);
    let documents = [
        sheets.worksheets().to_string(),
        sheets.puzzle_cards(Some(Back::Red)).to_string(),
        DeckPages::new().with_language(pack.language).to_string(),
    ];
    for html in documents {
        assert!(html.contains(r#"<html lang="zh-Hans">"#));
        let body = html.split("<body>").nth(1).unwrap().replace("&nbsp;", " ");
        let text = between(&body, ">", "<").join(" ");
        let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
        assert_eq!(words.find(|word| word.len() > 1 && *word != "Letter"), None);
    }
}

#[test]
fn the_example_is_a_hand_of_its_own_and_changes_no_other() {
    for name in [ModeName::Classic, ModeName::Starter] {
        let sheets = deal(&pack(name, |pack| pack.example = true));
        assert!(sheets.deals().eq(deal(&pack(name, |_| {})).deals()));
        let html = sheets.worksheets().to_string();
        let example = between(&html, r#"<div class="example">"#, "</div>")[0];
        let cards = between(example, r#"aria-label=""#, "\"").join(" ");
        let (answer, target) = between(example, "</span> <b>", "<")[0]
            .split_once('=')
            .unwrap();
        let puzzle: Puzzle = format!("{cards} -> {}", target.trim()).parse().unwrap();
        assert!(check(&puzzle, answer).is_correct(), "{example}");
        assert!(
            sheets
                .deals()
                .all(|deal| deal.puzzle().hand() != puzzle.hand())
        );
    }
}

#[test]
fn the_first_own_hand_with_a_solution_is_the_example() {
    let mut pack = own(&["1 1 1 1", "3 3 8 8", "1 2 3 4"]);
    pack.example = true;
    let sheets = deal(&pack);
    let hands: Vec<_> = sheets
        .deals()
        .map(|it| it.puzzle().hand().to_string())
        .collect();
    assert_eq!(hands, ["1 1 1 1", "1 2 3 4"]);
    assert!(pages(&sheets.worksheets())[0].contains("8 ÷ (3 − 8 ÷ 3) = 24"));
}

#[test]
fn numerals_replace_the_cards_and_steps_take_room() {
    let pages = pages(&classic(|pack| (pack.numerals, pack.steps) = (true, true)).worksheets());
    let count = |needle| {
        pages
            .iter()
            .map(|it| it.matches(needle).count())
            .collect::<Vec<_>>()
    };
    assert_eq!(count(r##"href="#numeral"##), [24, 24, 0]);
    assert_eq!(count("<span>=</span>"), [18, 18, 0]);
    assert_eq!(count(">Name<"), [1, 1, 0]);
    assert_eq!(count("K&nbsp;="), [0, 0, 0]);
}

#[test]
fn backs_lie_behind_a_short_row_of_puzzle_cards() {
    let pages = pages(&classic(|pack| pack.count = 10).puzzle_cards(Some(Back::Red)));
    assert_eq!(pages.len(), 6);
    let places = |page: usize, name| between(&pages[page], name, ")");
    assert_eq!(places(2, r#""puzzle-card" transform="translate("#), ["0 0"]);
    assert_eq!(places(3, r#""red-back" transform="translate("#), ["500 0"]);
    assert!(pages[4].contains("Answers: Make 24") && pages[5].contains("Score sheet: Make 24"));
}

#[test]
fn puzzle_cards_have_their_dots_unless_those_would_tell() {
    let full_dots = |hands| {
        let cards = pages(&deal(&own(hands)).puzzle_cards(None)).remove(0);
        let full = |fill: &&&str| **fill != "#fff";
        between(&cards, r#"r="7.5" fill=""#, "\"")
            .iter()
            .filter(full)
            .count()
    };
    assert_eq!(full_dots(&["3 3 8 8", "6 6 6 6"]), 3 + 1);
    assert_eq!(full_dots(&["3 3 8 8", "1 1 1 1"]), 0);
}

#[test]
fn a_title_stays_text_on_every_page() {
    let sheets = classic(|pack| pack.title = Some("</title><script>&".into()));
    for html in [
        sheets.worksheets().to_string(),
        sheets.puzzle_cards(None).to_string(),
    ] {
        assert!(!html.contains("<script"));
        assert!(html.contains("&lt;/title&gt;&lt;script&gt;&amp;</h1>"));
    }
}

#[test]
fn a_pack_that_cannot_be_made_says_why() {
    let error = |pack: Pack| pack.deal(&Solver::new()).unwrap_err();
    let sized = |name, count, days| pack(name, |pack| (pack.count, pack.days) = (count, days));
    for (count, days, hands) in [(12, 0, 0), (1000, 3, 3000), (usize::MAX, 2, usize::MAX)] {
        assert_eq!(
            error(sized(ModeName::Ten, count, days)),
            PackError::Size { hands }
        );
    }
    let too_few = DealError::TooFewHands { most: 1362 };
    assert_eq!(error(sized(ModeName::Classic, 1363, 1)), too_few.into());
    assert_eq!(
        error(sized(ModeName::Starter, 1000, 1)).code(),
        "too_few_hands"
    );

    let mut alone = own(&["3 3 8 8"]);
    alone.example = true;
    assert_eq!(error(alone), PackError::NoExample);
}

/// A link to a pack holds its seed and not its hands.
#[test]
fn a_seed_gives_the_same_hands_in_every_release() {
    let first_two = |name: &ModeName| {
        let sheets = deal(&pack(*name, |pack| pack.count = 2));
        let hands = sheets
            .deals()
            .map(|it| format!("{} = {}", it.puzzle().hand(), it.puzzle().target()));
        format!("{name}: {}", hands.collect::<Vec<_>>().join(", "))
    };
    let pinned = [
        "classic: 8 13 4 6 = 24, 8 6 5 3 = 24",
        "starter: 7 9 6 = 10, 4 5 9 = 10",
        "ten: 7 5 5 7 = 10, 0 1 8 9 = 10",
        "krypto: 2 4 2 23 15 = 3, 4 4 21 17 7 = 8",
        "countdown: 50 2 5 10 4 3 = 998, 2 2 8 1 5 100 = 708",
        "custom: 6 9 9 12 = 24, 4 2 11 5 = 24",
    ];
    for line in pinned {
        let name = line.split(':').next().unwrap().parse().unwrap();
        assert_eq!(first_two(&name), line);
    }
}

#[test]
fn decimals_are_shown_as_decimals_unless_they_never_end() {
    let hands = own(&["0.3 -1.25 -> -0.24", "1 0.3 -> 10/3"]).own_hands;
    let pack = pack(ModeName::Decimals, |pack| pack.own_hands = hands);
    let pages = pages(&deal(&pack).worksheets());
    assert_eq!(
        between(&pages[0], r#"aria-label=""#, "\""),
        ["0.3", "−1.25", "1", "0.3"]
    );
    let solutions = between(&pages[1], r#""solution">"#, "<");
    assert_eq!(solutions, ["0.3 ÷ (−1.25) = −0.24", "1 ÷ 0.3 = 10/3"]);
    assert!(pages[1].contains("<span>0.3 ÷ (−1.25) = −0.24</span>"));
}

#[test]
fn only_beginners_get_a_large_target_and_short_words() {
    for (name, rings) in [(ModeName::Starter, 12), (ModeName::Krypto, 0)] {
        let page = pages(&deal(&pack(name, |_| {})).worksheets()).remove(0);
        assert_eq!(page.matches(r#"class="goal""#).count(), rings);
        assert_eq!(page.contains("brackets"), rings == 0);
    }
}
