//! The answer key.

use std::fmt::{self, Display};

use make24_expr::{Expr, Style};
use make24_game::Deal;
use make24_solver::{Solver, Undecided, same_solution};

use crate::Sheets;
use crate::page::Frame;
use crate::sheets::Entry;
use crate::words::Words;

pub(crate) const STYLE: &str = include_str!("styles/key.css");

/// A larger hand has solutions by the thousand, and takes long to list.
const MOST_CARDS_LISTED: usize = 6;
/// The lines that other solutions may take, with which a page still holds all its rows.
const LINES: usize = 4;

/// The distinct solutions of a deal, apart from its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Others {
    /// The simplest: as many as have room, which is all of them for a classic hand.
    shown: Vec<Expr>,
    left_out: usize,
}

impl Others {
    pub(crate) fn of(solver: &Solver, deal: &Deal) -> Result<Option<Self>, Undecided> {
        let size = deal.cards().len();
        let Some(own) = deal.solution().filter(|_| size <= MOST_CARDS_LISTED) else {
            return Ok(None);
        };
        let all = solver.solutions(deal.puzzle())?;
        let (count, room) = (all.len() - 1, LINES * columns(size));
        let others = all.into_iter().filter(|other| !same_solution(own, other));
        // The count of the rest takes a place of its own.
        let shown: Vec<_> = others.take(room - usize::from(count > room)).collect();
        let left_out = count - shown.len();
        Ok(Some(Self { shown, left_out }))
    }
}

/// Writes the key to `entries`, numbered from 1, with `tag` beside its title.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    sheets: &Sheets,
    tag: &str,
    entries: &[&Entry],
) -> fmt::Result {
    let words = sheets.words();
    let frame = Frame {
        title: &words.with("answers", "title", &sheets.title()),
        beside: tag,
        caption: &sheets.caption,
    };
    let has_others = entries.iter().any(|entry| entry.others.is_some());
    let size = entries.iter().map(|entry| entry.deal.cards().len()).max();
    let size = size.unwrap_or_default();
    let per_page = if size <= MOST_CARDS_LISTED { 12 } else { 8 };
    frame.pages(f, entries, per_page, |f, entries, first| {
        let (cards, solution) = (words.get("cards"), words.get("solution"));
        write!(f, r#"<table class="key in-{}">"#, columns(size))?;
        write!(f, "<thead><tr><th><th>{cards}<th>{solution}")?;
        if has_others {
            write!(f, r#"<th class="others">{}"#, words.get("other_solutions"))?;
        }
        writeln!(f, "<tbody>")?;
        for (entry, number) in entries.iter().zip(first..) {
            row(f, entry, number, words)?;
        }
        writeln!(f, "</table>")
    })
}

/// A `<span>` for each step of a solution.
pub(crate) fn steps(solution: &Expr) -> impl Display {
    fmt::from_fn(|f| {
        let mut steps = solution.steps().into_iter().flatten();
        steps.try_for_each(|step| write!(f, "<span>{}</span> ", step.display(Style::School)))
    })
}

fn row(f: &mut fmt::Formatter<'_>, entry: &Entry, number: usize, words: Words) -> fmt::Result {
    let (hand, target) = (entry.deal.puzzle().hand(), entry.deal.puzzle().target());
    write!(
        f,
        r#"<tr><th>{number}<td class="hand">{hand}<td class="solution">"#
    )?;
    let Some(solution) = entry.deal.solution() else {
        return writeln!(f, "{}<td>", words.get("no_solution"));
    };
    let (whole, steps) = (solution.display(Style::School), steps(solution));
    write!(f, r#"{whole} = {target}<p class="steps">{steps}</p>"#)?;
    let Some(Others { shown, left_out }) = &entry.others else {
        return writeln!(f);
    };
    write!(f, r#"<td><p class="others">"#)?;
    for other in shown {
        write!(f, "<span>{}</span>", other.display(Style::School))?;
    }
    match left_out {
        0 if shown.is_empty() => writeln!(f, "<i>{}</i></p>", words.get("no_other")),
        0 => writeln!(f, "</p>"),
        _ => writeln!(f, "<i>{}</i></p>", words.with("more", "count", left_out)),
    }
}

/// How many solutions of a hand of this size stand side by side.
fn columns(size: usize) -> usize {
    if size <= 4 { 3 } else { 2 }
}
