//! Which run is on the table, which wait, and which are given up.

use super::Player;
use crate::{Course, Date, DealError, Mode, ModeName, Run, Surroundings};

/// How many unfinished links, dailies and chapters wait to be taken up again.
const MOST_PARKED: usize = 8;

impl Player {
    /// Turns to a mode. An unfinished hand there is taken up where it was left, and so is the
    /// present one on coming back, unless it is [discarded](Self::would_discard). The link of a
    /// race that the player has finished opens on its result.
    ///
    /// # Errors
    ///
    /// The mode has no hand to give, or is the daily of a day that has not come.
    pub fn open(&mut self, around: &Surroundings, mode: Mode) -> Result<(), DealError> {
        let is_waiting =
            |it: &&Run| can_wait(it) && (it.mode == mode || it.mode.is_same_race(&mode));
        let mut run = match self.runs.iter().find(is_waiting).cloned() {
            Some(mut run) => {
                run.mode.rival = mode.rival.or(run.mode.rival);
                run
            }
            None => match self.settle(&mode) {
                Some(result) => result,
                None => self.new_run(around, mode)?,
            },
        };
        if run.in_play().is_none() && !run.is_over() {
            self.deal_to(&mut run, around)?;
        }
        self.seat(run, around.today);
        Ok(())
    }

    /// Goes on to the next hand, unless one is in play. After the last of a course comes
    /// [`Self::home`], or on the journey [what follows](crate::Stage::onward).
    ///
    /// # Errors
    ///
    /// The mode has no hand to give.
    pub fn next(&mut self, around: &Surroundings) -> Result<(), DealError> {
        match self.run() {
            Some(run) if run.in_play().is_some() => Ok(()),
            Some(run) if !run.is_over() => {
                let mut run = run.clone();
                self.deal_to(&mut run, around)?;
                self.seat(run, around.today);
                Ok(())
            }
            _ => match self.stage().and_then(|stage| stage.onward) {
                Some(course) => self.open(around, Mode::default().with_course(course)),
                None => self.open(around, self.home()),
            },
        }
    }

    /// What has been begun, and would be lost by [opening](Self::open) `mode`: a race that the
    /// player dealt, or the hand of the same game under other choices.
    pub fn would_discard(&self, mode: &Mode) -> Option<&Run> {
        let is_lost = |old: &&Run| match can_wait(old) {
            true => old.mode != *mode && is_same_game(&old.mode, mode),
            false => old.mode.is_race() && !old.is_over(),
        };
        self.runs
            .iter()
            .rev()
            .filter(is_lost)
            .find(|it| it.is_begun())
    }

    /// A game with the choices that it was last played with, such as the number of large tiles.
    pub fn mode(&self, name: ModeName) -> Mode {
        let played = self.endless_modes().find(|mode| mode.name() == name);
        played.cloned().unwrap_or_else(|| Mode::new(name))
    }

    /// The endless game to go on with: that of the link or the race on the table, or after a daily
    /// the one that was played before. A hand that waits in that game is never given up for it.
    /// From the journey it is whatever was on the table before.
    pub fn home(&self) -> Mode {
        let is_journey = |run: &Run| run.mode.course().chapter().is_some();
        if self.run().is_some_and(is_journey) {
            let left = self.runs.iter().rfind(|run| !is_journey(run));
            return left.map(|run| run.mode.clone()).unwrap_or_default();
        }
        let is_borrowed = |course: &Course| matches!(course, Course::Daily(_) | Course::Lesson);
        let game = match self.run().map(Run::mode) {
            Some(mode) if !is_borrowed(mode.course()) => mode.game(),
            _ => self.endless_modes().next().cloned().unwrap_or_default(),
        };
        let is_waiting = |it: &&Run| is_same_game(&it.mode, &game) && it.is_begun();
        let waiting = self.runs.iter().find(is_waiting);
        waiting.map(|run| run.mode.clone()).unwrap_or(game)
    }

    /// The latest first.
    fn endless_modes(&self) -> impl Iterator<Item = &Mode> {
        let modes = self.runs.iter().rev().map(Run::mode);
        modes.filter(|mode| is_endless(mode))
    }

    /// Puts a run on the table, with whatever its hand has cost elsewhere.
    pub(super) fn seat(&mut self, mut run: Run, today: Date) {
        let scores = !run.is_duel() && run.mode.course().chapter().is_none();
        if let Some(round) = run.round.as_mut().filter(|_| scores) {
            self.ledger.charge(round);
        }
        run.date = today;
        let is_replaced = |old: &Mode| {
            *old == run.mode || is_same_game(old, &run.mode) || old.is_same_race(&run.mode)
        };
        self.runs
            .retain(|old| can_wait(old) && !is_replaced(&old.mode));
        let is_parked = |old: &Run| !is_endless(&old.mode);
        if self.runs.iter().filter(|old| is_parked(old)).count() > MOST_PARKED {
            let oldest = self.runs.iter().position(is_parked);
            self.runs.remove(oldest.expect("some were counted"));
        }
        self.runs.push(run);
    }
}

fn is_endless(mode: &Mode) -> bool {
    *mode.course() == Course::Endless
}

/// A player has one endless run of each game.
fn is_same_game(a: &Mode, b: &Mode) -> bool {
    is_endless(a) && is_endless(b) && a.name() == b.name()
}

/// Whether a run is taken up again after the player has turned to another.
fn can_wait(run: &Run) -> bool {
    let course = run.mode.course();
    matches!(
        course,
        Course::Endless
            | Course::Daily(_)
            | Course::Given(_)
            | Course::Chapter(_)
            | Course::Test(_)
    ) && !run.is_over()
}
