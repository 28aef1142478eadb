//! Lays out the pages that pupils write on, with their keys after them.

use std::fmt;

use super::exercises::Lines;
use super::hands::Hands;
use crate::Sheets;
use crate::key::{self, Row};
use crate::page::{Frame, document};
use crate::sheets::{Entry, Sheet};

/// A way to set puzzles. It is alike on all the pupils' pages, so that none tells more than another.
pub(super) trait Puzzles {
    /// How many stand side by side on a page, and how many above one another.
    fn grid(&self) -> (usize, usize);

    /// Markup for what to do.
    fn instructions(&self) -> String;

    /// Writes what the pages share, before the first of them.
    fn prepare(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }

    /// Writes what the worked example asks.
    fn question(&self, f: &mut fmt::Formatter<'_>, entry: &Entry) -> fmt::Result;

    /// Writes a puzzle, with its number and the room to answer.
    fn puzzle(&self, f: &mut fmt::Formatter<'_>, entry: &Entry, number: usize) -> fmt::Result;
}

pub(crate) fn write(f: &mut fmt::Formatter<'_>, sheets: &Sheets) -> fmt::Result {
    let styles = [include_str!("../styles/worksheet.css"), key::STYLE];
    let puzzles: &dyn Puzzles = match sheets.exercise() {
        Some(kind) => &Lines::new(sheets, kind),
        None => &Hands::new(sheets),
    };
    document(f, sheets.look.language, &sheets.title(), &styles, |f| {
        puzzles.prepare(f)?;
        for sheet in &sheets.sheets {
            pages(f, sheets, sheet, puzzles)?;
        }
        for sheet in &sheets.sheets {
            let rows = sheet.entries.iter().map(|it| Row::of_worksheet(it, sheets));
            key::write(f, sheets, &sheet.tag(sheets.words()), &Vec::from_iter(rows))?;
        }
        Ok(())
    })
}

/// Markup for the lines on which to write `count` steps, if the pack has those.
pub(super) fn room_for_steps(sheets: &Sheets, count: usize) -> String {
    match sheets.look.steps {
        true => format!(r#"<p class="room">{}</p>"#, "<span>=</span>".repeat(count)),
        false => String::new(),
    }
}

fn pages(
    f: &mut fmt::Formatter<'_>,
    sheets: &Sheets,
    sheet: &Sheet,
    puzzles: &dyn Puzzles,
) -> fmt::Result {
    let words = sheets.words();
    let frame = Frame {
        title: &sheets.title(),
        beside: &words.name_and_date(),
        caption: &sheets.caption,
    };
    let (tag, instructions) = (sheet.tag(words), sheets.topic() + &puzzles.instructions());
    let size = if sheets.is_for_beginners() {
        " large"
    } else {
        ""
    };
    let (columns, rows) = puzzles.grid();
    frame.pages(
        f,
        sheet.entries.chunks(columns * rows),
        |f, entries, first| {
            writeln!(
                f,
                r#"<div class="rules{size}"><p>{instructions}</p>{tag}</div>"#
            )?;
            if let Some(example) = sheets.example.as_ref().filter(|_| first == 1) {
                write!(f, r#"<div class="example"><b>{}</b>"#, words.get("example"))?;
                puzzles.question(f, example)?;
                let row = Row::of_worksheet(example, sheets);
                let (steps, whole) = (row.working(), &row.solution);
                writeln!(f, r#"<p class="working">{steps}<b>{whole}</b></p></div>"#)?;
            }
            writeln!(f, r#"<ol class="puzzles columns-{columns} rows-{rows}">"#)?;
            for (entry, number) in entries.iter().zip(first..) {
                puzzles.puzzle(f, entry, number)?;
            }
            writeln!(f, "</ol>")
        },
    )
}
