//! Messages as exceptions.

use make24_api::Message;
use pyo3::create_exception;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

create_exception!(
    make24,
    InputError,
    PyValueError,
    "A card, an option or an expression cannot be used. `reason` is a stable code."
);
create_exception!(
    make24,
    UndecidedError,
    PyRuntimeError,
    "A search reached a limit before it had an answer. `reason` names the limit."
);

/// A [`Message`] that `?` turns into an exception.
#[derive(Debug)]
pub(crate) struct Failure(pub(crate) Message);

impl Failure {
    /// The same, about one row of a batch.
    pub(crate) fn in_row(self, index: usize) -> Self {
        let text = format_args!("row {index}: {}", self.0);
        Self(Message::error(self.0.reason(), &text))
    }
}

impl<E: Into<Message>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(message): Failure) -> Self {
        let error = match message.is_undecided() {
            true => UndecidedError::new_err(message.to_string()),
            false => InputError::new_err(message.to_string()),
        };
        let described = Python::attach(|py| error.value(py).setattr("reason", message.reason()));
        described.err().unwrap_or(error)
    }
}
