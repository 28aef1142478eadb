//! Numbered tasks spread over threads, with results that do not depend on how many there are.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Undecided;
use crate::budget::Meter;

/// Runs tasks `0..count`. Each thread works on a state of its own, and all the states come back.
pub(crate) fn fold<'a, S: Send>(
    count: usize,
    meter: &Meter<'a>,
    new_state: impl Fn() -> S + Sync,
    task: impl Fn(&mut S, usize, &mut Meter<'a>) -> Result<(), Undecided> + Sync,
) -> Result<Vec<S>, Undecided> {
    let states = run(count, meter, &new_state, task);
    states.map_err(|(_, undecided)| undecided)
}

/// Runs tasks `0..count` until one stops the work, and returns the stop of the lowest task: the
/// one that a single thread would have met first.
pub(crate) fn try_each<'a, E: Send>(
    count: usize,
    meter: &Meter<'a>,
    task: impl Fn(usize, &mut Meter<'a>) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let done = run(count, meter, &|| (), |(), index, meter| task(index, meter));
    done.map(drop).map_err(|(_, stop)| stop)
}

fn run<'a, S: Send, E: Send>(
    count: usize,
    meter: &Meter<'a>,
    new_state: &(impl Fn() -> S + Sync),
    task: impl Fn(&mut S, usize, &mut Meter<'a>) -> Result<(), E> + Sync,
) -> Result<Vec<S>, (usize, E)> {
    let budget = meter.budget;
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let worker = || {
        let (mut state, mut meter) = (new_state(), meter.clone());
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count {
                return Ok(state);
            }
            if let Err(stop) = task(&mut state, index, &mut meter) {
                next.store(count, Relaxed);
                return Err((index, stop));
            }
            budget.report(done.fetch_add(1, Relaxed) + 1, count);
        }
    };
    let mut results = on_threads(budget.threads().min(count), worker);
    results.sort_by_key(|result| result.as_ref().err().map(|&(index, _)| index));
    results.into_iter().collect()
}

#[cfg(feature = "rayon")]
fn on_threads<T: Send>(threads: usize, worker: impl Fn() -> T + Sync) -> Vec<T> {
    use rayon::prelude::*;

    if threads <= 1 {
        return vec![worker()];
    }
    let threads = 0..threads.min(rayon::current_num_threads());
    let threads = threads.into_par_iter().with_max_len(1);
    threads.map(|_| worker()).collect()
}

#[cfg(not(feature = "rayon"))]
fn on_threads<T: Send>(_threads: usize, worker: impl Fn() -> T + Sync) -> Vec<T> {
    vec![worker()]
}
