//! A score, a streak, a level and an allowance of hints.

use crate::{Dots, Ending, MoveError, Round};

/// The hints that a player starts with, and the most that they can hold.
pub(crate) const MAX_HINTS: u32 = 5;
const WINS_PER_LEVEL: u32 = 4;
/// The top of the third level.
pub(crate) const MAX_PROGRESS: u32 = 3 * WINS_PER_LEVEL - 1;

/// How a player stands in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The [points](Round::points) of all rounds together.
    pub score: u64,
    /// How many rounds have ended.
    pub played: u32,
    /// How many rounds were won.
    pub won: u32,
    /// How many of the latest rounds were won in a row.
    pub streak: u32,
    /// The longest streak so far.
    pub best_streak: u32,
    /// How many hints may still be taken. Each win that follows a win gives one back.
    pub hints_left: u32,
    /// Goes up with a win and down with a loss, and decides the level.
    pub(crate) progress: u32,
}

impl Standing {
    /// The level of the next deal. Four wins climb a level, and a loss undoes one win.
    pub fn level(&self) -> Dots {
        Dots::ALL[(self.progress / WINS_PER_LEVEL) as usize]
    }

    /// Whether one loss would drop a level, and so whether a win has just climbed it.
    pub(crate) fn is_at_foot_of_level(&self) -> bool {
        self.progress.is_multiple_of(WINS_PER_LEVEL)
    }

    /// The seed of the next hand, so that one `seed` can serve a whole game.
    pub(crate) fn next_seed(&self, seed: u64) -> u64 {
        seed ^ (u64::from(self.played) << 32)
    }

    /// The standing after the move that turned one round into another.
    pub(crate) fn after(mut self, before: &Round, round: &Round) -> Result<Self, MoveError> {
        let taken = round.hints_used() - before.hints_used();
        self.hints_left = (self.hints_left.checked_sub(taken)).ok_or(MoveError::NoHintsLeft)?;
        let Some(ending) = round.ending() else {
            return Ok(self);
        };
        self.score = self.score.saturating_add(round.points().into());
        self.played = self.played.saturating_add(1);
        if ending.is_win() {
            self.hints_left = (self.hints_left + self.streak.min(1)).min(MAX_HINTS);
            self.won = self.won.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
            self.progress = (self.progress + 1).min(MAX_PROGRESS);
        } else {
            self.streak = 0;
            self.progress = (self.progress).saturating_sub((ending != Ending::Close).into());
        }
        Ok(self)
    }
}

/// The first level, with every hint in hand.
impl Default for Standing {
    fn default() -> Self {
        Self {
            score: 0,
            played: 0,
            won: 0,
            streak: 0,
            best_streak: 0,
            hints_left: MAX_HINTS,
            progress: 0,
        }
    }
}
