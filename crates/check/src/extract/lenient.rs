//! Finds the final answer as a careful reader would: by position and wording. Nothing here knows
//! the cards or the target, so no candidate can be chosen for being right.

use std::borrow::Cow;
use std::ops::Range;

use make24_expr::Parser;
use make24_rational::Rational;
use make24_solver::parse_card;

use super::attempt::{last_attempt, last_formulas};
use super::cut_off::Fragment;
use super::marker::{last_box, last_label, last_tag};
use crate::prose::markup::{is_blank, is_plain, unwrap, without_line_marks};
use crate::prose::wording;
use crate::prose::wording::claim::{self, Ending};
use crate::prose::{Formula, formulas, span_of};

pub(super) enum Found<'a> {
    Answer(Cow<'a, str>),
    Ending(Ending<'a>),
}

pub(super) fn find(reply: &str) -> Option<Found<'_>> {
    if let Some(fragment) = Fragment::ending(reply)
        && let Some(Found::Answer(answer)) = in_finished(fragment.before)
        && fragment.lets_stand(&answer)
    {
        return Some(Found::Answer(answer));
    }
    in_finished(reply)
}

fn in_finished(reply: &str) -> Option<Found<'_>> {
    let tag = last_tag(reply);
    let filled_tag = tag
        .clone()
        .filter(|tag| !reply[tag.clone()].trim().is_empty());
    let boxed = last_box(
        reply,
        filled_tag.as_ref().map_or(0, |tag| tag.start),
        &[r"\boxed", r"\fbox"],
    );
    let marked_to = [&filled_tag, &boxed]
        .into_iter()
        .flatten()
        .map(|it| it.end)
        .max();
    match (last_label(reply, marked_to.unwrap_or(0)).or(boxed), tag) {
        (Some(place), _) => Some(from_marker(reply, place)),
        (None, Some(tag)) => Some(Found::Answer(content(&reply[tag]))),
        (None, None) => from_prose(reply).or_else(|| last_line(reply)),
    }
}

/// The answer in a marked place, which may have words around it.
fn content(marked: &str) -> Cow<'_, str> {
    let whole = unwrap(marked);
    let parser = Parser::new().with_names(&|word| parse_card(word).ok());
    if is_plain(&whole) || parser.statement(&whole).is_ok() {
        return whole;
    }
    let candidates = last_formulas(marked, 0..marked.len());
    // Without words, several formulas are steps or a hedge, and none of them is the answer.
    if candidates.len() > 1 && candidates.iter().all(|formula| formula.is_alone) {
        return whole;
    }
    match last_attempt(marked, candidates) {
        Some(formula) if claim::ending(&marked[formula.span.end..]).is_none() => formula.text,
        _ => whole,
    }
}

/// A box or a label gives the answer, unless it holds none or the reply goes on to take it back.
fn from_marker(reply: &str, place: Range<usize>) -> Found<'_> {
    let marked = content(&reply[place.clone()]);
    let given = last_attempt(reply, last_formulas(reply, place.clone()));
    let Some(given) = given else {
        if claim::is_made_by(&marked) && !is_overtaken(reply, &marked, place.end) {
            return Found::Answer(marked);
        }
        return match (from_prose(reply), marked.parse::<Rational>()) {
            // In `4*6 = 24. \boxed{24}` the box only draws the eye to the result.
            (Some(Found::Answer(answer)), Ok(_)) if !answer.ends_with(&format!("= {marked}")) => {
                Found::Answer(format!("{answer} = {marked}").into())
            }
            (Some(found), _) if !is_attempt(&marked) => found,
            _ => Found::Answer(marked),
        };
    };
    let rest = &reply[place.end..];
    if !rest.contains(char::is_alphanumeric) {
        return Found::Answer(marked);
    }
    let is_first_step = given.operands.len() == 2 && given.is_equation;
    if is_first_step || wording::retracts(rest) {
        let last = last_attempt(reply, last_formulas(reply, place.start..reply.len()));
        let replaces = |last: &Formula<'_>| {
            let between = reply.get(place.end..last.span.start);
            between.is_some_and(|between| {
                (is_first_step && last.operands.len() > 2) || wording::retracts(between)
            })
        };
        match last {
            Some(last) if replaces(&last) => return concluded(reply, last),
            None => return Found::Ending(claim::ending(rest).unwrap_or(Ending::GivesUp)),
            Some(_) => {}
        }
    }
    claim::ending(rest).map_or(Found::Answer(marked), Found::Ending)
}

/// Whether an attempt after `end` takes the place of a marked claim. A bare `No` may have spoken
/// only of the attempt before it, so it yields without a word.
fn is_overtaken(reply: &str, marked: &str, end: usize) -> bool {
    last_attempt(reply, last_formulas(reply, end..reply.len())).is_some_and(|later| {
        let between = &reply[end..later.span.start];
        !wording::illustrates(between) && (claim::is_bare(marked) || wording::retracts(between))
    })
}

/// Whether a marked text without a formula is still a try at one, such as `K + J` or `8 *`.
fn is_attempt(marked: &str) -> bool {
    marked.contains(['+', '*', '/', '^', '!', '×', '÷']) && !has_word(marked)
}

fn has_word(text: &str) -> bool {
    let is_word = |run: &str| run.len() > 1 && !run.starts_with('\\');
    text.split(|c: char| !c.is_alphabetic() && c != '\\')
        .any(is_word)
}

fn from_prose(reply: &str) -> Option<Found<'_>> {
    if let Some(line) = claim::bare_last_line(reply) {
        return Some(Found::Ending(Ending::NoSolution(line)));
    }
    match last_attempt(reply, last_formulas(reply, 0..reply.len())) {
        Some(formula) => Some(concluded(reply, formula)),
        None => claim::ending(reply).map(Found::Ending),
    }
}

/// The last attempt is the answer, unless the reply concludes that it has none.
fn concluded<'a>(reply: &'a str, attempt: Formula<'a>) -> Found<'a> {
    let (before, after) = (&reply[..attempt.span.start], &reply[attempt.span.end..]);
    let earlier = || {
        let ending = wording::illustrates(before).then(|| claim::ending(before));
        ending.flatten().filter(|ending| *ending != Ending::GivesUp)
    };
    match claim::ending(after).or_else(earlier) {
        Some(ending) => Found::Ending(ending),
        None => Found::Answer(attempt.text),
    }
}

/// A last line such as `24` or `K + J`, which has neither a formula nor a word.
fn last_line(reply: &str) -> Option<Found<'_>> {
    let line = reply.lines().rfind(|line| !is_blank(line))?;
    let is_ruled_out = !formulas(reply, span_of(line, reply)).is_empty();
    (!has_word(line) && !is_ruled_out).then(|| Found::Answer(unwrap(without_line_marks(line))))
}
