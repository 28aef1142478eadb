//! Grades every step of some working, and not only up to the first mistake.

use std::ops::Range;

use make24_expr::extended::Quota;
use make24_rational::Rational;
use make24_solver::{Solver, Undecided, parse_card};

use super::left::check_left;
use super::read::{self, Written};
use crate::answer::{numbers, value_of};
use crate::{Checker, Mistake, MistakeKind as Kind, Table, Verdict};

/// Each costs a search, and a reply that loops has thousands.
const MOST_INVALID: usize = 100;

/// What [`Checker::steps`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graded {
    /// Correct if every step is valid and the target alone is left. Its mistake is that of the
    /// first invalid step, and its expression is the steps joined up.
    pub verdict: Verdict,
    /// The steps in order. Reading stops at the hundredth invalid one.
    pub steps: Vec<GradedStep>,
    /// The index of the first step that has a mistake.
    pub first_invalid: Option<usize>,
    /// The index of the valid step, before any invalid one, that put the target out of reach.
    /// A puzzle that had no solution to begin with has none.
    pub first_dead_end: Option<usize>,
    /// The limit that left some step's `solvable` open.
    pub undecided: Option<Undecided>,
}

/// One step of [`Graded`] working.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradedStep {
    /// The equation, without markup or `(left: …)`.
    pub text: String,
    /// Its place in the whole text, in bytes.
    pub span: Range<usize>,
    /// Why it is invalid, if it is.
    pub mistake: Option<Mistake>,
    /// The numbers on the table after it. An invalid step leaves the result that it claims, so
    /// that one slip does not spoil the steps after it.
    pub left: Vec<Rational>,
    /// Whether those numbers can make the target; `None` if the search reached a limit.
    pub solvable: Option<bool>,
}

pub(crate) fn grade(checker: &Checker<'_>, text: &str, solver: &Solver) -> Graded {
    let mut undecided = None;
    let mut is_solvable = |table: &Table| {
        table
            .is_in_reach(solver)
            .map_err(|why| undecided = Some(why))
            .ok()
    };
    let start = Table::new(checker.puzzle.clone());
    let (mut table, mut invalid) = (start.clone(), 0);
    let mut steps: Vec<GradedStep> = Vec::new();
    for written in read::among_prose(checker, text) {
        let (next, mistake) = match judge(checker, &table, &written, text) {
            _ if invalid == MOST_INVALID => break,
            outcome
                if !steps.is_empty() && is_summary(checker, &table, &outcome, &written, text) =>
            {
                continue;
            }
            Ok(next) => {
                let mistake = check_left(&next, &written, text).err();
                (next, mistake)
            }
            Err(mistake) => (as_claimed(checker, &table, &written.text), Some(mistake)),
        };
        invalid += usize::from(mistake.is_some());
        let solvable = match steps.last() {
            Some(last) if last.left == next.numbers() => last.solvable,
            Some(last) if last.solvable == Some(false) && mistake.is_none() => Some(false),
            _ => is_solvable(&next),
        };
        table = next;
        steps.push(GradedStep {
            text: written.text.into_owned(),
            span: written.span,
            mistake,
            left: table.numbers(),
            solvable,
        });
    }
    let first_invalid = steps.iter().position(|step| step.mistake.is_some());
    let valid = &steps[..first_invalid.unwrap_or(steps.len())];
    let first_dead_end = (valid.iter().position(|step| step.solvable == Some(false)))
        .filter(|&at| at > 0 || is_solvable(&start) != Some(false));
    let verdict = match steps.iter().find_map(|step| step.mistake.clone()) {
        Some(mistake) => Verdict::unread(mistake),
        None if steps.is_empty() => Verdict::unread(Mistake::new(Kind::Empty)),
        None => super::verdict(&table),
    };
    Graded {
        verdict,
        steps,
        first_invalid,
        first_dead_end,
        undecided,
    }
}

/// The table after a step, or what is wrong with the step in the terms of a table.
fn judge(
    checker: &Checker<'_>,
    table: &Table,
    written: &Written<'_>,
    text: &str,
) -> Result<Table, Mistake> {
    let step = written.text.trim_end_matches(['.', '…']);
    let outcome = take_as_written(checker, table, step).or_else(|mistake| {
        let bracketed = with_fractions_bracketed(step).ok_or(mistake)?;
        take_as_written(checker, table, &bracketed)
    });
    outcome.map_err(|mistake| {
        let kind = match mistake.kind().clone() {
            Kind::NumberNotDealt(number)
            | Kind::JoinedCards(number)
            | Kind::CardOverused { card: number, .. } => not_on_table(number, table),
            Kind::ForbiddenSign if let Some(number) = number_at(step, &mistake) => {
                not_on_table(number, table)
            }
            Kind::FalseEquation { value, claimed } if is_rounded(step, &value, &claimed) => {
                Kind::RoundedStep { value, claimed }
            }
            _ => return mistake.marking(written.span.clone()),
        };
        let is_verbatim =
            text[written.span.clone()] == *step && with_fractions_bracketed(step).is_none();
        match mistake.span().filter(|_| is_verbatim) {
            Some(span) => Mistake::at(
                kind,
                written.span.start + span.start..written.span.start + span.end,
            ),
            None => Mistake::at(kind, written.span.clone()),
        }
    })
}

/// Like [`Table::after_line`], but a step may not be taken twice, and the `3/2` of `9/6 = 3/2` is its result
/// even if the table has a 3 and a 2.
fn take_as_written(checker: &Checker<'_>, table: &Table, step: &str) -> Result<Table, Mistake> {
    if let Some((question, result)) = step.split_once('=')
        && parse_card(result.trim()).is_ok()
        && checker
            .judge(false)
            .equation(question)
            .is_ok_and(|it| numbers(&it[0]) == 2)
        && let Some(mistake) = table.reading(checker.parser, question).mistake
    {
        return Err(mistake);
    }
    table.after_line(checker.parser, step)
}

/// `8 / (1/3) = 24` for `8 / 1/3 = 24`, where the spaces show which slash is the step.
fn with_fractions_bracketed(step: &str) -> Option<String> {
    let (question, result) = step.split_once('=')?;
    let [left, op, right] = question.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    (right.contains('/') && parse_card(right).is_ok() && parse_card(left).is_ok())
        .then(|| format!("({left}) {op} ({right}) ={result}"))
}

fn number_at(step: &str, mistake: &Mistake) -> Option<Rational> {
    let number: Rational = step.get(mistake.span()?)?.parse().ok()?;
    number.is_negative().then_some(number)
}

fn not_on_table(number: Rational, table: &Table) -> Kind {
    let table = table.numbers();
    Kind::NotOnTable { number, table }
}

/// Whether the decimal that `step` ends in is `value` rounded or cut off.
fn is_rounded(step: &str, value: &Rational, claimed: &Rational) -> bool {
    let places = step.rsplit_once('.').map_or("", |(_, places)| places);
    let unit = format!("1e-{}", places.len());
    !places.is_empty()
        && places.bytes().all(|byte| byte.is_ascii_digit())
        && parse_card(&unit).is_ok_and(|unit| (value - claimed).abs() < unit)
}

/// The table as the writer of an invalid step takes it to be.
fn as_claimed(checker: &Checker<'_>, table: &Table, step: &str) -> Table {
    let step = step.trim_end_matches(['.', '…']);
    let step = with_fractions_bracketed(step).unwrap_or_else(|| step.to_owned());
    let claimed = checker.judge(false).equation(&step).ok().and_then(|sides| {
        let (mut question, mut result) = (sides.first()?, sides.last()?);
        if question.items.len() == 1 {
            (question, result) = (result, question);
        }
        Some(table.replacing(
            &question.items,
            value_of(result, &mut Quota::full()).ok()?.as_rational()?,
        ))
    });
    claimed.unwrap_or_else(|| table.clone())
}

/// Whether a line gives the whole expression after the steps, as in `Answer: (7 - 8/8) * 4 = 24`.
fn is_summary(
    checker: &Checker<'_>,
    table: &Table,
    outcome: &Result<Table, Mistake>,
    written: &Written<'_>,
    text: &str,
) -> bool {
    const REACH: usize = 40;
    let is_long = || {
        let sides = checker.judge(false).equation(&written.text);
        sides.is_ok_and(|sides| sides.iter().any(|side| numbers(side) > 2))
    };
    let before = &text[..written.span.start];
    let lead = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let is_labelled = || {
        lead.rsplit(|c: char| c.is_ascii_digit())
            .next()
            .is_some_and(|lead| lead.to_lowercase().contains("answer") || lead.contains("答案"))
    };
    let adds_nothing = match outcome {
        Ok(next) => next.taken().len() == table.taken().len(),
        Err(_) => is_labelled(),
    };
    adds_nothing && written.left.is_none() && is_long()
}
