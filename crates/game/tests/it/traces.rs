//! Written searches, read back by the grader.

use fastrand::Rng;
use make24_check::{Checker, Graded};
use make24_game::{Hand, Puzzle, Rules, Solver, TraceOrder, TraceStyle, Tracer};

fn puzzles(count: usize) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::with_seed(24);
    (0..count).map(move |round| {
        let rules: Rules = ["", "krypto", "countdown", "+-*"][round % 4]
            .parse()
            .unwrap();
        let pool: Hand = ["1 2 3 4 5 6 7 8 9 12", "-3 -1 0 1/2 2/3 2 4 6"]
            [usize::from(round % 5 == 0)]
        .parse()
        .unwrap();
        let cards = (0..rng.usize(2..=4)).map(|_| pool[rng.usize(..pool.len())].clone());
        Puzzle::new(Hand::new(Vec::from_iter(cards)).unwrap(), rng.i32(13..25)).with_rules(rules)
    })
}

/// The steps from a table that has the target in reach to one that has not.
fn dead_ends(graded: &Graded) -> usize {
    let is_live =
        |parent: Option<usize>| parent.is_none_or(|at| graded.steps[at].solvable == Some(true));
    graded
        .steps
        .iter()
        .filter(|step| is_live(step.parent) && step.solvable == Some(false))
        .count()
}

#[test]
fn every_trace_passes_the_grader() {
    let solver = Solver::new();
    for (round, puzzle) in puzzles(160).enumerate() {
        let tracer =
            Tracer::new(TraceOrder::ALL[round / 4 % 2]).with_style(TraceStyle::ALL[round / 8 % 2]);
        let trace = tracer.write(&solver, &puzzle, round as u64).unwrap();
        let graded = Checker::new(&puzzle).trace(&trace.text, &solver);
        let is_solvable = solver.is_solvable(&puzzle).unwrap();
        assert_eq!(graded.first_invalid, None, "{puzzle}\n{}", trace.text);
        assert_eq!(
            (trace.is_solved, graded.verdict.is_correct()),
            (is_solvable, is_solvable),
            "{puzzle}\n{}",
            trace.text
        );
        assert_eq!(tracer.write(&solver, &puzzle, round as u64).unwrap(), trace);
    }
}

#[test]
fn detours_change_the_backtracking_and_nothing_else() {
    let solver = Solver::new();
    for (round, puzzle) in puzzles(200)
        .enumerate()
        .filter(|(_, it)| solver.is_solvable(it).unwrap())
    {
        let tracer = Tracer::new(TraceOrder::Depth).with_style(TraceStyle::ALL[round / 4 % 2]);
        let graded = |detours| {
            let trace = tracer
                .with_detours(detours)
                .write(&solver, &puzzle, 1)
                .unwrap();
            Checker::new(&puzzle).trace(&trace.text, &solver)
        };
        let path = |it: &Graded| {
            Vec::from_iter(
                it.path
                    .iter()
                    .flatten()
                    .map(|&at| it.steps[at].text.clone()),
            )
        };
        let (straight, all) = (graded(0), graded(usize::MAX));
        assert_eq!(
            (straight.backtracks(), straight.verdict.is_correct()),
            (0, true),
            "{puzzle}"
        );
        for detours in [1, 3, 40] {
            let found = graded(detours);
            assert_eq!(dead_ends(&found), detours.min(dead_ends(&all)), "{puzzle}");
            assert_eq!(
                (found.first_invalid, path(&found)),
                (None, path(&straight)),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_search_ends_unsolved_at_its_limit() {
    let tracer = Tracer::new(TraceOrder::Breadth).with_max_steps(2);
    let trace = tracer
        .write(&Solver::new(), &"4 7 8 8".parse().unwrap(), 1)
        .unwrap();
    assert!(!trace.is_solved);
    assert_eq!(trace.text.matches("Exploring Operation").count(), 2);
}

#[test]
fn a_seed_always_gives_the_same_traces() {
    let puzzle = "9 4 2 -> 10".parse().unwrap();
    let written = |&style| {
        let tracer = Tracer::new(TraceOrder::Depth)
            .with_style(style)
            .with_detours(1);
        tracer.write(&Solver::new(), &puzzle, 7).unwrap().text
    };
    insta::assert_snapshot!(Vec::from_iter(TraceStyle::ALL.iter().map(written)).join("\n\n"));
}
