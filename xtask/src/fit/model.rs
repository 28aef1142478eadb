//! Least squares between the model's difficulty and each hand's rank by solving time.

use std::array;

use make24_game::fit::{Features, NAMES};

const N: usize = NAMES.len();
/// Pulls every weight but the constant towards zero, so that a rare feature cannot run away.
const RIDGE: f64 = 0.03;
/// Full Gauss-Newton steps overshoot while the weights are still far out.
const STEP: f64 = 0.5;
const ROUNDS: usize = 40;

/// One hand that people have played.
#[derive(Debug)]
pub(super) struct Sample {
    pub(super) routes: Vec<Features>,
    /// The share of the hands that were solved faster.
    pub(super) rank: f64,
}

impl Sample {
    /// The difficulty, from 0 to 1.
    pub(super) fn predict(&self, weights: &Features) -> f64 {
        let total: f64 = self.routes.iter().map(|it| ease(it, weights)).sum();
        1.0 / (1.0 + total)
    }

    /// For `p = 1 / (1 + Σ ease)`, `∂p/∂wᵢ = p² Σ ease · featureᵢ`.
    fn gradient(&self, weights: &Features) -> Features {
        let scale = self.predict(weights).powi(2);
        self.routes.iter().fold([0.0; N], |sum, route| {
            let share = scale * ease(route, weights);
            array::from_fn(|i| sum[i] + share * route[i])
        })
    }
}

/// Every fit starts from zero, so that nothing leaks into a fold from the hands it leaves out.
pub(super) fn fit(samples: &[&Sample]) -> Features {
    let mut weights = [0.0; N];
    for _ in 0..ROUNDS {
        let mut curvature = [[0.0; N]; N];
        let mut slope = [0.0; N];
        for sample in samples {
            let gradient = sample.gradient(&weights);
            let error = sample.rank - sample.predict(&weights);
            for i in 0..N {
                slope[i] += gradient[i] * error;
                curvature[i] = array::from_fn(|j| curvature[i][j] + gradient[i] * gradient[j]);
            }
        }
        for i in 1..N {
            curvature[i][i] += RIDGE;
            slope[i] -= RIDGE * weights[i];
        }
        let change = solve(curvature, slope);
        weights = array::from_fn(|i| weights[i] + STEP * change[i]);
    }
    weights
}

fn ease(route: &Features, weights: &Features) -> f64 {
    let cost: f64 = route.iter().zip(weights).map(|(x, w)| x * w).sum();
    (-cost).exp()
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Features; N], mut values: Features) -> Features {
    for pivot in 0..N {
        for row in (0..N).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = array::from_fn(|j| matrix[row][j] - factor * matrix[pivot][j]);
            values[row] -= factor * values[pivot];
        }
    }
    array::from_fn(|i| values[i] / matrix[i][i])
}

#[test]
fn known_weights_are_recovered() {
    let mut random = fastrand::Rng::with_seed(1);
    let truth: Features = array::from_fn(|i| (i % 5) as f64 / 2.0 - 1.0);
    let mut route = || array::from_fn(|i| if i == 0 { 1.0 } else { random.u8(..2).into() });
    let mut sample = |_| {
        let routes = vec![route(), route()];
        let mut sample = Sample { routes, rank: 0.0 };
        sample.rank = sample.predict(&truth);
        sample
    };
    let samples: Vec<_> = (0..1000).map(&mut sample).collect();
    let weights = fit(&samples.iter().collect::<Vec<_>>());
    for (weight, truth) in weights.into_iter().zip(truth) {
        assert!((weight - truth).abs() < 0.05, "{weights:?}");
    }
}
