//! Tells the last attempt in some prose from the steps that check it.

use std::ops::Range;

use make24_expr::{Parser, Step};
use make24_rational::Rational;

use crate::prose::{Formula, formulas, span_of, wording};

/// No answer has more numbers. A formula that has is not worked out or compared number by number,
/// which would take more than linear time.
pub(super) const MOST_OPERANDS: usize = 64;

/// The formulas at the end of a part of `text`, in order: enough for an answer and its check.
pub(super) fn last_formulas(text: &str, part: Range<usize>) -> Vec<Formula<'_>> {
    const ENOUGH: usize = 24;
    let mut found = Vec::new();
    let mut lines = text[part]
        .rsplit('\n')
        .map(|line| span_of(line, text))
        .peekable();
    while let Some(mut line) = lines.next() {
        while let Some(above) =
            lines.next_if(|above| runs_on(&text[above.clone()], &text[line.clone()]))
        {
            line.start = above.start;
        }
        let known = found.len();
        found.extend(formulas(text, line).into_iter().rev());
        let (later, new) = found.split_at(known);
        // Nothing further up matters after an expression that is too long and too bare to be a
        // step, or is one of several as long, or once the reply has begun to loop.
        let is_long = |it: &&Formula<'_>| it.operands.len() > 3;
        let is_settled = new.iter().filter(is_long).any(stands_alone)
            || found.iter().filter(is_long).count() > 2
            || new
                .iter()
                .any(|it| stands_alone(it) && later.iter().any(|again| again.text == it.text));
        if found.len() >= ENOUGH || is_settled {
            break;
        }
    }
    found.truncate(ENOUGH);
    found.reverse();
    found
}

/// Whether an expression is broken between two lines.
fn runs_on(above: &str, below: &str) -> bool {
    const OPERATORS: [char; 6] = ['+', '-', '*', '/', '×', '÷'];
    let ends_operand = |text: &str| {
        text.trim_end()
            .ends_with(|c: char| c.is_ascii_digit() || c == ')')
    };
    match above.trim_end().strip_suffix(OPERATORS) {
        // The star of `*4+6*` closes italics.
        Some(rest) => ends_operand(rest) && !above.trim_start().starts_with('*'),
        // A dash or a star would begin an item of a list.
        None => {
            ends_operand(above)
                && below.trim_start().starts_with(['+', '/', '×', '÷'])
                && !above.trim_start().starts_with('+')
        }
    }
}

/// The last formula that is neither ruled out nor a step in checking the one before.
pub(super) fn last_attempt<'a>(text: &str, candidates: Vec<Formula<'a>>) -> Option<Formula<'a>> {
    let mut attempt: Option<Formula<'_>> = None;
    for formula in candidates {
        if !attempt
            .as_ref()
            .is_some_and(|attempt| is_step(text, &formula, attempt))
        {
            attempt = Some(formula);
        }
    }
    attempt.filter(|attempt| !is_ruled_out(text, attempt))
}

/// Whether `formula` only speaks of `attempt`: it works out a part of it, or is ruled out beside it.
fn is_step(text: &str, formula: &Formula<'_>, attempt: &Formula<'_>) -> bool {
    let is_same_line = !text[attempt.span.end..formula.span.start].contains('\n');
    let is_apart = stands_alone(formula) && !is_same_line;
    let before = &text[..formula.span.start];
    let is_restated =
        || wording::restates(before) && results(formula).last() == results(attempt).last();
    if formula.operands.len() < attempt.operands.len()
        && (works_out(formula, attempt, is_apart) || is_restated())
    {
        let is_new_try = formula.operands.len() > 2 && wording::objects(&text[attempt.span.end..]);
        return !is_new_try && !wording::announces(before);
    }
    // In `A, not B` the first stands. Further on, a failure shows that the search went on.
    is_same_line && is_ruled_out(text, formula)
}

/// Whether a shorter formula is a piece of `attempt`, or `attempt` with a piece worked out.
fn works_out(formula: &Formula<'_>, attempt: &Formula<'_>, is_apart: bool) -> bool {
    let bare = |text: &str| text.split('=').next().unwrap_or(text).replace(' ', "");
    let is_quoted = || bare(&attempt.text).contains(&bare(&formula.text));
    if !is_apart && (formula.operands.len() == 2 || formula.continues || is_quoted()) {
        return true;
    }
    let is_new = |number: &&str| !attempt.operands.contains(number);
    if attempt.operands.len() > MOST_OPERANDS || !formula.operands.iter().any(is_new) {
        return false;
    }
    let made = results(attempt);
    let is_made = |number: &&str| number.parse().is_ok_and(|number| made.contains(&number));
    (formula.operands.iter()).all(|number| !is_new(number) || is_made(number))
        && results(formula)
            .last()
            .is_some_and(|value| made.contains(value))
}

/// What each step of a formula makes, if it can be read.
fn results(formula: &Formula<'_>) -> Vec<Rational> {
    if formula.operands.len() > MOST_OPERANDS {
        return Vec::new();
    }
    let sides = formula
        .text
        .split('=')
        .filter_map(|side| Parser::new().expression(side).ok());
    let steps = sides
        .filter_map(|side| side.expression().steps().ok())
        .find(|steps| !steps.is_empty());
    steps.iter().flatten().map(Step::result).cloned().collect()
}

fn stands_alone(formula: &Formula<'_>) -> bool {
    formula.is_alone && !formula.is_equation && !formula.continues
}

fn is_ruled_out(text: &str, formula: &Formula<'_>) -> bool {
    wording::rules_out(&text[..formula.span.start], &text[formula.span.end..])
}
