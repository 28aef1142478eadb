//! How the time grows with the size of a hand.

use make24_solver::{Hand, Puzzle, Solver};

use crate::{Job, Rival};

/// A hand of any size is the first so many of these.
const CARDS: [i32; 16] = [3, 7, 2, 13, 5, 11, 4, 1, 6, 9, 8, 12, 10, 7, 3, 5];

/// Finds a first solution for 24, with 4 to 16 cards.
pub fn first_solution(cards: usize, solver: Solver<'static>) -> Job {
    let (given, puzzle) = (puzzle(cards, 24), puzzle(cards, 24));
    let run = move || solver.solve(&given).solution().unwrap().to_string();
    Job::new(run, move |text| {
        assert!(make24_game::check(&puzzle, &text).is_correct(), "{text}");
        1
    })
}

/// Proves a target out of reach, with up to ten cards. The whole search has to run.
pub fn proof(cards: usize, solver: Solver<'static>) -> Job {
    let puzzle = out_of_reach(cards);
    Job::new(move || solver.is_solvable(&puzzle).unwrap(), expect_none)
}

/// The same proof by `inrust`.
pub fn rival_proof(cards: usize, rival: Rival) -> Job {
    let puzzle = rival.prepare(&out_of_reach(cards));
    Job::new(move || puzzle.is_solvable(), expect_none)
}

/// A target just below the product of the cards: too large to make, but not ruled out by a bound.
fn out_of_reach(cards: usize) -> Puzzle {
    let product: i32 = CARDS[..cards].iter().product();
    puzzle(cards, product - product / 97 - 1)
}

fn puzzle(cards: usize, target: i32) -> Puzzle {
    Puzzle::new(Hand::new(CARDS[..cards].to_vec()).unwrap(), target)
}

fn expect_none(solvable: bool) -> usize {
    assert!(!solvable, "the target should be out of reach");
    0
}
