//! CSV, TSV and their relatives, under a header.

use super::columns::Columns;
use super::names::is_field_name;
use super::splitter::Splitter;
use super::value::Value;
use super::{Labelled, cards, number, resembles_cards};
use crate::{Fields, RowErrorKind};

static DELIMITERS: [&str; 8] = ["\t", ";", ",", "|", "，", "；", "、", " "];

/// The line that names a table's columns. It also shows what separates the cells.
#[derive(Debug)]
pub(crate) struct Header {
    delimiter: &'static [&'static str; 1],
    columns: Columns,
}

impl Header {
    /// Reads a line as a header, if it names any field that matters.
    pub(crate) fn parse(line: &str, fields: &Fields) -> Option<Self> {
        // NumPy writes its header as a comment, but a comment may mention cards too.
        let uncommented = line.strip_prefix("# ");
        let line = uncommented.unwrap_or(line);
        let mut splitter = Splitter::default();
        let present = DELIMITERS.iter().filter(|&&d| d == " " || line.contains(d));
        let readings = present.filter_map(|delimiter| {
            let columns = Columns::new(splitter.names(line, delimiter)?, fields);
            let names = columns.names();
            let is_known =
                |&at: &usize| columns.holds_cards(at) || is_field_name(&names[at], fields);
            let known = (0..names.len()).filter(is_known).count();
            // Spaces and commas also occur in titles: `Puzzles for today`, `Puzzles, week 3`.
            let needed = if *delimiter == " " || uncommented.is_some() {
                names.len()
            } else {
                1 + usize::from(has_prose(names))
            };
            let is_header = known >= needed;
            // A lone column of answers has spaces inside its cells.
            let is_lone = fields.hand.is_some() && names.len() == 1;
            let delimiter = std::array::from_ref(if is_lone { &DELIMITERS[0] } else { delimiter });
            is_header.then_some(Self { delimiter, columns })
        });
        readings
            .rev()
            .max_by_key(|header| (header.names_subject(), header.width()))
    }

    /// Reads a line as a header for no better reason than that its cells look like names.
    pub(crate) fn of_any_names(line: &str, fields: &Fields) -> Option<Self> {
        if resembles_cards(line) {
            return None;
        }
        let mut splitter = Splitter::default();
        let explicit = DELIMITERS.iter().filter(|&&d| d != " " && line.contains(d));
        let readings = explicit.filter_map(|delimiter| {
            let names = splitter.names(line, delimiter)?;
            let is_word = |name: &&String| name.contains(char::is_alphabetic);
            let is_name = |name| is_word(&name) || !name.contains(char::is_numeric);
            let is_title = names.len() == 2 && has_prose(&names);
            let is_header = names.iter().filter(is_word).count() > 1 && names.iter().all(is_name);
            (is_header && !is_title).then(|| Self {
                delimiter: std::array::from_ref(delimiter),
                columns: Columns::new(names, fields),
            })
        });
        readings.rev().max_by_key(Self::width)
    }

    /// The header that the caller gave, with the separator that suits this row best.
    pub(crate) fn given(row: &str, fields: &Fields) -> Self {
        let mut splitter = Splitter::default();
        let fit = |delimiter: &&&str| {
            splitter.split(row, delimiter);
            let is_filled = |at: usize| !splitter.cell(at).trim().is_empty();
            let filled = (0..splitter.len())
                .rposition(is_filled)
                .map_or(0, |last| last + 1);
            let lines_up = (filled..=splitter.len()).contains(&fields.columns.len());
            // Spaces also stand between the cards in one cell.
            match (**delimiter, lines_up) {
                (" ", _) => u8::from(lines_up),
                (_, true) => 3,
                (_, false) => 2 * u8::from(splitter.len() > 1),
            }
        };
        let best = DELIMITERS.iter().rev().max_by_key(fit);
        Self {
            delimiter: std::array::from_ref(best.unwrap_or(&DELIMITERS[0])),
            columns: Columns::new(fields.columns.clone(), fields),
        }
    }

    /// Whether it is pandas' `,0,1,2,3`, which might also be a hand beside an empty column.
    pub(crate) fn could_be_row(&self) -> bool {
        let has_word = |name: &String| name.contains(char::is_alphabetic);
        let names = self.columns.names();
        self.columns.has_index()
            && names.get(1).is_some_and(|name| name.trim() == "0")
            && !names.iter().any(has_word)
    }

    pub(crate) fn delimiter(&self) -> &'static [&'static str] {
        self.delimiter
    }

    pub(crate) fn names_subject(&self) -> bool {
        self.columns.has_subject()
    }

    /// Whether it says only that the rows are cards, which leaves their separators open.
    pub(crate) fn tells_nothing(&self, fields: &Fields) -> bool {
        let only_cards = || (0..self.width()).all(|column| self.columns.holds_cards(column));
        let is_loose = self.width() == 1 || (self.delimiter == &[" "] && only_cards());
        is_loose && fields.hand.is_none() && fields.chosen().count() == fields.cards.len()
    }

    pub(crate) fn holds_numbers(&self, column: usize) -> bool {
        self.columns.holds_cards(column) || self.columns.holds_target(column)
    }

    /// Whether `line` has the look of a row under this header.
    pub(crate) fn fits(&self, line: &str) -> bool {
        let mut splitter = Splitter::default();
        splitter.split(line, self.delimiter[0]);
        let is_filled = |cell: &str| !cell.trim().is_empty();
        let last_cell = (0..splitter.len()).rposition(|at| is_filled(splitter.cell(at)));
        let last_name = self
            .columns
            .names()
            .iter()
            .rposition(|name| is_filled(name));
        let lines_up =
            splitter.len() == self.width() || (last_cell == last_name && last_name > Some(0));
        let lacks_index = self.could_be_row() && !is_filled(splitter.cell(0));
        self.width() > 1 && lines_up && !lacks_index && line.contains(char::is_numeric)
    }

    /// Whether a line that begins like a comment is a row all the same, with an id such as `# 7`.
    pub(crate) fn claims(&self, line: &str, fields: &Fields) -> bool {
        let mut splitter = Splitter::default();
        let (_, content) = self.row(line, &mut splitter);
        let has_cards = |at| self.columns.holds_cards(at) && resembles_cards(splitter.cell(at));
        let is_row = match fields.hand {
            Some(_) => self.fits(line),
            None => {
                content.is_ok()
                    || (0..self.width()).any(has_cards)
                    || (self.columns.is_spread() && self.fits(line))
            }
        };
        // Before cards or a target the mark can only put a row aside, and so it does before a space.
        is_row && !self.holds_numbers(0) && self.delimiter != &[" "]
    }

    pub(super) fn row(&self, text: &str, splitter: &mut Splitter) -> Labelled {
        splitter.split(text, self.delimiter[0]);
        let (labels, mut content) = self.columns.row(|at| Value::Cell(splitter.cell(at)));
        let (found, expected) = (splitter.len(), self.width());
        let is_blank = |at| splitter.cell(at).trim().is_empty();
        let lines_up = if found >= expected {
            (expected..found).all(is_blank)
        } else {
            // The last cells may be left off, if a whole hand in its place shows that none other is.
            let is_unnamed = |at: usize| self.columns.names()[at].trim().is_empty();
            let shows_hand = content.as_ref().is_ok_and(|row| row.hand.len() > 1);
            (shows_hand && !self.columns.is_spread()) || (found..expected).all(is_unnamed)
        };
        if !lines_up && !self.columns.is_faulty() {
            return (labels, Err(RowErrorKind::CellCount { found, expected }));
        }
        let mut numbers = (0..found)
            .filter(|&at| self.holds_numbers(at))
            .map(|at| splitter.cell(at));
        if self.delimiter == &[";"] {
            content = numbers.try_for_each(number::among_semicolons).and(content);
        } else if let (Ok(content), true) = (&mut content, text.contains('.')) {
            content.point = numbers.find_map(cards::doubtful_point);
        }
        (labels, content)
    }

    fn width(&self) -> usize {
        self.columns.names().len()
    }
}

fn has_prose(names: &[String]) -> bool {
    let is_prose = |name: &String| name.starts_with(' ') && name.contains(char::is_numeric);
    names.iter().any(is_prose)
}
