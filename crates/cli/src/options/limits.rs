//! How much time, memory and processor a search may take.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use make24_solver::Solver;

use crate::progress::Progress;

const HEADING: &str = "Limits";
const DEFAULT_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct LimitArgs {
    #[command(flatten)]
    pub(crate) threads: ThreadArgs,

    /// Give up after this long, or never with `none` [default: 30 for one hand, none for a sweep]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = HEADING)]
    time_limit: Option<Duration>,

    /// Give up rather than let a search take more memory
    #[arg(long, value_name = "MIB", value_parser = positive, help_heading = HEADING)]
    #[arg(default_value_t = 1024)]
    memory_limit: usize,
}

impl LimitArgs {
    /// Runs a search of one hand, showing progress under `label` if it takes a while.
    pub(crate) fn search<T>(&self, label: &'static str, work: impl FnOnce(Solver) -> T) -> T {
        self.run(DEFAULT_TIME, &Progress::new(label), work)
    }

    /// Runs a sweep. Its progress is plain to see, so only an explicit time limit applies.
    pub(crate) fn sweep<T>(&self, label: &'static str, work: impl FnOnce(Solver) -> T) -> T {
        self.run(Duration::MAX, &Progress::new(label), work)
    }

    /// Runs the search for one row of a file, on this thread alone: the other rows have the rest.
    pub(crate) fn search_row<T>(&self, work: impl FnOnce(Solver) -> T) -> T {
        let progress = Progress::hidden();
        self.run(DEFAULT_TIME, &progress, |solver| {
            work(solver.with_threads(1))
        })
    }

    /// Runs one search after another. Calling the function that `work` is given starts the clock
    /// afresh for the next.
    pub(crate) fn series<T>(&self, work: impl FnOnce(Solver, &dyn Fn()) -> T) -> T {
        let started = Mutex::new(Instant::now());
        let started = || started.lock().unwrap_or_else(PoisonError::into_inner);
        let is_late = || started().elapsed() >= self.time_limit.unwrap_or(DEFAULT_TIME);
        work(self.solver().with_cancel(&is_late), &|| {
            *started() = Instant::now();
        })
    }

    fn run<T>(
        &self,
        default_time: Duration,
        progress: &Progress,
        work: impl FnOnce(Solver) -> T,
    ) -> T {
        let (started, limit) = (Instant::now(), self.time_limit.unwrap_or(default_time));
        let is_late = || {
            progress.tick();
            started.elapsed() >= limit
        };
        let show = |done, total| progress.set(done, total);
        work(self.solver().with_cancel(&is_late).with_progress(&show))
    }

    fn solver(&self) -> Solver<'static> {
        let solver = Solver::new().with_memory_limit(self.memory_limit.saturating_mul(1 << 20));
        // Counting the cores reads several files, which would take longer than most searches.
        solver.with_threads(self.threads.threads.unwrap_or(usize::MAX))
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct ThreadArgs {
    /// Use at most this many cores; the results are the same [default: all]
    #[arg(long, value_name = "N", value_parser = positive, help_heading = HEADING)]
    threads: Option<usize>,
}

impl ThreadArgs {
    /// The number of threads to keep busy.
    pub(crate) fn count(self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or(cores, |threads| threads.min(cores))
    }
}

pub(crate) fn positive(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("write a whole number from 1 up")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ if text == "none" => Ok(Duration::MAX),
        _ => Err("write a number of seconds above 0, or `none`"),
    }
}
