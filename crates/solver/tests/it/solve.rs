//! Which solution is shown, and large hands.

use fastrand::Rng;
use make24_solver::{Algorithm, Hand, Preset, Puzzle, Rules, Solver, Sweep};

use crate::common::*;

fn shown(puzzle: &Puzzle) -> String {
    Solver::new().solve(puzzle).solution().unwrap().to_string()
}

#[test]
fn solutions_are_written_as_people_write_them() {
    assert_eq!(shown(&puzzle("3 3 8 8", "24")), "8 / (3 - 8 / 3)");
    assert_eq!(shown(&puzzle("8 3 8 3", "24")), "8 / (3 - 8 / 3)");
    assert_eq!(shown(&puzzle("6 6 6 6", "24")), "6 + 6 + 6 + 6");
    assert_eq!(shown(&puzzle("-3 3/4", "-4")), "(-3) / 3|4");
}

#[test]
fn steps_are_whole_and_not_negative_where_they_can_be() {
    let plain = Rules::default().with_fractions(false).with_negatives(false);
    let rng = &mut Rng::with_seed(3);
    let all = Sweep::from(Preset::TwentyFour).hands();
    let all = all.map(|cards| Hand::new(cards).unwrap());
    for hand in all.chain((0..400).map(|i| random_hand(rng, [DECK, AWKWARD][i % 2], 3 + i % 5))) {
        let classic = Puzzle::new(hand, 24);
        let strict = classic.clone().with_rules(plain);
        if Solver::new().is_solvable(&strict).unwrap() {
            for solver in [Solver::new(), Solver::new().with_algorithm(Algorithm::Meet)] {
                assert_solves(solver.solve(&classic).solution().unwrap(), &strict);
            }
        }
    }
}

#[test]
fn a_subset_solution_has_the_fewest_cards() {
    let any_subset = Rules::default().with_any_subset(true);
    assert_eq!(
        shown(&puzzle("1 2 24 7", "24").with_rules(any_subset)),
        "24"
    );
    let tiles = puzzle("1 2 3 8 50 100", "800").with_rules(Preset::Countdown.rules());
    assert_eq!(shown(&tiles), "8 * 100");
}

#[test]
fn large_hands_with_easy_targets_need_little_memory() {
    let rng = &mut Rng::with_seed(16);
    let solver = Solver::new().with_memory_limit(4 << 20);
    for size in 9..=16 {
        for (rules, target) in [
            (Rules::default(), 24),
            (Rules::default(), -7),
            (Preset::Krypto.rules(), 2026),
            (Preset::Countdown.rules(), 9973),
        ] {
            let puzzle = Puzzle::new(random_hand(rng, DECK, size), target).with_rules(rules);
            assert_solves(solver.solve(&puzzle).solution().unwrap(), &puzzle);
        }
    }
    for cards in ["1 ".repeat(16), "K ".repeat(16), "0 ".repeat(14) + "4 6"] {
        let puzzle = puzzle(&cards, "24");
        assert_solves(solver.solve(&puzzle).solution().unwrap(), &puzzle);
    }
}

#[test]
fn large_hands_are_proved_unsolvable() {
    let cases = [
        ("1 2 3 4 5 7 11 13", "11369"),
        ("1 2 3 4 5 6 7 11 13", "70573"),
        (&"1 ".repeat(16), "325"),
        (&format!("{DECK} J Q K"), "1/100000000000000000000"),
    ];
    for (cards, target) in cases {
        assert_eq!(Solver::new().is_solvable(&puzzle(cards, target)), Ok(false));
    }
}

#[test]
fn sets_stay_small_where_the_rules_leave_few_values() {
    let sums_only = Rules::default().with_operators("+".parse().unwrap());
    let puzzle = puzzle(DECK, "24").with_rules(sums_only);
    assert_eq!(
        Solver::new()
            .with_memory_limit(8 << 20)
            .is_solvable(&puzzle),
        Ok(false)
    );
}

#[test]
fn the_solution_does_not_depend_on_the_threads() {
    for target in ["11368", "11367", "9973/7", "40319"] {
        let puzzle = puzzle("1 2 3 4 5 7 11 13", target);
        let alone = Solver::new().with_threads(1).solve(&puzzle);
        assert_eq!(Solver::new().with_threads(4).solve(&puzzle), alone);
        alone
            .solution()
            .inspect(|found| assert_solves(found, &puzzle));
    }
}

#[test]
fn countdown_solutions_have_the_fewest_tiles() {
    let (rng, rules) = (&mut Rng::with_seed(9), Preset::Countdown.rules());
    let recursive = Solver::new().with_algorithm(Algorithm::Recursive);
    let tiles = |solver: Solver, puzzle: &Puzzle| {
        let outcome = solver.solve(puzzle);
        let solution = outcome
            .solution()
            .inspect(|found| assert_solves(found, puzzle));
        solution.map(|found| found.numbers().count())
    };
    for i in 0..600 {
        let hand = random_hand(rng, "1 1 2 3 4 5 6 7 9 10 25 100 2048 2049", 1 + i % 6);
        let puzzle = Puzzle::new(hand, rng.i32(1..3 << (2 * (i % 6)))).with_rules(rules);
        assert_eq!(
            tiles(Solver::new(), &puzzle),
            tiles(recursive, &puzzle),
            "{puzzle:?}"
        );
    }
}
