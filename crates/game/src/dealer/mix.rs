//! The share of hands that need an extra. Left to chance, few would.

use super::random::Random;

/// Besides those that it takes to reach a third, this many hands in a hundred are held to it.
const USUAL_PERCENT: usize = 35;
/// After so many hands in a row that need no extra, the others are taken to be too rare.
const PATIENCE: usize = 600;

/// Decides which solvable hands to pass over because they need no extra.
#[derive(Clone, Debug)]
pub(super) struct Mix {
    percent: usize,
    /// How many hands are still to come, and how many of them must need an extra.
    left: usize,
    owed: usize,
    /// How many have been passed over for the next hand, if that must need one.
    passed: Option<usize>,
    random: Random,
}

impl Mix {
    /// A single hand has the usual chance. A `percent` that is given is the only rule.
    pub(super) fn new(percent: Option<usize>, count: usize, seed: u64) -> Self {
        let has_quota = percent.is_none() && count > 1;
        let mut mix = Self {
            percent: percent.unwrap_or(USUAL_PERCENT),
            left: count,
            owed: if has_quota { count.div_ceil(3) } else { 0 },
            passed: None,
            random: Random::new(seed.rotate_left(32)),
        };
        mix.choose();
        mix
    }

    pub(super) fn admits(&mut self, needs_extra: bool) -> bool {
        match &mut self.passed {
            Some(PATIENCE) => (self.percent, self.owed) = (0, 0),
            Some(passed) if !needs_extra => {
                *passed += 1;
                return false;
            }
            _ => {}
        }
        self.left = self.left.saturating_sub(1);
        self.owed = self.owed.saturating_sub(needs_extra.into());
        self.choose();
        true
    }

    fn choose(&mut self) {
        let is_due = self.owed > 0 && self.owed >= self.left;
        self.passed = (self.random.below(100) < self.percent || is_due).then_some(0);
    }
}
