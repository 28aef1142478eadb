//! A data set, taken a run of rows at a time.

use std::time::{Duration, Instant};

use make24_api::{DealReply, Message};
use pyo3::prelude::*;

use crate::error::Failure;
use crate::input::{Limits, options};
use crate::question::json;
use crate::run::{Stop, in_pool};

/// How long one run goes on: long beside starting its threads, and short to wait for.
const RUN: Duration = Duration::from_millis(20);

/// The puzzles that a JSON object of options asks for.
#[pyclass(module = "make24._native")]
pub(crate) struct Deals {
    replies: Box<dyn Iterator<Item = Result<DealReply, Message>> + Send + Sync>,
    /// What ended the last run, to be raised once its rows are out.
    error: Option<Message>,
    limits: Limits,
    stop: Stop,
}

#[pymethods]
impl Deals {
    #[new]
    fn new(json: &str) -> Result<Self, Failure> {
        let (limits, stop): (Limits, _) = (options(json)?, Stop::default());
        let watched = stop.clone();
        let engine = limits.engine()?.with_cancel(move || watched.is_due());
        Ok(Self {
            replies: Box::new(engine.deal(&options(json)?, &options(json)?)?),
            error: None,
            limits,
            stop,
        })
    }

    /// The next rows as a JSON list, which is empty at the end. After an exception there are none.
    fn take(&mut self, py: Python) -> PyResult<String> {
        let (threads, stop) = (self.limits.threads, self.stop.clone());
        Ok(in_pool(py, threads, &stop, || self.run())??)
    }
}

impl Deals {
    fn run(&mut self) -> Result<String, Failure> {
        let (started, mut rows) = (Instant::now(), Vec::new());
        while self.error.is_none() && (rows.is_empty() || started.elapsed() < RUN) {
            match self.replies.next() {
                Some(Ok(row)) => rows.push(row),
                Some(Err(error)) => self.error = Some(error),
                None => break,
            }
        }
        match self.error.take_if(|_| rows.is_empty()) {
            Some(error) => Err(error.into()),
            None => Ok(json(&rows)),
        }
    }
}
