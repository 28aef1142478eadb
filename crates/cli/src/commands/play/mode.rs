//! The flags that choose a mode.

use std::time::Duration;

use anyhow::{Context, ensure};
use chrono::{Datelike, Local};
use clap::value_parser;
use make24_game::{Course, Date, Difficulty, Dots, Mode, ModeName};

use crate::commands::deal::{DealerArgs, mode_name};

const HEADING: &str = "Modes";
/// A mode has its own deck and rules.
const OWN_GAME: [&str; 9] = [
    "cards",
    "target",
    "targets",
    "RuleArgs",
    "size",
    "values",
    "pool",
    "unsolvable",
    "unsolvable_percent",
];

#[derive(Debug, clap::Args)]
#[group(conflicts_with_all = OWN_GAME)]
#[command(group = clap::ArgGroup::new("course").args(["daily", "race", "sprint", "duel", "link"]))]
pub(super) struct ModeArgs {
    /// A game with its own deck, clock and scoring, and levels within its own range
    #[arg(long, value_name = "MODE", ignore_case = true, help_heading = HEADING)]
    #[arg(value_parser = mode_name())]
    mode: Option<ModeName>,

    /// Take as long as you like over each hand
    #[arg(long, help_heading = HEADING)]
    pub(super) no_clock: bool,

    /// The three hands of today, or of an earlier day such as 2026-12-24
    #[arg(long, value_name = "DATE", conflicts_with_all = ["mode", "dots", "difficulty", "technique", "HouseArgs"], help_heading = HEADING)]
    daily: Option<Option<Date>>,

    /// This many hands, and then a link for a friend to race your times
    #[arg(long, value_name = "HANDS", value_parser = value_parser!(u8).range(2..=50), help_heading = HEADING)]
    race: Option<u8>,

    /// As many hands as you can in this time [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u16).range(1..=3600), help_heading = HEADING)]
    sprint: Option<Option<u16>>,

    /// Two players at one keyboard, until one has this many points
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(u8).range(1..=50), help_heading = HEADING)]
    duel: Option<u8>,

    /// Whatever a link from the site or from --race spells out
    #[arg(long, value_name = "LINK", conflicts_with_all = ["mode", "technique", "HouseArgs"], help_heading = HEADING)]
    link: Option<String>,
}

impl ModeArgs {
    /// `None` if no flag asks for one. Of the flags of `deal`, the level, the large tiles, the
    /// technique and the house rules apply.
    pub(super) fn mode(&self, hands: &DealerArgs) -> anyhow::Result<Option<Mode>> {
        let Some(mode) = self.unadjusted()? else {
            return Ok(None);
        };
        let has_tiles = |large| mode.name() == ModeName::Countdown && large <= 4;
        ensure!(
            hands.large.is_none_or(has_tiles),
            "only the mode countdown has large tiles, and from 0 to 4"
        );
        let difficulty = hands.request().difficulty;
        let third = Difficulty::ALL
            .iter()
            .position(|&it| Some(it) == difficulty);
        let level = hands.dots.or(third.map(|at| Dots::ALL[at]));
        let mode = hands.large.into_iter().fold(mode, Mode::with_large);
        let course = mode.course().clone();
        let mode = match hands.house.house() {
            house if house.is_standard() => mode,
            house => mode.with_house(house).with_course(course),
        };
        let mode = hands.technique.into_iter().fold(mode, Mode::with_technique);
        Ok(Some(level.into_iter().fold(mode, Mode::with_level)))
    }

    fn unadjusted(&self) -> anyhow::Result<Option<Mode>> {
        if let Some(link) = &self.link {
            let query = link.rsplit_once('?').map_or(&**link, |(_, query)| query);
            return Mode::from_link(query)
                .map(Some)
                .context("cannot read the link");
        }
        let seconds = |seconds: u16| Duration::from_secs(seconds.into());
        let daily = self
            .daily
            .map(|date| Course::Daily(date.unwrap_or_else(today)));
        let race = self.race.map(|hands| Course::Set(hands.into()));
        let sprint = self
            .sprint
            .map(|time| Course::Sprint(time.map_or(Course::SPRINT, seconds)));
        let duel = self.duel.map(|points| Course::Duel(points.into()));
        Ok(match daily.or(race).or(sprint).or(duel) {
            Some(course) => Some(Mode::new(self.mode.unwrap_or_default()).with_course(course)),
            None => self.mode.map(Mode::new),
        })
    }
}

pub(super) fn today() -> Date {
    let now = Local::now();
    Date::new(now.year(), now.month() as u8, now.day() as u8).unwrap_or_default()
}
