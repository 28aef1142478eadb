//! Each argument and shortcut beside the plain search, on hands smaller than the planner gives them.

use std::collections::BTreeSet;

use fastrand::Rng;
use make24_rational::Rational;

use super::*;
use crate::plan::Shortcut;
use crate::{Hand, Operators, Rules, Solver};

const POOLS: [&str; 4] = [
    "1 2 3 4 5 6 7 9 13",
    "1 1 1 2 2 3 8",
    "2 4 6 12",
    "0 0 1 -1 2 -3 4 1/2 -2/3",
];

/// Calls `check` with random puzzles, and says for each whether the plain search solves it.
fn each_puzzle(count: usize, most_cards: usize, mut check: impl FnMut(&Query, Option<Tree>)) {
    let (rng, plain) = (
        &mut Rng::with_seed(12),
        Solver::new().with_algorithm(Algorithm::Recursive),
    );
    for round in 0..count {
        let pool: Hand = POOLS[round % POOLS.len()].parse().unwrap();
        let cards: Vec<_> = (0..rng.usize(1..=most_cards))
            .map(|_| &pool[rng.usize(..pool.len())])
            .collect();
        let chosen = rng.u8(1..16);
        let operators: Operators = (Op::BASIC.into_iter())
            .filter(|&op| chosen >> op as u8 & 1 == 1)
            .collect();
        let rules = (Rules::default().with_operators(operators))
            .with_fractions(rng.bool())
            .with_negatives(rng.bool())
            .with_any_subset(rng.u8(..3) == 0);
        let greatest = Query::new(cards.iter().copied(), &Rational::ZERO, rules).greatest();
        let (sum, half) = (
            cards.iter().copied().sum::<Rational>(),
            Rational::new(1, 2).unwrap(),
        );
        let near = [
            &greatest + 1,
            &greatest - 1,
            -&greatest,
            greatest,
            &sum - 1,
            sum,
            half,
        ];
        for target in near.into_iter().chain((-2..7).map(Rational::from)) {
            let query = Query::new(cards.iter().copied(), &target, rules);
            check(&query, first(&query, &Budget::new(&plain)).unwrap());
        }
    }
}

fn describe(query: &Query) -> String {
    format!(
        "{:?} to {} under {}",
        &query.cards[..],
        query.target,
        query.rules
    )
}

#[test]
fn no_shortcut_contradicts_the_plain_search() {
    let solver = Solver::new();
    let (mut solutions, mut proofs) = ([0; 5], [0; 5]);
    each_puzzle(1500, 5, |query, plain| {
        let steps = Shortcut::RandomSteps { left: 2, tries: 4 };
        let descent = Shortcut::Descent { width: 4 };
        let shortcuts = [
            Shortcut::Bounds,
            Shortcut::Chain,
            Shortcut::FewCards,
            steps,
            descent,
        ];
        for (at, shortcut) in shortcuts.into_iter().enumerate() {
            let has_fewest = matches!(shortcut, Shortcut::Chain);
            match shortcut {
                Shortcut::Chain if !Chain::suits(query) => continue,
                Shortcut::FewCards if !query.rules.allows_any_subset() => continue,
                _ => {}
            }
            match shortcut::take(shortcut, query, &Budget::new(&solver)).unwrap() {
                Finding::Solution(tree) | Finding::Plainest(tree) => {
                    let expr = tree.to_expr(&query.cards);
                    let is_right = expr.eval().as_ref() == Ok(query.target)
                        && tree.obeys(&query.cards, query.rules)
                        && (query.rules.allows_any_subset() || tree.cards() == query.cards.len())
                        && plain.is_some_and(|plain| !has_fewest || plain.cards() == tree.cards());
                    assert!(
                        is_right,
                        "{shortcut:?} gives {expr} for {}",
                        describe(query)
                    );
                    solutions[at] += 1;
                }
                Finding::Proof => {
                    assert!(plain.is_none(), "{shortcut:?} refutes {}", describe(query));
                    proofs[at] += 1;
                }
                Finding::Nothing => {}
            }
        }
    });
    assert!(
        solutions[1..]
            .iter()
            .chain(&proofs[..2])
            .all(|&count| count > 100)
    );
}

#[test]
fn a_complete_chain_has_every_value_and_every_solution() {
    let (solver, mut checked) = (Solver::new(), 0);
    each_puzzle(2000, 5, |query, plain| {
        if !Chain::is_complete(query) {
            return;
        }
        let budget = &Budget::new(&solver);
        let (chain, meter) = (
            Chain::new(query, budget).unwrap(),
            &mut budget.meter(query.width()),
        );
        let mut of_chain = Classes::new(&query.cards, budget);
        let mut add = |tree: Tree| {
            assert!(tree.obeys(&query.cards, query.rules), "{}", describe(query));
            Ok(of_chain.add_tree(tree, meter).map(drop)?)
        };
        found(chain.each_solution(&mut add)).unwrap();
        let count = classes(query, budget)
            .unwrap()
            .map_or(0, |classes| classes.len());
        assert_eq!(of_chain.len(), count, "{}", describe(query));

        let mut values = BTreeSet::new();
        let add = |value| {
            values.insert(value);
            Ok(())
        };
        chain.each_value(add).unwrap();
        assert_eq!(
            values.contains(query.target),
            plain.is_some(),
            "{}",
            describe(query)
        );
        checked += count;
    });
    assert!(checked > 500);
}

#[test]
fn the_greatest_value_of_ordinary_cards_is_in_reach() {
    let rng = &mut Rng::with_seed(13);
    for size in (2..=6).cycle().take(300) {
        let cards: Vec<Rational> = (0..size).map(|_| rng.i32(-1..9).max(1).into()).collect();
        let zero = Rational::ZERO;
        let query = Query::new(&cards, &zero, Rules::default());
        let hand = Hand::new(cards.clone()).unwrap();
        let values = Solver::new().targets(&hand, query.rules, &crate::Targets::FROM_ZERO);
        assert_eq!(values.unwrap().last(), Some(&query.greatest()), "{hand}");
    }
}
