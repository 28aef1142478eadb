//! The hands of the journey.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::time::Duration;

use make24_game::{
    Chapter, Deal, Ending, Idea, Language, Move, Round, Solver, Style, Technique, rate,
};

fn difficulty(deal: &Deal) -> f64 {
    rate(&Solver::new(), deal.puzzle()).unwrap().difficulty()
}

fn sorted(deal: &Deal) -> Vec<i64> {
    let mut cards = Vec::from_iter(deal.puzzle().hand().iter().map(|it| it.to_i64().unwrap()));
    cards.sort_unstable();
    cards
}

/// Saved stars belong to these hands, so a change here is a break.
#[test]
fn everyone_gets_these_hands() {
    let mut table = String::new();
    for chapter in Chapter::all() {
        writeln!(table, "{} {}", chapter.number(), chapter.code()).unwrap();
        for deal in chapter.deals() {
            let cards = Vec::from_iter(deal.cards().iter().map(ToString::to_string));
            writeln!(
                table,
                "    {} → {}",
                cards.join(" "),
                deal.puzzle().target()
            )
            .unwrap();
        }
    }
    insta::assert_snapshot!(table);
}

#[test]
fn every_hand_can_be_won_with_its_chapters_technique() {
    let solver = Solver::new();
    for chapter in Chapter::all() {
        assert_eq!(chapter.deals().len(), 10);
        for deal in chapter.deals() {
            let answer = Move::Submit(deal.solution().unwrap().display(Style::School).to_string());
            let round = Round::new(deal.clone());
            let round = round.play(&solver, &answer, Duration::ZERO).unwrap();
            assert_eq!(round.ending(), Some(Ending::Solved));
            let idea = Idea::of(round.answer().unwrap()).unwrap();
            assert_eq!(idea.technique(), chapter.technique(), "{deal:?}");
            let rating = rate(&solver, deal.puzzle()).unwrap();
            assert!(rating.techniques().contains(&chapter.technique()));
        }
    }
}

#[test]
fn chapters_get_harder() {
    let total = |chapter: Chapter| chapter.deals().iter().map(difficulty).sum::<f64>();
    let totals = Vec::from_iter(Chapter::all().map(total));
    assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
    for chapter in Chapter::all() {
        assert!(chapter.deals()[..7].iter().map(difficulty).is_sorted());
    }
}

#[test]
fn the_journey_leads_from_two_numerals_to_both_kinds_of_fraction() {
    let hands = |number| Vec::from_iter(Chapter::new(number).unwrap().deals().iter().map(sorted));
    assert!(hands(1).iter().all(|cards| cards.len() == 2));
    assert!(hands(11).contains(&vec![1, 5, 5, 5]));
    assert!(hands(12).contains(&vec![3, 3, 8, 8]));
    for deal in Chapter::all().take(8).flat_map(Chapter::deals) {
        assert!(deal.cards().iter().all(|card| card.rank().is_none()));
        assert!(sorted(deal).iter().all(|card| (1..=10).contains(card)));
    }
    let taught = BTreeSet::from_iter(Chapter::all().map(Chapter::technique));
    assert!(Technique::ALL[..7].iter().eq(&taught));
    let key = |deal: &Deal| (sorted(deal), deal.puzzle().target().clone());
    let all = BTreeSet::from_iter(Chapter::all().flat_map(Chapter::deals).map(key));
    assert_eq!(all.len(), 120);
}

#[test]
fn every_chapter_has_its_own_words_in_every_language() {
    let words = |it: Chapter| Language::ALL.iter().map(move |&language| it.tip(language));
    assert_eq!(
        BTreeSet::from_iter(Chapter::all().flat_map(words)).len(),
        12 * Language::ALL.len()
    );
    for &language in Language::ALL {
        let titles = BTreeSet::from_iter(Chapter::all().map(|it| it.title(language)));
        assert_eq!(titles.len(), 12);
    }
}
