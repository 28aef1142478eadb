//! One question with its options, put to any number of puzzles.

use std::num::NonZeroUsize;

use make24_api::{CheckRequest, Engine, Puzzle, Rational, SolveReply, SolveRequest};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use rayon::prelude::*;

use crate::error::Failure;
use crate::input::{Cards, Target, Text};
use crate::run::{Stop, briefly, in_pool};

/// The most cards that are solved sooner than the GIL is worth releasing for.
const FEW_CARDS: usize = 4;

/// A question, such as `solve`, with a JSON object of its options and the most threads to use.
#[pyclass(frozen, module = "make24._native")]
pub(crate) struct Question {
    pub(crate) asked: make24_api::Question,
    pub(crate) threads: Option<NonZeroUsize>,
}

/// The cards, the target and the text. A question passes over those that it has no use for.
type Row = (Cards, Option<Target>, Text);

/// The reply to `solve`.
#[derive(IntoPyObject)]
enum Solved<'py> {
    Json(String),
    /// The cards and the target, and any solution's expression and steps.
    Parts((Vec<Number>, Number), Option<String>, Bound<'py, PyTuple>),
}

#[derive(IntoPyObject)]
enum Number {
    Whole(i64),
    Text(String),
}

#[pymethods]
#[expect(clippy::needless_pass_by_value, reason = "PyO3 passes them so")]
impl Question {
    #[new]
    fn new(name: &str, json: &str, threads: Option<NonZeroUsize>) -> Result<Self, Failure> {
        let keyword = |option: &str| match option.split_once(' ') {
            Some((name, value)) => format!("{name}={value:?}"),
            None => option.into(),
        };
        let engine = Engine::new().with_threads(1).with_option_names(keyword);
        let asked = engine.question(name, json)?;
        Ok(Self { asked, threads })
    }

    /// Its rules, as a sentence for a player.
    fn instructions(&self) -> String {
        self.asked.setup.rules().instructions()
    }

    /// The reply, as JSON.
    fn ask(&self, py: Python, row: Row) -> PyResult<String> {
        let reply = |stop: &Stop, threads| self.reply(&self.engine(stop, threads), &row);
        if let Some(reply) = briefly(py, |stop| reply(stop, 1)) {
            return Ok(reply?);
        }
        let stop = Stop::default();
        Ok(in_pool(py, self.threads, &stop, || reply(&stop, 0))??)
    }

    /// A reply for each row, as JSON. The limits apply to each.
    fn ask_each(&self, py: Python, rows: Vec<Row>) -> PyResult<Vec<String>> {
        let stop = Stop::default();
        let engine = self.engine(&stop, 1);
        let reply = |(index, row)| match stop.is_due() {
            true => Ok(String::new()),
            false => (self.reply(&engine, row)).map_err(|failure| failure.in_row(index)),
        };
        let replies = || rows.par_iter().enumerate().map(reply).collect::<Vec<_>>();
        let replies = in_pool(py, self.threads, &stop, replies)?;
        Ok(replies.into_iter().collect::<Result<_, _>>()?)
    }

    /// The reply to `solve`. One solution of a few cards comes without the JSON, which would take
    /// several times as long as the search.
    fn solve<'py>(
        &self,
        py: Python<'py>,
        cards: Cards,
        target: Option<Target>,
    ) -> PyResult<Solved<'py>> {
        let (puzzle, plain) = (self.puzzle(&cards, target.as_ref())?, SolveRequest::new());
        let is_quick = puzzle.hand().len() <= FEW_CARDS && puzzle.rules().house().is_standard();
        if is_quick && self.asked.request() == Some(&plain) {
            let reply = self.asked.engine.solve(&puzzle, &plain).map_err(Failure)?;
            if reply.undecided.is_none() {
                return Solved::parts(py, &reply);
            }
        }
        let row = (cards, target, Text(String::new()));
        self.ask(py, row).map(Solved::Json)
    }

    /// The class and the code of an answer's mistake, which is all that a reward needs. It keeps
    /// the GIL, so it is for a check that takes no search.
    fn mistake(
        &self,
        cards: Cards,
        target: Option<Target>,
        text: &Bound<PyString>,
    ) -> Result<Option<(&'static str, &'static str)>, Failure> {
        let request: &CheckRequest = self.asked.request().expect("the question is `check`");
        let puzzle = self.puzzle(&cards, target.as_ref())?;
        let reply = (self.asked.engine).check(&puzzle, &text.to_string_lossy(), request)?;
        let mistake = reply.verdict.mistake();
        Ok(mistake.map(|mistake| (mistake.class().code(), mistake.code())))
    }
}

impl Question {
    pub(crate) fn engine(&self, stop: &Stop, threads: usize) -> Engine {
        let (engine, stop) = (self.asked.engine.clone(), stop.clone());
        (engine.with_threads(threads)).with_cancel(move || stop.is_due())
    }

    fn puzzle(&self, cards: &Cards, target: Option<&Target>) -> Result<Puzzle, Failure> {
        Ok(self.asked.puzzle(&cards.0, self.target(target)?.as_ref())?)
    }

    fn target(&self, target: Option<&Target>) -> Result<Option<Rational>, Failure> {
        Target::read(target).map_err(|Failure(error)| Failure(self.asked.engine.worded(error)))
    }

    fn reply(&self, engine: &Engine, (cards, target, text): &Row) -> Result<String, Failure> {
        let target = self.target(target.as_ref())?;
        Ok(self.asked.ask(engine, &cards.0, target.as_ref(), &text.0)?)
    }
}

impl<'py> Solved<'py> {
    fn parts(py: Python<'py>, reply: &SolveReply) -> PyResult<Self> {
        let number = |it: &Rational| {
            (it.to_i64()).map_or_else(|| Number::Text(it.to_string()), Number::Whole)
        };
        let cards = reply.cards.iter().map(number).collect();
        let solution = reply.solutions.first();
        let steps = solution.map_or_else(Vec::new, make24_api::Solution::steps);
        Ok(Self::Parts(
            (cards, number(&reply.target)),
            solution.map(|it| it.expression().to_string()),
            PyTuple::new(py, steps)?,
        ))
    }
}
