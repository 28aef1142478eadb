//! How steps appear in hints and reasons.

use make24_expr::{Step, Style};

/// A step without its result: `8 × 3`.
pub(crate) fn question(step: &Step) -> String {
    let mut text = step.display(Style::School).to_string();
    text.truncate(text.rfind(" = ").unwrap_or(text.len()));
    text
}
