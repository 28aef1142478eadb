//! Puzzles set as a line to complete.

use std::fmt;

use make24_expr::Style::School;
use make24_game::{Exercise, ExerciseKind, Token};

use super::layout::{Puzzles, room_for_steps};
use crate::Sheets;
use crate::sheets::Entry;
use crate::typeset::{POINT, width};

/// The millimetres that a line has on a page of two columns, and on one of one.
const ROOM: (f32, f32) = (75.0, 168.0);
/// Type that is smaller than the first leaves too little room to write.
const POINTS: (f32, f32) = (13.0, 20.0);

pub(super) struct Lines<'a> {
    sheets: &'a Sheets,
    kind: ExerciseKind,
    columns: usize,
    points: f32,
}

impl<'a> Lines<'a> {
    /// All lines have the same type, as large as the longest allows.
    pub(super) fn new(sheets: &'a Sheets, kind: ExerciseKind) -> Self {
        let exercises = sheets.entries().filter_map(|it| it.exercise.as_ref());
        let ems = |it| {
            parts(it, sheets)
                .iter()
                .map(|part| part.1 + gap(kind))
                .sum()
        };
        let widest: f32 = exercises.map(ems).fold(1.0, f32::max);
        let (narrow, wide) = (ROOM.0 / POINT / widest, ROOM.1 / POINT / widest);
        let (columns, points) = if narrow >= POINTS.0 {
            (2, narrow)
        } else {
            (1, wide)
        };
        Self {
            sheets,
            kind,
            columns,
            points: points.min(POINTS.1),
        }
    }

    fn line(&self, f: &mut fmt::Formatter<'_>, entry: &Entry, points: f32) -> fmt::Result {
        let gap = gap(self.kind);
        write!(
            f,
            r#"<p class="line" style="font-size:{points:.1}pt;gap:{gap}em">"#
        )?;
        for (part, _) in entry.exercise.iter().flat_map(|it| parts(it, self.sheets)) {
            write!(f, "{part}")?;
        }
        write!(f, "</p>")
    }
}

impl Puzzles for Lines<'_> {
    fn grid(&self) -> (usize, usize) {
        let rows = match (
            self.columns,
            self.sheets.look.steps,
            self.sheets.largest_hand(),
        ) {
            (1, false, _) => 12,
            (_, false, _) | (1, true, ..=4) => 6,
            (1, true, _) | (_, true, ..=4) => 4,
            _ => 3,
        };
        (self.columns, rows)
    }

    fn instructions(&self) -> String {
        let words = self.sheets.words();
        let rules = self.sheets.deals().map(|it| it.puzzle().rules()).next();
        let rules = rules.unwrap_or_default();
        let signs = Vec::from_iter(
            rules
                .operators()
                .iter()
                .map(|op| op.display(School).to_string()),
        );
        let task = words.with_all(
            "task",
            &[("exercise", &self.kind), ("operators", &signs.join("\n"))],
        );
        if self.sheets.is_for_beginners() {
            return task;
        }
        let (fractions, negatives) = (rules.allows_fractions(), rules.allows_negatives());
        task + &words.with_all(
            "limits",
            &[("fractions", &fractions), ("negatives", &negatives)],
        )
    }

    fn question(&self, f: &mut fmt::Formatter<'_>, entry: &Entry) -> fmt::Result {
        let points = if self.columns == 1 {
            self.points / 2.0
        } else {
            self.points
        };
        self.line(f, entry, points.min(12.0))
    }

    fn puzzle(&self, f: &mut fmt::Formatter<'_>, entry: &Entry, number: usize) -> fmt::Result {
        write!(f, r#"<li><p class="label">{number}</p>"#)?;
        self.line(f, entry, self.points)?;
        let numbers = entry.exercise.iter().flat_map(|it| it.solution().numbers());
        writeln!(
            f,
            "{}</li>",
            room_for_steps(self.sheets, numbers.count() - 1)
        )
    }
}

/// The ems between the parts of a line. Brackets are written there.
fn gap(kind: ExerciseKind) -> f32 {
    if kind == ExerciseKind::Brackets {
        0.6
    } else {
        0.2
    }
}

/// The markup of each part of a line, with its width in ems.
fn parts(exercise: &Exercise, sheets: &Sheets) -> Vec<(String, f32)> {
    let typeset = sheets.look.typeset;
    let span = |text: String| (format!("<span>{text}</span>"), width(&text));
    let part = |token: &Token| match (token, exercise.kind()) {
        (Token::Blank, ExerciseKind::Operators) => (r#"<span class="ring"></span>"#.into(), 1.4),
        (Token::Blank, _) => (r#"<span class="box"></span>"#.into(), 2.2),
        _ => span(typeset.token(token, true)),
    };
    let result = span(format!("= {}", typeset.number(exercise.puzzle().target())));
    exercise.line().iter().map(part).chain([result]).collect()
}
