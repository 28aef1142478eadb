//! A player's past as the page draws it. Times are in milliseconds.

use make24_game::{self as game, Mode, Rational, Record};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::table::Ending;
use super::{Session, millis};
use crate::query::Card;
use crate::to_json;

/// A finished hand.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    cards: Vec<Card>,
    target: &'a Rational,
    link: String,
    mode: &'a str,
    source: &'a str,
    date: Option<String>,
    millis: u32,
    hints_used: u32,
    practice: bool,
    ending: Ending<Answered<'a>>,
}

#[derive(Serialize, Tsify)]
struct Answered<'a> {
    expression: &'a str,
    value: &'a Rational,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Figures {
    score: u64,
    played: u32,
    won: u32,
    best_streak: u32,
    median: Option<u32>,
    best: Option<u32>,
    best_sprint: usize,
    /// The time of each recent win, and the median until then.
    trend: Vec<[u32; 2]>,
    /// The code of each kind of hand, and its median.
    kinds: Vec<(&'static str, u32)>,
    missed: usize,
    misses: Vec<Misses>,
}

/// How a technique has gone lately.
#[derive(Serialize, Tsify)]
struct Misses {
    technique: &'static str,
    missed: usize,
    played: usize,
    /// That of the same game with only such hands.
    link: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Day {
    date: String,
    finished: bool,
    on_time: bool,
}

#[wasm_bindgen]
impl Session {
    /// An `Entry` for each finished hand, the latest first.
    pub fn log(&self) -> String {
        let records = self.player().history().iter().rev();
        to_json(&records.map(entry).collect::<Vec<_>>())
    }

    /// The `Figures` of the game with this name.
    pub fn stats(&self, name: &str) -> String {
        let name = name.parse().unwrap_or_default();
        let (standing, stats) = (self.player().standing(name), self.player().stats(name));
        let (trend, kinds) = (stats.trend.iter(), stats.kinds.iter());
        to_json(&Figures {
            score: standing.score,
            played: standing.played,
            won: standing.won,
            best_streak: standing.best_streak,
            median: stats.median.map(millis),
            best: stats.best.map(millis),
            best_sprint: stats.best_sprint,
            trend: trend.map(|it| [it.0, it.1].map(millis)).collect(),
            kinds: kinds.map(|it| (it.code, millis(it.median))).collect(),
            missed: stats.missed,
            misses: self.player().misses(name).iter().map(misses).collect(),
        })
    }

    /// A `Day` for each daily that was begun.
    pub fn days(&self) -> String {
        let day = |day: &game::Day| Day {
            date: day.date.to_string(),
            finished: day.is_finished(),
            on_time: day.is_on_time,
        };
        to_json(&self.player().days().iter().map(day).collect::<Vec<_>>())
    }
}

fn misses(misses: &game::Misses) -> Misses {
    Misses {
        technique: misses.technique.code(),
        missed: misses.missed,
        played: misses.played,
        link: misses.practice.link(),
    }
}

fn entry(record: &Record) -> Entry<'_> {
    let answer = record.answer.as_ref();
    let answer = answer.map(|(expression, value)| Answered { expression, value });
    Entry {
        cards: record.cards.iter().map(Card::from).collect(),
        target: record.puzzle.target(),
        link: Mode::around(record.puzzle.clone()).link(),
        mode: record.mode.code(),
        source: record.course,
        date: record.date.map(|date| date.to_string()),
        millis: millis(record.time),
        hints_used: record.hints,
        practice: record.is_practice,
        ending: Ending::new(record.ending, record.points, answer),
    }
}
