//! `Rational` beside num-rational's two types: `Ratio<i64>`, which can overflow, and `BigRational`.

use std::hint::black_box;
use std::ops::{Add, Div, Mul, Sub};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fastrand::Rng;
use make24_rational::Rational;
use num_rational::{BigRational, Rational64};

const PAIRS: usize = 1000;

/// Every operation on every neighbouring pair.
fn four_operations<T>(values: &[T])
where
    for<'a> &'a T: Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T>,
{
    for pair in black_box(values).windows(2) {
        let (x, y) = (&pair[0], &pair[1]);
        black_box((x + y, x - y, x * y, x / y));
    }
}

fn ours(&(numer, denom): &(i64, i64)) -> Rational {
    Rational::new(numer, denom).expect("denominators are positive")
}

fn big(&(numer, denom): &(i64, i64)) -> BigRational {
    BigRational::new(numer.into(), denom.into())
}

fn arithmetic(criterion: &mut Criterion) {
    for (name, most_numer, most_denom) in [
        ("cards", 13, 1),
        ("small_fractions", 200, 200),
        ("past_a_word", i64::MAX, i64::MAX),
    ] {
        let mut rng = Rng::with_seed(24);
        let parts: Vec<_> = (0..=PAIRS)
            .map(|_| (rng.i64(1..=most_numer), rng.i64(1..=most_denom)))
            .collect();
        let mut group = criterion.benchmark_group(format!("rational/{name}"));
        group.throughput(Throughput::Elements(4 * PAIRS as u64));

        let values: Vec<_> = parts.iter().map(ours).collect();
        group.bench_function("make24", |b| {
            b.iter(|| four_operations::<Rational>(&values));
        });
        let values: Vec<_> = parts.iter().map(big).collect();
        group.bench_function("BigRational", |b| {
            b.iter(|| four_operations::<BigRational>(&values));
        });
        if most_numer < i64::MAX {
            let values: Vec<_> = parts.iter().map(|&parts| Rational64::from(parts)).collect();
            group.bench_function("Rational64", |b| {
                b.iter(|| four_operations::<Rational64>(&values));
            });
        }
        group.finish();
    }
}

/// 1 + 1/2 + … + 1/1000, whose denominator grows to 433 digits.
fn harmonic_sum(criterion: &mut Criterion) {
    let parts: Vec<_> = (1..=1000).map(|denom| (1, denom)).collect();
    let mut group = criterion.benchmark_group("rational/harmonic_sum");
    group.bench_function("make24", |b| {
        b.iter(|| black_box(&parts).iter().map(ours).sum::<Rational>());
    });
    group.bench_function("BigRational", |b| {
        b.iter(|| black_box(&parts).iter().map(big).sum::<BigRational>());
    });
    group.finish();
}

criterion_group!(benches, arithmetic, harmonic_sum);
criterion_main!(benches);
