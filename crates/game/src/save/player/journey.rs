//! Reads and writes a player's journey.

use std::fmt::{Formatter, Result};

use super::read::parse;
use crate::journey::{Mark, Stop};
use crate::save::read::{Reader, ensure, words};
use crate::{Chapter, Journey, Run};

pub(super) fn write(f: &mut Formatter, journey: &Journey) -> Result {
    for (Stop { chapter, place }, it) in journey.marks() {
        write!(f, "stars {}.{place} {}", chapter.number(), it.stars)?;
        writeln!(f, " {} {} {}", it.worth, it.date, it.is_missed)?;
    }
    let mut passed = Chapter::all().filter(|&it| journey.is_passed(it));
    passed.try_for_each(|it| writeln!(f, "passed {}", it.number()))
}

pub(super) fn write_stops(f: &mut Formatter, run: &Run) -> Result {
    let mut stops = run.stops.iter();
    stops.try_for_each(|it| writeln!(f, "stop {}.{}", it.chapter.number(), it.place))
}

impl Reader<'_> {
    pub(super) fn journey(&mut self) -> Option<Journey> {
        let mut journey = Journey::default();
        while let Some(text) = self.optional("stars") {
            let [hand, stars, worth, date, is_missed] = words(text)?;
            let mark = Mark {
                stars: parse(stars)?,
                worth: parse(worth)?,
                date: parse(date)?,
                is_missed: parse(is_missed)?,
            };
            journey.restore(stop(hand)?, mark)?;
        }
        while let Some(number) = self.optional("passed") {
            journey.pass(Chapter::new(parse(number)?)?);
        }
        Some(journey)
    }

    /// A run of the journey names each of its hands, and any other names none.
    pub(super) fn stops(&mut self, run: &Run) -> Option<Vec<Stop>> {
        let stops = self.each("stop", |_, text| stop(text))?;
        ensure(match run.mode.course().chapter() {
            Some(_) => !stops.is_empty() && run.length == Some(stops.len()),
            None => stops.is_empty(),
        })?;
        Some(stops)
    }
}

fn stop(text: &str) -> Option<Stop> {
    let (chapter, place) = text.split_once('.')?;
    Some(Stop {
        chapter: Chapter::new(parse(chapter)?)?,
        place: parse(place).filter(|&it| it < Chapter::HANDS)?,
    })
}
