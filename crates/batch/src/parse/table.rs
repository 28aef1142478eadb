//! CSV, TSV and their relatives, under a header.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::columns::{Columns, is_field_name};
use super::value::Value;
use super::{Labelled, number, resembles_cards};
use crate::{Fields, RowErrorKind};

static DELIMITERS: [&str; 8] = ["\t", ";", ",", "|", "，", "；", "、", " "];

/// As many as a spreadsheet has. It bounds the work of trying a long line as a header.
const MAX_COLUMNS: usize = 16_384;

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
            let delimiter = std::array::from_ref(delimiter);
            is_header.then_some(Self { delimiter, columns })
        });
        readings
            .rev()
            .max_by_key(|header| (header.names_cards(), header.width()))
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

    pub(crate) fn names_cards(&self) -> bool {
        self.columns.has_cards()
    }

    /// Whether it says only that the rows are cards, which leaves their separators open.
    pub(crate) fn tells_nothing(&self, fields: &Fields) -> bool {
        let only_cards = || (0..self.width()).all(|column| self.columns.holds_cards(column));
        let is_loose = self.width() == 1 || (self.delimiter == &[" "] && only_cards());
        is_loose && fields.chosen().count() == fields.cards.len()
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

    pub(super) fn row(&self, text: &str, splitter: &mut Splitter) -> Labelled {
        splitter.split(text, self.delimiter[0]);
        let (id, content) = self.columns.row(|at| Value::Cell(splitter.cell(at)));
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
            return (id, Err(RowErrorKind::CellCount { found, expected }));
        }
        let doubtful = (0..found).filter(|&at| self.delimiter == &[";"] && self.holds_numbers(at));
        let checked = doubtful
            .map(|at| splitter.cell(at))
            .try_for_each(number::among_semicolons);
        (id, checked.and(content))
    }

    fn width(&self) -> usize {
        self.columns.names().len()
    }
}

fn has_prose(names: &[String]) -> bool {
    let is_prose = |name: &String| name.starts_with(' ') && name.contains(char::is_numeric);
    names.iter().any(is_prose)
}

/// Cuts one row after another into cells.
#[derive(Debug, Default)]
pub(super) struct Splitter {
    /// With the delimiter that it was built for.
    csv: Option<(u8, Box<csv_core::Reader>)>,
    text: String,
    ends: Vec<usize>,
}

impl Splitter {
    /// The cells of a line, unless it has too many for a header.
    fn names(&mut self, line: &str, delimiter: &str) -> Option<Vec<String>> {
        self.split(line, delimiter);
        let names = (0..self.len()).map(|at| self.cell(at).to_owned());
        (self.len() <= MAX_COLUMNS).then(|| names.collect())
    }

    fn split(&mut self, row: &str, delimiter: &str) {
        self.text.clear();
        self.ends.clear();
        let row = if delimiter == " " { row.trim() } else { row };
        if !row.contains('"') {
            let is_padding = |cell: &&str| delimiter == " " && cell.is_empty();
            for cell in row.split(delimiter).filter(|cell| !is_padding(cell)) {
                self.text.push_str(cell);
                self.ends.push(self.text.len());
            }
        } else if let &[byte] = delimiter.as_bytes() {
            self.split_quoted(row, byte);
        } else {
            // The parser needs a delimiter of one byte, and ASCII has one made for the purpose.
            const UNIT_SEPARATOR: &str = "\x1F";
            self.split_quoted(&row.replace(delimiter, UNIT_SEPARATOR), 0x1F);
            let cells: Vec<String> = (0..self.len())
                .map(|at| self.cell(at).replace(UNIT_SEPARATOR, delimiter))
                .collect();
            self.text.clear();
            for (cell, end) in cells.iter().zip(&mut self.ends) {
                self.text.push_str(cell);
                *end = self.text.len();
            }
        }
    }

    fn split_quoted(&mut self, row: &str, delimiter: u8) {
        self.csv.take_if(|(built_for, _)| *built_for != delimiter);
        let build = || {
            (
                delimiter,
                ReaderBuilder::new().delimiter(delimiter).build().into(),
            )
        };
        let (_, csv) = self.csv.get_or_insert_with(build);
        csv.reset();
        let mut cells = std::mem::take(&mut self.text).into_bytes();
        cells.resize(row.len() + 1, 0);
        let (mut rest, mut end) = (row.as_bytes(), 0);
        loop {
            // To the parser, a quote after `, ` would be an ordinary character.
            rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            let (result, read, written) = csv.read_field(rest, &mut cells[end..]);
            (rest, end) = (&rest[read..], end + written);
            match result {
                ReadFieldResult::Field { .. } => self.ends.push(end),
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::End | ReadFieldResult::OutputFull => break,
            }
        }
        cells.truncate(end);
        self.text = String::from_utf8(cells).expect("only ASCII was taken out");
    }

    fn len(&self) -> usize {
        self.ends.len()
    }

    /// Empty beyond the last cell.
    fn cell(&self, at: usize) -> &str {
        let Some(&end) = self.ends.get(at) else {
            return "";
        };
        &self.text[at.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }
}
