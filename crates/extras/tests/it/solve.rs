//! The search, against known facts and against trying everything.

use std::collections::HashMap;

use make24_extras::{
    Extra, Formula, Hand, HouseRules, Outcome, Puzzle, Rational, Rules, Solver, Targets, Undecided,
    check, solve, targets,
};
use make24_solver::Op;

const ONE_DIGIT: &str = "joining,signs,powers,roots,factorials";

fn house(list: &str) -> HouseRules {
    list.parse().unwrap()
}

/// The outcome, with any solution checked.
fn outcome(puzzle: &Puzzle, house: HouseRules) -> Outcome {
    let outcome = solve(&Solver::new(), puzzle, house);
    if let Some(solution) = outcome.solution() {
        let verdict = check(puzzle, house, &solution.to_string());
        assert_eq!(verdict.mistake(), None, "{puzzle:?} {house:?}: {solution}");
    }
    outcome
}

fn solution(cards: &str, target: i64, list: &str) -> Option<String> {
    let puzzle = Puzzle::new(cards.parse().unwrap(), target);
    outcome(&puzzle, house(list))
        .solution()
        .map(Formula::to_string)
}

fn digits(number: u32) -> [u32; 4] {
    [1000, 100, 10, 1].map(|place| number / place % 10)
}

#[test]
fn hands_of_digits_make_24_as_published() {
    let count = |list| {
        let hands = (0..10_000).map(digits).filter(|hand| hand.is_sorted());
        let puzzles = hands.map(|hand| Puzzle::new(Hand::new(hand).unwrap(), 24));
        puzzles
            .filter(|puzzle| outcome(puzzle, house(list)).solvable() == Some(true))
            .count()
    };
    assert_eq!(count("joining"), 536);
    assert!(count("joining,powers,roots,factorials") >= 714);
}

#[test]
fn digits_in_order_make_ten_as_published() {
    let in_order = HouseRules::default().with_in_order(true);
    let puzzles = (0..10_000).map(|number| Puzzle::new(Hand::new(digits(number)).unwrap(), 10));
    assert_eq!(
        puzzles
            .filter(|puzzle| outcome(puzzle, in_order).solvable().unwrap())
            .count(),
        5878
    );
}

#[test]
fn a_solution_has_the_fewest_extras() {
    let all = "joining,decimals,signs,powers,roots,factorials";
    assert_eq!(solution("3 3 8 8", 24, all).unwrap(), "8 / (3 - 8 / 3)");
    assert_eq!(solution("1 1 1 1", 24, all).unwrap(), "(1 + 1 + 1 + 1)!");
    assert_eq!(solution("4", 24, all).unwrap(), "4!");
    assert_eq!(solution("4 4", 10, all).unwrap(), "4 / .4");
    assert_eq!(solution("0 0", 1, "powers").unwrap(), "0^0");
    assert_eq!(solution("3", -720, all).unwrap(), "-(3!)!");
}

#[test]
fn hard_records_are_matched() {
    for (cards, target) in [
        ("5 5 5 5", 1000),
        ("4 4 4 4", 99),
        ("4 4 4 4", 325),
        ("5 5 5 5 5", 159),
        ("6 6 6 6 6", 383),
        ("7 7 7 7 7 7", 213),
        ("2 2 2 2 2 2", 343),
    ] {
        assert!(
            solution(cards, target, ONE_DIGIT).is_some(),
            "{cards}: {target}"
        );
    }
}

#[test]
fn only_a_finite_search_proves_anything() {
    let puzzle = Puzzle::new("1 1".parse().unwrap(), 7);
    assert_eq!(
        outcome(&puzzle, house("joining,decimals,signs")),
        Outcome::Unsolvable
    );
    for list in ["powers", "roots", "factorials"] {
        assert!(
            matches!(outcome(&puzzle, house(list)), Outcome::NotWithin(bounds) if bounds.digits == 12)
        );
    }
}

#[test]
fn numbers_beyond_words_and_floats_lose_no_solution() {
    let huge = format!("1{}", "0".repeat(400));
    let next = format!("1{}1", "0".repeat(399));
    assert!(solution(&format!("{huge} {next} 1 2"), 13, "joining").is_some());
    assert!(solution(&format!("{huge} {huge} 1 2"), 21, "joining").is_some());
    assert!(solution("1000000000000001 1000000000000000 1 2", 22, "joining").is_some());
    assert!(solution("7 20", 79_792_266_297_612_001, "powers").is_some());
}

#[test]
fn long_hands_in_order_are_solved() {
    let in_order = house("joining").with_in_order(true);
    for (cards, target) in [
        ("1 2 3 4 5 6 7 8 9", 2026),
        ("1 2 0 9 8 7 6 5 4 3 2 1", 0),
        ("1 2 3 4 5 6", 123_456),
    ] {
        let puzzle = Puzzle::new(cards.parse().unwrap(), target);
        assert_eq!(outcome(&puzzle, in_order).solvable(), Some(true), "{cards}");
    }
}

#[test]
fn the_limits_are_kept() {
    let puzzle = Puzzle::new("2 3 5 7 11 13".parse().unwrap(), 987_654_321_987_i64);
    let stopped =
        |solver: Solver<'_>| solve(&solver, &puzzle, house(ONE_DIGIT).with_in_order(true));
    assert_eq!(
        stopped(Solver::new().with_cancel(&|| true)),
        Outcome::Undecided(Undecided::Cancelled)
    );
    assert_eq!(
        stopped(Solver::new().with_memory_limit(1 << 20)),
        Outcome::Undecided(Undecided::MemoryLimit)
    );
}

#[test]
fn both_ways_to_list_targets_agree() {
    for (cards, list) in [
        ("4 4 4", "joining,decimals,powers,roots,factorials"),
        ("1 0 7 5", "joining,signs"),
    ] {
        let hand = cards.parse().unwrap();
        let reached =
            |asked| targets(&Solver::new(), &hand, Rules::default(), house(list), &asked).unwrap();
        let (sought, mut listed) = (
            reached(Targets::range(0..=300).unwrap()),
            reached(Targets::FROM_ZERO),
        );
        listed.targets.retain(|target| *target <= 300.into());
        assert_eq!(sought, listed);
        assert_eq!(sought.bounds.is_some(), list.contains("roots"));
    }
}

/// Every value of the cards in this order with joining, decimals and signs, and its fewest extras.
fn every_value(cards: &[i64], rules: Rules, house: HouseRules) -> HashMap<Rational, usize> {
    let mut found: Vec<(Rational, usize)> = Vec::new();
    let joined = |cards: &[i64]| cards.iter().map(i64::to_string).collect::<String>();
    for point in 0..=cards.len() {
        let (whole, places) = cards.split_at(point);
        let joints = whole.len().saturating_sub(1) + places.len().saturating_sub(1);
        let is_card = cards.len() == 1 && places.is_empty();
        if is_card
            || cards.iter().all(|&card| card >= 0)
                && !matches!(whole, [0, _, ..])
                && (joints == 0 || house.allows(Extra::Joining))
                && (places.is_empty() || house.allows(Extra::Decimals))
        {
            let number = format!("{}.{}", joined(whole), joined(places));
            found.push((
                number.parse().unwrap(),
                joints + usize::from(!places.is_empty()),
            ));
        }
    }
    for cut in 1..cards.len() {
        let rights = every_value(&cards[cut..], rules, house);
        for (left, cost) in every_value(&cards[..cut], rules, house) {
            for (right, more) in &rights {
                let results = Op::BASIC
                    .into_iter()
                    .filter_map(|op| rules.step(&left, op, right).ok());
                found.extend(results.map(|result| (result, cost + more)));
            }
        }
    }
    if house.allows(Extra::Signs) {
        let any_operator = rules.with_operators(Rules::default().operators());
        let negated = |(value, cost): (Rational, usize)| {
            Some((
                any_operator.step(&0.into(), Op::Sub, &value).ok()?,
                cost + 1,
            ))
        };
        found.extend(found.clone().into_iter().filter_map(negated));
    }
    cheapest(found)
}

fn cheapest(mut found: Vec<(Rational, usize)>) -> HashMap<Rational, usize> {
    found.sort_by_key(|&(_, cost)| std::cmp::Reverse(cost));
    found.into_iter().collect()
}

/// The orders in which some or all of the cards may be written.
fn orders(cards: &[i64], rules: Rules, house: HouseRules) -> Vec<Vec<i64>> {
    let mut all = vec![Vec::new(); usize::from(cards.is_empty() || rules.allows_any_subset())];
    for index in 0..cards.len() {
        let before = if house.is_in_order() {
            &[]
        } else {
            &cards[..index]
        };
        if !house.is_in_order() || index == 0 || rules.allows_any_subset() {
            let rests = orders(&[before, &cards[index + 1..]].concat(), rules, house);
            all.extend(
                rests
                    .into_iter()
                    .map(|rest| [vec![cards[index]], rest].concat()),
            );
        }
    }
    all
}

#[test]
fn finite_rules_agree_with_trying_everything() {
    let mut rng = fastrand::Rng::with_seed(17);
    for _ in 0..250 {
        let finite = [Extra::Joining, Extra::Decimals, Extra::Signs];
        let house = finite
            .into_iter()
            .filter(|_| rng.bool())
            .collect::<HouseRules>()
            .with_in_order(rng.bool());
        let rules = (Rules::default()
            .with_fractions(rng.u8(..4) > 0)
            .with_negatives(rng.u8(..4) > 0))
        .with_any_subset(rng.u8(..5) == 0)
        .with_operators(
            rng.choice(["+-*/", "+-*/", "+*", "-/", "*/", "/"])
                .unwrap()
                .parse()
                .unwrap(),
        );
        let most = if house.is_in_order() {
            6 - house.extras().count().clamp(1, 2)
        } else {
            4 - house.extras().count() / 2
        };
        let cards: Vec<_> = (0..rng.usize(1..=most))
            .map(|_| rng.choice([-2, 0, 0, 1, 1, 2, 3, 5, 12]).unwrap())
            .collect();
        let orders = orders(&cards, rules, house)
            .into_iter()
            .filter(|order| !order.is_empty());
        let values = cheapest(
            orders
                .flat_map(|order| every_value(&order, rules, house))
                .collect(),
        );
        for target in -6..25 {
            let puzzle = Puzzle::new(Hand::new(&cards).unwrap(), target).with_rules(rules);
            let (outcome, fewest) = (outcome(&puzzle, house), values.get(&target.into()));
            assert_eq!(
                outcome.solvable(),
                Some(fewest.is_some()),
                "{puzzle:?} {house:?}"
            );
            if let (Some(solution), Some(0)) = (outcome.solution(), fewest) {
                let plain = HouseRules::default().with_in_order(house.is_in_order());
                assert!(
                    check(&puzzle, plain, &solution.to_string()).is_correct(),
                    "{solution}"
                );
            }
        }
    }
}

/// A random formula over `cards`, in their order.
fn random_formula(rng: &mut fastrand::Rng, cards: &[i64]) -> String {
    let inner = match cards {
        [card] => card.to_string(),
        _ => {
            let (left, right) = cards.split_at(rng.usize(1..cards.len()));
            let (left, right) = (random_formula(rng, left), random_formula(rng, right));
            format!(
                "({left}{}{right})",
                rng.choice(['+', '-', '*', '/', '^', '^']).unwrap()
            )
        }
    };
    match rng.u8(..10) {
        0 | 1 => format!("sqrt({inner})"),
        2 => format!("({inner}!)"),
        3 => format!("(-{inner})"),
        _ => inner,
    }
}

#[test]
fn the_value_of_any_formula_within_the_bounds_is_found() {
    let mut rng = fastrand::Rng::with_seed(24);
    let mut tried = 0;
    while tried < 400 {
        let cards: Vec<_> = (0..rng.usize(1..=4)).map(|_| rng.i64(0..10)).collect();
        let text = random_formula(&mut rng, &cards);
        let Ok(calculation) = make24_extras::Calculation::new(&text, None) else {
            continue;
        };
        let is_small = |step: &make24_extras::Step| {
            let written = step.result().to_string();
            written.len() < 9 + 6 * written.matches("sqrt").count() / 2 && !written.contains('^')
        };
        let (steps, _) = calculation.steps();
        let Some(target) = calculation.sides()[0]
            .value()
            .as_rational()
            .filter(|_| steps.iter().all(is_small))
        else {
            continue;
        };
        tried += 1;
        let puzzle = Puzzle::new(Hand::new(&cards).unwrap(), target);
        let house = house("signs,powers,roots,factorials").with_in_order(rng.bool());
        assert_eq!(
            outcome(&puzzle, house).solvable(),
            Some(true),
            "{text} = {target}"
        );
    }
}
