//! Cuts the rows of a table into cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// As many as a spreadsheet has. It bounds the work of trying a long line as a header.
const MAX_COLUMNS: usize = 16_384;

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
    pub(super) fn names(&mut self, line: &str, delimiter: &str) -> Option<Vec<String>> {
        self.split(line, delimiter);
        let names = (0..self.len()).map(|at| self.cell(at).to_owned());
        (self.len() <= MAX_COLUMNS).then(|| names.collect())
    }

    pub(super) fn split(&mut self, row: &str, delimiter: &str) {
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

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    /// Empty beyond the last cell.
    pub(super) fn cell(&self, at: usize) -> &str {
        let Some(&end) = self.ends.get(at) else {
            return "";
        };
        &self.text[at.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }
}
