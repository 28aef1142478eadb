//! A piece of work that can be checked once and then timed.

use std::fmt;
use std::hint::black_box;

/// One solver on one workload.
pub struct Job {
    run: Box<dyn Fn()>,
    verify: Box<dyn Fn() -> usize>,
}

impl Job {
    /// `verify` panics unless the answer of `run` is right, and returns the count that it found.
    pub(crate) fn new<T>(
        run: impl Fn() -> T + Clone + 'static,
        verify: impl Fn(T) -> usize + 'static,
    ) -> Self {
        let again = run.clone();
        Self {
            run: Box::new(move || drop(black_box(run()))),
            verify: Box::new(move || verify(again())),
        }
    }

    /// Does the work once.
    pub fn run(&self) {
        (self.run)();
    }

    /// Does the work once, asserts the answer, and returns how many hands or solutions it has.
    pub fn verify(&self) -> usize {
        (self.verify)()
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").finish_non_exhaustive()
    }
}
