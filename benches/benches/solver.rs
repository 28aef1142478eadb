//! The solver: its variants, the headline workloads beside `inrust`, and growth with hand size.

#![allow(missing_docs)]

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use make24_benches::{Job, Rival, Workload, growth};
use make24_solver::{Algorithm, Solver};

const SOLVER: Solver = Solver::new().with_threads(1);

/// Checks the job's answer, but only if this benchmark is among those selected; then times it.
fn bench(group: &mut BenchmarkGroup<WallTime>, name: &str, job: &Job) {
    let mut count = None;
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function(name, |bencher| {
        count.get_or_insert_with(|| job.verify());
        bencher.iter(|| job.run());
    });
}

fn variants(criterion: &mut Criterion) {
    for workload in [
        Workload::SweepFour,
        Workload::FirstOfFour,
        Workload::AllOfFour,
    ] {
        let mut group = criterion.benchmark_group(format!("variants/{workload:?}"));
        for &algorithm in Algorithm::ALL {
            bench(
                &mut group,
                algorithm.name(),
                &workload.ours(SOLVER.with_algorithm(algorithm)),
            );
        }
    }
}

fn workloads(criterion: &mut Criterion) {
    for &workload in <Workload as clap::ValueEnum>::value_variants() {
        let mut group = criterion.benchmark_group(format!("workloads/{workload:?}"));
        bench(&mut group, "make24", &workload.ours(SOLVER));
        if let Some(rival) = Rival::usually_fastest(workload) {
            bench(&mut group, "inrust", &workload.theirs(rival));
        }
    }
}

fn hand_size(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("growth");
    for cards in 4..=10 {
        bench(
            &mut group,
            &format!("proof/{cards}"),
            &growth::proof(cards, SOLVER),
        );
    }
    for cards in 4..=16 {
        bench(
            &mut group,
            &format!("first/{cards}"),
            &growth::first_solution(cards, SOLVER),
        );
    }
}

criterion_group!(benches, variants, workloads, hand_size);
criterion_main!(benches);
