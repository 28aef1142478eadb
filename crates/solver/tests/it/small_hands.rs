//! The kernel for three, five and six cards, beside the general search.

use fastrand::Rng;
use make24_solver::{Algorithm, Expr, Hand, Op, Puzzle, Rational, Rules, Solver};

/// Four weights of 8,192 are the most that the kernel takes, and 2²⁶ squared the most that a float holds.
const POOLS: [&str; 7] = [
    "1 2 3 5 7 12 25 38 49 64 81 97 100",
    "1 1 2 2 3 7 7",
    "0 0 1 2 5 9",
    "-7 -2 -1 1 3 4 11",
    "1/2 -2/3 3/4 5/7 2 3 10",
    "8189 8190 8191 8192 1/8191 3",
    "1 2 3 67108863 67108865 4294967297",
];

const RULES: [&str; 6] = [
    "",
    "krypto",
    "no-negatives",
    "no-fractions",
    "+-*",
    "-*/ no-negatives",
];

/// Whether a solution has a fraction, and whether a negative step.
fn awkwardness(solution: &Expr) -> (bool, bool) {
    let steps = solution.steps().unwrap();
    let has = |is: fn(&Rational) -> bool| steps.iter().any(|step| is(step.result()));
    (has(|it| !it.is_integer()), has(Rational::is_negative))
}

#[test]
fn the_kernel_agrees_with_the_general_search() {
    let (mut rng, general) = (
        Rng::with_seed(5),
        Solver::new().with_algorithm(Algorithm::Meet),
    );
    let (mut solved, mut refuted) = (0, 0);
    for round in 0..840 {
        let pool: Hand = POOLS[round % POOLS.len()].parse().unwrap();
        let rules: Rules = RULES[round % RULES.len()].parse().unwrap();
        let cards = Vec::from_iter(
            (0..[6, 5, 3, 5, 5][round % 5]).map(|_| pool[rng.usize(..pool.len())].clone()),
        );
        let mut left = cards.clone();
        while left.len() > 1 {
            rng.shuffle(&mut left);
            if let Ok(made) = Op::BASIC[rng.usize(..4)].apply(&left[0], &left[1]) {
                left.splice(..2, [made]);
            }
        }
        let hair = Rational::new(1, 1 << 26).unwrap();
        for target in [
            left[0].clone(),
            &left[0] + 1,
            &left[0] + hair,
            rng.i32(-9..999).into(),
        ] {
            let puzzle = Puzzle::new(Hand::new(cards.clone()).unwrap(), target).with_rules(rules);
            let (ours, theirs) = (Solver::new().solve(&puzzle), general.solve(&puzzle));
            assert_eq!(ours.solvable(), theirs.solvable(), "{puzzle}");
            let Some((ours, theirs)) = ours.solution().zip(theirs.solution()) else {
                refuted += 1;
                continue;
            };
            let (mut used, mut dealt) = (Vec::from_iter(ours.numbers()), Vec::from_iter(&cards));
            used.sort();
            dealt.sort();
            let is_legal =
                |step: &make24_expr::Step| rules.step(step.left(), step.op(), step.right()).is_ok();
            assert_eq!(
                (ours.eval().as_ref(), used),
                (Ok(puzzle.target()), dealt),
                "{puzzle}: {ours}"
            );
            assert!(
                ours.steps().unwrap().iter().all(is_legal),
                "{puzzle}: {ours}"
            );
            assert_eq!(
                awkwardness(ours),
                awkwardness(theirs),
                "{puzzle}: {ours}, not {theirs}"
            );
            solved += 1;
        }
    }
    assert!(solved > 500 && refuted > 500, "{solved}, {refuted}");
}

/// A shape or a regrouping that the kernel left out would lose some value of these cards.
#[test]
fn every_shape_is_found() {
    let mut rng = Rng::with_seed(6);
    for round in 0..3000 {
        let mut left = Vec::from_iter(
            [3, 11, 17, 43, 71, 97][round % 2..]
                .iter()
                .map(|&card| Rational::from(card)),
        );
        let hand = Hand::new(left.clone()).unwrap();
        while left.len() > 1 {
            rng.shuffle(&mut left);
            let made = Op::BASIC[rng.usize(..4)].apply(&left[0], &left[1]).unwrap();
            left.splice(..2, [made]);
        }
        let puzzle = Puzzle::new(hand, left.remove(0));
        assert_eq!(Solver::new().is_solvable(&puzzle), Ok(true), "{puzzle}");
    }
}

/// The last three cards can only be got rid of by multiplying them by 0, a step that cannot be undone.
#[test]
fn a_zero_may_swallow_three_cards() {
    for rules in RULES[..5].iter().map(|rules| rules.parse().unwrap()) {
        let puzzle = Puzzle::new("7 7 4999 37 211 1597".parse().unwrap(), 4999).with_rules(rules);
        assert_eq!(Solver::new().is_solvable(&puzzle), Ok(true), "{puzzle}");
    }
}
