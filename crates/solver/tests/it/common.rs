//! A slow, plain model of the game, and random puzzles to hold the solver to it.

use std::collections::BTreeSet;

use fastrand::Rng;
use make24_solver::{Expr, Hand, Op, Puzzle, Rational, Rules};

pub(crate) const DECK: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13";
pub(crate) const AWKWARD: &str = "0 0 0 1 1 1 -1 2 2 -3 3 1/2 3/4 -2/3 24";
/// These take a search past the range of each machine word in turn.
pub(crate) const LARGE: &str = "0 1 1 2 17 1000 4095 4096 -4097 90000000";
pub(crate) const HUGE: &str = "0 1 2 4294967291 4294967296 -4294967297 9007199254740993 \
                        9223372036854775807 1/3000000019 340282366920938463463374607431768211457";

pub(crate) fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

pub(crate) fn puzzle(cards: &str, target: &str) -> Puzzle {
    Puzzle::new(hand(cards), target.parse::<Rational>().unwrap())
}

pub(crate) fn random_hand(rng: &mut Rng, pool: &str, size: usize) -> Hand {
    let pool = hand(pool);
    Hand::new((0..size).map(|_| &pool[rng.usize(..pool.len())])).unwrap()
}

/// The classic rules one time in three, and otherwise any combination.
pub(crate) fn random_rules(rng: &mut Rng) -> Rules {
    if rng.u8(..3) == 0 {
        return Rules::default();
    }
    let chosen = if rng.bool() { 15 } else { rng.u8(1..16) };
    let operators = (0..4)
        .filter(|i| chosen >> i & 1 == 1)
        .map(|i| Op::BASIC[i]);
    Rules::default()
        .with_operators(operators.collect())
        .with_fractions(rng.bool())
        .with_negatives(rng.bool())
        .with_any_subset(rng.u8(..3) == 0)
}

/// Targets for a hand that reaches `values`: some of those, zero, a small number, and near misses
/// that rounding would accept.
pub(crate) fn random_targets(rng: &mut Rng, values: &BTreeSet<Rational>) -> Vec<Rational> {
    let mut targets = vec![Rational::ZERO, rng.i32(-3..40).into()];
    for places in [2, 8, 20] {
        if let Some(hit) = values.iter().nth(rng.usize(..values.len().max(1))) {
            let nudge = Rational::new(1, 10_i128.pow(places)).unwrap();
            targets.extend([hit.clone(), hit + nudge]);
        }
    }
    targets
}

/// Every value that the cards can make.
pub(crate) fn reachable(cards: &[Rational], rules: Rules) -> BTreeSet<Rational> {
    let mut sets = vec![BTreeSet::new(); 1 << cards.len()];
    for (place, card) in cards.iter().enumerate() {
        sets[1 << place].insert(card.clone());
    }
    for all in 1..sets.len() {
        for left in (1..all).filter(|left| left & all == *left) {
            let mut made = Vec::new();
            for a in &sets[left] {
                for b in &sets[all ^ left] {
                    made.extend(Op::BASIC.iter().filter_map(|&op| rules.step(a, op, b).ok()));
                }
            }
            sets[all].extend(made);
        }
    }
    match rules.allows_any_subset() {
        true => sets.into_iter().flatten().collect(),
        false => sets.pop().unwrap(),
    }
}

/// Asserts that the expression makes the target from the cards dealt, within the rules.
#[track_caller]
pub(crate) fn assert_solves(solution: &Expr, puzzle: &Puzzle) {
    let (mut left, rules) = (puzzle.hand().to_vec(), puzzle.rules());
    for number in solution.numbers() {
        let place = left.iter().position(|card| card == number);
        left.swap_remove(place.unwrap_or_else(|| panic!("{solution} for {puzzle:?}")));
    }
    assert!(
        left.is_empty() || rules.allows_any_subset(),
        "{solution} for {puzzle:?}"
    );
    for step in solution.steps().unwrap() {
        let judged = rules.step(step.left(), step.op(), step.right());
        assert!(judged.is_ok(), "{step} in {solution} for {puzzle:?}");
    }
    assert_eq!(
        &solution.eval().unwrap(),
        puzzle.target(),
        "{solution} for {puzzle:?}"
    );
}
