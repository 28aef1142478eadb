//! One question with its options, put to any number of puzzles.

use make24_api::{
    CalculateRequest, CheckRequest, Engine, HintRequest, Message, Puzzle, Setup, SolveRequest,
    TargetsRequest,
};
use pyo3::prelude::*;
use pyo3::types::PyString;
use rayon::prelude::*;
use serde::Serialize;

use crate::error::Failure;
use crate::input::{Cards, Limits, Number, options};
use crate::run::{Stop, briefly, in_pool};

/// A question, such as `solve`, and a JSON object of its options.
#[pyclass(frozen, module = "make24._native")]
pub(crate) struct Question {
    request: Request,
    setup: Setup,
    limits: Limits,
    engine: Engine,
}

enum Request {
    Solve(SolveRequest),
    Targets(TargetsRequest),
    Check(CheckRequest),
    Hint(HintRequest),
    Rate,
    Calculate(CalculateRequest),
}

/// The cards, the target and the text. A question passes over those that it has no use for.
struct Row(Cards, Option<Number>, String);

#[pymethods]
impl Question {
    #[new]
    fn new(name: &str, json: &str) -> Result<Self, Failure> {
        let request = match name {
            "solve" => Request::Solve(options(json)?),
            "targets" => Request::Targets(options(json)?),
            "check" => Request::Check(options(json)?),
            "hint" => Request::Hint(options(json)?),
            "rate" => Request::Rate,
            "calculate" => Request::Calculate(options(json)?),
            _ => return Err(Message::error("bad_option", &"no such question").into()),
        };
        let limits: Limits = options(json)?;
        Ok(Self {
            request,
            setup: options(json)?,
            engine: limits.engine()?.with_threads(1),
            limits,
        })
    }

    /// The reply, as JSON.
    #[expect(clippy::needless_pass_by_value, reason = "PyO3 passes it so")]
    fn ask(&self, py: Python, row: Row) -> PyResult<String> {
        let reply = |stop: &Stop, threads| self.reply(&self.engine(stop, threads), &row);
        if let Some(reply) = briefly(py, |stop| reply(stop, 1)) {
            return Ok(reply?);
        }
        let stop = Stop::default();
        Ok(in_pool(py, self.limits.threads, &stop, || {
            reply(&stop, 0)
        })??)
    }

    /// A reply for each row, as JSON. The limits apply to each.
    #[expect(clippy::needless_pass_by_value, reason = "PyO3 passes it so")]
    fn ask_each(&self, py: Python, rows: Vec<Row>) -> PyResult<Vec<String>> {
        let stop = Stop::default();
        let engine = self.engine(&stop, 1);
        let reply = |(index, row)| match stop.is_due() {
            true => Ok(String::new()),
            false => (self.reply(&engine, row)).map_err(|failure| failure.in_row(index)),
        };
        let replies = || rows.par_iter().enumerate().map(reply).collect::<Vec<_>>();
        let replies = in_pool(py, self.limits.threads, &stop, replies)?;
        Ok(replies.into_iter().collect::<Result<_, _>>()?)
    }

    /// The class and the code of an answer's mistake, which is all that a reward needs. It keeps
    /// the GIL, so it is for a check that takes no search.
    #[expect(clippy::needless_pass_by_value, reason = "PyO3 passes it so")]
    fn mistake(
        &self,
        cards: Cards,
        target: Option<Number>,
        text: &Bound<PyString>,
    ) -> Result<Option<(&'static str, &'static str)>, Failure> {
        let Request::Check(request) = &self.request else {
            return Ok(None);
        };
        let puzzle = self.puzzle(&cards, target.as_ref())?;
        let reply = self
            .engine
            .check(&puzzle, &text.to_string_lossy(), request)?;
        let mistake = reply.verdict.mistake();
        Ok(mistake.map(|mistake| (mistake.class().code(), mistake.code())))
    }
}

impl Question {
    fn engine(&self, stop: &Stop, threads: usize) -> Engine {
        let (engine, stop) = (self.engine.clone(), stop.clone());
        (engine.with_threads(threads)).with_cancel(move || stop.is_due())
    }

    fn puzzle(&self, cards: &Cards, target: Option<&Number>) -> Result<Puzzle, Failure> {
        let mut setup = self.setup.clone();
        setup.target = target.map(Number::target).transpose()?;
        Ok(setup.puzzle(cards.hand(&self.setup)?)?)
    }

    fn reply(&self, engine: &Engine, Row(cards, target, text): &Row) -> Result<String, Failure> {
        let puzzle = || self.puzzle(cards, target.as_ref());
        Ok(match &self.request {
            Request::Solve(request) => json(&engine.solve(&puzzle()?, request)?),
            Request::Targets(request) => {
                json(&engine.targets(&cards.hand(&self.setup)?, &self.setup, request)?)
            }
            Request::Check(request) => json(&engine.check(&puzzle()?, text, request)?),
            Request::Hint(request) => json(&engine.hint(&puzzle()?, request)?),
            Request::Rate => json(&engine.rate(&puzzle()?)),
            Request::Calculate(request) => json(&engine.calculate(text, request)?),
        })
    }
}

impl FromPyObject<'_, '_> for Row {
    type Error = PyErr;

    fn extract(row: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (cards, target, text): (_, _, Bound<PyString>) = row.extract()?;
        // A model's text may hold half of a surrogate pair.
        Ok(Self(cards, target, text.to_string_lossy().into()))
    }
}

pub(crate) fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("a reply has only keys that are text")
}
