//! What each mode deals, and its link.

use std::collections::HashMap;

use make24_game::{Course, Deal, Dots, LinkError, Mode, ModeName, Solver, rate};

fn deals(mode: &Mode, level: Dots, count: u64) -> Vec<Deal> {
    let deal = |seed| mode.deal(&Solver::new(), seed, level, &[]).unwrap();
    (0..count).map(deal).collect()
}

fn numbers(deal: &Deal) -> (Vec<i64>, i64) {
    let cards = deal.puzzle().hand().iter().map(|it| it.to_i64().unwrap());
    (cards.collect(), deal.puzzle().target().to_i64().unwrap())
}

#[test]
fn levels_climb_within_each_modes_own_range() {
    for &name in ModeName::ALL {
        let count = if name == ModeName::Countdown { 3 } else { 12 };
        let total = |level| {
            let deals = deals(&Mode::new(name), level, count);
            assert!(deals.iter().all(|deal| deal.dots() == level), "{name}");
            let rating = |deal: &Deal| rate(&Solver::new(), deal.puzzle()).unwrap();
            deals.iter().map(|it| rating(it).difficulty()).sum::<f64>()
        };
        let [easy, medium, hard] = Dots::ALL.map(total);
        assert!(
            easy < medium && medium < hard,
            "{name}: {easy} {medium} {hard}"
        );
    }
}

#[test]
fn starter_has_three_small_numerals_to_add_and_subtract() {
    for deal in deals(&Mode::new(ModeName::Starter), Dots::Three, 40) {
        let (cards, target) = numbers(&deal);
        assert!(cards.len() == 3 && cards.iter().all(|it| (1..=9).contains(it)));
        assert!((1..=10).contains(&target));
        assert!(deal.cards().iter().all(|card| card.suit().is_none()));
        assert!(!deal.solution().unwrap().to_string().contains(['*', '/']));
    }
}

#[test]
fn kryptos_target_comes_from_the_same_56_cards() {
    for deal in deals(&Mode::new(ModeName::Krypto), Dots::One, 60) {
        let (cards, target) = numbers(&deal);
        let mut held = HashMap::new();
        for card in cards.into_iter().chain([target]) {
            *held.entry(card).or_insert(0) += 1;
        }
        let copies = |card| match card {
            1..=6 => 3,
            7..=10 => 4,
            11..=17 => 2,
            18..=25 => 1,
            _ => 0,
        };
        assert!(held.iter().all(|(&card, &count)| count <= copies(card)));
    }
}

#[test]
fn countdown_deals_the_chosen_number_of_large_tiles() {
    for large in [0, 1, 4] {
        let mode = Mode::new(ModeName::Countdown).with_large(large);
        let (cards, target) = numbers(&deals(&mode, Dots::One, 1)[0]);
        assert_eq!(cards.iter().filter(|&&card| card > 10).count(), large);
        assert!((100..=999).contains(&target));
    }
}

#[test]
fn a_small_deck_avoids_what_it_can_and_then_repeats() {
    let mode = Mode::from_link("mode=custom&size=2&values=1..3&targets=4&ops=add&v=1").unwrap();
    let mut dealt = Vec::new();
    for seed in 0..3 {
        let deal = mode.deal(&Solver::new(), seed, Dots::Two, &dealt).unwrap();
        dealt.push(deal.puzzle().clone());
    }
    assert_ne!(
        dealt[0].hand().contains(&2.into()),
        dealt[1].hand().contains(&2.into())
    );
}

/// Version 1 is a promise: add rows here, and change none.
#[test]
fn links_are_read_and_written() {
    for link in [
        "cards=3,3,8,8&target=24&v=1",
        "cards=100,-3,3/4,0&target=-1/2&ops=add,div&fractions=no&negatives=no&subset=yes&v=1",
        "mode=starter&v=1",
        "mode=ten&level=3&clock=off&sprint=120&v=1",
        "mode=krypto&duel=5&v=1",
        "mode=countdown&large=2&cards=100,75,3,4,8,1&target=525&v=1",
        "mode=krypto&hands=1,2,3,4,5:15;2,4,6,8,10:22&v=1",
        "mode=classic&hands=3,3,8,8;1,5,5,5&times=123,x&from=%E5%B0%8F%26&v=1",
        "mode=classic&daily=2030-05-17&v=1",
        "mode=classic&lesson=yes&v=1",
        "mode=classic&drill=yes&v=1",
        "mode=custom&size=5&values=0..20&targets=10..99&clock=45&ops=add,mul&subset=yes&count=10&v=1",
    ] {
        assert_eq!(Mode::from_link(link).unwrap().link(), link);
        for stuck in [".", ").", "。", "%22", "!"] {
            assert_eq!(
                Mode::from_link(&format!("{link}{stuck}")).unwrap().link(),
                link
            );
        }
        assert!((0..link.len()).all(|end| Mode::from_link(&link[..end]).is_err()));
    }
}

#[test]
fn a_bare_hand_goes_on_in_the_game_that_could_have_dealt_it() {
    for (hand, game) in [
        ("cards=3,3,8,8&target=24", "mode=classic"),
        ("cards=0,1,4,5&target=10", "mode=ten"),
        (
            "cards=25,50,75,100,3,6&target=952&fractions=no&negatives=no&subset=yes",
            "mode=countdown",
        ),
        (
            "cards=1,2,30&target=36",
            "mode=custom&size=3&values=1..30&targets=36",
        ),
    ] {
        let mode = Mode::from_link(&format!("{hand}&v=1")).unwrap();
        assert_eq!(
            mode.with_course(Course::Endless).link(),
            format!("{game}&v=1")
        );
    }
}

#[test]
fn a_field_that_makes_no_sense_is_named() {
    for (sound, field) in [
        ("", "mode=poker"),
        ("mode=classic&", "large=2"),
        ("mode=countdown&", "large=5"),
        ("mode=custom&", "size=7"),
        ("mode=custom&", "values=9..1"),
        ("mode=krypto&", "hands=1,2,3,4,5;2,3,4,5,6"),
        ("mode=classic&", "hands=1,2,3,4,5,6,7;1,2"),
        ("mode=classic&hands=1,2;3,4&", "times=10"),
        ("mode=classic&count=5&", "sprint=60"),
        ("mode=classic&", "daily=2030-02-30"),
        ("mode=ten&", "daily=2030-02-03"),
    ] {
        let read = Mode::from_link(&format!("{sound}{field}&v=1"));
        assert_eq!(read, Err(LinkError::Field(field.into())));
    }
}
