//! How long to go on looking for a better solution than the one at hand.

use crate::Undecided;
use crate::budget::Meter;

/// The work of the exact arithmetic on one pair, where a pair through a filter is 1.
pub(super) const EXACT: usize = 64;

/// Why a round ends early.
pub(super) enum Stop {
    Limit(Undecided),
    /// The solution at hand will do.
    Satisfied,
}

impl Stop {
    /// For work that seeks no solution to be satisfied with.
    pub(super) fn into_limit(self) -> Undecided {
        match self {
            Self::Limit(reason) => reason,
            Self::Satisfied => unreachable!("no solution was sought"),
        }
    }
}

impl From<Undecided> for Stop {
    fn from(reason: Undecided) -> Self {
        Self::Limit(reason)
    }
}

pub(super) struct Patience<'a> {
    pub(super) meter: Meter<'a>,
    /// The work that may still be done. It is counted, so it is the same on every machine.
    pub(super) left: u64,
}

impl Patience<'_> {
    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Stop> {
        let cost = (work as u64).saturating_mul(self.meter.width.cost() as u64);
        self.left = self.left.checked_sub(cost).ok_or(Stop::Satisfied)?;
        Ok(self.meter.tick(work)?)
    }
}
