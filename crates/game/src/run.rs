//! A mode in play: its round, and how far along its course it is.

mod race;

use std::time::Duration;

use make24_solver::{Puzzle, Solver};

use crate::journey::Stop;
use crate::round::Scoring;
use crate::{Clock, Course, Date, Mode, Move, MoveError, Round};

/// How long a player who has buzzed gets for each card.
const BUZZED_TIME: Duration = Duration::from_secs(5);

/// A [`Mode`] in play. A [`Player`](crate::Player) keeps these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) mode: Mode,
    pub(crate) length: Option<usize>,
    pub(crate) laps: Vec<Lap>,
    /// The hands of a set so far, for a link to them.
    pub(crate) hands: Vec<Puzzle>,
    /// On the journey, all its hands.
    pub(crate) stops: Vec<Stop>,
    pub(crate) round: Option<Round>,
    /// The [kinds](crate::KindStats) of the round's hand.
    pub(crate) kinds: Vec<&'static str>,
    /// Whether the round was dealt where every hand has a solution, as at the first level.
    pub(crate) is_sure: bool,
    pub(crate) buzzed: Option<usize>,
    pub(crate) began: Date,
    pub(crate) date: Date,
}

/// How one hand of a course went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lap {
    /// Whether it was won.
    pub won: bool,
    /// How long it took.
    pub time: Duration,
    /// How many hints were taken.
    pub hints: u32,
    /// In a duel, the seat that got the point: 0 or 1.
    pub scorer: Option<usize>,
}

impl Run {
    /// What is being played.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The latest round, in play or ended. A daily or a race that was finished before has none.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The latest day on which it was opened or played.
    pub fn date(&self) -> Date {
        self.date
    }

    /// How many hands the course has, if that is known from the start.
    pub fn length(&self) -> Option<usize> {
        self.length
    }

    /// The hands that have ended, in order. An endless course keeps none.
    pub fn laps(&self) -> &[Lap] {
        &self.laps
    }

    /// How many of the [laps](Self::laps) were won.
    pub fn wins(&self) -> usize {
        self.laps.iter().filter(|lap| lap.won).count()
    }

    /// Whether the course has no more to play.
    pub fn is_over(&self) -> bool {
        match *self.mode.course() {
            Course::Sprint(time) => self.time() >= time,
            Course::Duel(points) => self.duel_points().iter().any(|&it| it >= points),
            _ => self.length.is_some_and(|it| self.laps.len() >= it),
        }
    }

    /// Whether the player has any cause to call "no solution".
    pub fn may_be_unsolvable(&self) -> bool {
        let can_be_proved = |puzzle: &Puzzle| puzzle.rules().house().is_finite();
        let is_unsolvable =
            |it: &Puzzle| can_be_proved(it) && Solver::new().formula(it) == Ok(None);
        match (self.mode.course(), self.mode.course().given()) {
            (Course::Endless | Course::Drill, _) => self.mode.mixes_unsolvable() && !self.is_sure,
            (_, [puzzle]) => can_be_proved(puzzle),
            // Whoever dealt a race had no such call to make, so neither has their rival.
            (_, puzzles) => !self.is_over() && puzzles.iter().any(is_unsolvable),
        }
    }

    /// The points of a duel's two seats.
    pub fn duel_points(&self) -> [usize; 2] {
        [0, 1].map(|seat| {
            let laps = self.laps.iter();
            laps.filter(|it| it.scorer == Some(seat)).count()
        })
    }

    /// The seat that has claimed this hand of a duel.
    pub fn buzzed(&self) -> Option<usize> {
        self.buzzed
    }

    /// How long a player in a duel has after buzzing: five seconds for each card.
    pub fn buzzed_time(&self) -> Duration {
        BUZZED_TIME * self.mode.size() as u32
    }

    pub(crate) fn new(mode: Mode, length: Option<usize>) -> Self {
        let date = match *mode.course() {
            Course::Daily(date) => date,
            _ => Date::default(),
        };
        Self {
            mode,
            length,
            laps: Vec::new(),
            hands: Vec::new(),
            stops: Vec::new(),
            round: None,
            kinds: Vec::new(),
            is_sure: false,
            buzzed: None,
            began: date,
            date,
        }
    }

    /// The round, unless it has ended.
    pub(crate) fn in_play(&self) -> Option<&Round> {
        self.round().filter(|round| round.ending().is_none())
    }

    /// Whether the player has put any time into it that has not yet scored.
    pub(crate) fn is_begun(&self) -> bool {
        let is_touched = |round: &Round| !round.elapsed().is_zero();
        !self.laps.is_empty() || self.in_play().is_some_and(is_touched)
    }

    pub(crate) fn is_duel(&self) -> bool {
        matches!(self.mode.course(), Course::Duel(_))
    }

    /// A duel's point is all or nothing.
    pub(crate) fn scoring(&self) -> Scoring {
        match self.is_duel() {
            true => Scoring::Exact,
            false => self.mode.scoring,
        }
    }

    /// Puts the next round on the table, under the course's clock and the mode's scoring.
    pub(crate) fn begin(&mut self, mut round: Round, has_clock: bool) {
        // A set ends under the clock that it began with.
        let has_clock = match (self.mode.course(), self.round()) {
            (Course::Set(_), Some(earlier)) => earlier.limit().is_some(),
            _ => has_clock || self.mode.binds_clock(),
        };
        if !self.may_be_unsolvable() {
            round.skip_outlook();
        }
        round.scoring = self.scoring();
        round.limit = match (self.mode.course(), self.mode.clock()) {
            (Course::Sprint(time), _) => Some(time.saturating_sub(self.time())),
            (_, Clock::Limit(limit)) if has_clock && !self.is_duel() => Some(limit),
            _ => None,
        };
        if matches!(self.mode.course(), Course::Set(_)) {
            self.hands.push(round.deal().puzzle().clone());
        }
        self.round = Some(round);
        self.buzzed = None;
    }

    pub(crate) fn buzz(&mut self, seat: usize, elapsed: Duration) -> Result<(), MoveError> {
        let allowed = self.buzzed_time();
        let is_open = self.is_duel() && self.in_play().is_some() && self.buzzed.is_none();
        let round = self.round.as_mut().filter(|_| is_open && seat < 2);
        let round = round.ok_or(MoveError::OutOfTurn)?;
        round.limit = Some(elapsed.saturating_add(allowed));
        round.elapsed = elapsed;
        self.buzzed = Some(seat);
        Ok(())
    }

    /// Refuses what a duel does not allow: hints, and playing without having buzzed.
    pub(crate) fn admit(&self, action: &Move) -> Result<(), MoveError> {
        match action {
            Move::GiveUp | Move::Wait => Ok(()),
            _ if !self.is_duel() => Ok(()),
            Move::Hint => Err(MoveError::NoHintsLeft),
            _ => self.buzzed.map(drop).ok_or(MoveError::OutOfTurn),
        }
    }

    /// Takes on the round after a move.
    pub(crate) fn adopt(&mut self, round: Round) {
        if let Some(ending) = round.ending()
            && *self.mode.course() != Course::Endless
        {
            let won = ending.is_win();
            self.laps.push(Lap {
                won,
                time: round.elapsed(),
                hints: round.hints_used(),
                scorer: self.buzzed.map(|seat| if won { seat } else { 1 - seat }),
            });
        }
        self.round = Some(round);
    }

    fn time(&self) -> Duration {
        sum(self.laps.iter().map(|lap| lap.time))
    }
}

fn sum(times: impl Iterator<Item = Duration>) -> Duration {
    times.fold(Duration::ZERO, Duration::saturating_add)
}
