//! Reading the names of presets, algorithms and operators.

/// Text that names no [`Preset`](crate::Preset), [`Algorithm`](crate::Algorithm),
/// [`Operators`](crate::Operators) or [`Rules`](crate::Rules). Its message lists the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, not {text:?}")]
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
