//! Races: what they allow, who leads, and the link that hands one on.

use std::cmp::{Ordering, Reverse};
use std::time::Duration;

use super::{Lap, Run, sum};
use crate::standing::MAX_HINTS;
use crate::{Clock, Course, Mode, Rival, Round};

/// What a hint adds to a time in a race.
const HINT_TIME: Duration = Duration::from_secs(10);

impl Run {
    /// How the hands so far compare with the rival's: more wins are greater, and then less time.
    pub fn against_rival(&self) -> Option<Ordering> {
        let result = |times: &[Option<Duration>]| {
            let wins = times.iter().take(self.laps.len()).flatten();
            (wins.clone().count(), Reverse(sum(wins.copied())))
        };
        Some(result(&self.race_times()).cmp(&result(&self.mode.rival()?.times)))
    }

    /// The hands of a finished set and the terms that they were played on, with the times for
    /// someone else to race against.
    pub fn challenge(&self, name: &str) -> Option<Mode> {
        let mut mode = self.spelt_out();
        mode.rival = Some(Rival {
            name: name.to_owned(),
            times: self.race_times(),
        });
        (self.is_over() && mode.course().given().len() > 1).then_some(mode)
    }

    /// A race has its own allowance, so that it is the same for everyone.
    pub(crate) fn hints_left(&self) -> Option<u32> {
        let laps = self.laps.iter().map(|lap| lap.hints);
        let used = laps.chain(self.in_play().map(Round::hints_used));
        let allowed = self.mode.is_race().then_some(MAX_HINTS)?;
        Some(used.fold(allowed, u32::saturating_sub))
    }

    /// What is kept of a race once it is over.
    pub(crate) fn result(&self) -> Self {
        let mode = self.spelt_out();
        Self {
            laps: self.laps.clone(),
            began: self.began,
            date: self.date,
            ..Self::new(mode, self.length)
        }
    }

    pub(crate) fn race_times(&self) -> Vec<Option<Duration>> {
        self.laps.iter().map(Lap::race_time).collect()
    }

    /// The mode with the hands that a set has dealt, under the clock that it really had.
    fn spelt_out(&self) -> Mode {
        let mode = self.mode.clone();
        if !matches!(mode.course(), Course::Set(_)) {
            return mode;
        }
        let clock = match (mode.clock(), self.round().and_then(Round::limit)) {
            (Clock::Limit(_), None) => Clock::Stopwatch,
            (clock, _) => clock,
        };
        mode.with_course(Course::Given(self.hands.clone()))
            .with_clock(clock)
    }
}

impl Lap {
    /// The time that counts in a race: ten seconds more for each hint, in whole tenths of a
    /// second. A missed hand has none.
    pub fn race_time(&self) -> Option<Duration> {
        let time = self.time.saturating_add(HINT_TIME * self.hints);
        let tenths = u32::try_from(time.as_millis() / 100).unwrap_or(u32::MAX);
        self.won.then(|| Duration::from_millis(100) * tenths)
    }
}
