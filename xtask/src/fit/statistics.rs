//! Ranks and their correlation.

/// Each value's place in ascending order, from 1. Equal values share the mean of their places.
pub(super) fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| {
        let below = sorted.partition_point(|it| it < value);
        let up_to = sorted.partition_point(|it| it <= value);
        (below + 1 + up_to) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

/// Spearman's coefficient.
pub(super) fn rank_correlation(xs: &[f64], ys: &[f64]) -> f64 {
    let mean = (xs.len() + 1) as f64 / 2.0;
    let (xs, ys) = (ranks(xs), ranks(ys));
    let covariance = |xs: &[f64], ys: &[f64]| -> f64 {
        let products = xs.iter().zip(ys).map(|(x, y)| (x - mean) * (y - mean));
        products.sum()
    };
    covariance(&xs, &ys) / (covariance(&xs, &xs) * covariance(&ys, &ys)).sqrt()
}

#[test]
fn only_the_order_counts() {
    assert_eq!(ranks(&[9.0, 2.0, 9.0, 5.0]), [3.5, 1.0, 3.5, 2.0]);
    assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[9.0, 4.0, 0.0]), -1.0);
    assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[1.0, 70.0, 8.0]), 0.5);
}
