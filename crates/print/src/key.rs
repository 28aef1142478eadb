//! The answer key.

mod row;

use std::fmt;

pub(crate) use self::row::{Others, Row};
use crate::Sheets;
use crate::page::Frame;
use crate::typeset::{POINT, width};

pub(crate) const STYLE: &str = include_str!("styles/key.css");

const MOST_ROWS: usize = 12;
/// The width and the height in millimetres that the rows have on the smaller paper.
const ROOM: (f32, f32) = (179.0, 228.0);
/// How much wider bold type is.
const BOLD: f32 = 1.1;

/// Writes a key of `rows`, numbered from 1, with `tag` beside its title.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    sheets: &Sheets,
    tag: &str,
    rows: &[Row],
) -> fmt::Result {
    let words = sheets.words();
    let frame = Frame {
        title: &words.with("answers", "title", &sheets.title()),
        beside: tag,
        caption: &sheets.caption,
    };
    let columns = Columns::new(rows);
    frame.pages(f, columns.pages(rows), |f, rows, first| {
        write!(
            f,
            r#"<table class="key in-{}"><thead><tr><th>"#,
            columns.abreast
        )?;
        if columns.has_hands {
            write!(f, "<th>{}", words.get("cards"))?;
        }
        let heading = if columns.has_hands {
            "solution"
        } else {
            "answer"
        };
        write!(f, "<th>{}", words.get(heading))?;
        if columns.has_others {
            write!(
                f,
                r#"<th class="others">{}"#,
                words.get(&format!("other_{heading}s"))
            )?;
        }
        writeln!(f, "<tbody>")?;
        for (row, number) in rows.iter().zip(first..) {
            writeln!(f, "<tr><th>{number}{row}")?;
        }
        writeln!(f, "</table>")
    })
}

/// The columns of a key. Their measures are those of its style sheet.
struct Columns {
    has_hands: bool,
    has_others: bool,
    /// How many of the other solutions stand side by side.
    abreast: usize,
}

impl Columns {
    fn new(rows: &[Row]) -> Self {
        let has_hands = rows.iter().all(|row| row.hand.is_some());
        let others = rows.iter().flat_map(|row| row.others.iter().flatten());
        let abreast = match others.map(|it| width(it)).fold(0.0, f32::max) {
            _ if !has_hands => 1,
            ..11.3 => 3,
            _ => 2,
        };
        Self {
            has_hands,
            has_others: rows.iter().any(|row| row.others.is_some()),
            abreast,
        }
    }

    /// Up to twelve rows to a page, and fewer where they are tall.
    fn pages<'a>(&self, mut rows: &'a [Row]) -> Vec<&'a [Row]> {
        let mut pages = Vec::new();
        while !rows.is_empty() {
            let mut left = ROOM.1;
            let fitting = rows.iter().take(MOST_ROWS).take_while(|row| {
                left -= self.height(row);
                left >= 0.0
            });
            let page;
            (page, rows) = rows.split_at(fitting.count().max(1));
            pages.push(page);
        }
        pages
    }

    /// In millimetres, and sooner too much than too little.
    fn height(&self, row: &Row) -> f32 {
        let (hand_room, others_room, others_size) = match self.abreast {
            3 => (27.0, 94.0, 8.5),
            2 => (22.0, 86.0, 7.5),
            _ => (0.0, 70.0, 9.0),
        };
        let room = ROOM.0 - hand_room - if self.has_others { others_room } else { 0.0 } - 3.0;
        let words = |text: &str, scale| Vec::from_iter(text.split(' ').map(|it| width(it) * scale));
        let steps = Vec::from_iter(row.steps.iter().map(|it| width(it)));
        let own = tall(&words(&row.solution, BOLD), 0.35, 10.0, room)
            + tall(&steps, 1.25, 8.0, room)
            + (row.sentence.as_ref()).map_or(0.0, |it| tall(&words(it, 1.0), 0.33, 8.0, room));
        let hand = (row.hand.as_ref())
            .map_or(0.0, |it| tall(&words(it, 1.0), 0.45, 10.0, hand_room - 3.0));
        // Three abreast never wrap, since a column may borrow from its neighbours.
        let cell = if self.abreast == 3 {
            others_room
        } else {
            others_room / self.abreast as f32 - 2.0
        };
        let line = |line: &[String]| {
            let heights = line
                .iter()
                .map(|it| tall(&words(it, 1.0), 0.33, others_size, cell));
            heights.fold(0.0, f32::max)
        };
        let others = row
            .others
            .as_deref()
            .unwrap_or_default()
            .chunks(self.abreast);
        (own.max(hand).max(others.map(line).sum()) + 3.6).max(15.0)
    }
}

/// The height in millimetres of `words` and the `gap` between them, all in ems of `points`, once
/// they are wrapped to `room`.
fn tall(words: &[f32], gap: f32, points: f32, room: f32) -> f32 {
    let em = points * POINT;
    let (mut lines, mut used) = (0.0, f32::INFINITY);
    for word in words {
        used += (gap + word) * em;
        if used > room {
            // A word that is wider than a line is broken.
            lines += (word * em / room).floor() + 1.0;
            used = word * em % room;
        }
    }
    lines * em * 1.3
}
