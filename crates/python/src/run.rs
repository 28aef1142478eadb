//! Running a call without the GIL, on every core, and only until Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// How long work may take before threads are worth starting for it.
const BRIEF: Duration = Duration::from_millis(1);
/// How often the calling thread looks for a signal while others work.
const SIGNAL_PERIOD: Duration = Duration::from_millis(20);

/// Tells work to stop: when it is raised, or when a deadline passes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop {
    is_raised: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Stop {
    pub(crate) fn is_due(&self) -> bool {
        if self.deadline.is_some_and(|at| Instant::now() >= at) {
            self.is_raised.store(true, Relaxed);
        }
        self.is_raised.load(Relaxed)
    }
}

/// Tries `work` on the calling thread, since most questions take microseconds. `None` if it was
/// told to stop, and must be done again [in a pool](in_pool).
pub(crate) fn briefly<T: Send>(py: Python, work: impl FnOnce(&Stop) -> T + Send) -> Option<T> {
    let stop = Stop {
        deadline: Some(Instant::now() + BRIEF),
        ..Stop::default()
    };
    let result = py.detach(|| work(&stop));
    (!stop.is_raised.load(Relaxed)).then_some(result)
}

/// Runs `work` in a pool, and raises `stop` if a signal handler raises an exception.
///
/// The pool lasts for this call only. One that was kept would have no threads after a `fork`, and
/// would make one Python thread's call wait for another's.
pub(crate) fn in_pool<T: Send>(
    py: Python,
    threads: Option<NonZeroUsize>,
    stop: &Stop,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = threads.map_or(cores, |threads| threads.min(cores));
    let run = || {
        let builder = ThreadPoolBuilder::new().num_threads(threads.get());
        builder.build_scoped(ThreadBuilder::run, |pool| watch(pool, stop, work))
    };
    py.detach(run)
        .map_err(|error| PyOSError::new_err(error.to_string()))?
}

#[expect(
    clippy::redundant_closure_for_method_calls,
    reason = "the method alone has one lifetime"
)]
fn watch<T: Send>(pool: &ThreadPool, stop: &Stop, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    let result = pool.in_place_scope(|scope| {
        scope.spawn(move |_| drop(sender.send(work())));
        loop {
            match receiver.recv_timeout(SIGNAL_PERIOD) {
                Err(RecvTimeoutError::Timeout) => {}
                result => return Ok(result.ok()),
            }
            if let Some(Err(signal)) = Python::try_attach(|py| py.check_signals()) {
                stop.is_raised.store(true, Relaxed);
                return Err(signal);
            }
        }
    })?;
    Ok(result.expect("work that panics ends the scope"))
}
