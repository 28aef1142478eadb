//! Ranges of floats that are sure to hold the exact numbers they stand for.

use make24_expr::Op;

use crate::operators::unreverse;

/// Every bound moves outward by this share of itself, which is far more than any rounding.
const SLACK: f64 = 1e-14;

/// The numbers from `low` to `high`. Either may be infinite.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Window {
    pub(super) const ALL: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
    };

    /// The numbers between two bounds that may have been rounded, to infinity or zero even.
    #[inline]
    pub(super) fn new(low: f64, high: f64) -> Self {
        let down = |bound: f64| {
            let bound = bound.min(f64::MAX);
            bound - (bound.abs() * SLACK + f64::MIN_POSITIVE)
        };
        if low.is_nan() || high.is_nan() {
            return Self::ALL;
        }
        let (low, high) = (down(low), -down(-high));
        Self { low, high }
    }

    #[inline]
    pub(super) fn has_zero(self) -> bool {
        self.low <= 0.0 && 0.0 <= self.high
    }

    /// The values that `self op other` can have. Dividing by a window around zero gives two rays.
    #[inline]
    pub(super) fn apply(self, op: Op, other: Self) -> impl Iterator<Item = Self> {
        let (a, op, b) = unreverse(self, op, other);
        let windows = match op {
            Op::Add => [Some(Self::new(a.low + b.low, a.high + b.high)), None],
            Op::Sub => [Some(Self::new(a.low - b.high, a.high - b.low)), None],
            Op::Mul => [Some(a.times(b)), None],
            _ if b.has_zero() => [
                Some(a.times(Self::new(f64::NEG_INFINITY, 1.0 / -b.low.abs()))),
                Some(a.times(Self::new(1.0 / b.high.abs(), f64::INFINITY))),
            ],
            _ => [Some(a.times(Self::new(1.0 / b.high, 1.0 / b.low))), None],
        };
        windows.into_iter().flatten()
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        let [a, b] = [self.low * other.low, self.low * other.high];
        let [c, d] = [self.high * other.low, self.high * other.high];
        // A bound of infinity is never reached, so its product with zero can be passed over, as
        // `min` and `max` do.
        Self::new(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }
}
