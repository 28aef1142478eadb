//! Solving under house rules, on one core.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use make24_game::{Board, HintLevel, Mode, ModeName, Position, hint};
use make24_solver::{Extra, Hand, HouseRules, Puzzle, Rules, Solver, Targets};

const SOLVER: Solver<'_> = Solver::new().with_threads(1);

fn every_extra() -> HouseRules {
    Extra::ALL.iter().copied().collect()
}

fn four_fours(criterion: &mut Criterion) {
    let (fours, house) = (Hand::from([4; 4]), every_extra());
    let mut group = criterion.benchmark_group("four fours, 0 to 100");
    group.sample_size(10);
    group.bench_function("a simplest solution for each", |b| {
        b.iter(|| {
            let puzzles = (0..=100).map(|target| Puzzle::new(black_box(&fours).clone(), target));
            Vec::from_iter(puzzles.map(|puzzle| SOLVER.formula(&puzzle.with_house(house))))
        });
    });
    let range = Targets::range(0..=100).expect("a short range");
    group.bench_function("targets", |b| {
        b.iter(|| {
            SOLVER.reached(
                black_box(&fours),
                Rules::default().with_house(house),
                &range,
            )
        });
    });
    group.finish();
}

fn boards(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a board with its pars");
    group.sample_size(10);
    for digits in ["4444", "2027", "2000", "123456"] {
        let board = Board::new(digits).expect("digits");
        group.bench_function(digits, |b| b.iter(|| black_box(&board).squares(&SOLVER)));
    }
    group.finish();
}

fn hints(criterion: &mut Criterion) {
    let advanced = Mode::new(ModeName::Advanced).rules();
    let everything = Rules::default().with_house(every_extra());
    let mut group = criterion.benchmark_group("a hint on four cards");
    group.sample_size(10);
    for (name, cards, target, rules) in [
        ("advanced, 7 7 7 13", [7, 7, 7, 13], 24, advanced),
        ("advanced, 9 9 9 9", [9, 9, 9, 9], 24, advanced),
        (
            "every extra, 73 from four fours",
            [4, 4, 4, 4],
            73,
            everything,
        ),
        (
            "every extra, 9973 from 2 3 4 9",
            [2, 3, 4, 9],
            9973,
            everything,
        ),
    ] {
        let start = Position::new(Puzzle::new(Hand::from(cards), target).with_rules(rules));
        group.bench_function(name, |b| {
            b.iter(|| hint(&SOLVER, black_box(&start), HintLevel::FirstStep));
        });
    }
    group.finish();
}

/// Nines are the dearest digit, as one alone makes 3, 6 and 720.
fn one_digit_records(criterion: &mut Criterion) {
    let house = "joining,signs,powers,roots,factorials"
        .parse()
        .expect("extras");
    let mut group = criterion.benchmark_group("one digit");
    group.sample_size(10);
    for (target, digit, copies, solvable) in [
        (281, 9, 5, Some(true)),
        (213, 7, 6, Some(true)),
        (1567, 9, 6, Some(true)),
        (1877, 9, 6, None),
    ] {
        let puzzle =
            Puzzle::new(Hand::new(vec![digit; copies]).expect("a hand"), target).with_house(house);
        group.bench_function(format!("{target} from {copies} {digit}s"), |b| {
            b.iter(|| {
                assert_eq!(
                    SOLVER
                        .formula(black_box(&puzzle))
                        .ok()
                        .map(|found| found.is_some()),
                    solvable
                );
            });
        });
    }
    group.finish();
}

criterion_group!(benches, four_fours, boards, hints, one_digit_records);
criterion_main!(benches);
