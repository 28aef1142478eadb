//! What is worth a celebration.

use super::Player;
use crate::{Chapter, Dots};

/// Something that a hand has just achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Milestone {
    /// It passed the test of this chapter.
    Chapter(Chapter),
    /// It climbed to this level.
    Level(Dots),
    /// It made this many wins in a row: five, or a multiple of ten.
    Streak(u32),
}

impl Player {
    /// What the latest round achieved by ending, if anything.
    pub fn milestone(&self) -> Option<Milestone> {
        if let Some(stage) = self.stage() {
            return stage.is_passed.then_some(Milestone::Chapter(stage.chapter));
        }
        let (run, round) = (self.run()?, self.round()?);
        if !round.ending()?.is_win() || round.is_practice() || run.is_duel() {
            return None;
        }
        let standing = self.standing(run.mode.name());
        match standing.streak {
            _ if standing.is_at_foot_of_level() && run.mode.level.is_none() => {
                Some(Milestone::Level(standing.level()))
            }
            wins if wins == 5 || wins % 10 == 0 => Some(Milestone::Streak(wins)),
            _ => None,
        }
    }
}
