//! Finds out from their names what the fields of a row are for, and builds the row from them.

use make24_solver::Hand;

use super::value::Value;
use super::{Labelled, Parsed, cards};
use crate::error::excerpt;
use crate::row::Content;
use crate::{Fields, Purpose, RowErrorKind};

const CARDS: [&str; 5] = ["cards", "hand", "nums", "numbers", "puzzles"];
const TARGET: [&str; 1] = ["target"];
const ANSWER: [&str; 4] = ["answer", "expression", "response", "completion"];
const ID: [&str; 1] = ["id"];

/// What numbered columns of cards are called, from the most telling.
const STEMS: [&str; 10] = [
    "card", "num", "number", "tile", "digit", "value", "n", "c", "x", "d",
];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// Whether a field with this name is read.
pub(crate) fn is_field_name(name: &str, fields: &Fields) -> bool {
    let name = simplified(name);
    is_usual(&name) || fields.chosen().any(|chosen| simplified(chosen) == name)
}

/// The positions of the fields that serve each purpose. Where several do, they must agree.
#[derive(Debug, Default)]
pub(super) struct Columns {
    names: Vec<String>,
    /// Each is one column with the whole hand, or a column for each card.
    hands: Vec<Vec<usize>>,
    targets: Vec<usize>,
    answers: Vec<usize>,
    id: Option<usize>,
    /// Why no row with these fields can be read.
    fault: Option<RowErrorKind>,
}

impl Columns {
    pub(super) fn new(names: Vec<String>, fields: &Fields) -> Self {
        let mut simple: Vec<String> = names.iter().map(|name| simplified(name)).collect();
        let mut fault = None;
        // A column that the caller chose for one purpose loses its name, and so any other purpose.
        let mut claim = |name: &String| {
            let wanted = simplified(name);
            let found = simple.iter().position(|name| *name == wanted);
            match found {
                Some(at) => simple[at].clear(),
                None => fault = Some(RowErrorKind::MissingField(name.clone())),
            }
            found
        };
        let cards: Vec<usize> = fields.cards.iter().filter_map(&mut claim).collect();
        let [target, answer, id] = [&fields.target, &fields.answer, &fields.id]
            .map(|name| name.as_ref().map(|name| Vec::from_iter(claim(name))));
        let usual = |usual: &[&str]| positions(&simple, usual);
        let mut columns = Self {
            hands: match cards[..] {
                [] if fields.cards.is_empty() => hands(&simple),
                [] => Vec::new(),
                _ => vec![cards],
            },
            targets: target.unwrap_or_else(|| targets(&simple)),
            answers: answer.unwrap_or_else(|| usual(&ANSWER)),
            id: id.unwrap_or_else(|| usual(&ID)).first().copied(),
            names,
            fault,
        };
        if columns.has_index() && !columns.holds_cards(0) {
            columns.id.get_or_insert(0);
        }
        if let Some(name) = columns
            .hands
            .iter()
            .find_map(|hand| misspelt(&simple, hand))
        {
            columns
                .fault
                .get_or_insert(RowErrorKind::MissingField(name));
        }
        if columns.hands.is_empty() {
            columns.fault.get_or_insert(RowErrorKind::MissingCards);
        } else if !fields.wants_answer {
            columns.answers.clear();
        } else if columns.answers.is_empty() {
            columns.fault.get_or_insert(RowErrorKind::MissingAnswer);
        }
        columns
    }

    pub(super) fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether the first column has no name, which is how pandas and R write their row labels.
    pub(super) fn has_index(&self) -> bool {
        self.names
            .first()
            .is_some_and(|name| name.trim().is_empty())
    }

    /// Whether every row is in error, whatever it holds.
    pub(super) fn is_faulty(&self) -> bool {
        self.fault.is_some()
    }

    pub(super) fn has_cards(&self) -> bool {
        !self.hands.is_empty()
    }

    pub(super) fn holds_cards(&self, column: usize) -> bool {
        self.hands.iter().any(|hand| hand.contains(&column))
    }

    pub(super) fn holds_target(&self, column: usize) -> bool {
        self.targets.contains(&column)
    }

    /// Whether each card has a column of its own.
    pub(super) fn is_spread(&self) -> bool {
        self.hands.iter().any(|hand| hand.len() > 1)
    }

    /// Reads a row from the value in each column.
    pub(super) fn row<'a>(&self, value: impl Fn(usize) -> Value<'a>) -> Labelled {
        let id = self.id.and_then(|column| value(column).id());
        (id, self.content(value))
    }

    fn content<'a>(&self, value: impl Fn(usize) -> Value<'a>) -> Parsed<Content> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let is_filled = |column: &&usize| !value(**column).is_empty();
        let hands = self.hands.iter().filter_map(|columns| {
            // A smaller hand leaves its last columns empty.
            let last = columns.iter().rposition(|column| is_filled(&column))?;
            let hand = match columns[..] {
                [only] => value(only).hand(),
                _ => cards::collect(columns[..=last].iter().map(|&at| value(at).card())),
            };
            Some((columns[0], hand))
        });
        let targets = (self.targets.iter().filter(is_filled)).map(|&at| (at, value(at).target()));
        let answers = (self.answers.iter().filter(is_filled)).map(|&at| (at, value(at).answer()));
        Ok(Content {
            hand: (self.agreed(Purpose::Cards, hands)?).map_or_else(no_cards, Ok)?,
            target: self.agreed(Purpose::Target, targets)?,
            answer: self.agreed(Purpose::Answer, answers)?.unwrap_or_default(),
        })
    }

    /// The one thing that all these columns say. Preferring one name would silently grade a
    /// dataset's reference `answer` in place of the model's `response`.
    fn agreed<T: PartialEq>(
        &self,
        purpose: Purpose,
        mut readings: impl Iterator<Item = (usize, Parsed<T>)>,
    ) -> Parsed<Option<T>> {
        let Some((column, reading)) = readings.next() else {
            return Ok(None);
        };
        if let Some((rival, _)) = readings.find(|(_, other)| *other != reading) {
            let names = [column, rival].map(|at| excerpt(self.names[at].trim()));
            return Err(RowErrorKind::AmbiguousFields { purpose, names });
        }
        reading.map(Some)
    }
}

fn no_cards() -> Parsed<Hand> {
    cards::collect(std::iter::empty())
}

fn is_usual(name: &str) -> bool {
    [&CARDS[..], &ANSWER, &ID]
        .iter()
        .any(|usual| usual.contains(&name))
        || is_like_target(name)
}

fn is_like_target(name: &str) -> bool {
    name.starts_with(TARGET[0]) || name == "goal"
}

/// Beside a plain `target`, a name such as `target_met` means something else.
fn targets(names: &[String]) -> Vec<usize> {
    let exact = positions(names, &TARGET);
    if !exact.is_empty() {
        return exact;
    }
    (0..names.len())
        .filter(|&at| is_like_target(&names[at]))
        .collect()
}

/// The ways to find a hand among columns with these simplified names.
fn hands(names: &[String]) -> Vec<Vec<usize>> {
    let whole = |usual: &[&str]| positions(names, usual).into_iter().map(|at| vec![at]);
    let sure: Vec<_> = whole(&CARDS).chain(numbered(names, STEMS[0])).collect();
    if !sure.is_empty() {
        return sure;
    }
    let by_stem = STEMS.iter().filter_map(|stem| numbered(names, stem));
    let by_letter =
        ["", "card"].map(|stem| series(names, ('a'..='p').map(|c| format!("{stem}{c}"))));
    let by_ordinal = ["", "card"].map(|noun| series(names, ORDINALS.map(|o| format!("{o}{noun}"))));
    let by_name = by_letter.into_iter().chain(by_ordinal).flatten();
    let guesses = by_stem.chain(by_name).chain(whole(&["puzzle"]));
    guesses.chain(counting(names)).take(1).collect()
}

/// Columns such as `k1`, `k2`, `k3` or pandas' `0`, `1`, if there is no unknown one beside them:
/// that might be the target, or the real cards.
fn counting(names: &[String]) -> Option<Vec<usize>> {
    let is_unknown = |&at: &usize| !names[at].is_empty() && !is_usual(&names[at]);
    let columns: Vec<usize> = (0..names.len()).filter(is_unknown).collect();
    let (stem, start) = stem_and_number(&names[*columns.first()?])?;
    let is_telling = match stem {
        // With nothing before them, or from 1, bare numbers are a hand.
        "" => start == 0 && columns[0] > 0 && columns.len() > 1,
        _ => start <= 1 && columns.len() > 2,
    };
    let counts =
        |(&at, number): (&usize, usize)| stem_and_number(&names[at]) == Some((stem, number));
    (is_telling && columns.iter().zip(start..).all(counts)).then_some(columns)
}

/// The name that a column such as `crad4` should have, beside a hand in `card1` to `card3`.
fn misspelt(names: &[String], hand: &[usize]) -> Option<String> {
    let (stem, _) = stem_and_number(&names[*hand.get(1)?])?;
    let strays = |of: &str, from: &str| of.chars().filter(|&c| !from.contains(c)).count();
    if !STEMS.contains(&stem) || stem.len() < 3 {
        return None;
    }
    let mut numbered = names.iter().filter_map(|name| stem_and_number(name));
    numbered.find_map(|(other, number)| {
        let is_near = other != stem && strays(other, stem) <= 1 && strays(stem, other) <= 1;
        let is_taken = |&at: &usize| stem_and_number(&names[at]) == Some((stem, number));
        (is_near && !hand.iter().any(is_taken)).then(|| format!("{stem}{number}"))
    })
}

fn stem_and_number(name: &str) -> Option<(&str, usize)> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, name[stem.len()..].parse::<u8>().ok()?.into()))
}

/// Two or more columns such as `card1` and `card2`, in the order of their numbers.
fn numbered(names: &[String], stem: &str) -> Option<Vec<usize>> {
    let number = |name: &String| match name.strip_prefix(stem)? {
        "" => Some(0),
        digits => digits.parse::<u8>().ok(),
    };
    let mut columns: Vec<usize> = (0..names.len()).collect();
    // A bare `number` beside `number1` counts the rows.
    let any_digits = names.iter().any(|name| number(name) > Some(0));
    columns.retain(|&at| number(&names[at]).is_some() && !(any_digits && names[at] == stem));
    columns.sort_by_key(|&at| number(&names[at]));
    (columns.len() > 1).then_some(columns)
}

/// The columns with the first two or more names of a series.
fn series(names: &[String], series: impl IntoIterator<Item = String>) -> Option<Vec<usize>> {
    let position = |wanted: String| names.iter().position(|name| *name == wanted);
    let columns: Vec<usize> = series.into_iter().map_while(position).collect();
    (columns.len() > 1).then_some(columns)
}

fn positions(names: &[String], wanted: &[&str]) -> Vec<usize> {
    let is_wanted = |&at: &usize| wanted.contains(&names[at].as_str());
    (0..names.len()).filter(is_wanted).collect()
}

/// A name in lower case and ordinary width, without spacing, decoration or a remark in brackets.
fn simplified(name: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    };
    // Without its point and sign, a row's `0.1` or `-1` would pass for the column `1`.
    let is_word = name.contains(char::is_alphabetic);
    let marks = if is_word { "_-.:*'\"" } else { "_*'\"" };
    let matters = |c: &char| !c.is_whitespace() && !marks.contains(*c);
    let name = name
        .find(['(', '（'])
        .filter(|&at| at > 0)
        .map_or(name, |at| &name[..at]);
    let chars = name.chars().map(narrow).filter(matters);
    chars.flat_map(char::to_lowercase).collect()
}
