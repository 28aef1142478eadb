//! The query of a link, which spells out a puzzle: `cards=3,3,8,8&target=24&v=1`.
//!
//! Every later release must read version 1. The version comes last, so that a link which has been
//! cut short is noticed, and does not open as another puzzle.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use make24_api::Message;
use make24_solver::{Hand, HandError, Op, Operators, Puzzle, Rational, Rules, parse_card};
use percent_encoding::percent_decode_str;

const VERSION: u32 = 1;

/// Words, because chat programs drop or mangle `+` and `*` in an address.
const OPERATORS: [(&str, Op); 4] = [
    ("add", Op::Add),
    ("sub", Op::Sub),
    ("mul", Op::Mul),
    ("div", Op::Div),
];

/// Whether a puzzle fits the table. Within these bounds no hint keeps the page waiting, so the game
/// needs no worker.
pub(crate) fn is_playable(puzzle: &Puzzle) -> bool {
    let is_small =
        |number: &Rational| matches!(number.to_i64_pair(), Some((-9999..=9999, ..=9999)));
    (2..=6).contains(&puzzle.hand().len())
        && puzzle.hand().iter().chain([puzzle.target()]).all(is_small)
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let cards = puzzle.hand().to_string().replace(' ', ",");
    let mut link = format!("cards={cards}&target={}", puzzle.target());
    if rules.operators() != Operators::ALL {
        let allowed = OPERATORS
            .iter()
            .filter(|(_, op)| rules.operators().contains(*op));
        link += &format!(
            "&ops={}",
            allowed.map(|(name, _)| *name).collect::<Vec<_>>().join(",")
        );
    }
    let switches = [
        (!rules.allows_fractions(), "&fractions=no"),
        (!rules.allows_negatives(), "&negatives=no"),
        (rules.allows_any_subset(), "&subset=yes"),
    ];
    link.extend(
        switches
            .into_iter()
            .filter_map(|(is_set, text)| is_set.then_some(text)),
    );
    format!("{link}&v={VERSION}")
}

pub(crate) fn read(link: &str) -> Result<Puzzle, Message> {
    let mut fields = Fields::new(link)?;
    match fields.take("v", |text| {
        text.parse::<u32>().ok().filter(|&version| version > 0)
    })? {
        Some(VERSION) => {}
        Some(_) => return Err(LinkError::Newer.into()),
        None => return Err(LinkError::Incomplete.into()),
    }
    let cards = fields.0.remove("cards").ok_or(LinkError::Incomplete)?;
    let hand = Hand::new(
        cards
            .split(',')
            .map(parse_card)
            .collect::<Result<Vec<_>, _>>()
            .map_err(HandError::from)?,
    )?;
    let target = fields.take("target", |text| text.parse::<Rational>().ok())?;
    let rules = Rules::default()
        .with_operators(fields.take("ops", operators)?.unwrap_or(Operators::ALL))
        .with_fractions(fields.take("fractions", switch)?.unwrap_or(true))
        .with_negatives(fields.take("negatives", switch)?.unwrap_or(true))
        .with_any_subset(fields.take("subset", switch)?.unwrap_or(false));
    // An unknown field may be a misspelt rule, and without it this would be another puzzle.
    match fields.0.pop_first() {
        Some((name, value)) => Err(LinkError::field(&name, &value).into()),
        None => Ok(Puzzle::new(hand, target.ok_or(LinkError::Incomplete)?).with_rules(rules)),
    }
}

struct Fields<'a>(BTreeMap<Cow<'a, str>, Cow<'a, str>>);

impl<'a> Fields<'a> {
    fn new(link: &'a str) -> Result<Self, LinkError> {
        let mut fields = BTreeMap::new();
        for field in link.split_terminator('&') {
            let (name, value) = field.split_once('=').unwrap_or((field, ""));
            let [name, value] =
                [name, value].map(|text| percent_decode_str(text).decode_utf8_lossy());
            if fields.contains_key(&name) {
                return Err(LinkError::field(&name, &value));
            }
            fields.insert(name, value);
        }
        Ok(Self(fields))
    }

    fn take<T>(&mut self, name: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        let value = self.0.remove(name);
        value
            .map(|value| read(&value).ok_or_else(|| LinkError::field(name, &value)))
            .transpose()
    }
}

fn operators(names: &str) -> Option<Operators> {
    let named = |name| {
        OPERATORS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, op)| *op)
    };
    names.split(',').map(named).collect()
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}

enum LinkError {
    Incomplete,
    Newer,
    /// A field that is unknown, repeated or unreadable.
    Field(String),
}

impl LinkError {
    fn field(name: &str, value: &str) -> Self {
        Self::Field(format!("{name}={value}").chars().take(40).collect())
    }

    fn code(&self) -> &'static str {
        match self {
            Self::Incomplete => "incomplete_link",
            Self::Newer => "newer_link",
            Self::Field(_) => "bad_link_field",
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Incomplete => f.write_str("part of it is missing"),
            Self::Newer => f.write_str("it was made by a newer version of make24"),
            Self::Field(field) => write!(f, "`{field}` does not belong in it"),
        }
    }
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        let message = Self::error(error.code(), &error);
        match error {
            LinkError::Field(field) => message.with("found", &field),
            _ => message,
        }
    }
}
