//! The courses that any game can be played over.

use std::time::Duration;

use make24_solver::Puzzle;

use crate::{Chapter, Clock, Date, Dots, Mode, ModeName};

/// Which hands a [`Mode`] brings, and when they end.
///
/// A link, and so a saved player, holds counts of up to 50 and times of up to an hour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Course {
    /// Hand after hand, at the player's level.
    Endless,
    /// One easy classic hand, to learn the game on.
    Lesson,
    /// The three classic hands that everyone gets on this day, the hand of the day first.
    Daily(Date),
    /// This many hands, from easy to hard.
    Set(usize),
    /// These hands, as from a link. They have the mode's rules.
    Given(Vec<Puzzle>),
    /// As many hands as fit in this time.
    Sprint(Duration),
    /// Two players at one table, until one has this many points.
    Duel(usize),
    /// Up to ten of the hands that the player has missed.
    Drill,
    /// The guided hand and the practice of a chapter of the [journey](crate::Journey), with hands
    /// that were missed before. Like a test, it goes with the default mode, and scores only stars.
    Chapter(Chapter),
    /// The mixed test that ends a chapter.
    Test(Chapter),
}

/// Someone who has played the same hands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rival {
    /// What they call themselves, which may be nothing.
    pub name: String,
    /// Their [time](crate::Lap::race_time) for each hand, or `None` where they missed it.
    pub times: Vec<Option<Duration>>,
}

impl Mode {
    builders! {
        /// Times each hand in this way.
        with_clock(clock: Clock);
    }

    /// Whether its result is one to compare: a set, a sprint, a duel, or the link of a set.
    pub fn is_race(&self) -> bool {
        match &self.course {
            Course::Set(_) | Course::Sprint(_) | Course::Duel(_) => true,
            course => course.given().len() > 1 || self.rival.is_some(),
        }
    }

    /// Whether both spell out the hands of one race, against whomever.
    pub(crate) fn is_same_race(&self, other: &Self) -> bool {
        let is_given = matches!(self.course, Course::Given(_));
        is_given && self.course == other.course && self.is_race() && other.is_race()
    }

    /// Whether its clock was set by whoever sent it, and so is not the player's to switch off.
    pub(crate) fn binds_clock(&self) -> bool {
        let is_given = matches!(self.course, Course::Given(_));
        is_given && (self.is_race() || self.clock != Self::new(self.name).clock)
    }

    /// The endless game that it belongs to, without the terms that a sender has set.
    pub(crate) fn game(&self) -> Self {
        let mut game = self.clone().with_course(Course::Endless);
        if self.binds_clock() && self.name != ModeName::Custom {
            game.clock = Self::new(self.name).clock;
        }
        game
    }
}

impl Course {
    /// The length of sprint for which a player's best is kept.
    pub const SPRINT: Duration = Duration::from_secs(120);

    /// The daily's hands. The first has the dots of the hand of the day.
    pub(crate) const DAILY_DOTS: [Dots; 3] = [Dots::Two, Dots::Two, Dots::Three];

    /// The [codes](Self::code) of the courses whose hands a history keeps.
    pub(crate) const CODES: [&str; 8] = [
        "dealt", "lesson", "daily", "set", "link", "sprint", "duel", "drill",
    ];

    /// A stable name for where its hands come from: `dealt`, `lesson`, `daily`, `set`, `link`,
    /// `sprint`, `duel`, `drill`, `chapter` or `test`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Endless => "dealt",
            Self::Lesson => "lesson",
            Self::Daily(_) => "daily",
            Self::Set(_) => "set",
            Self::Given(_) => "link",
            Self::Sprint(_) => "sprint",
            Self::Duel(_) => "duel",
            Self::Drill => "drill",
            Self::Chapter(_) => "chapter",
            Self::Test(_) => "test",
        }
    }

    /// The chapter that it belongs to, if it is part of the journey.
    pub fn chapter(&self) -> Option<Chapter> {
        match *self {
            Self::Chapter(chapter) | Self::Test(chapter) => Some(chapter),
            _ => None,
        }
    }

    /// The hands that it spells out, if any.
    pub fn given(&self) -> &[Puzzle] {
        match self {
            Self::Given(puzzles) => puzzles,
            _ => &[],
        }
    }

    /// How many hands it has, where that depends on nothing else.
    pub(crate) fn length(&self) -> Option<usize> {
        match self {
            Self::Lesson => Some(1),
            Self::Daily(_) => Some(Self::DAILY_DOTS.len()),
            Self::Set(count) => Some(*count),
            Self::Given(puzzles) => Some(puzzles.len()),
            _ => None,
        }
    }
}
