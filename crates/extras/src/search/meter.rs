//! The limits of one search: time, memory and patience.

use std::cell::Cell;
use std::rc::Rc;

use make24_rational::Rational;
use make24_solver::{Solver, Undecided};

use crate::exact::bits;

/// How many units of work, each about a pair through a filter, pass between two looks at the limits.
const POLL_PERIOD: u64 = 1 << 16;

/// Why a round ends early.
pub(super) enum Stop {
    Limit(Undecided),
    /// The solution at hand will do.
    Satisfied,
}

impl Stop {
    pub(super) fn into_limit(self) -> Undecided {
        match self {
            Self::Limit(reason) => reason,
            Self::Satisfied => unreachable!("no solution was sought"),
        }
    }
}

pub(super) struct Meter<'a> {
    solver: &'a Solver<'a>,
    /// The work that may still be done. It is counted, so it is the same on every machine.
    pub(super) patience: u64,
    /// How many times longer arithmetic takes on cards of this length.
    weight: u64,
    until_poll: u64,
    bytes_used: Rc<Cell<usize>>,
}

impl<'a> Meter<'a> {
    /// The work of the exact arithmetic on one pair.
    pub(super) const EXACT: u64 = 64;

    pub(super) fn new(solver: &'a Solver<'a>, cards: &[Rational]) -> Self {
        Self {
            solver,
            patience: u64::MAX,
            weight: 1 + cards.iter().map(bits).sum::<u64>() / 128,
            until_poll: POLL_PERIOD,
            bytes_used: Rc::default(),
        }
    }

    #[inline]
    pub(super) fn tick(&mut self, work: u64) -> Result<(), Stop> {
        if let Some(left) = self.until_poll.checked_sub(work * self.weight) {
            self.until_poll = left;
            return Ok(());
        }
        self.until_poll = POLL_PERIOD;
        self.patience = self
            .patience
            .checked_sub(POLL_PERIOD)
            .ok_or(Stop::Satisfied)?;
        match self.solver.is_cancelled() {
            true => Err(Stop::Limit(Undecided::Cancelled)),
            false => Ok(()),
        }
    }

    pub(super) fn lease(&self) -> Lease {
        Lease {
            bytes: 0,
            used: Rc::clone(&self.bytes_used),
            limit: self.solver.memory_limit(),
        }
    }
}

/// The memory that one set holds. It is given back when the set is dropped.
pub(super) struct Lease {
    bytes: usize,
    used: Rc<Cell<usize>>,
    limit: usize,
}

impl Lease {
    pub(super) fn claim(&mut self, bytes: usize) -> Result<(), Stop> {
        let used = self
            .used
            .get()
            .checked_add(bytes)
            .filter(|&used| used <= self.limit);
        self.used
            .set(used.ok_or(Stop::Limit(Undecided::MemoryLimit))?);
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.used.set(self.used.get() - self.bytes);
    }
}
