//! Reads a saved player, trusting none of it. `None` always means that the text is damaged.

use std::str::FromStr;
use std::time::Duration;

use super::{SIGNATURE, VERSION};
use crate::player::{Career, Cost, HISTORY_LENGTH, KINDS, MOST_RACES, Seen};
use crate::save::read::{Reader, ensure, words};
use crate::{
    Course, Day, Lap, Mode, ModeName, Player, Rational, Record, RestoreError, Run, check_part,
};

pub(in crate::save) fn read(text: &str) -> Result<Player, RestoreError> {
    match Reader::read(text, SIGNATURE, 1, Reader::first_player) {
        Err(RestoreError::Newer) => Reader::read(text, SIGNATURE, VERSION, Reader::player),
        read => read,
    }
}

impl Reader<'_> {
    /// Version 1 kept a race only while it lay on the table.
    fn first_player(&mut self) -> Option<Player> {
        let mut player = self.player()?;
        let last_played = player.history.last().and_then(|record| record.date);
        if let (Some(run), Some(date)) = (player.runs.last_mut(), last_played) {
            run.date = run.date.max(date);
        }
        player.note_race();
        Some(player)
    }

    fn player(&mut self) -> Option<Player> {
        let mut player = Player::default();
        while let Some(text) = self.optional("career") {
            let [name, best_time, best_sprint] = words(text)?;
            player.careers[parse::<ModeName>(name)? as usize] = Career {
                best_time: maybe(best_time, time)?,
                best_sprint: parse(best_sprint)?,
                standing: self.standing()?,
            };
        }
        player.history = self.each("record", Self::record)?;
        player.days = self.each("day", Self::day)?;
        ensure(player.history.len() <= HISTORY_LENGTH)?;
        ensure(player.days.is_sorted_by(|a, b| a.date < b.date))?;
        player.ledger.0 = self.each("seen", |_, text| seen(text))?;
        player.races = self.each("race", Self::run)?;
        ensure(player.races.len() <= MOST_RACES && player.races.iter().all(Run::is_over))?;
        player.runs = self.each("run", Self::run)?;
        player.walls = self.each("wall", |_, text| parse(text))?;
        player.journey = self.journey()?;
        Some(player)
    }

    fn record(&mut self, text: &str) -> Option<Record> {
        let [date, mode, course, how, took, hints, points, is_practice] = words(text)?;
        let (cards, puzzle) = self.hand()?;
        Some(Record {
            date: maybe(date, parse)?,
            mode: parse(mode)?,
            course: Course::CODES.into_iter().find(|it| *it == course)?,
            puzzle,
            cards,
            ending: parse(how)?,
            time: time(took)?,
            hints: parse(hints)?,
            points: parse(points)?,
            is_practice: parse(is_practice)?,
            kinds: self.kinds()?,
            technique: maybe(self.optional("technique").unwrap_or("-"), parse)?,
            answer: match self.optional("answer") {
                Some(text) => Some(answer(text)?),
                None => None,
            },
        })
    }

    fn day(&mut self, text: &str) -> Option<Day> {
        let [date, is_on_time] = words(text)?;
        Some(Day {
            date: parse(date)?,
            is_on_time: parse(is_on_time)?,
            laps: self.each("lap", |_, text| lap(text))?,
        })
    }

    fn run(&mut self, link: &str) -> Option<Run> {
        let mode = Mode::from_link(link).ok()?;
        let length = maybe(self.required("length")?, parse)?;
        ensure(mode.course().length().is_none_or(|it| length == Some(it)))?;
        let mut run = Run::new(mode, length);
        if let Some(text) = self.optional("dates") {
            let [began, date] = words(text)?;
            (run.began, run.date) = (parse(began)?, parse(date)?);
        }
        let hand = |link: &str| {
            let mode = Mode::from_link(link).ok()?;
            mode.course().given().first().cloned()
        };
        run.laps = self.each("lap", |_, text| lap(text))?;
        run.hands = self.each("hand", |_, link| hand(link))?;
        run.kinds = self.kinds()?;
        run.stops = self.stops(&run)?;
        run.is_sure = self.optional("sure").is_some();
        let Some(text) = self.optional("round") else {
            return Some(run);
        };
        let [limit, is_practice, buzzed] = words(text)?;
        let mut round = self.round()?;
        round.limit = maybe(limit, time)?;
        round.is_practice = parse(is_practice)?;
        round.scoring = run.scoring();
        if let Some(text) = self.optional("nearest") {
            round.nearest = Some(check_part(round.deal().puzzle(), text).ok()?);
        }
        run.buzzed = maybe(buzzed, seat)?;
        run.round = Some(round);
        Some(run)
    }

    fn kinds(&mut self) -> Option<Vec<&'static str>> {
        let kind = |code| KINDS.into_iter().find(|it| *it == code);
        let codes = self.required("kinds")?.split_whitespace();
        codes.map(kind).collect()
    }

    /// Reads an item for each of the next lines that start with `word`.
    pub(super) fn each<T>(
        &mut self,
        word: &str,
        item: impl Fn(&mut Self, &str) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while let Some(text) = self.optional(word) {
            items.push(item(self, text)?);
        }
        Some(items)
    }
}

fn answer(text: &str) -> Option<(String, Rational)> {
    let (expression, value) = text.split_once(" = ")?;
    Some((expression.into(), parse(value)?))
}

fn seen(text: &str) -> Option<Seen> {
    let (fingerprint, date, cost) = match text.split(' ').collect::<Vec<_>>()[..] {
        [fingerprint, date] => (fingerprint, date, None),
        [fingerprint, date, hints, level, took] => {
            let cost = Cost {
                hints: parse(hints)?,
                next_hint: parse(level)?,
                time: time(took)?,
            };
            (fingerprint, date, Some(cost))
        }
        _ => return None,
    };
    Some(Seen {
        fingerprint: parse(fingerprint)?,
        date: parse(date)?,
        cost,
    })
}

fn lap(text: &str) -> Option<Lap> {
    let [won, took, hints, scorer] = words(text)?;
    Some(Lap {
        won: parse(won)?,
        time: time(took)?,
        hints: parse(hints)?,
        scorer: maybe(scorer, seat)?,
    })
}

fn seat(text: &str) -> Option<usize> {
    parse(text).filter(|&seat| seat < 2)
}

fn time(text: &str) -> Option<Duration> {
    let (seconds, nanos) = text.split_once(':')?;
    Duration::from_secs(parse(seconds)?).checked_add(Duration::from_nanos(parse(nanos)?))
}

/// `Some(None)` for `-`.
fn maybe<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    match text {
        "-" => Some(None),
        _ => read(text).map(Some),
    }
}

pub(super) fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
