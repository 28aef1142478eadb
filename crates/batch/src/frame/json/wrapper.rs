//! Walks the JSON around a list of rows. It holds none of that text, so a file of any size streams.

use memchr::memchr2;

use crate::parse::{key_text, without_index, without_name};

/// No key on the way to the rows is longer, even with every character escaped.
const MAX_KEY: usize = 1024;
const MAX_NUMBERS: usize = 8;

/// Where a walk stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// Just inside the list of rows.
    Rows,
    /// After a whole value that has no such list, or at text that is not JSON.
    NoRows,
}

#[derive(Debug, Default)]
pub(super) struct Wrapper {
    /// The open objects and lists that lead towards the rows.
    levels: Vec<Level>,
    /// How many more are open inside the last of those.
    depth: usize,
    in_string: bool,
    in_comment: bool,
    is_escaped: bool,
    /// The last key, with its quotes.
    key: Vec<u8>,
    has_rows: bool,
    /// Whether text that is not JSON has been reported.
    is_astray: bool,
    /// The keys of the first numbers that stand beside the rows.
    pub(super) numbers: Vec<String>,
}

#[derive(Debug)]
struct Level {
    /// The length of the path that is left to follow from here.
    rest: usize,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Key,
    Value,
    Item(usize),
}

impl Wrapper {
    /// Whether a value is still open.
    pub(super) fn is_open(&self) -> bool {
        !self.levels.is_empty()
    }

    /// Gives up on the open value.
    pub(super) fn close(&mut self) {
        self.levels.clear();
    }

    /// Walks to the next stop or the end of `text`, and says how far that was.
    pub(super) fn walk(&mut self, text: &[u8], path: &str) -> (usize, Option<Stop>) {
        let mut at = 0;
        while at < text.len() {
            if self.in_string {
                at += self.pass_string(&text[at..]);
                continue;
            }
            at += 1;
            if let Some(stop) = self.step(text[at - 1], path) {
                return (at, Some(stop));
            }
        }
        (at, None)
    }

    /// Passes over a string up to its next escape or its end.
    fn pass_string(&mut self, text: &[u8]) -> usize {
        let mut length = 1;
        if !std::mem::take(&mut self.is_escaped) {
            length = memchr2(b'"', b'\\', text).map_or(text.len(), |at| at + 1);
            self.in_string = text[length - 1] != b'"';
            self.is_escaped = text[length - 1] == b'\\';
        }
        if self.place() == Some(Place::Key) && self.key.len() < MAX_KEY {
            self.key.extend_from_slice(&text[..length]);
        }
        length
    }

    fn step(&mut self, byte: u8, path: &str) -> Option<Stop> {
        match (byte, self.place()) {
            _ if self.in_comment => self.in_comment = byte != b'\n',
            (b'{' | b'[', _) => match self.rest(path) {
                Some("") if byte == b'[' => {
                    self.has_rows = true;
                    return Some(Stop::Rows);
                }
                Some(rest) if !rest.is_empty() => self.levels.push(Level {
                    rest: rest.len(),
                    place: if byte == b'{' {
                        Place::Key
                    } else {
                        Place::Item(0)
                    },
                }),
                _ => self.depth += 1,
            },
            (b'}' | b']', _) if self.depth > 0 => self.depth -= 1,
            _ if self.depth == 0 && !self.is_open() => {
                // Comments, code fences and byte-order marks may stand between two values.
                self.in_comment = b"#/`".contains(&byte);
                let is_stray = byte.is_ascii_alphanumeric();
                return (is_stray && !std::mem::replace(&mut self.is_astray, true))
                    .then_some(Stop::NoRows);
            }
            (b'}' | b']', _) => {
                self.levels.pop();
                let lacks_rows = !self.is_open() && !std::mem::take(&mut self.has_rows);
                return lacks_rows.then_some(Stop::NoRows);
            }
            (b'"', place) => {
                self.in_string = true;
                if place == Some(Place::Key) {
                    self.key = vec![byte];
                }
            }
            (b':', Some(Place::Key)) => self.go_to(Place::Value),
            (b',', Some(Place::Value)) => self.go_to(Place::Key),
            (b',', Some(Place::Item(index))) => self.go_to(Place::Item(index + 1)),
            (b'0'..=b'9', Some(Place::Value)) if self.numbers.len() < MAX_NUMBERS => {
                let key = key_text(&self.key).filter(|key| !self.numbers.contains(key));
                self.numbers.extend(key);
            }
            _ => {}
        }
        None
    }

    /// The path that is left inside the value that begins here, if that is on the way to the rows.
    fn rest<'a>(&self, path: &'a str) -> Option<&'a str> {
        if self.depth > 0 {
            return None;
        }
        let Some(level) = self.levels.last() else {
            return Some(path);
        };
        let rest = &path[path.len() - level.rest..];
        match (level.place, without_index(rest)) {
            (Place::Item(at), Some((index, rest))) => (at as isize == index).then_some(rest),
            // A name goes to each object of a list, but not through lists of lists.
            (Place::Item(_), None) => {
                let same = self
                    .levels
                    .iter()
                    .rev()
                    .take_while(|l| l.rest == level.rest);
                (same.count() == 1).then_some(rest)
            }
            _ => without_name(rest, &key_text(&self.key)?),
        }
    }

    fn place(&self) -> Option<Place> {
        let level = self.levels.last().filter(|_| self.depth == 0);
        level.map(|level| level.place)
    }

    fn go_to(&mut self, place: Place) {
        if let Some(level) = self.levels.last_mut() {
            level.place = place;
        }
    }
}
