//! A data set, taken a run of rows at a time.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use make24_api::{DealReply, DealRequest, Message, Rational};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};
use pyo3::{IntoPyObjectExt, intern};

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
            has_fractions: pool.any(is_fraction)
                || (asked.setup.mode)
                    .is_some_and(|it| matches!(it.code(), "fractions" | "decimals")),
            most: 1,
            threads: question.threads,
            stop,
        })
    }

    /// The next rows, which are none at the end or after an exception. `fraction` reads the text of one.
    fn take<'py>(&mut self, fraction: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let (threads, stop) = (self.threads, self.stop.clone());
        let deals = in_pool(fraction.py(), threads, &stop, || self.run())??;
        deals.iter().map(|it| self.row(it, fraction)).collect()
    }
}

impl Deals {
    /// The keys of a reply's JSON. Writing and reading that would add a fifth to the cost of a row.
    fn row<'py>(
        &self,
        deal: &DealReply,
        fraction: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = fraction.py();
        let number = |it: &Rational, is_fraction: bool| match it.to_i64() {
            _ if is_fraction => fraction.call1((it.to_string(),)),
            Some(whole) => whole.into_bound_py_any(py),
            None => py.get_type::<PyInt>().call1((it.to_string(),)),
        };
        let cards = deal.cards.iter().map(|it| number(it, self.has_fractions));
        let faces = deal.faces.iter().map(ToString::to_string);
        let row = PyDict::new(py);
        macro_rules! set {
            ($($key:literal: $value:expr,)*) => {$(
                if let Some(value) = $value {
                    row.set_item(intern!(py, $key), value)?;
                }
            )*};
        }
        set! {
            "cards": Some(cards.collect::<PyResult<Vec<_>>>()?),
            "faces": Some(PyList::new(py, faces)?),
            "target": Some(number(&deal.target, !deal.target.is_integer())?),
            "dots": deal.dots,
            "difficulty": deal.difficulty,
            "solvable": Some(deal.solvable),
            "solution": Some(deal.formula.as_ref().map(ToString::to_string)),
            "count": deal.count,
            "working": &deal.working,
            "trace": &deal.trace,
            "trace_solved": deal.trace_solved,
        }
        Ok(row)
    }

    fn run(&mut self) -> Result<Vec<DealReply>, Failure> {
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
            None => Ok(rows),
        }
    }
}
