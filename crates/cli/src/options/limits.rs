//! How much time, memory and processor a search may take.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use make24_api::Engine;

use crate::language;
use crate::progress::Progress;

const HEADING: &str = "Limits";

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
    /// An engine that shows no progress.
    pub(crate) fn engine(&self) -> Engine {
        let engine = Engine::new()
            .with_language(language::chosen())
            .with_option_names(|name| format!("--{}", name.replace('_', "-")))
            .with_memory_limit(self.memory_limit.saturating_mul(1 << 20))
            // Counting the cores reads several files, which would take longer than most searches.
            .with_threads(self.threads.threads.unwrap_or(0));
        self.time_limit
            .into_iter()
            .fold(engine, Engine::with_time_limit)
    }

    /// An engine that shows progress under `label` if the work takes a while, until it is dropped.
    pub(crate) fn showing(&self, label: &'static str) -> Engine {
        let bar = Arc::new(Progress::new(label));
        let spinner = Arc::clone(&bar);
        let tick = move || {
            spinner.tick();
            false
        };
        (self.engine().with_cancel(tick)).with_progress(move |done, total| bar.set(done, total))
    }

    /// An engine for a sweep. Its progress is plain to see, so only an explicit time limit applies.
    pub(crate) fn sweeping(&self, label: &'static str) -> Engine {
        (self.showing(label)).with_time_limit(self.time_limit.unwrap_or(Duration::MAX))
    }

    /// An engine for the rows of a file, each on one thread: the other rows have the rest.
    pub(crate) fn for_rows(&self) -> Engine {
        self.engine().with_threads(1)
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
