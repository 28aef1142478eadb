//! Finds out from their names what the fields of a row are for, and builds the row from them.

use make24_solver::{Hand, HandError, Rational};

use super::names::{self, CARDS, ID, positions, simplified};
use super::reading::{Cards, Reading};
use super::value::Value;
use super::{Labelled, Parsed, pandas, path};
use crate::error::excerpt;
use crate::fields::Lists;
use crate::row::{Content, Labels};
use crate::{Doubt, Fields, Purpose, RowErrorKind};

/// The name of a column that is to be passed over.
const SKIPPED: &str = "-";

/// The positions of the fields that serve each purpose. Where several do, they must agree.
///
/// The positions after the last column stand for the values that `paths` lead to.
#[derive(Debug, Default)]
pub(super) struct Columns {
    names: Vec<String>,
    paths: Vec<Path>,
    /// Each is one column with the whole hand, or a column for each card.
    hands: Vec<Vec<usize>>,
    targets: Vec<usize>,
    answers: Vec<usize>,
    lists: Lists,
    reading: Reading,
    /// The hand of every row, if the caller gave one.
    given: Option<Hand>,
    id: Option<usize>,
    kept: Vec<usize>,
    unread: Vec<usize>,
    /// Why no row with these fields can be read.
    fault: Option<RowErrorKind>,
}

/// A field that lies inside a column.
#[derive(Debug)]
struct Path {
    name: String,
    column: usize,
    rest: String,
}

impl Columns {
    pub(super) fn new(names: Vec<String>, fields: &Fields) -> Self {
        let mut this = Self {
            names,
            lists: fields.lists,
            reading: fields.reading,
            given: fields.hand.clone(),
            ..Self::default()
        };
        let mut claimed = Vec::new();
        let mut claim = |name: &String| this.find(name, &claimed).inspect(|&at| claimed.push(at));
        let cards: Vec<usize> = fields.cards.iter().filter_map(&mut claim).collect();
        let [target, answer, id] = [&fields.target, &fields.answer, &fields.id]
            .map(|name| name.as_ref().map(|name| Vec::from_iter(claim(name))));
        // A column that the caller chose for one purpose loses its name, and so any other purpose.
        let mut simple: Vec<String> = this.names.iter().map(|name| simplified(name)).collect();
        for at in claimed {
            simple[this.path(at).map_or(at, |path| path.column)].clear();
        }
        this.kept = fields
            .kept
            .iter()
            .filter_map(|name| this.find(name, &[]))
            .collect();
        this.hands = match cards[..] {
            [] if fields.cards.is_empty() => names::hands(&simple),
            [] => Vec::new(),
            _ => vec![cards],
        };
        this.targets = target.unwrap_or_else(|| names::targets(&simple));
        if fields.wants_answer {
            this.answers = answer.unwrap_or_else(|| names::answers(&simple));
        }
        this.id = id
            .unwrap_or_else(|| positions(&simple, &ID))
            .first()
            .copied();
        if this.has_index() && !this.holds_cards(0) {
            this.id.get_or_insert(0);
        }
        let is_unread = |&at: &usize| !this.is_read(at) && this.names[at] != SKIPPED;
        this.unread = (0..simple.len()).filter(is_unread).collect();

        let mut usual_hands = this.hands.iter().filter(|_| fields.cards.is_empty());
        let lack = match usual_hands.find_map(|hand| names::misspelt(&simple, hand)) {
            Some(name) => Some(RowErrorKind::MissingField(name)),
            None if this.hands.is_empty() && this.given.is_none() => {
                Some(RowErrorKind::MissingCards)
            }
            None if fields.wants_answer && this.answers.is_empty() => {
                Some(RowErrorKind::MissingAnswer)
            }
            None => None,
        };
        this.fault = this.fault.take().or(lack);
        this
    }

    /// The position of a field that the caller named: a column with that very name, or else the
    /// end of a path, or else a column with much the same name.
    fn find(&mut self, name: &str, taken: &[usize]) -> Option<usize> {
        let mut free = (0..self.names.len()).filter(|at| !taken.contains(at));
        if let Some(at) = free.clone().find(|&at| self.names[at] == name) {
            return Some(at);
        }
        if let Some((column, rest)) = path::first_step(name, &self.names.iter().map(String::as_str))
            && !rest.is_empty()
        {
            let (name, rest) = (name.to_owned(), rest.to_owned());
            self.paths.push(Path { name, column, rest });
            return Some(self.names.len() + self.paths.len() - 1);
        }
        let wanted = simplified(name);
        let found = free.find(|&at| simplified(&self.names[at]) == wanted);
        if found.is_none() {
            self.fault = Some(RowErrorKind::MissingField(name.to_owned()));
        }
        found
    }

    fn path(&self, at: usize) -> Option<&Path> {
        self.paths.get(at.checked_sub(self.names.len())?)
    }

    fn is_read(&self, at: usize) -> bool {
        self.holds_cards(at)
            || self.holds_target(at)
            || self.answers.contains(&at)
            || self.id == Some(at)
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

    /// Whether there is a column for the cards or, where those are given, for the answer.
    pub(super) fn has_subject(&self) -> bool {
        !self.hands.is_empty() || (self.given.is_some() && !self.answers.is_empty())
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
    pub(super) fn row<'a>(&self, column: impl Fn(usize) -> Value<'a>) -> Labelled {
        let select = |path: &Path| path::select(column(path.column), &path.rest);
        let selected: Vec<_> = self.paths.iter().map(select).collect();
        let value = |at: usize| match at.checked_sub(self.names.len()) {
            Some(path) => Value::Json(selected[path].as_deref().unwrap_or("null")),
            None => column(at),
        };
        let labels = Labels {
            id: self.id.and_then(|at| value(at).id()),
            kept: self.kept.iter().map(|&at| value(at).kept()).collect(),
        };
        let content = match (&self.fault, selected.iter().position(Option::is_none)) {
            (Some(RowErrorKind::MissingCards), _) => Err(self.where_cards_are(value)),
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(path)) => {
                let path = &self.paths[path];
                let missing = || RowErrorKind::MissingField(path.name.clone());
                Err(column(path.column).as_repr().unwrap_or_else(missing))
            }
            (None, None) => self.content(value),
        };
        (labels, content)
    }

    fn content<'a>(&self, value: impl Fn(usize) -> Value<'a>) -> Parsed<Content> {
        let own = self.cards(&value);
        let is_other = |given: &Hand| own.as_ref().is_ok_and(|(own, _)| own != given);
        let has_own_cards = self.given.as_ref().is_some_and(is_other);
        let (hand, last) = match &self.given {
            Some(given) => (given.clone(), None),
            None => own?,
        };
        let target = self.target(last, &value)?;
        let answers = filled(&self.answers, &value).map(|at| (at, value(at).answers(self.lists)));
        Ok(Content {
            hand,
            answers: self.agreed(Purpose::Answer, answers)?.unwrap_or_default(),
            doubt: match target {
                _ if has_own_cards => Some(Doubt::OwnCards),
                None => self.unread_numbers(&value),
                Some(_) => None,
            },
            target,
            point: None,
        })
    }

    fn cards<'a>(&self, value: &impl Fn(usize) -> Value<'a>) -> Parsed<Cards> {
        let hands = self.hands.iter().filter_map(|columns| {
            // A smaller hand leaves its last columns empty.
            let last = columns.iter().rposition(|&at| !value(at).is_empty())?;
            let hand = match columns[..] {
                [only] => value(only).hand(self.reading),
                _ => (self.reading).cards(columns[..=last].iter().map(|&at| value(at).text())),
            };
            Some((columns[0], hand))
        });
        (self.agreed(Purpose::Cards, hands)?).ok_or(RowErrorKind::Hand(HandError::Empty))
    }

    /// `last` is the target that came with the cards.
    fn target<'a>(
        &self,
        last: Option<Rational>,
        value: &impl Fn(usize) -> Value<'a>,
    ) -> Parsed<Option<Rational>> {
        let mut targets = filled(&self.targets, value).map(|at| (at, value(at).target()));
        let Some(last) = last else {
            return self.agreed(Purpose::Target, targets);
        };
        // Where `input` holds the whole puzzle, `target` may well be the text to be learnt.
        match targets.find(|(_, other)| other.as_ref().is_ok_and(|other| *other != last)) {
            Some((at, _)) => {
                let name = self
                    .path(at)
                    .map_or_else(|| &self.names[at], |path| &path.name);
                Err(RowErrorKind::TwoTargets(excerpt(name.trim())))
            }
            None => Ok(Some(last)),
        }
    }

    /// The fields that were not read and might be the target.
    fn unread_numbers<'a>(&self, value: impl Fn(usize) -> Value<'a>) -> Option<Doubt> {
        const ENOUGH: usize = 200;
        let read =
            || (self.paths.iter().zip(self.names.len()..)).filter(|(_, at)| self.is_read(*at));
        let mut found = String::new();
        for &at in &self.unread {
            path::walk(self.names[at].trim(), value(at), &mut |name, value| {
                let mut within =
                    read().filter_map(|(path, _)| names::without_name(&path.name, name));
                if within.clone().any(str::is_empty) || found.len() > ENOUGH {
                    return false;
                }
                if value.is_number() {
                    found += if found.is_empty() { "" } else { ", " };
                    match name {
                        "" => found += &format!("column {}", at + 1),
                        _ => found += &excerpt(name),
                    }
                }
                // A list is a series, unless the caller has picked one of its items.
                !value.is_list() || within.any(|rest| path::without_index(rest).is_some())
            });
        }
        (!found.is_empty()).then_some(Doubt::UnreadNumbers(found))
    }

    /// The error for a row without cards, with the path that the caller should give if there is one.
    fn where_cards_are<'a>(&self, value: impl Fn(usize) -> Value<'a>) -> RowErrorKind {
        let mut values = (0..self.names.len()).map(&value);
        let mut found = values
            .find(|it| pandas::is_repr_of_cards(&it.text()))
            .and_then(Value::as_repr);
        for (at, name) in self.names.iter().enumerate() {
            path::walk(name, value(at), &mut |name, value| {
                let (outer, last) = name.rsplit_once('.').unwrap_or_default();
                if found.is_none() && CARDS.contains(&&*simplified(last)) && !value.is_number() {
                    found = Some(match outer.strip_suffix(".0") {
                        Some(list) => RowErrorKind::NestedRows(excerpt(list)),
                        None => RowErrorKind::NestedCards(name.replace(char::is_control, " ")),
                    });
                }
                found.is_none()
            });
        }
        found.unwrap_or(RowErrorKind::MissingCards)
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

fn filled<'a>(
    columns: &[usize],
    value: &impl Fn(usize) -> Value<'a>,
) -> impl Iterator<Item = usize> {
    columns.iter().copied().filter(|&at| !value(at).is_empty())
}
