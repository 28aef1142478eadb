//! Writes a link. A field is left out where the named game implies it.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use make24_solver::Puzzle;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{OPERATORS, SEATS, VERSION};
use crate::{Clock, Course, Mode, ModeName};

pub(super) fn mode(mode: &Mode) -> String {
    let mut link = Link::default();
    // Naming these two games would say no more than a hand of theirs does.
    let is_bare_hand = matches!(mode.name, ModeName::Classic | ModeName::Custom)
        && matches!(mode.course.given(), [puzzle] if *mode == Mode::around(puzzle.clone()));
    if is_bare_hand {
        link.course(mode);
        link.rules(mode, &Mode::default());
    } else {
        let usual = Mode::new(mode.name);
        link.field("mode", &mode.name);
        link.game(mode, &usual);
        link.rules(mode, &usual);
        link.course(mode);
    }
    format!("{}v={VERSION}", link.0)
}

#[derive(Default)]
struct Link(String);

impl Link {
    fn game(&mut self, mode: &Mode, usual: &Mode) {
        if mode.size != usual.size {
            self.field("size", &mode.size);
        }
        if let Some(values) = mode.deck.as_range().filter(|_| mode.deck != usual.deck) {
            self.field("values", &range(&values));
        }
        if mode.targets != usual.targets {
            self.field("targets", &range(&mode.targets));
        }
        if let Some(large) = mode.large {
            self.field("large", &large);
        }
        if let Some(technique) = mode.technique {
            self.field("technique", &technique);
        }
        if let Some(level) = mode.level {
            self.field("level", &level.count());
        }
        match mode.clock {
            clock if clock == usual.clock => {}
            Clock::Off => self.field("clock", &"off"),
            Clock::Stopwatch => self.field("clock", &"on"),
            Clock::Limit(limit) => self.field("clock", &limit.as_secs()),
        }
    }

    fn rules(&mut self, mode: &Mode, usual: &Mode) {
        let operators = mode.rules.operators();
        if operators != usual.rules.operators() {
            let allowed = OPERATORS.iter().filter(|(_, op)| operators.contains(*op));
            self.field("ops", &joined(allowed.map(|(name, _)| name), ","));
        }
        let house = mode.rules.house();
        if house.extras().ne(usual.rules.house().extras()) {
            self.field("allow", &house);
        }
        let switches = |Mode { rules, .. }: &Mode| {
            [
                ("fractions", rules.allows_fractions()),
                ("negatives", rules.allows_negatives()),
                ("subset", rules.allows_any_subset()),
                ("order", rules.house().is_in_order()),
            ]
        };
        for ((name, is_on), (_, usually)) in switches(mode).into_iter().zip(switches(usual)) {
            if is_on != usually {
                self.field(name, &if is_on { "yes" } else { "no" });
            }
        }
    }

    fn course(&mut self, mode: &Mode) {
        match &mode.course {
            Course::Endless => {}
            Course::Lesson => self.field("lesson", &"yes"),
            Course::Daily(date) => self.field("daily", date),
            Course::Set(count) => self.field("count", count),
            Course::Given(puzzles) if puzzles.len() == 1 => {
                self.field("cards", &cards(&puzzles[0]));
                self.field("target", puzzles[0].target());
            }
            Course::Given(puzzles) => {
                let hand = |puzzle: &Puzzle| match puzzle.target() {
                    target if mode.target().is_some_and(|it| *target == it.into()) => cards(puzzle),
                    target => format!("{}:{target}", cards(puzzle)),
                };
                self.field("hands", &joined(puzzles.iter().map(hand), ";"));
            }
            Course::Sprint(time) => self.field("sprint", &time.as_secs()),
            Course::Duel(points) => self.field("duel", points),
            Course::Chapter(chapter) => self.field("chapter", &chapter.number()),
            Course::Test(chapter) => self.field("test", &chapter.number()),
            Course::Drill => self.field("drill", &"yes"),
        }
        if let Some(rival) = &mode.rival {
            let tenths = |time: Duration| (time.as_millis() / 100).to_string();
            let times = rival
                .times
                .iter()
                .map(|time| time.map_or("x".into(), tenths));
            self.field("times", &joined(times, ","));
            self.name("from", &rival.name);
        }
        for (field, name) in SEATS.into_iter().zip(&mode.seats) {
            self.name(field, name);
        }
    }

    fn name(&mut self, field: &str, name: &str) {
        if !name.is_empty() {
            self.field(field, &utf8_percent_encode(name, NON_ALPHANUMERIC));
        }
    }

    fn field(&mut self, name: &str, value: &dyn Display) {
        write!(self.0, "{name}={value}&").expect("a string takes any text");
    }
}

fn cards(puzzle: &Puzzle) -> String {
    joined(puzzle.hand().iter(), ",")
}

fn range(values: &RangeInclusive<i64>) -> String {
    match values.clone().into_inner() {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    }
}

fn joined(items: impl Iterator<Item: Display>, separator: &str) -> String {
    let items: Vec<_> = items.map(|item| item.to_string()).collect();
    items.join(separator)
}
