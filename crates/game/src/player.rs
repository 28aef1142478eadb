//! One person's progress in every mode.

mod daily;
mod dealing;
mod ledger;
mod migration;
mod milestone;
mod misses;
mod races;
mod record;
mod seating;
mod stats;
mod walls;

use std::time::Duration;

pub use self::daily::Day;
pub(crate) use self::ledger::{Cost, Ledger, Seen};
pub use self::milestone::Milestone;
pub use self::misses::Misses;
pub(crate) use self::races::MOST_RACES;
pub use self::record::Record;
pub(crate) use self::stats::KINDS;
pub use self::stats::{KindStats, Stats};
use crate::{
    Course, Ending, Journey, ModeName, Move, MoveError, Round, Run, Standing, Surroundings, Wall,
};

/// How many finished hands the history keeps.
pub(crate) const HISTORY_LENGTH: usize = 1000;
/// A hand does not come back within this many rounds, if the deck has enough others.
pub(crate) const RECENT: usize = 100;

/// One person's standing and history in every [`Mode`](crate::Mode), and the runs that they have under way.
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
    pub(crate) races: Vec<Run>,
    pub(crate) ledger: Ledger,
    pub(crate) journey: Journey,
    pub(crate) walls: Vec<Wall>,
}

/// What a player has reached in one game. It outlasts the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Career {
    pub(crate) standing: Standing,
    pub(crate) best_time: Option<Duration>,
    pub(crate) best_sprint: usize,
}

impl Player {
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
        if let Some(round) = run.round.as_mut().filter(|it| it.ending().is_some()) {
            // All that can follow is a hunt, which changes no result.
            *round = round.play(&around.solver, action, elapsed)?;
            return Ok(());
        }
        let before = run.in_play().ok_or(MoveError::RoundOver)?;
        run.admit(action)?;
        let round = before.play(&around.solver, action, elapsed)?;
        if run.mode.course().chapter().is_some() {
            self.journey.adopt(run, round, around.today);
            return Ok(());
        }
        let own_hints = run.hints_left();
        if own_hints == Some(0) && round.hints_used() > before.hints_used() {
            return Err(MoveError::NoHintsLeft);
        }
        if run.is_duel() {
            run.date = around.today;
            run.adopt(round);
            self.note_race();
            return Ok(());
        }
        // The hand that a sprint's whistle cuts off is no miss.
        let is_cut_off = matches!(run.mode.course(), Course::Sprint(_))
            && round.ending() == Some(Ending::TimeUp);
        let standing = &mut self.careers[run.mode.name() as usize].standing;
        if !round.is_practice() && !is_cut_off {
            let charged_since = if own_hints.is_some() { &round } else { before };
            *standing = standing.after(charged_since, &round)?;
        }
        self.ledger.note(&round, around.today);
        let record = Record::new(&round, &run.mode, &run.kinds, Some(around.today));
        run.date = around.today;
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

    /// How many more hints may be taken at the table. A race has its own, and leaves those of the
    /// [standing](Self::standing) alone.
    pub fn hints_left(&self) -> u32 {
        let name = self.run().map(|run| run.mode.name()).unwrap_or_default();
        let own = self.run().and_then(Run::hints_left);
        own.unwrap_or(self.standing(name).hints_left)
    }

    /// The latest 1,000 finished hands, oldest first.
    pub fn history(&self) -> &[Record] {
        &self.history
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

    /// Keeps what outlasts the run on the table: the result of a daily or a race.
    fn note_course(&mut self, around: &Surroundings) {
        self.note_race();
        let Some(run) = self.runs.last() else { return };
        match *run.mode.course() {
            Course::Daily(date) if run.in_play().is_none() => self.note_day(Day {
                date,
                laps: run.laps.clone(),
                is_on_time: run.is_over() && daily::is_in_time(run, around.today),
            }),
            Course::Sprint(Course::SPRINT) if run.is_over() => {
                let best = &mut self.careers[run.mode.name() as usize].best_sprint;
                *best = run.wins().max(*best);
            }
            _ => {}
        }
    }
}
