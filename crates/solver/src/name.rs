//! Reading the names of presets, algorithms and operators.

use std::error::Error;
use std::fmt;

/// Text that names no [`Preset`](crate::Preset), [`Algorithm`](crate::Algorithm) or
/// [`Operators`](crate::Operators). Its message lists the choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameError {
    text: String,
    expected: String,
}

impl NameError {
    pub(crate) fn new(text: &str, expected: String) -> Self {
        let text = text.to_owned();
        Self { text, expected }
    }
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}, not {:?}", self.expected, self.text)
    }
}

impl Error for NameError {}

/// The choice that `text` names, in either case.
pub(crate) fn find<T: Copy>(
    text: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, NameError> {
    let choices = choices.iter().copied();
    let is_named = |&choice: &T| name(choice).eq_ignore_ascii_case(text);
    choices.clone().find(is_named).ok_or_else(|| {
        let names: Vec<_> = choices.map(name).collect();
        NameError::new(text, format!("one of {}", names.join(", ")))
    })
}
