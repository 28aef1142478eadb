//! Puzzles for the tests of hints, ratings, deals and rounds.

use std::time::Duration;

use fastrand::Rng;
use make24_game::{Deal, Move, MoveError, Round};
use make24_solver::{Deck, Hand, Puzzle, Rational, Rules, Solver, Sweep};

/// `3 3 8 8`, or with a target, `1 2 3 -> 6`.
pub(crate) fn puzzle(text: &str) -> Puzzle {
    let (cards, target) = text.split_once(" -> ").unwrap_or((text, "24"));
    Puzzle::new(cards.parse().unwrap(), target.parse::<Rational>().unwrap())
}

pub(crate) fn deal(text: &str) -> Deal {
    Deal::new(&Solver::new(), puzzle(text)).unwrap()
}

/// All 1,820 hands of the classic game.
pub(crate) fn classic_puzzles() -> Vec<Puzzle> {
    let sweep = Sweep::new(Deck::range(1..=13), 4).unwrap();
    let puzzle = |cards| Puzzle::new(Hand::new(cards).unwrap(), 24);
    sweep.hands().map(puzzle).collect()
}

/// Zeros, ones, repeats, negatives and fractions, under any rules.
pub(crate) fn awkward_puzzle(random: &mut Rng, size: usize) -> Puzzle {
    let pool: Hand = "0 1 1 -1 2 2 3 -3 4 6 8 1/2 3/4 -2/3 24".parse().unwrap();
    let mut draw = || pool[random.usize(..pool.len())].clone();
    let puzzle = Puzzle::new(Hand::new((0..size).map(|_| draw())).unwrap(), draw());
    let operators = random.choice(["+-*/", "+-*/", "+-", "*/", "+*", "-/", "-"]);
    let rules = Rules::default()
        .with_operators(operators.unwrap().parse().unwrap())
        .with_fractions(random.bool())
        .with_negatives(random.bool())
        .with_any_subset(random.bool());
    puzzle.with_rules(rules)
}

/// `undo`, `none`, `hint`, `give up`, or something typed.
pub(crate) fn action(text: &str) -> Move {
    match text {
        "undo" => Move::Undo,
        "none" => Move::NoSolution,
        "hint" => Move::Hint,
        "give up" => Move::GiveUp,
        _ => Move::Enter(text.to_owned()),
    }
}

pub(crate) fn play(deal: Deal, moves: &[&str]) -> Result<Round, MoveError> {
    moves.iter().try_fold(Round::new(deal), |round, text| {
        round.play(&Solver::new(), &action(text), Duration::ZERO)
    })
}
