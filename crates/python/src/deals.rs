//! A data set, taken a run of rows at a time.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use make24_api::{DealReply, DealRequest, Message};
use pyo3::prelude::*;

use crate::error::Failure;
use crate::question::Question;
use crate::run::{Stop, in_pool};

/// How long one run goes on: long beside starting its threads, and short to wait for.
const RUN: Duration = Duration::from_millis(20);

/// The most rows of one run, which bounds the memory.
const MOST_ROWS: usize = 1024;

/// The puzzles that the question `deal` asks for.
#[pyclass(module = "make24._native")]
pub(crate) struct Deals {
    replies: Box<dyn Iterator<Item = Result<DealReply, Message>> + Send + Sync>,
    /// What ended the last run, to be raised once its rows are out.
    error: Option<Message>,
    /// Whether any card may be a fraction.
    #[pyo3(get)]
    has_fractions: bool,
    /// The most rows of the next run. It starts small, for a caller who wants only a few.
    most: usize,
    threads: Option<NonZeroUsize>,
    stop: Stop,
}

#[pymethods]
impl Deals {
    #[new]
    fn new(question: &Question) -> Result<Self, Failure> {
        let (asked, stop) = (&question.asked, Stop::default());
        let request: &DealRequest = asked.request().expect("the question is `deal`");
        let is_fraction = |card| asked.setup.read_card(card).is_ok_and(|it| !it.is_integer());
        let mut pool = request.pool.iter().flat_map(|it| it.split_whitespace());
        Ok(Self {
            replies: Box::new(question.engine(&stop, 0).deal(&asked.setup, request)?),
            error: None,
            has_fractions: pool.any(is_fraction),
            most: 1,
            threads: question.threads,
            stop,
        })
    }

    /// The next rows as a JSON list, which is empty at the end. After an exception there are none.
    fn take(&mut self, py: Python) -> PyResult<String> {
        let (threads, stop) = (self.threads, self.stop.clone());
        Ok(in_pool(py, threads, &stop, || self.run())??)
    }
}

impl Deals {
    fn run(&mut self) -> Result<String, Failure> {
        let (started, mut rows) = (Instant::now(), Vec::new());
        let has_room = |taken| taken == 0 || taken < self.most && started.elapsed() < RUN;
        while self.error.is_none() && has_room(rows.len()) {
            match self.replies.next() {
                Some(Ok(row)) => rows.push(row),
                Some(Err(error)) => self.error = Some(error),
                None => break,
            }
        }
        self.most = MOST_ROWS.min(8 * self.most);
        match self.error.take_if(|_| rows.is_empty()) {
            Some(error) => Err(error.into()),
            None => Ok(serde_json::to_string(&rows).expect("a row has only keys that are text")),
        }
    }
}
