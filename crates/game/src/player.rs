//! One person's progress in every mode.

mod daily;
mod dealing;
mod ledger;
mod migration;
mod record;
mod stats;

use std::time::Duration;

pub use self::daily::Day;
pub(crate) use self::ledger::{Cost, Ledger, Seen};
pub use self::record::Record;
pub(crate) use self::stats::KINDS;
pub use self::stats::{KindStats, Stats};
use crate::{
    Course, DealError, Ending, Mode, ModeName, Move, MoveError, Round, Run, Standing, Surroundings,
};

/// How many finished hands the history keeps.
pub(crate) const HISTORY_LENGTH: usize = 1000;
/// A hand does not come back within this many rounds, if the deck has enough others.
pub(crate) const RECENT: usize = 100;
/// How many unfinished links and dailies wait to be taken up again.
const MOST_PARKED: usize = 8;

/// One person's standing and history in every [`Mode`], and the runs that they have under way.
///
/// A hand scores once, and keeps its cost: wherever it turns up again, its hints and time come
/// with it, and once it has ended it is practice. A method that fails changes nothing.
///
/// ```
/// use std::time::Duration;
///
/// use make24_game::{Mode, ModeName, Move, Player, Solver, Surroundings};
///
/// let around = Surroundings::new(Solver::new(), 7);
/// let link = Mode::from_link("cards=3,3,8,8&target=24&v=1")?;
/// let mut player = Player::default();
/// for _ in 0..2 {
///     player.open(&around, link.clone())?;
///     player.play(&around, &Move::Enter("8/(3-8/3)".into()), Duration::from_secs(40))?;
/// }
/// assert_eq!(player.standing(ModeName::Classic).score, 300);
/// assert_eq!(Player::restore(&player.save())?, player);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// In the order of [`ModeName::ALL`].
    pub(crate) careers: [Career; ModeName::ALL.len()],
    /// The last is on the table, and the others wait.
    pub(crate) runs: Vec<Run>,
    pub(crate) history: Vec<Record>,
    pub(crate) days: Vec<Day>,
    pub(crate) ledger: Ledger,
}

/// What a player has reached in one game. It outlasts the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Career {
    pub(crate) standing: Standing,
    pub(crate) best_time: Option<Duration>,
    pub(crate) best_sprint: usize,
}

impl Player {
    /// Turns to a mode. An unfinished hand there is taken up where it was left, and so is the
    /// present one on coming back; a race starts afresh.
    ///
    /// # Errors
    ///
    /// The mode has no hand to give, or is the daily of a day that has not come.
    pub fn open(&mut self, around: &Surroundings, mode: Mode) -> Result<(), DealError> {
        let waiting = self.runs.iter().find(|it| it.mode == mode && can_wait(it));
        let mut run = match waiting {
            Some(run) => run.clone(),
            None => self.new_run(around, mode)?,
        };
        if run.in_play().is_none() && !run.is_over() {
            self.deal_to(&mut run, around)?;
        }
        self.seat(run);
        Ok(())
    }

    /// Goes on to the next hand, unless one is in play. After the last of a course comes
    /// [`Self::home`].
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
                self.seat(run);
                Ok(())
            }
            _ => self.open(around, self.home()),
        }
    }

    /// Makes a move, when `elapsed` had passed since the round began.
    ///
    /// # Errors
    ///
    /// The move is refused, as a wrong answer is.
    pub fn play(
        &mut self,
        around: &Surroundings,
        action: &Move,
        elapsed: Duration,
    ) -> Result<(), MoveError> {
        let run = self.runs.last_mut().ok_or(MoveError::RoundOver)?;
        let before = run.in_play().ok_or(MoveError::RoundOver)?;
        run.admit(action)?;
        let round = before.play(&around.solver, action, elapsed)?;
        if run.is_duel() {
            run.adopt(round);
            return Ok(());
        }
        // The hand that a sprint's whistle cuts off is no miss.
        let is_cut_off = matches!(run.mode.course(), Course::Sprint(_))
            && round.ending() == Some(Ending::TimeUp);
        let standing = &mut self.careers[run.mode.name() as usize].standing;
        if !round.is_practice() && !is_cut_off {
            *standing = standing.after(before, &round)?;
        }
        self.ledger.note(&round, around.today);
        let record = Record::new(&round, &run.mode, &run.kinds, Some(around.today));
        run.adopt(round);
        if let Some(record) = record.filter(|_| !is_cut_off) {
            self.remember(record);
        }
        self.note_course(around);
        Ok(())
    }

    /// Claims the hand of a duel for seat 0 or 1, which then has five seconds a card to play it.
    /// If it fails, the point goes to the other seat.
    ///
    /// # Errors
    ///
    /// There is no such seat, or no hand to claim.
    pub fn buzz(&mut self, seat: usize, elapsed: Duration) -> Result<(), MoveError> {
        let run = self.runs.last_mut().ok_or(MoveError::RoundOver)?;
        run.buzz(seat, elapsed)
    }

    /// What is on the table. `None` before the first deal.
    pub fn run(&self) -> Option<&Run> {
        self.runs.last()
    }

    /// The latest round of [`Self::run`].
    pub fn round(&self) -> Option<&Round> {
        self.run()?.round()
    }

    /// The score, streak, level and hints in a game.
    pub fn standing(&self, name: ModeName) -> Standing {
        self.careers[name as usize].standing
    }

    /// A game with the choices that it was last played with, such as the number of large tiles.
    pub fn mode(&self, name: ModeName) -> Mode {
        let played = self.endless_modes().find(|mode| mode.name() == name);
        played.cloned().unwrap_or_else(|| Mode::new(name))
    }

    /// The endless game to go on with: that of the link or the race on the table, or after a daily
    /// the one that was played before.
    pub fn home(&self) -> Mode {
        match self.run().map(Run::mode) {
            Some(mode) if !matches!(mode.course(), Course::Daily(_) | Course::Lesson) => {
                mode.clone().with_course(Course::Endless)
            }
            _ => self.endless_modes().next().cloned().unwrap_or_default(),
        }
    }

    /// The latest 1,000 finished hands, oldest first.
    pub fn history(&self) -> &[Record] {
        &self.history
    }

    /// The latest first.
    fn endless_modes(&self) -> impl Iterator<Item = &Mode> {
        let modes = self.runs.iter().rev().map(Run::mode);
        modes.filter(|mode| *mode.course() == Course::Endless)
    }

    /// Puts a run on the table, with whatever its hand has cost elsewhere.
    fn seat(&mut self, mut run: Run) {
        let is_duel = run.is_duel();
        if let Some(round) = run.round.as_mut().filter(|_| !is_duel) {
            self.ledger.charge(round);
        }
        let is_endless = |run: &Run| *run.mode.course() == Course::Endless;
        let is_replaced = |old: &Run| {
            let is_same_game = is_endless(old) && old.mode.name() == run.mode.name();
            old.mode == run.mode || (is_same_game && is_endless(&run))
        };
        self.runs.retain(|old| can_wait(old) && !is_replaced(old));
        if self.runs.iter().filter(|old| !is_endless(old)).count() > MOST_PARKED {
            let oldest = self.runs.iter().position(|old| !is_endless(old));
            self.runs.remove(oldest.expect("some were counted"));
        }
        self.runs.push(run);
    }

    fn remember(&mut self, record: Record) {
        if record.is_timed() && record.hints == 0 && record.ending == Ending::Solved {
            let best = &mut self.careers[record.mode as usize].best_time;
            *best = Some(best.map_or(record.time, |best| best.min(record.time)));
        }
        if self.history.len() == HISTORY_LENGTH {
            self.history.remove(0);
        }
        self.history.push(record);
    }

    /// Keeps what outlasts the run on the table: a daily's result, or a sprint's.
    fn note_course(&mut self, around: &Surroundings) {
        let Some(run) = self.runs.last() else { return };
        match *run.mode.course() {
            Course::Daily(date) if run.in_play().is_none() => self.note_day(Day {
                date,
                laps: run.laps.clone(),
                is_on_time: run.is_over() && date == around.today,
            }),
            Course::Sprint(Course::SPRINT) if run.is_over() => {
                let best = &mut self.careers[run.mode.name() as usize].best_sprint;
                *best = run.wins().max(*best);
            }
            _ => {}
        }
    }
}

/// Whether a run is taken up again after the player has turned to another.
fn can_wait(run: &Run) -> bool {
    let course = run.mode.course();
    matches!(
        course,
        Course::Endless | Course::Daily(_) | Course::Given(_)
    ) && !run.is_over()
}
