//! The limits that every question is asked under.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use make24_solver::Solver;
use web_time::Instant;

use crate::message::Helpful;
use crate::{Language, Message, Remark};

/// Answers questions, each within its limits. The clock starts afresh for every call.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
///
/// use make24_api::Engine;
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let seen = Arc::clone(&stop);
/// let engine = Engine::new().with_cancel(move || seen.load(Relaxed));
///
/// let puzzle = "1 2 3 4 5 6 7 8 9 10 J Q K".parse()?;
/// let counting = std::thread::spawn(move || engine.count(&puzzle));
/// stop.store(true, Relaxed);
/// assert_eq!(counting.join().unwrap()?.undecided.unwrap().reason, "cancelled");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    solver: Solver<'static>,
    time_limit: Duration,
    cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    progress: Option<Arc<dyn Fn(u64, u64) + Send + Sync>>,
    option_names: Option<fn(&str) -> String>,
    details: bool,
    pub(crate) language: Language,
}

impl Engine {
    /// An engine that gives a question 30 seconds, 1 GiB and every thread.
    pub const fn new() -> Self {
        Self {
            solver: Solver::new(),
            time_limit: Duration::from_secs(30),
            cancel: None,
            progress: None,
            option_names: None,
            details: false,
            language: Language::English,
        }
    }

    /// Gives up on a question after this long. [`Duration::MAX`] never does.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = limit;
        self
    }

    /// Gives up rather than let one search hold more than this many bytes.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.solver = self.solver.with_memory_limit(bytes);
        self
    }

    /// Uses at most this many threads for one question; zero means all. The replies are the same.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.solver = self.solver.with_threads(threads);
        self
    }

    /// Gives up once `cancel` returns true. A search calls it about every millisecond, from any thread.
    #[must_use]
    pub fn with_cancel(mut self, cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancel = Some(Arc::new(cancel));
        self
    }

    /// Reports long work as `progress(done, total)`, from any thread.
    #[must_use]
    pub fn with_progress(mut self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(progress));
        self
    }

    /// Lets a message name the option that would help. `name` turns `time_limit` into what the
    /// user would type, such as `--time-limit`.
    #[must_use]
    pub fn with_option_names(mut self, name: fn(&str) -> String) -> Self {
        self.option_names = Some(name);
        self
    }

    /// Words verdicts, hints, reasons and errors in this language. Codes and keys stay the same.
    ///
    /// ```
    /// use make24_api::{CheckRequest, Engine};
    ///
    /// let engine = Engine::new().with_language("zh-TW".parse()?);
    /// let reply = engine.check(&"4 7 8 8".parse()?, "(7減8除以8)乘4", &CheckRequest::new())?;
    /// assert!(reply.verdict.is_correct());
    /// let reply = engine.check(&"4 7 8 8".parse()?, "4加7加8加8", &CheckRequest::new())?;
    /// assert_eq!(reply.verdict.mistake().unwrap().to_string(), "結果是 27，不是 24");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Fills in the `detail` of each reply: what an app needs to draw it or to translate it.
    #[must_use]
    pub fn with_details(mut self, details: bool) -> Self {
        self.details = details;
        self
    }

    /// Lends a [`Solver`] under these limits, for a sweep, a game or other work with no request here.
    ///
    /// # Errors
    ///
    /// That of `work`, which names the time limit if that is what stopped it.
    pub fn search<T, E: Into<Message>>(
        &self,
        work: impl FnOnce(&Solver) -> Result<T, E>,
    ) -> Result<T, Message> {
        self.series(|solver, _| work(solver))
    }

    /// Like [`Self::search`], for one search after another. Calling the function that `work` is
    /// given starts the clock afresh.
    #[doc(hidden)]
    pub fn series<T, E: Into<Message>>(
        &self,
        work: impl FnOnce(&Solver, &dyn Fn()) -> Result<T, E>,
    ) -> Result<T, Message> {
        let started = Mutex::new(Instant::now());
        let started = || started.lock().unwrap_or_else(PoisonError::into_inner);
        let is_late = || started().elapsed() >= self.time_limit;
        let stop = || self.cancel.as_ref().is_some_and(|cancel| cancel()) || is_late();
        let mut solver = self.solver.with_cancel(&stop);
        if let Some(progress) = &self.progress {
            solver = solver.with_progress(&**progress);
        }
        work(&solver, &|| *started() = Instant::now()).map_err(|error| {
            let message = error.into();
            let (option, text) = match message.reason() {
                "cancelled" if is_late() => ("time_limit", "the time limit was reached"),
                "memory_limit" => ("memory_limit", "the memory limit was reached"),
                _ => return self.worded(message),
            };
            let message = Message::listed("error", option, &text);
            self.worded(message.with_helpful(self.helpful(option, None)))
        })
    }

    /// An option for a message to advise, if options have names.
    pub(crate) fn helpful(
        &self,
        option: &'static str,
        value: Option<&'static str>,
    ) -> Option<Helpful> {
        let name = self.option_names?;
        let typed = value.map_or_else(|| name(option), |value| name(&format!("{option} {value}")));
        Some(Helpful {
            option,
            value,
            typed,
        })
    }

    /// A message in this engine's language, such as an error in reading a hand.
    pub fn worded(&self, message: impl Into<Message>) -> Message {
        message.into().in_language(self.language)
    }

    /// An option as the user would type it.
    pub(crate) fn option_name(&self, option: &str) -> String {
        (self.option_names).map_or_else(|| option.into(), |name| name(option))
    }

    pub(crate) fn detail<T>(&self, detail: impl FnOnce() -> T) -> Option<T> {
        self.details.then(detail)
    }

    pub(crate) fn remark(&self, message: Message) -> Remark {
        let message = self.worded(message);
        Remark {
            advice: message.advice(),
            reason: message.reason(),
            message: message.to_string(),
            detail: self.detail(|| message),
        }
    }

    /// What was found, or else why a limit left it open. Any other failure is bad input.
    pub(crate) fn decide<T>(
        &self,
        found: Result<T, Message>,
    ) -> Result<(Option<T>, Option<Remark>), Message> {
        match found {
            Ok(found) => Ok((Some(found), None)),
            Err(limit) if limit.is_undecided() => Ok((None, Some(self.remark(limit)))),
            Err(refusal) => Err(self.worded(refusal)),
        }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("solver", &self.solver)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}
