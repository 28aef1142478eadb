//! Working as a child writes it: `8/8=1, 7-1=6, 6*4=24`, or running on as in `3+5=8*3=24`.

use crate::Position;

const EQUALS: [char; 2] = ['=', '＝'];
const SEPARATORS: [char; 7] = [',', ';', '\n', '，', '；', '、', '。'];

/// Whether `text` may be working at all. This is quick, and rules out nearly every answer.
pub(crate) fn has_several_equations(text: &str) -> bool {
    text.matches(EQUALS).nth(1).is_some()
}

/// The position after the working, if each of its equations follows on the ones before.
pub(crate) fn follow(start: &Position, text: &str) -> Option<Position> {
    let mut lines = text
        .split(SEPARATORS)
        .filter(|line| !line.trim().is_empty());
    lines.try_fold(start.clone(), |position, line| {
        // Without its `=`, a line may be one half of a number with a decimal comma.
        let (first, rest) = line.split_once(EQUALS)?;
        run_on(&position, first, rest).or_else(|| advance(&position, line))
    })
}

/// Takes the steps of `first`, and of each later side, which must begin with the result so far.
fn run_on(start: &Position, first: &str, rest: &str) -> Option<Position> {
    rest.split(EQUALS)
        .try_fold(advance(start, first)?, |position, side| {
            let result = position.steps().next_back()?.result().to_string();
            match side.trim().strip_prefix(&result)? {
                "" | "." => Some(position),
                more if more.starts_with(|c: char| c.is_numeric() || c == '.') => None,
                _ => advance(&position, side),
            }
        })
}

/// The position after an expression that takes at least one step.
fn advance(position: &Position, text: &str) -> Option<Position> {
    let next = position.after_expression(text).ok()?;
    (next.piles().len() < position.piles().len()).then_some(next)
}
