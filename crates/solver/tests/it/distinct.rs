//! Solutions as people count them.

use std::ops::ControlFlow;

use fastrand::Rng;
use make24_solver::{Algorithm, Expr, Hand, Preset, Puzzle, Solver, Sweep, Targets, same_solution};

use crate::common::*;

fn listed(cards: &str, target: &str) -> Vec<String> {
    let solutions = Solver::new().solutions(&puzzle(cards, target)).unwrap();
    solutions.iter().map(Expr::to_string).collect()
}

fn same(a: &str, b: &str) -> bool {
    same_solution(&a.parse().unwrap(), &b.parse().unwrap())
}

#[test]
fn the_classic_game_has_3017_solutions() {
    for algorithm in [Algorithm::Shapes, Algorithm::Meet] {
        let solver = Solver::new().with_algorithm(algorithm);
        let count = |cards| {
            solver
                .count(&Puzzle::new(Hand::new(cards).unwrap(), 24))
                .unwrap()
        };
        assert_eq!(
            Sweep::from(Preset::TwentyFour)
                .hands()
                .map(count)
                .sum::<usize>(),
            3017
        );
    }
    assert_eq!(listed("2 4 8 10", "24").len(), 11);
}

#[test]
fn the_simplest_come_first() {
    let expected = ["1 * 2 * 3 * 4", "(1 + 2 + 3) * 4", "(1 + 3) * (2 + 4)"];
    assert_eq!(listed("1 2 3 4", "24"), expected);
    assert_eq!(listed("1 2 3 8", "24").last().unwrap(), "8 / (1 - 2 / 3)");
}

#[test]
fn these_are_one_solution() {
    let groups: &[&[&str]] = &[
        &["1+2+3-4", "3-(4-2)+1", "(2+1)-(4-3)", "4~(1+2+3)"],
        &["2*3*4/6", "4/(6/2/3)", "2/6*(4*3)"],
        &["(7-3)*(8-2)", "(3-7)*(2-8)", "-((3-7)*(8-2))"],
        &["20+(5-3)*2", "20-(3-5)*2"],
        &[
            "4*6*1*1",
            "4*6+1-1",
            "(4+7-7)*6",
            "7*4/7*6",
            "4/(3-2)*6",
            "4*6+0",
            "4*6",
        ],
        &["5*5-1*1", "5*5/1-1", "5*5-7/7"],
        &["4*6+0*(5+7)", "4*6-0/(5*7)", "4*6+(1+2-3)*9"],
        &["(1+2-3)*(4+5)", "(3-2-1)/(5-4/3)"],
        &["3-3+7-7", "(3-3)*(7+7)", "(7-7)/3/3"],
        &["1+2+3-3", "1+2", "(1+2)*3/3"],
        &["(1+2-3+20)*1+3", "1+2+20", "20-(3-2-1)+3"],
        &["5*5-(3-2)*1", "(5*5-3+2)*1"],
        &["(2*3+7-7)*4", "2*(3*4)"],
        &["2*3/6*8*3", "8*3*2*3/6"],
        &["(-3)*(-8)", "-8*-3*1"],
        &["5*1+7", "5+7/1", "(5+0)*1+7"],
        &["5+99999999999999999999-99999999999999999999+7", "5+7"],
    ];
    for group in groups {
        for other in &group[1..] {
            assert!(same(group[0], other), "{} and {other}", group[0]);
        }
    }
}

#[test]
fn these_are_not() {
    let pairs = [
        ("(5+1)*(5-1)", "5*5-1*1"),
        ("(2+2)*6", "2*2*6"),
        ("(4-2)*12", "4/2*12"),
        ("(1+2-3)*4", "(1+3-4)*2"),
        ("3*8", "(-3)*(-8)"),
        ("5-3", "3-5"),
        ("1/0", "1/0"),
    ];
    for (a, b) in pairs {
        assert!(!same(a, b), "{a} and {b}");
    }
}

/// Holds the list to its laws, and every algorithm to the same classes.
fn check_laws(puzzle: &Puzzle, rng: &mut Rng, algorithms: &[Algorithm]) {
    let solver = Solver::new();
    let solutions = solver.solutions(puzzle).unwrap();
    for (i, solution) in solutions.iter().enumerate() {
        assert_solves(solution, puzzle);
        assert!(
            same_solution(solution, &solution.to_string().parse().unwrap()),
            "{solution}"
        );
        let twin = solutions[..i]
            .iter()
            .find(|other| same_solution(other, solution));
        assert_eq!(twin, None, "{solution}");
    }
    let is_listed = |found: &Expr| solutions.iter().any(|other| same_solution(other, found));
    match solver.solve(puzzle).solution() {
        Some(found) => assert!(is_listed(found), "{found} for {puzzle:?}"),
        None => assert_eq!(solutions, []),
    }
    let mut cards = puzzle.hand().to_vec();
    rng.shuffle(&mut cards);
    let shuffled = Puzzle::new(Hand::new(cards).unwrap(), puzzle.target());
    assert_eq!(
        solver
            .solutions(&shuffled.with_rules(puzzle.rules()))
            .unwrap(),
        solutions
    );
    for &algorithm in algorithms {
        if let Ok(theirs) = solver.with_algorithm(algorithm).solutions(puzzle) {
            theirs.iter().for_each(|found| assert_solves(found, puzzle));
            assert_eq!(
                theirs.iter().find(|found| !is_listed(found)),
                None,
                "{puzzle:?}"
            );
            assert_eq!(theirs.len(), solutions.len(), "{algorithm} on {puzzle:?}");
        }
    }
}

#[test]
fn the_laws_hold_for_awkward_cards_and_any_rules() {
    let rng = &mut Rng::with_seed(4);
    let (all, recursive) = (Algorithm::ALL, &[Algorithm::Recursive][..]);
    for (size, hands, algorithms) in [
        (2, 50, all),
        (3, 150, all),
        (4, 200, all),
        (5, 60, recursive),
    ] {
        for i in 0..hands {
            let hand = random_hand(rng, [AWKWARD, "0 1 2 3 4 5 6"][i % 2], size);
            let rules = random_rules(rng);
            for target in [0, 1, rng.i32(-2..25)] {
                check_laws(
                    &Puzzle::new(hand.clone(), target).with_rules(rules),
                    rng,
                    algorithms,
                );
            }
        }
    }
}

#[test]
fn six_and_seven_cards_are_listed_alike_by_two_algorithms() {
    let rng = &mut Rng::with_seed(67);
    let sizes = [6; 12].into_iter().chain([7; 4]);
    for (round, size) in sizes.enumerate() {
        let mut rules = random_rules(rng);
        if size == 7 {
            // With three operators or more, `recursive` takes too long over seven cards.
            rules = rules.with_operators(["+-", "*/", "+*", "-/"][round % 4].parse().unwrap());
        }
        let hand = random_hand(rng, [DECK, DECK, AWKWARD][round % 3], size);
        let targets = Solver::new()
            .targets(&hand, rules, &Targets::FROM_ZERO)
            .unwrap();
        let target = targets.get(targets.len() / 2).cloned().unwrap_or_default();
        assert_listed_alike(&Puzzle::new(hand, target).with_rules(rules));
    }
    assert_listed_alike(&puzzle("3 5 8 13 21 34 55", "4711").with_rules(Preset::Krypto.rules()));
}

/// The counts are those of a search that tries every order of every chain.
#[test]
fn one_order_of_each_chain_loses_no_solution() {
    for (cards, target, rules, count) in [
        ("0 1 1 2 3 4 6", "24", "+-*/", 359),
        ("0 0 1 2 2 3 5", "0", "+-*/", 32),
        ("1 1 1 1 2 2 3", "1", "+-*/", 659),
        ("1 2 2 3 5 6 7", "-3", "+-*/", 14_411),
        ("3 5 8 13 21 34 55", "24", "+-*/", 1051),
        ("2 2 2 3 3 3 4 4", "240", "+-*/", 1316),
        (
            "1 2 3 4 4 6 8",
            "100",
            "+-*/ no-fractions no-negatives",
            1424,
        ),
        (
            "1 2 3 4 5 25 50",
            "952",
            "+-*/ no-fractions no-negatives any-subset",
            158,
        ),
    ] {
        let puzzle = puzzle(cards, target).with_rules(rules.parse().unwrap());
        assert_eq!(Solver::new().count(&puzzle), Ok(count), "{puzzle}");
    }
}

/// Asserts that the planner's choice, `meet` and `recursive` have the same solutions.
fn assert_listed_alike(puzzle: &Puzzle) {
    let with = |algorithm| Solver::new().with_algorithm(algorithm);
    let expected = with(Algorithm::Recursive).solutions(puzzle).unwrap();
    for solver in [Solver::new(), with(Algorithm::Meet)] {
        assert_same_solutions(&solver.solutions(puzzle).unwrap(), &expected, puzzle);
    }
}

#[track_caller]
fn assert_same_solutions(found: &[Expr], expected: &[Expr], puzzle: &Puzzle) {
    assert_eq!(found.len(), expected.len(), "{puzzle}");
    found.iter().for_each(|it| assert_solves(it, puzzle));
    for solution in expected.iter().step_by(expected.len() / 20 + 1) {
        let twins = found.iter().filter(|it| same_solution(it, solution));
        assert_eq!(twins.count(), 1, "{solution} for {puzzle}");
    }
}

#[test]
fn a_stream_has_each_solution_once() {
    let rng = &mut Rng::with_seed(8);
    for round in 0..120 {
        let hand = random_hand(rng, [DECK, AWKWARD][round % 2], 1 + round / 2 % 6);
        let puzzle = Puzzle::new(hand, rng.i32(0..13)).with_rules(random_rules(rng));
        let mut streamed = Vec::new();
        let keep = |solution| {
            streamed.push(solution);
            ControlFlow::Continue(())
        };
        Solver::new().each_solution(&puzzle, keep).unwrap();
        assert_same_solutions(
            &streamed,
            &Solver::new().solutions(&puzzle).unwrap(),
            &puzzle,
        );
        assert_eq!(Solver::new().count(&puzzle), Ok(streamed.len()));
    }
}

#[test]
fn the_list_does_not_depend_on_the_threads() {
    let puzzle = puzzle("3 5 8 13 21 34 55", "24");
    let alone = Solver::new().with_threads(1).solutions(&puzzle).unwrap();
    assert_eq!(
        Solver::new().with_threads(4).solutions(&puzzle).unwrap(),
        alone
    );
    alone
        .iter()
        .for_each(|solution| assert_solves(solution, &puzzle));
}
