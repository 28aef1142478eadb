//! Easy questions about large hands take little work, by the solver's own count.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use make24_solver::{Hand, Op, Puzzle, Rational, Rules, Solver, Targets};

use crate::common::*;

const TWELVE: &str = "1 2 3 4 5 6 7 8 9 10 11 12";
const SIXTEEN: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 3 7 9";

/// Asks a solver that gives up after this many million units of work.
fn within<T>(millions: u64, ask: impl FnOnce(Solver) -> T) -> T {
    let work = AtomicU64::new(0);
    let is_spent = || work.load(Relaxed) > millions * 1_000_000;
    ask(Solver::new()
        .with_work_counter(&work)
        .with_cancel(&is_spent))
}

fn under(rules: &str, cards: &str, target: &str) -> Puzzle {
    puzzle(cards, target).with_rules(rules.parse().unwrap())
}

#[track_caller]
fn assert_solved_at_once(puzzle: &Puzzle) {
    let outcome = within(500, |solver| solver.solve(puzzle));
    assert_solves(
        outcome.solution().unwrap_or_else(|| panic!("{puzzle}")),
        puzzle,
    );
}

#[test]
fn arguments_and_chains_refute() {
    for (rules, cards, target) in [
        ("+-", SIXTEEN, "25"),
        ("+", SIXTEEN, "24"),
        ("-", SIXTEEN, "110"),
        ("*/", SIXTEEN, "24"),
        ("/ any-subset", SIXTEEN, "17"),
        ("+*", TWELVE, "76"),
        ("+*/", SIXTEEN, "-1"),
        ("no-fractions", SIXTEEN, "1/2"),
        ("no-negatives", SIXTEEN, "-5"),
        ("+-*", "2 4 6 8 10 12 14 16 18 20 22 24", "25"),
        ("+-*", SIXTEEN, "1/2"),
        ("+-*/", TWELVE, "718502401"),
        ("+-*/", TWELVE, "-718502401"),
    ] {
        let puzzle = under(rules, cards, target);
        assert_eq!(
            within(10, |it| it.is_solvable(&puzzle)),
            Ok(false),
            "{puzzle}"
        );
        assert_eq!(within(10, |it| it.count(&puzzle)), Ok(0), "{puzzle}");
    }
}

#[test]
fn chains_are_solved_counted_and_listed() {
    assert_solved_at_once(&under("+-", SIXTEEN, "24"));
    assert_solved_at_once(&under("- no-negatives", SIXTEEN, "2"));
    assert_eq!(within(10, |it| it.count(&under("+-", TWELVE, "76"))), Ok(1));
    let sums = under("+-", SIXTEEN, "0");
    let targets = within(10, |it| {
        it.targets(sums.hand(), sums.rules(), &Targets::FROM_ZERO)
    });
    let evens: Vec<Rational> = (0..=110).step_by(2).map(Rational::from).collect();
    assert_eq!(targets, Ok(evens));
}

#[test]
fn large_targets_are_taken_apart() {
    assert_solved_at_once(&puzzle(
        "8 8 3 6 4 4 5 6 12 7 12 2 4 5 11 10",
        "38149816320",
    ));
    assert_solved_at_once(&puzzle(SIXTEEN, "1000000007"));
    assert_solved_at_once(&puzzle(SIXTEEN, "-123456789/7"));
    assert_solved_at_once(&under("+*", TWELVE, "100003"));
    let rng = &mut Rng::with_seed(12);
    for round in 0..40 {
        // A product of cards and small sums, and every other time a card more or less.
        let cards: Vec<i64> = (0..rng.usize(12..=16)).map(|_| rng.i64(2..14)).collect();
        let (spare, mut rest) = cards.split_at(round % 2);
        let mut target = Rational::ONE;
        while !rest.is_empty() {
            let group;
            (group, rest) = rest.split_at(rng.usize(..5).saturating_sub(1).clamp(1, rest.len()));
            target *= group.iter().sum::<i64>();
        }
        let op = [Op::Add, Op::Sub][rng.usize(..2)];
        let target = op
            .apply(&target, &spare.iter().sum::<i64>().into())
            .unwrap();
        assert_solved_at_once(&Puzzle::new(Hand::new(cards).unwrap(), target));
    }
}

#[test]
fn nearest_is_found_past_the_range_and_between_fractions() {
    for (rules, cards, target, value) in [
        ("+-*/", "1 2 3 4 5 6 7 8 9 10", "1000000000", "5443200"),
        (
            "+-*/",
            "1 1 1 2 4 5 5 7 8 9 10 11 13 13",
            "1e15",
            "5621616000",
        ),
        ("+*", TWELVE, "24", "77"),
        ("no-negatives", SIXTEEN, "-5", "0"),
        ("no-fractions", SIXTEEN, "49/2", "24"),
        ("+-", SIXTEEN, "25", "24"),
        ("+-*/", "1 2 3 4 5 7 11 13", "11369", "45475/4"),
    ] {
        let target = make24_solver::parse_number(target).unwrap();
        let puzzle = Puzzle::new(hand(cards), target).with_rules(rules.parse().unwrap());
        let nearest = within(500, |solver| solver.nearest(&puzzle));
        assert_eq!(
            nearest.map(|it| it.unwrap().value().to_string()),
            Ok(value.into()),
            "{puzzle}"
        );
    }
}

#[test]
fn a_long_range_is_listed_rather_than_searched() {
    let (cards, range) = (hand("1 2 3 4 5 6 7 8"), Targets::range(0..=20_000).unwrap());
    let reached = within(1000, |solver| {
        solver.targets(&cards, Rules::default(), &range)
    });
    assert_eq!(reached.map(|reached| reached.len()), Ok(14_338));
}

#[test]
fn a_large_hand_uses_few_cards_where_few_will_do() {
    for cards in ["4 6 2 5 7 9 11 13", "4 6 5 5 5 7 7 7 7 9 9 9 9 13 13 13"] {
        let outcome = Solver::new().solve(&under("any-subset", cards, "24"));
        assert_eq!(outcome.solution().unwrap().to_string(), "4 * 6");
    }
}
