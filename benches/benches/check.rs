//! Reading and judging answers, on one core.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use fastrand::Rng;
use make24_check::{Extraction, check, extract_answer};
use make24_expr::{Expr, Style};
use make24_solver::{Hand, Puzzle, Solver};

const ANSWERS: usize = 1000;

/// Random solvable hands, each with its solution.
fn solved_puzzles() -> Vec<(Puzzle, Expr)> {
    let mut rng = Rng::with_seed(24);
    let hands = std::iter::repeat_with(|| {
        Hand::new([(); 4].map(|()| rng.i64(1..=13))).expect("four cards")
    });
    let solved = hands.filter_map(|hand| {
        let puzzle = Puzzle::new(hand, 24);
        let solution = Solver::new().solve(&puzzle).solution()?.clone();
        Some((puzzle, solution))
    });
    solved.take(ANSWERS).collect()
}

/// As answers come in: a quarter each bare, with `= 24`, with school signs, and wrong.
fn typical_answer(index: usize, solution: &Expr) -> String {
    match index % 4 {
        0 => solution.to_string().replace(' ', ""),
        1 => format!("{solution} = 24"),
        2 => solution.display(Style::School).to_string(),
        _ => solution.to_string().replacen(['*', '/', '-'], "+", 1),
    }
}

fn four_cards(criterion: &mut Criterion) {
    let solved = solved_puzzles();
    let written = |write: &dyn Fn(usize, &Expr) -> String| -> Vec<(&Puzzle, String)> {
        solved
            .iter()
            .enumerate()
            .map(|(index, (puzzle, expr))| (puzzle, write(index, expr)))
            .collect()
    };
    let typical = written(&typical_answer);
    let latex = written(&|_, expr| expr.display(Style::Latex).to_string());
    let replies = written(&|_, expr| {
        format!("Let me try a few products first.\n\n**Answer:** ${expr} = 24$.")
    });

    let mut group = criterion.benchmark_group("check");
    group.throughput(Throughput::Elements(ANSWERS as u64));
    for (name, answers) in [("typical", &typical), ("latex", &latex)] {
        group.bench_function(name, |b| {
            b.iter(|| {
                black_box(answers)
                    .iter()
                    .filter(|(puzzle, text)| check(puzzle, text).is_correct())
                    .count()
            });
        });
    }
    group.bench_function("extract", |b| {
        let is_correct = |(puzzle, reply): &&(&Puzzle, String)| {
            check(puzzle, &extract_answer(reply).unwrap_or_default()).is_correct()
        };
        b.iter(|| black_box(&replies).iter().filter(is_correct).count());
    });
    group.finish();
}

/// Replies of about 1 KiB, with a search before the answer.
fn replies(criterion: &mut Criterion) {
    let solved = solved_puzzles();
    let search =
        "- Let me try 7 * (9 - 4) + 2 = 37 (too high), so that does not work.\n".repeat(14);
    let mut group = criterion.benchmark_group("check/replies");
    group.throughput(Throughput::Elements(ANSWERS as u64));
    for (name, way, ending) in [
        ("tag", Extraction::Tag, "<answer>@</answer>"),
        ("boxed", Extraction::Boxed, r"So $\boxed{@}$."),
        ("lenient, marked", Extraction::Lenient, "<answer>@</answer>"),
        (
            "lenient, prose",
            Extraction::Lenient,
            "So we can use @ = 24, with each card once.",
        ),
    ] {
        let reply =
            |(_, expr): &(Puzzle, Expr)| search.clone() + &ending.replace('@', &expr.to_string());
        let replies: Vec<String> = solved.iter().map(reply).collect();
        let is_correct = |((puzzle, _), reply): &(&(Puzzle, Expr), &String)| {
            check(puzzle, &way.answer(reply).unwrap_or_default()).is_correct()
        };
        let correct = || {
            solved
                .iter()
                .zip(black_box(&replies))
                .filter(is_correct)
                .count()
        };
        assert_eq!(correct(), ANSWERS);
        group.bench_function(name, |b| b.iter(correct));
    }
    group.finish();
}

/// The throughput is in numbers, so it stays level if the time is linear. These answers have too
/// many numbers to be right, but each is still read to its end and evaluated.
fn growth(criterion: &mut Criterion) {
    let puzzle = Puzzle::new(Hand::new([3, 3, 8, 8]).expect("four cards"), 24);
    let mut group = criterion.benchmark_group("check/length");
    for numbers in [16, 160, 1600, 16_000] {
        let text = vec!["3*(8-3)-8"; numbers / 4].join("+");
        assert!(check(&puzzle, &text).value().is_some());
        group.throughput(Throughput::Elements(numbers as u64));
        group.bench_with_input(BenchmarkId::from_parameter(numbers), &text, |b, text| {
            b.iter(|| check(&puzzle, black_box(text)));
        });
    }
    group.finish();
}

/// Replies that repeat one fragment, as a model in a loop does. The throughput is in bytes, so it
/// stays level if the time is linear.
fn loops(criterion: &mut Criterion) {
    for (name, fragment) in [
        ("dashes", "-"),
        ("a sum", "1+"),
        ("attempts", "7 * (9 - 4) + 2 = 37, no. "),
        ("boxes", r"\boxed{"),
        ("thinking", "<think></think> a"),
        ("claims", "not impossible "),
    ] {
        let mut group = criterion.benchmark_group(format!("check/loop/{name}"));
        for bytes in [8_000, 128_000] {
            let reply = fragment.repeat(bytes / fragment.len());
            group.throughput(Throughput::Bytes(reply.len() as u64));
            group.bench_with_input(BenchmarkId::from_parameter(bytes), &reply, |b, reply| {
                b.iter(|| extract_answer(black_box(reply)));
            });
        }
        group.finish();
    }
}

criterion_group!(benches, four_cards, replies, growth, loops);
criterion_main!(benches);
