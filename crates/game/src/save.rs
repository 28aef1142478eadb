//! A game as text. Each line is a word and its values:
//!
//! ```text
//! make24-game 1
//! standing SCORE PLAYED WON STREAK BEST_STREAK PROGRESS HINTS_LEFT
//! log                                  or `round` for the latest one; either starts a round
//! cards spades:3 hearts:13=10 75       a card, a court card that counts 10, a tile
//! target 24
//! rules + - * / fractions negatives any_subset
//! dots 3
//! solution EXPRESSION                  if there is one
//! step LEFT_SLOT OPERATOR RIGHT_SLOT   one for each step taken
//! hints USED NEXT_LEVEL
//! hint CODE VALUES                     if one is on show
//! ending CODE                          if it has ended
//! answer EXPRESSION                    if it was solved
//! elapsed SECONDS NANOSECONDS
//! end
//! ```
//!
//! A [`Player`] is saved in the same manner; see [`player`].

mod player;
pub(crate) mod read;
pub(crate) mod write;

use std::fmt;

use crate::Player;

impl Player {
    /// Everything about the player, the runs under way included, as plain text that starts with
    /// the version of its format. Later releases will read it.
    pub fn save(&self) -> String {
        fmt::from_fn(|f| player::write(f, self)).to_string()
    }

    /// Reads what [`Self::save`] wrote. This runs no search.
    ///
    /// # Errors
    ///
    /// The text is cut short, makes no sense, or is in the format of a later release.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        player::read(text)
    }
}

/// Why a saved game cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release wrote it, so it may well be sound.
    #[error("the game was saved by a newer version of make24")]
    Newer,
    /// It is not a saved game, or no longer one.
    #[error("the saved game is damaged at line {line}")]
    Damaged {
        /// Where reading stopped, counting from 1.
        line: usize,
    },
}

impl RestoreError {
    /// A stable name: `newer` or `damaged`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Newer => "newer",
            Self::Damaged { .. } => "damaged",
        }
    }
}
