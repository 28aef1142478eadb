//! Progress on standard error, shown only on a terminal and only once the work has proved slow.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows nothing, and starts no thread to draw with.
const PATIENCE: Duration = Duration::from_millis(300);

const BAR: &str = "{prefix} {wide_bar:.cyan/dim} {percent:>3}% {elapsed} {msg}";
const SPINNER: &str = "{prefix} {spinner:.cyan} {elapsed} {msg}";

/// A spinner that becomes a bar once the total is known, and is wiped away when dropped.
#[derive(Debug)]
pub(crate) struct Progress {
    label: &'static str,
    /// `None` where nothing is to be shown.
    started: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub(crate) fn new(label: &'static str) -> Self {
        Self {
            label,
            started: io::stderr().is_terminal().then(Instant::now),
            bar: OnceLock::new(),
        }
    }

    pub(crate) fn hidden() -> Self {
        Self {
            label: "",
            started: None,
            bar: OnceLock::new(),
        }
    }

    /// Says that work is going on.
    pub(crate) fn tick(&self) {
        self.bar();
    }

    pub(crate) fn set(&self, done: u64, total: u64) {
        let Some(bar) = self.bar() else { return };
        if bar.length().is_none() {
            bar.set_style(style(BAR));
        }
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
    }

    /// Sets the words after the bar.
    pub(crate) fn describe(&self, words: impl FnOnce() -> String) {
        if let Some(bar) = self.bar() {
            bar.set_message(words());
        }
    }

    /// Takes the bar off the screen while `write` writes to standard output, if that is the screen.
    pub(crate) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) if io::stdout().is_terminal() => bar.suspend(write),
            _ => write(),
        }
    }

    fn bar(&self) -> Option<&ProgressBar> {
        let elapsed = self.started?.elapsed();
        (elapsed >= PATIENCE).then(|| {
            self.bar.get_or_init(|| {
                let bar = ProgressBar::no_length()
                    .with_style(style(SPINNER))
                    .with_prefix(self.label)
                    .with_elapsed(elapsed);
                bar.enable_steady_tick(Duration::from_millis(100));
                bar
            })
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are well formed")
}
