//! Every algorithm gives the answers of the plain model, under every rule.

use fastrand::Rng;
use make24_solver::{Algorithm, Outcome, Puzzle, Rules, Solver, Undecided};

use crate::common::*;

/// Solves with each algorithm that takes the hand.
#[track_caller]
fn check(puzzle: &Puzzle, solvable: bool, algorithms: &[Algorithm]) {
    for &algorithm in algorithms {
        if algorithm.supports(puzzle.hand().len()).is_ok() {
            let outcome = Solver::new().with_algorithm(algorithm).solve(puzzle);
            assert_eq!(
                outcome.solvable(),
                Some(solvable),
                "{algorithm} on {puzzle:?}"
            );
            outcome
                .solution()
                .inspect(|found| assert_solves(found, puzzle));
        }
    }
}

fn check_random(pool: &str, size: usize, hands: usize, algorithms: &[Algorithm]) {
    let rng = &mut Rng::with_seed(size as u64);
    for _ in 0..hands {
        let (hand, rules) = (random_hand(rng, pool, size), random_rules(rng));
        let values = reachable(&hand, rules);
        for target in random_targets(rng, &values) {
            let puzzle = Puzzle::new(hand.clone(), target).with_rules(rules);
            check(&puzzle, values.contains(puzzle.target()), algorithms);
        }
    }
}

#[test]
fn known_cases() {
    let cases = [
        ("3 3 8 8", "24", true),
        ("1 1 1 1", "24", false),
        ("1 1 1 11 13", "24", true),
        ("24", "24", true),
        ("23", "24", false),
        ("0 0 0 0", "0", true),
        ("0 0 0 0", "1", false),
        ("0 -3", "0", true),
        ("0 5 7 11 13", "0", true),
        ("1 1 17 1000", "17018/1001", true),
        ("1 1 17 1000", "17001/1000", true),
        ("1 98 99 500", "500", true),
        ("1 1 17 90000000", "1530000018/90000001", true),
    ];
    for (cards, target, solvable) in cases {
        check(&puzzle(cards, target), solvable, Algorithm::ALL);
    }
}

#[test]
fn values_that_floats_confuse_are_all_found() {
    for cards in ["1 1 17 1000", "1 1 17 90000000"] {
        for target in reachable(&hand(cards), Rules::default()) {
            let puzzle = Puzzle::new(hand(cards), target);
            check(&puzzle, true, &[Algorithm::Shapes, Algorithm::Meet]);
        }
    }
}

#[test]
fn small_hands_agree_with_the_model() {
    for size in 1..=3 {
        for pool in [DECK, AWKWARD, LARGE, HUGE] {
            check_random(pool, size, 60, Algorithm::ALL);
        }
    }
}

#[test]
fn four_cards_agree_with_the_model() {
    for (pool, hands) in [(DECK, 40), (AWKWARD, 120), (LARGE, 30), (HUGE, 10)] {
        check_random(pool, 4, hands, Algorithm::ALL);
    }
}

#[test]
fn five_cards_agree_with_the_model() {
    check_random(AWKWARD, 5, 4, Algorithm::ALL);
    for (pool, hands) in [(DECK, 20), (AWKWARD, 100), (LARGE, 10), (HUGE, 2)] {
        check_random(pool, 5, hands, &[Algorithm::Meet]);
    }
}

/// These cards all but fill a float, so with the target they pass it, though no one number does.
#[test]
fn hands_at_the_edge_of_a_float_agree_with_the_model() {
    check_random(
        "97 -211 499 1009 1291 1301 700/3",
        5,
        40,
        &[Algorithm::Meet],
    );
}

#[test]
fn larger_hands_agree_with_the_model() {
    check_random("0 0 1 1 -1 2 3 1/2", 6, 30, &[Algorithm::Meet]);
    check_random("0 1 1 2 -2", 7, 12, &[Algorithm::Meet]);
    check_random("0 1 1 1 2", 8, 8, &[Algorithm::Meet]);
}

#[test]
fn an_algorithm_says_what_it_cannot_do() {
    let solver = Solver::new().with_algorithm(Algorithm::Shapes);
    let Outcome::Undecided(why @ Undecided::Unsupported(_)) = solver.solve(&puzzle("4 6", "24"))
    else {
        panic!("two cards were searched");
    };
    assert_eq!(
        why.to_string(),
        "the shapes algorithm takes exactly 4 cards, not 2"
    );
    let refusal = Algorithm::Templates.supports(6).unwrap_err().to_string();
    assert_eq!(refusal, "the templates algorithm takes 1 to 5 cards, not 6");
}
