//! Difficulty, dots and reasons.

use make24_game::{Dots, Rating, Reason, check, rate};
use make24_solver::Solver;

use crate::table::{awkward_puzzle, classic_puzzles, puzzle};

fn rating(text: &str) -> Rating {
    rate(&Solver::new(), &puzzle(text)).unwrap()
}

/// Seeded deals depend on the dots, so a change here changes what every seed deals.
#[test]
fn each_grade_holds_about_a_third_of_the_classic_hands() {
    let mut counts = [0; 3];
    for puzzle in classic_puzzles() {
        let rating = rate(&Solver::new(), &puzzle).unwrap();
        counts[usize::from(rating.dots().count()) - 1] += usize::from(rating.is_calibrated());
    }
    assert_eq!(counts, [440, 512, 410]);
}

#[test]
fn well_known_hands_come_in_the_order_that_players_find() {
    let hands = ["1 1 3 8", "1 2 6 12", "5 6 7 8", "3 3 7 12", "1 5 5 5"];
    assert!(hands.map(|hand| rating(hand).difficulty()).is_sorted());
    assert_eq!(rating("6 6 6 6").dots(), Dots::One);
    assert_eq!(rating("1 4 5 6").dots(), Dots::Three);
}

#[test]
fn reasons_say_what_makes_the_difference() {
    for (hand, codes) in [
        ("6 6 6 6", "solutions only_adding"),
        ("1 1 3 8", "solutions factor_pair cancelling"),
        ("3 3 8 8", "solutions no_factor_pair needs_fraction"),
        (
            "4 4 10 10",
            "solutions no_factor_pair needs_division large_number",
        ),
        ("1 1 1 1", "unsolvable"),
        ("1 2 12 12", "solutions cancelling"),
        ("24", "solutions"),
    ] {
        let found: Vec<_> = rating(hand).reasons().iter().map(Reason::code).collect();
        assert_eq!(found.join(" "), codes, "{hand}");
    }
    assert_eq!(rating("2 4 8 10").reasons()[0], Reason::Solutions(11));
    assert_eq!(rating("1 2 3 4 5 6 7").reasons()[0], Reason::ManyCards(7));
}

#[test]
fn only_the_classic_game_is_calibrated() {
    assert!(rating("1 2 3 4").is_calibrated());
    for hand in ["1 2 3 4 -> 10", "1 2 3 4 5", "0 2 3 4", "1 1 1 1"] {
        assert!(!rating(hand).is_calibrated(), "{hand}");
    }
}

#[test]
fn any_puzzle_gets_a_rating_whatever_the_order_of_its_cards() {
    let (mut random, solver) = (fastrand::Rng::with_seed(6), Solver::new());
    for size in (1..=5).cycle().take(400) {
        let puzzle = awkward_puzzle(&mut random, size);
        let rating = rate(&solver, &puzzle).unwrap();
        assert!((0.0..=100.0).contains(&rating.difficulty()), "{puzzle:?}");
        assert!(!rating.reasons().is_empty(), "{puzzle:?}");
        match rating.solution() {
            Some(it) => assert!(check(&puzzle, &it.to_string()).is_correct(), "{puzzle:?}"),
            None => assert_eq!(
                (solver.is_solvable(&puzzle), rating.difficulty()),
                (Ok(false), 100.0)
            ),
        }

        let reversed = make24_solver::Hand::new(puzzle.hand().iter().rev()).unwrap();
        let reversed = make24_solver::Puzzle::new(reversed, puzzle.target());
        assert_eq!(
            rate(&solver, &reversed.with_rules(puzzle.rules())),
            Ok(rating)
        );
    }
}

#[test]
fn huge_numbers_are_hard_but_finite() {
    let huge = "9".repeat(400);
    let rating = rating(&format!("{huge} 24 2 {huge} -> 48"));
    assert!(rating.difficulty().is_finite() && rating.solution().is_some());
}
