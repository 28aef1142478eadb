//! Questions about every hand of a deck.

use std::collections::BTreeMap;

use fastrand::Rng;
use make24_solver::{
    Algorithm, Deck, Hand, Preset, Rational, Rules, Solver, Sweep, SweepError, TargetStats, Targets,
};

use crate::common::*;

#[test]
fn known_numbers_of_unsolvable_hands() {
    let cases = [
        (1..=13, 4, 24, 458),
        (1..=9, 4, 24, 91),
        (0..=9, 4, 10, 163),
        (1..=13, 6, 24, 10),
    ];
    for (values, size, target, count) in cases {
        let sweep = Sweep::new(Deck::range(values), size).unwrap();
        assert_eq!(
            Solver::new()
                .unsolvable(&sweep, &target.into())
                .unwrap()
                .len(),
            count
        );
    }
    for &algorithm in Algorithm::ALL {
        let solver = Solver::new().with_algorithm(algorithm);
        let unsolvable = solver.unsolvable(&Preset::TwentyFour.into(), &24.into());
        assert_eq!(unsolvable.unwrap().len(), 458);
    }
}

#[test]
fn all_of_countdown() {
    let sweep = Sweep::from(Preset::Countdown);
    assert_eq!(
        (sweep.hand_count(), sweep.hands().count()),
        (13_243, 13_243)
    );
    let stats = Solver::new()
        .stats(&sweep, &Targets::range(100..=999).unwrap())
        .unwrap();
    assert_eq!(
        stats.iter().map(TargetStats::hands).sum::<u64>(),
        10_871_986
    );
}

#[test]
fn two_is_the_easiest_target_and_24_the_twentieth() {
    let stats = Solver::new()
        .stats(&Preset::TwentyFour.into(), &Targets::FROM_ZERO)
        .unwrap();
    assert_eq!((stats[0].target(), stats[0].ordered()), (&2.into(), 27_865));
    assert_eq!((stats[19].target(), stats[19].hands()), (&24.into(), 1362));
}

#[test]
fn sweeps_agree_with_the_model() {
    let rng = &mut Rng::with_seed(8);
    for i in 0..150 {
        let low = rng.i64(-2..3);
        let deck = match i % 3 {
            0 => Deck::range(low..=low + 3),
            1 => Deck::pool([low, 2, 2, 3, 3, 3, 25]),
            _ => Deck::pool([1, 1, 2, 7, [100, 100_000, 1 << 40][i / 3 % 3]]),
        };
        let rules = match rng.u8(..4) {
            0 => Preset::Krypto.rules(),
            1 => Preset::Countdown.rules(),
            _ => random_rules(rng),
        };
        let sweep = Sweep::new(deck, rng.usize(1..=4 + i % 2))
            .unwrap()
            .with_rules(rules);
        let (range, target) = (low..=rng.i64(10..60), Rational::from(rng.i64(0..12)));
        let mut counts: BTreeMap<_, _> = range.clone().map(|t| (Rational::from(t), 0)).collect();
        let mut unsolvable = Vec::new();
        for cards in sweep.hands() {
            let values = reachable(&Hand::new(cards.clone()).unwrap(), rules);
            counts
                .iter_mut()
                .for_each(|(t, count)| *count += u64::from(values.contains(t)));
            if !values.contains(&target) {
                unsolvable.push(cards);
            }
        }
        assert_eq!(sweep.hands().count() as u64, sweep.hand_count());
        assert_eq!(
            Solver::new().unsolvable(&sweep, &target).unwrap(),
            unsolvable,
            "{sweep:?}"
        );
        let stats = Solver::new()
            .stats(&sweep, &Targets::range(range).unwrap())
            .unwrap();
        let found = stats.iter().map(|row| (row.target().clone(), row.hands()));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), counts, "{sweep:?}");
    }
}

#[test]
fn whole_number_statistics_agree_with_hand_by_hand() {
    let decks = [(0..=4, 3), (0..=5, 4), (1..=6, 5), (0..=3, 6), (7..=9, 6)];
    for ((values, size), any_subset) in decks.iter().flat_map(|deck| [(deck, false), (deck, true)])
    {
        let rules = Preset::Countdown.rules().with_any_subset(any_subset);
        let sweep = Sweep::new(Deck::range(values.clone()), *size)
            .unwrap()
            .with_rules(rules);
        for range in [0..=9, 1..=40, 30..=500] {
            let (targets, mut expected) = (
                Targets::range(range).unwrap(),
                std::collections::BTreeMap::new(),
            );
            for cards in sweep.hands() {
                let hand = make24_solver::Hand::new(cards).unwrap();
                for target in Solver::new().targets(&hand, rules, &targets).unwrap() {
                    *expected.entry(target).or_insert(0) += 1;
                }
            }
            for row in Solver::new().stats(&sweep, &targets).unwrap() {
                let hands = expected.get(row.target()).copied().unwrap_or(0);
                assert_eq!(row.hands(), hands, "{} in {sweep:?}", row.target());
            }
        }
    }
}

#[test]
fn four_card_sweeps_agree_with_hand_by_hand() {
    let rng = &mut Rng::with_seed(10);
    let hand_by_hand = Solver::new().with_algorithm(Algorithm::Shapes);
    for _ in 0..300 {
        let low = rng.i64(-4..4);
        let sweep = Sweep::new(Deck::range(low..=low + 5), 4).unwrap();
        let sweep = sweep.with_rules(random_rules(rng));
        let target = Rational::new(rng.i32(-12..30), [1, 1, 2, 3][rng.usize(..4)]).unwrap();
        let expected = hand_by_hand.unsolvable(&sweep, &target);
        assert_eq!(
            Solver::new().unsolvable(&sweep, &target),
            expected,
            "{target} {sweep:?}"
        );
    }
}

#[test]
fn a_tight_memory_limit_shares_less_and_answers_the_same() {
    let sweep = Sweep::new(Deck::range(1..=8), 5).unwrap();
    let targets = Targets::range(0..=99).unwrap();
    let tight = Solver::new().with_memory_limit(1 << 20);
    for rules in [Rules::default(), Preset::Krypto.rules()] {
        let sweep = sweep.clone().with_rules(rules);
        assert_eq!(
            tight.stats(&sweep, &targets),
            Solver::new().stats(&sweep, &targets)
        );
    }
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn sweeps_that_are_empty_or_endless_are_refused() {
    let cases = [
        (Deck::range(1..=13), 0, SweepError::Size(0)),
        (Deck::range(1..=13), 17, SweepError::Size(17)),
        (Deck::range(5..=4), 4, SweepError::NoHands),
        (Deck::pool([1, 2]), 3, SweepError::NoHands),
        (Deck::range(1..=1000), 4, SweepError::TooManyHands),
        (
            Deck::range(i64::MIN..=i64::MAX),
            16,
            SweepError::TooManyHands,
        ),
    ];
    for (deck, size, error) in cases {
        assert_eq!(Sweep::new(deck, size), Err(error));
    }
}
