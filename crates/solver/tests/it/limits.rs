//! A search that is stopped says so, and never says "unsolvable".

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use make24_solver::{
    Algorithm, Deck, Outcome, Preset, Puzzle, Rational, Rules, Solver, Sweep, Targets, Undecided,
};

use crate::common::*;

fn endless() -> Puzzle {
    puzzle("2 3 5 7 11 13 17 19 23 29 31 37", "1000000007/998244353")
}

/// Asks every question, and asserts that each ends for the reason given.
fn assert_all_end(solver: Solver, why: Undecided) {
    let (puzzle, sweep) = (endless(), Sweep::new(Deck::range(20..=23), 12).unwrap());
    assert_eq!(solver.solve(&puzzle), Outcome::Undecided(why));
    assert_eq!(solver.count(&puzzle), Err(why));
    assert_eq!(solver.nearest(&puzzle), Err(why));
    let targets = solver.targets(puzzle.hand(), Rules::default(), &Targets::FROM_ZERO);
    assert_eq!(targets, Err(why));
    assert_eq!(solver.unsolvable(&sweep, puzzle.target()), Err(why));
    assert_eq!(solver.stats(&sweep, &Targets::FROM_ZERO), Err(why));
}

#[test]
fn cancelling_ends_every_search() {
    let solver = Solver::new().with_cancel(&|| true);
    assert_all_end(solver, Undecided::Cancelled);
    let recursive = solver.with_algorithm(Algorithm::Recursive);
    assert_eq!(recursive.is_solvable(&endless()), Err(Undecided::Cancelled));
    let countdown = solver.stats(&Preset::Countdown.into(), &Targets::range(1..=999).unwrap());
    assert_eq!(countdown, Err(Undecided::Cancelled));
}

#[test]
fn cancelling_reaches_a_small_hand_of_enormous_cards() {
    let card = Rational::from(7).pow(20_000).unwrap();
    let cards = (1..=4).map(|i| (&card + Rational::from(i)).to_string());
    let puzzle = puzzle(&cards.collect::<Vec<_>>().join(" "), "24");
    for &algorithm in Algorithm::ALL {
        let solver = Solver::new()
            .with_algorithm(algorithm)
            .with_cancel(&|| true);
        assert_eq!(solver.is_solvable(&puzzle), Err(Undecided::Cancelled));
    }
}

#[test]
fn the_memory_limit_ends_every_search() {
    assert_all_end(
        Solver::new().with_memory_limit(400 << 10),
        Undecided::MemoryLimit,
    );
}

#[test]
fn templates_and_long_decks_keep_to_the_memory_limit() {
    let solver = Solver::new().with_memory_limit(1 << 20);
    let every_tree = puzzle("1 2 3 4 5", "24").with_rules(Rules::default().with_negatives(false));
    let templates = solver.with_algorithm(Algorithm::Templates);
    assert_eq!(
        templates.is_solvable(&every_tree),
        Err(Undecided::MemoryLimit)
    );
    assert_eq!(
        templates
            .with_memory_limit(8 << 20)
            .is_solvable(&every_tree),
        Ok(true)
    );

    let long = Sweep::new(Deck::range(1..=9_000_000), 1).unwrap();
    assert_eq!(
        solver.unsolvable(&long, &24.into()),
        Err(Undecided::MemoryLimit)
    );
    let one_target = Targets::range(24..=24).unwrap();
    assert_eq!(
        solver.stats(&long, &one_target),
        Err(Undecided::MemoryLimit)
    );
}

#[test]
fn work_is_counted_alike_on_any_number_of_threads() {
    let work = |threads, target| {
        let counter = AtomicU64::new(0);
        let solver = Solver::new().with_work_counter(&counter);
        let puzzle = puzzle("1 2 3 4 5 7 11 13", target);
        solver.with_threads(threads).is_solvable(&puzzle).unwrap();
        counter.into_inner()
    };
    let targets = ["24", "11368", "11369"];
    let [easy, _, proof] = targets.map(|target| work(1, target));
    assert!(0 < easy && 100 * easy < proof, "{easy} and {proof}");
    for target in targets {
        assert_eq!(work(4, target), work(1, target));
    }
}

#[test]
fn progress_counts_up_to_its_total() {
    let (done, total) = (AtomicU64::new(0), AtomicU64::new(0));
    let progress = |now, of| {
        done.fetch_max(now, Relaxed);
        total.store(of, Relaxed);
    };
    let solver = Solver::new().with_progress(&progress);
    solver
        .unsolvable(&Preset::Krypto.into(), &7.into())
        .unwrap();
    assert!(total.load(Relaxed) > 100);
    assert_eq!(done.into_inner(), total.into_inner());
}
