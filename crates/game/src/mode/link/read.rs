//! Reads a mode from the fields of a link, trusting none of them.

use std::ops::RangeInclusive;
use std::time::Duration;

use make24_solver::{
    Deck, Hand, HandError, HouseRules, Operators, Puzzle, Rational, Rules, parse_card,
};

use super::fields::excerpt;
use super::{LinkError, LinkFields, OPERATORS, SEATS, VERSION};
use crate::mode::{TABLE_NUMBERS, TABLE_SIZES, fits_table};
use crate::{Chapter, Clock, Course, Dots, Mode, ModeName, Rival};

const MOST_HANDS: usize = 50;
const MOST_SECONDS: usize = 3600;

pub(super) fn mode(fields: &mut LinkFields, unnamed: Option<ModeName>) -> Result<Mode, LinkError> {
    match fields.take("v", |text| count(text, 1..=usize::MAX))? {
        Some(VERSION) => {}
        Some(_) => return Err(LinkError::Newer),
        None => return Err(LinkError::Incomplete),
    }
    let mut mode = match fields.take("mode", |text| text.parse().ok())?.or(unnamed) {
        Some(name) => {
            let mut mode = fields.game(name)?;
            mode.course = fields.course(&mode)?;
            mode
        }
        None => {
            let rules = fields.rules(Rules::default())?;
            let puzzle = fields.puzzle(rules, Mode::default().target())?;
            Mode::around(puzzle.ok_or(LinkError::Incomplete)?)
        }
    };
    mode.rival = fields.rival(mode.course.given().len())?;
    if matches!(mode.course, Course::Duel(_)) {
        for (field, seat) in SEATS.into_iter().zip(&mut mode.seats) {
            *seat = fields.name(field)?;
        }
    }
    Ok(mode)
}

impl LinkFields {
    fn game(&mut self, name: ModeName) -> Result<Mode, LinkError> {
        let mut mode = Mode::new(name);
        if name == ModeName::Custom {
            let size = self.take("size", |text| count(text, TABLE_SIZES))?;
            mode.size = size.unwrap_or(mode.size);
            mode.deck = self.take("values", range)?.map_or(mode.deck, Deck::range);
            mode.targets = self.take("targets", range)?.unwrap_or(mode.targets);
            mode.rules = self.rules(mode.rules)?;
        }
        if name == ModeName::Countdown {
            mode.large = self.take("large", |text| count(text, 0..=4))?;
        }
        // The solver's links give house rules to any game.
        mode = mode.with_house(self.house()?);
        mode.technique = self.take("technique", |text| text.parse().ok())?;
        mode.level = self.take("level", |text| Dots::new(text.parse().ok()?))?;
        mode.clock = self.take("clock", clock)?.unwrap_or(mode.clock);
        Ok(mode)
    }

    fn rules(&mut self, usual: Rules) -> Result<Rules, LinkError> {
        let operators = self.take("ops", operators)?;
        let house = self.house()?;
        let mut switch = |name, usually| self.take_switch(name).map(|it| it.unwrap_or(usually));
        Ok(usual
            .with_house(house)
            .with_operators(operators.unwrap_or(usual.operators()))
            .with_fractions(switch("fractions", usual.allows_fractions())?)
            .with_negatives(switch("negatives", usual.allows_negatives())?)
            .with_any_subset(switch("subset", usual.allows_any_subset())?))
    }

    fn house(&mut self) -> Result<HouseRules, LinkError> {
        let extras: Option<HouseRules> = self.take("allow", |text| text.parse().ok())?;
        let is_in_order = self.take_switch("order")?.unwrap_or_default();
        Ok(extras.unwrap_or_default().with_in_order(is_in_order))
    }

    fn name(&mut self, field: &str) -> Result<String, LinkError> {
        Ok(self
            .take(field, |text| Some(excerpt(text)))?
            .unwrap_or_default())
    }

    /// `usual` is the target for a link that names none.
    fn puzzle(&mut self, rules: Rules, usual: Option<i64>) -> Result<Option<Puzzle>, LinkError> {
        let Some(cards) = self.take("cards", |text| Some(hand(text)))?.transpose()? else {
            return Ok(None);
        };
        let target = self.take("target", |text| text.parse::<Rational>().ok())?;
        let target = target.or(usual.map(Rational::from));
        let puzzle = Puzzle::new(cards, target.ok_or(LinkError::Incomplete)?);
        Ok(Some(puzzle.with_rules(rules)))
    }

    /// The first course that is named. A second is left over, and so refused.
    fn course(&mut self, mode: &Mode) -> Result<Course, LinkError> {
        if let Some(puzzle) = self.puzzle(mode.rules, mode.target())? {
            return Ok(Course::Given(vec![puzzle]));
        }
        let is_classic = mode.name == ModeName::Classic;
        let chapter =
            |text: &str| Chapter::new(text.parse().ok()?).filter(|_| *mode == Mode::default());
        for name in [
            "hands", "count", "sprint", "duel", "daily", "lesson", "drill", "chapter", "test",
        ] {
            let read = |text: &str| match (name, text) {
                ("hands", _) => hands(text, mode).map(Course::Given),
                ("count", _) => count(text, 1..=MOST_HANDS).map(Course::Set),
                ("sprint", _) => seconds(text).map(Course::Sprint),
                ("duel", _) => count(text, 1..=MOST_HANDS).map(Course::Duel),
                ("daily", _) if is_classic => text.parse().ok().map(Course::Daily),
                ("lesson", "yes") if is_classic => Some(Course::Lesson),
                ("drill", "yes") => Some(Course::Drill),
                ("chapter", _) => chapter(text).map(Course::Chapter),
                ("test", _) => chapter(text).map(Course::Test),
                _ => None,
            };
            if let Some(course) = self.take(name, read)? {
                return Ok(course);
            }
        }
        Ok(Course::Endless)
    }

    fn rival(&mut self, hands: usize) -> Result<Option<Rival>, LinkError> {
        let time = |text: &str| match text {
            "x" => Some(None),
            _ => Some(Some(Duration::from_millis(100) * text.parse().ok()?)),
        };
        let times = |text: &str| {
            let times: Vec<_> = text.split(',').map(time).collect::<Option<_>>()?;
            (times.len() == hands).then_some(times)
        };
        let Some(times) = self.take("times", times)? else {
            return Ok(None);
        };
        let name = self.name("from")?;
        Ok(Some(Rival { name, times }))
    }
}

fn hand(text: &str) -> Result<Hand, HandError> {
    let cards: Result<Vec<_>, _> = text.split(',').map(parse_card).collect();
    Hand::new(cards?)
}

fn hands(text: &str, mode: &Mode) -> Option<Vec<Puzzle>> {
    let puzzle = |text: &str| {
        let (cards, target): (_, Rational) = match text.split_once(':') {
            Some((cards, target)) => (cards, target.parse().ok()?),
            None => (text, mode.target()?.into()),
        };
        Some(Puzzle::new(hand(cards).ok()?, target).with_rules(mode.rules)).filter(fits_table)
    };
    let is_short = text.split(';').count() <= MOST_HANDS;
    is_short.then(|| text.split(';').map(puzzle).collect())?
}

fn operators(names: &str) -> Option<Operators> {
    let named = |name| OPERATORS.iter().find(|it| it.0 == name).map(|it| it.1);
    names.split(',').map(named).collect()
}

fn clock(text: &str) -> Option<Clock> {
    match text {
        "off" => Some(Clock::Off),
        "on" => Some(Clock::Stopwatch),
        _ => seconds(text).map(Clock::Limit),
    }
}

fn seconds(text: &str) -> Option<Duration> {
    count(text, 1..=MOST_SECONDS).map(|seconds| Duration::from_secs(seconds as u64))
}

fn count(text: &str, allowed: RangeInclusive<usize>) -> Option<usize> {
    text.parse().ok().filter(|it| allowed.contains(it))
}

/// `1..13`, or one number.
fn range(text: &str) -> Option<RangeInclusive<i64>> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str| text.parse().ok().filter(|it| TABLE_NUMBERS.contains(it));
    Some(end(low)?..=end(high)?).filter(|range| !range.is_empty())
}
