//! The daily: its hands, its results and the streak of days.

use std::iter;

use make24_solver::Solver;

use super::Player;
use crate::{Course, Date, Deal, DealError, Dealer, Lap, Run};

/// How a daily went, as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Day {
    /// Which daily.
    pub date: Date,
    /// Its hands that have ended.
    pub laps: Vec<Lap>,
    /// Whether it was begun on its own day and finished by the next, which is what a streak counts.
    pub is_on_time: bool,
}

impl Day {
    /// Whether all its hands have ended.
    pub fn is_finished(&self) -> bool {
        self.laps.len() >= Course::DAILY_DOTS.len()
    }

    /// A square for each hand, which gives no card away: 🟩 won, 🟨 won with hints, ⬛ missed.
    pub fn squares(&self) -> String {
        let square = |lap: &Lap| match (lap.won, lap.hints) {
            (true, 0) => '🟩',
            (true, _) => '🟨',
            (false, _) => '⬛',
        };
        self.laps.iter().map(square).collect()
    }
}

impl Player {
    /// Every daily of which a hand has ended, oldest first.
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    /// How many days in a row, up to `today`, had their daily finished on time. One that can
    /// still be is not yet missed.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_kept = |date: &Date| self.day(*date).is_some_and(|day| day.is_on_time);
        let is_pending = |date: &Date| {
            let is_open = |run: &Run| run.began == *date && is_in_time(run, today);
            !is_kept(date) && (*date == today || self.runs.iter().any(is_open))
        };
        let dates = iter::successors(Some(today), |date| date.previous());
        dates.skip_while(is_pending).take_while(is_kept).count()
    }

    /// Whether the table holds a daily that was left on an earlier day, and can no longer add to
    /// the streak. A front end should then open [`Self::home`].
    pub fn has_stale_daily(&self, today: Date) -> bool {
        self.run().is_some_and(|run| {
            let is_done = run.is_over() || !is_in_time(run, today);
            matches!(run.mode.course(), Course::Daily(_)) && run.date < today && is_done
        })
    }

    /// How the daily of one day went.
    pub fn day(&self, date: Date) -> Option<&Day> {
        let at = self.days.binary_search_by_key(&date, |day| day.date);
        self.days.get(at.ok()?)
    }

    pub(super) fn note_day(&mut self, mut day: Day) {
        match self.days.binary_search_by_key(&day.date, |day| day.date) {
            Ok(at) => {
                day.is_on_time |= self.days[at].is_on_time;
                self.days[at] = day;
            }
            Err(at) => self.days.insert(at, day),
        }
    }
}

/// Whether a run is a daily that counts if it ends `today`. Midnight may pass while it is played.
pub(super) fn is_in_time(run: &Run, today: Date) -> bool {
    *run.mode.course() == Course::Daily(run.began)
        && (today == run.began || today.previous() == Some(run.began))
}

/// The hand at `index` of a day's daily. Like the hand of the day, these never change.
pub(super) fn deal(solver: &Solver, date: Date, index: usize) -> Result<Deal, DealError> {
    let Date { year, month, day } = date;
    let first = Dealer::default().hand_of_the_day(solver, year, month, day)?;
    if index == 0 {
        return Ok(first);
    }
    let seed = [year as u64, month.into(), day.into(), index as u64];
    let seed = seed.into_iter().fold(0, |seed, part| seed * 100 + part);
    let avoid = [first.puzzle().clone()];
    Dealer::default().deal_near(solver, seed, Course::DAILY_DOTS[index], &avoid)
}
