//! Finished races. The same hands are raced once: any link to them opens on the result.

use super::{Player, Record};
use crate::{Lap, Mode, Run};

pub(crate) const MOST_RACES: usize = 100;

impl Player {
    /// The latest 100 finished races, sprints and duels, oldest first. A race is there once for
    /// each rival whose times have been opened.
    pub fn races(&self) -> &[Run] {
        &self.races
    }

    /// Keeps the run on the table, if it is a race that has just ended.
    pub(crate) fn note_race(&mut self) {
        let is_result = |run: &&Run| run.mode.is_race() && run.is_over();
        if let Some(result) = self.run().filter(is_result).map(Run::result) {
            self.keep(result);
        }
    }

    /// The player's result on the hands of `mode`, against whoever sent it, if they have one.
    pub(super) fn settle(&mut self, mode: &Mode) -> Option<Run> {
        let kept = || {
            self.races
                .iter()
                .rev()
                .filter(|it| it.mode.is_same_race(mode))
        };
        if let Some(known) = kept().find(|it| it.mode.rival == mode.rival) {
            return Some(known.clone());
        }
        let latest = kept().next().cloned();
        let mut run = latest.or_else(|| self.recall(mode))?;
        // People open the link that they have sent, to see what their friend will get.
        let rival = mode.rival().filter(|it| it.times != run.race_times());
        if let Some(rival) = rival {
            run.mode.rival = Some(rival.clone());
        }
        self.keep(run.clone());
        Some(run)
    }

    /// A race that is not among those kept, as the history has it.
    fn recall(&self, mode: &Mode) -> Option<Run> {
        let hands = mode.course().given();
        let is_race = |records: &&[Record]| {
            let is_raced = |record: &Record| matches!(record.course, "set" | "link");
            records.iter().map(|it| &it.puzzle).eq(hands) && records.iter().all(is_raced)
        };
        let length = Some(hands.len()).filter(|&length| length > 1)?;
        let records = self.history.windows(length).find(is_race)?;
        let lap = |record: &Record| Lap {
            won: record.ending.is_win(),
            time: record.time,
            hints: record.hints,
            scorer: None,
        };
        let mut run = Run::new(
            mode.clone().with_course(mode.course().clone()),
            Some(length),
        );
        run.laps = records.iter().map(lap).collect();
        run.date = records[0].date.unwrap_or_default();
        Some(run)
    }

    fn keep(&mut self, result: Run) {
        let is_outdated = |old: &Run| {
            old.mode.is_same_race(&result.mode)
                && (old.mode.rival.is_none() || old.mode.rival == result.mode.rival)
        };
        match self.races.iter().position(is_outdated) {
            Some(at) => self.races[at] = result,
            None => self.races.push(result),
        }
        if self.races.len() > MOST_RACES {
            self.races.remove(0);
        }
    }
}
