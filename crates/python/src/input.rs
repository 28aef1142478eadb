//! Cards, targets and texts. Plain `int`s and `str`s are read here, and `_input.py` makes any others plain.

use make24_api::{Rational, read_target};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString};
use serde_json::Value;

use crate::error::Failure;

/// A list of cards, or a hand as a person types it.
pub(crate) struct Cards(pub(crate) Value);

/// The number to make.
pub(crate) struct Target(Value);

/// An answer or an expression.
pub(crate) struct Text(pub(crate) String);

impl Target {
    /// It is read late, so that an error in a batch can name its row.
    pub(crate) fn read(target: Option<&Self>) -> Result<Option<Rational>, Failure> {
        Ok(match target {
            Some(Self(Value::String(text))) => Some(read_target(text)?),
            _ => target.and_then(|it| it.0.as_i64()).map(Rational::from),
        })
    }
}

impl FromPyObject<'_, '_> for Cards {
    type Error = PyErr;

    fn extract(cards: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(list) = cards.cast_exact::<PyList>() {
            let mut numbers = Vec::with_capacity(list.len());
            for card in list.iter() {
                numbers.push(number(&card)?);
            }
            return Ok(Self(numbers.into()));
        }
        match cards.cast::<PyString>() {
            Ok(text) => Ok(Self(text.to_string_lossy().into())),
            Err(_) => made_plain("cards", &cards)?.extract(),
        }
    }
}

impl FromPyObject<'_, '_> for Target {
    type Error = PyErr;

    fn extract(target: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        number(&target).map(Self)
    }
}

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    /// A model's text may hold half of a surrogate pair.
    fn extract(text: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(text.cast::<PyString>()?.to_string_lossy().into()))
    }
}

/// An `int` that fits a machine word, or the text of any other number.
fn number(given: &Bound<PyAny>) -> PyResult<Value> {
    let is_plain = given.is_exact_instance_of::<PyInt>() || given.is_instance_of::<PyString>();
    let plain = match is_plain {
        true => given,
        false => &made_plain("number", given)?,
    };
    let text = |_| Ok(plain.str()?.to_string_lossy().into());
    plain.extract::<i64>().map(Value::from).or_else(text)
}

fn made_plain<'py>(function: &str, given: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    static INPUT: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let py = given.py();
    let input = INPUT.get_or_try_init(py, || py.import("make24._input").map(Bound::unbind))?;
    input.bind(py).call_method1(function, (given,))
}
