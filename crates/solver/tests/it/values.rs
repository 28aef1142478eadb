//! The targets that a hand reaches, and the nearest value to one that it does not.

use fastrand::Rng;
use make24_solver::{Nearest, Preset, Puzzle, Rational, Rules, Solver, SweepError, Targets};

use crate::common::*;

#[test]
fn targets_agree_with_the_model() {
    let rng = &mut Rng::with_seed(5);
    for i in 0..300 {
        let hand = random_hand(rng, [DECK, AWKWARD, LARGE, HUGE][i % 4], 1 + i / 4 % 4);
        let rules = random_rules(rng);
        let mut whole: Vec<_> = reachable(&hand, rules).into_iter().collect();
        whole.retain(Rational::is_integer);
        let reached = |targets| Solver::new().targets(&hand, rules, &targets).unwrap();
        let within = |keep: fn(&&Rational) -> bool| whole.iter().filter(keep).cloned();
        assert!(
            within(|t| !t.is_negative()).eq(reached(Targets::FROM_ZERO)),
            "{hand}"
        );
        let small = reached(Targets::range(-20..=20).unwrap());
        assert!(
            within(|t| t.abs() <= Rational::from(20)).eq(small),
            "{hand}"
        );
    }
}

#[test]
fn a_large_hand_is_asked_target_by_target() {
    let (ones, rules) = (hand(&"1 ".repeat(9)), Rules::default());
    let reached = |targets| Solver::new().targets(&ones, rules, &targets).unwrap();
    assert_eq!(
        reached(Targets::range(0..=40).unwrap()),
        reached(Targets::FROM_ZERO)
    );
}

#[test]
fn nearest_agrees_with_the_model() {
    let rng = &mut Rng::with_seed(6);
    for i in 0..240 {
        let hand = random_hand(rng, [DECK, AWKWARD, LARGE, HUGE][i % 4], 1 + i / 4 % 4);
        let rules = random_rules(rng);
        let values = reachable(&hand, rules);
        for target in random_targets(rng, &values) {
            let expected = values.iter().min_by_key(|&value| (value - &target).abs());
            let puzzle = Puzzle::new(hand.clone(), target).with_rules(rules);
            let nearest = Solver::new().nearest(&puzzle).unwrap();
            assert_eq!(nearest.as_ref().map(Nearest::value), expected, "{puzzle:?}");
            if let Some(near) = nearest {
                let reached = Puzzle::new(hand.clone(), near.value()).with_rules(rules);
                assert_solves(near.expression(), &reached);
            }
        }
    }
}

#[test]
fn larger_hands_agree_with_the_model() {
    let rng = &mut Rng::with_seed(57);
    for round in 0..60 {
        let (pool, size) =
            [(DECK, 5), (AWKWARD, 5), ("0 1 1 2 -2 3", 6), ("1 1 2 3", 7)][round % 4];
        let (hand, rules) = (random_hand(rng, pool, size), random_rules(rng));
        let values = reachable(&hand, rules);
        let wholes = values
            .iter()
            .filter(|it| it.is_integer() && !it.is_negative());
        let reached = Solver::new().targets(&hand, rules, &Targets::FROM_ZERO);
        assert!(wholes.eq(&reached.unwrap()), "{hand} under {rules}");
        for target in random_targets(rng, &values)
            .into_iter()
            .chain([999_999, -999_999].map(Rational::from))
        {
            let expected = values.iter().min_by_key(|&value| (value - &target).abs());
            let puzzle = Puzzle::new(hand.clone(), target).with_rules(rules);
            let nearest = Solver::new().nearest(&puzzle).unwrap();
            assert_eq!(nearest.as_ref().map(Nearest::value), expected, "{puzzle}");
        }
    }
}

#[test]
fn nearest_in_countdown_agrees_with_the_model() {
    let (rng, rules) = (&mut Rng::with_seed(7), Preset::Countdown.rules());
    for _ in 0..12 {
        let hand = random_hand(rng, "1 1 2 2 3 4 5 7 10 25 100", 6);
        let values = reachable(&hand, rules);
        for target in (100..1000).step_by(29).map(Rational::from) {
            let expected = values.iter().min_by_key(|&value| (value - &target).abs());
            let puzzle = Puzzle::new(hand.clone(), target).with_rules(rules);
            let nearest = Solver::new().nearest(&puzzle).unwrap().unwrap();
            assert_eq!(Some(nearest.value()), expected, "{puzzle:?}");
            let reached = Puzzle::new(hand.clone(), nearest.value()).with_rules(rules);
            assert_solves(nearest.expression(), &reached);
        }
    }
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn a_range_of_targets_is_neither_empty_nor_endless() {
    assert_eq!(Targets::range(5..=4), Err(SweepError::NoTargets));
    assert_eq!(
        Targets::range(i64::MIN..=i64::MAX),
        Err(SweepError::TooManyTargets)
    );
}
