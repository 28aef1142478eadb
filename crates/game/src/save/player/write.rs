//! Writes a saved player.

use std::fmt::{self, Display, Formatter, Result};
use std::time::Duration;

use super::{SIGNATURE, VERSION, journey};
use crate::player::{Career, Seen};
use crate::save::write::{hand, round, standing};
use crate::{Lap, Mode, ModeName, Player, Record, Run};

pub(in crate::save) fn write(f: &mut Formatter, player: &Player) -> Result {
    writeln!(f, "{SIGNATURE} {VERSION}")?;
    let careers = ModeName::ALL.iter().zip(&player.careers);
    for (name, career) in careers.filter(|(_, career)| **career != Career::default()) {
        let best = maybe(career.best_time.map(time));
        writeln!(f, "career {name} {best} {}", career.best_sprint)?;
        standing(f, &career.standing)?;
    }
    player.history.iter().try_for_each(|it| record(f, it))?;
    for day in &player.days {
        writeln!(f, "day {} {}", day.date, day.is_on_time)?;
        laps(f, &day.laps)?;
    }
    player.ledger.0.iter().try_for_each(|it| seen(f, it))?;
    player.races.iter().try_for_each(|it| run(f, "race", it))?;
    player.runs.iter().try_for_each(|it| run(f, "run", it))?;
    (player.walls.iter()).try_for_each(|it| writeln!(f, "wall {it}"))?;
    journey::write(f, &player.journey)?;
    writeln!(f, "end")
}

fn record(f: &mut Formatter, it: &Record) -> Result {
    write!(f, "record {} {} {}", maybe(it.date), it.mode, it.course)?;
    write!(f, " {} {}", it.ending.code(), time(it.time))?;
    writeln!(f, " {} {} {}", it.hints, it.points, it.is_practice)?;
    hand(f, &it.cards, &it.puzzle)?;
    kinds(f, &it.kinds)?;
    (it.technique.iter()).try_for_each(|it| writeln!(f, "technique {}", it.code()))?;
    let answer = it.answer.as_ref();
    answer.map_or(Ok(()), |(text, value)| {
        writeln!(f, "answer {text} = {value}")
    })
}

fn seen(f: &mut Formatter, it: &Seen) -> Result {
    write!(f, "seen {} {}", it.fingerprint, it.date)?;
    if let Some(cost) = it.cost {
        let level = cost.next_hint.number();
        write!(f, " {} {level} {}", cost.hints, time(cost.time))?;
    }
    writeln!(f)
}

fn run(f: &mut Formatter, word: &str, it: &Run) -> Result {
    writeln!(f, "{word} {}\nlength {}", it.mode.link(), maybe(it.length))?;
    writeln!(f, "dates {} {}", it.began, it.date)?;
    laps(f, &it.laps)?;
    for puzzle in &it.hands {
        writeln!(f, "hand {}", Mode::around(puzzle.clone()).link())?;
    }
    kinds(f, &it.kinds)?;
    journey::write_stops(f, it)?;
    if it.is_sure {
        writeln!(f, "sure")?;
    }
    let Some(latest) = &it.round else {
        return Ok(());
    };
    let (limit, buzzed) = (maybe(latest.limit.map(time)), maybe(it.buzzed));
    writeln!(f, "round {limit} {} {buzzed}", latest.is_practice)?;
    round(f, latest)?;
    (latest.nearest.iter()).try_for_each(|it| writeln!(f, "nearest {it}"))
}

fn laps(f: &mut Formatter, laps: &[Lap]) -> Result {
    laps.iter().try_for_each(|it| {
        let (time, scorer) = (time(it.time), maybe(it.scorer));
        writeln!(f, "lap {} {time} {} {scorer}", it.won, it.hints)
    })
}

fn kinds(f: &mut Formatter, kinds: &[&str]) -> Result {
    write!(f, "kinds")?;
    kinds.iter().try_for_each(|kind| write!(f, " {kind}"))?;
    writeln!(f)
}

fn time(time: Duration) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{}:{}", time.as_secs(), time.subsec_nanos()))
}

fn maybe(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("-"),
    })
}
