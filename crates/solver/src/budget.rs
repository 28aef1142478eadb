//! The limits of one call: cancellation, memory and threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::number::Width;
use crate::{Solver, Undecided};

/// How many cheap operations pass between two calls of the cancel callback: a fraction of a
/// millisecond's worth.
const POLL_PERIOD: usize = 1 << 14;

/// What one call may spend, shared by its threads.
pub(crate) struct Budget<'a> {
    pub(crate) solver: &'a Solver<'a>,
    bytes_used: AtomicUsize,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(solver: &'a Solver<'a>) -> Self {
        let bytes_used = AtomicUsize::new(0);
        Self { solver, bytes_used }
    }

    /// A meter for one thread that works on numbers of this width.
    pub(crate) fn meter(&self, width: Width) -> Meter<'_> {
        let period = POLL_PERIOD / width.cost();
        Meter {
            budget: self,
            width,
            period,
            until_poll: period,
        }
    }

    /// The most threads to use.
    pub(crate) fn threads(&self) -> usize {
        self.solver.work.map_or(self.solver.threads, |_| 1)
    }

    pub(crate) fn lease(&self) -> Lease<'_> {
        Lease {
            budget: self,
            bytes: AtomicUsize::new(0),
        }
    }

    pub(crate) fn report(&self, done: usize, total: usize) {
        if let Some(progress) = self.solver.progress {
            progress(done as u64, total as u64);
        }
    }

    pub(crate) fn poll(&self) -> Result<(), Undecided> {
        match self.solver.is_cancelled() {
            true => Err(Undecided::Cancelled),
            false => Ok(()),
        }
    }
}

/// Counts the work of one thread, and now and then asks whether to stop.
pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget<'a>,
    pub(crate) width: Width,
    period: usize,
    until_poll: usize,
}

impl Meter<'_> {
    /// Records `work` operations.
    #[inline(always)]
    pub(crate) fn tick(&mut self, work: usize) -> Result<(), Undecided> {
        if let Some(left) = self.until_poll.checked_sub(work) {
            self.until_poll = left;
            return Ok(());
        }
        self.record(work);
        self.budget.poll()
    }

    /// Adds the work since the last poll, and `more`, to the caller's counter.
    #[inline]
    pub(crate) fn record(&mut self, more: usize) {
        if let Some(counter) = self.budget.solver.work {
            let work = (self.period - self.until_poll + more) as u64;
            counter.fetch_add(work.saturating_mul(self.width.cost() as u64), Relaxed);
        }
        self.until_poll = self.period;
    }
}

/// A meter for another thread, which starts with no work done.
impl Clone for Meter<'_> {
    fn clone(&self) -> Self {
        self.budget.meter(self.width)
    }
}

impl Drop for Meter<'_> {
    #[inline]
    fn drop(&mut self) {
        self.record(0);
    }
}

/// The memory that one structure holds. It returns to the budget when the lease is dropped.
pub(crate) struct Lease<'a> {
    budget: &'a Budget<'a>,
    bytes: AtomicUsize,
}

impl Lease<'_> {
    /// Claims `bytes` more, before they are allocated.
    pub(crate) fn claim(&self, bytes: usize) -> Result<(), Undecided> {
        let limit = self.budget.solver.memory_limit;
        let add = |used: usize| used.checked_add(bytes).filter(|&sum| sum <= limit);
        (self.budget.bytes_used.fetch_update(Relaxed, Relaxed, add))
            .map_err(|_| Undecided::MemoryLimit)?;
        self.bytes.fetch_add(bytes, Relaxed);
        Ok(())
    }

    /// Claims what is missing for the lease to hold `bytes`. It claims in steps, so it is cheap to
    /// call whenever a structure may have grown.
    #[inline]
    pub(crate) fn cover(&mut self, bytes: usize) -> Result<(), Undecided> {
        const STEP: usize = 1 << 14;
        match bytes.checked_sub(*self.bytes.get_mut()) {
            Some(missing) if missing >= STEP => self.claim(missing),
            _ => Ok(()),
        }
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let bytes @ 1.. = *self.bytes.get_mut() {
            self.budget.bytes_used.fetch_sub(bytes, Relaxed);
        }
    }
}
