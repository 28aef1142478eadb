//! The forerunner of [`Player`](crate::Player), and its saves.

#![allow(deprecated)]

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use make24_solver::Solver;

use crate::player::RECENT;
use crate::save::read::{Reader, ensure};
use crate::save::write;
use crate::standing::MAX_HINTS;
use crate::{Deal, DealError, Dealer, Dots, Move, MoveError, RestoreError, Round, Standing};

/// How many finished rounds the log keeps.
const LOG_LENGTH: usize = 500;
const SIGNATURE: &str = "make24-game";
const VERSION: u32 = 1;

/// Hands from one dealer. A move gives a new game and leaves the old one as it was.
#[deprecated(
    since = "0.1.1",
    note = "use `Player`: `from_game` takes over a game, and `deal_from` any dealer"
)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    round: Option<Round>,
    /// Shared, since every move copies the game and few of them change the log.
    log: Arc<[Round]>,
    pub(crate) standing: Standing,
}

impl Game {
    /// The hints that a game starts with, and the most that it can hold.
    pub const MAX_HINTS: u32 = MAX_HINTS;

    /// A game at the first level, before its first deal.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts the next round on a hand at the game's level, or as near to it as the deck comes. A
    /// dealer that asks for dots overrides the level. One seed can serve a whole game.
    ///
    /// An unfinished round is dropped, with no penalty and no entry in the log.
    ///
    /// # Errors
    ///
    /// The dealer has no hand to give.
    pub fn deal(&self, solver: &Solver, dealer: &Dealer, seed: u64) -> Result<Self, DealError> {
        let rounds = self.round.iter().chain(self.log.iter().rev().take(RECENT));
        let recent: Vec<_> = rounds.map(|it| it.deal().puzzle().clone()).collect();
        let seed = self.standing.next_seed(seed);
        Ok(self.start(dealer.deal_near(solver, seed, self.level(), &recent)?))
    }

    /// Starts the next round on a given deal. An unfinished round is dropped, as by [`Self::deal`].
    #[must_use]
    pub fn start(&self, deal: Deal) -> Self {
        Self {
            round: Some(Round::new(deal)),
            ..self.clone()
        }
    }

    /// The game after a move, made when `elapsed` had passed since the round began.
    ///
    /// # Errors
    ///
    /// The move is refused, as a wrong answer is. The game goes on as it was.
    pub fn play(
        &self,
        solver: &Solver,
        action: &Move,
        elapsed: Duration,
    ) -> Result<Self, MoveError> {
        let before = self.round.as_ref().ok_or(MoveError::RoundOver)?;
        let round = before.play(solver, action, elapsed)?;
        let mut next = self.clone();
        next.standing = self.standing.after(before, &round)?;
        if round.ending().is_some() {
            let kept = &self.log[self.log.len().saturating_sub(LOG_LENGTH - 1)..];
            next.log = kept.iter().chain([&round]).cloned().collect();
        }
        next.round = Some(round);
        Ok(next)
    }

    /// Notes the time in the round in play without making a move, as one might before saving.
    #[must_use]
    pub fn with_elapsed(mut self, elapsed: Duration) -> Self {
        if let Some(round) = self.round.as_mut().filter(|it| it.ending().is_none()) {
            round.elapsed = elapsed;
        }
        self
    }

    /// The latest round, in play or ended. `None` before the first deal.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The latest 500 finished rounds, oldest first.
    pub fn log(&self) -> &[Round] {
        &self.log
    }

    /// The [points](Round::points) of all rounds together.
    pub fn score(&self) -> u64 {
        self.standing.score
    }

    /// How many rounds have ended.
    pub fn rounds_played(&self) -> u32 {
        self.standing.played
    }

    /// How many rounds were won.
    pub fn rounds_won(&self) -> u32 {
        self.standing.won
    }

    /// How many of the latest rounds were won in a row.
    pub fn streak(&self) -> u32 {
        self.standing.streak
    }

    /// The longest streak so far.
    pub fn best_streak(&self) -> u32 {
        self.standing.best_streak
    }

    /// The dots of the next deal. Four wins climb a level, and a loss undoes one win.
    pub fn level(&self) -> Dots {
        self.standing.level()
    }

    /// How many hints may still be taken. Each win that follows a win gives one back.
    pub fn hints_left(&self) -> u32 {
        self.standing.hints_left
    }

    /// The game as text, as [`Player::save`](crate::Player::save) writes a player.
    pub fn save(&self) -> String {
        let text = fmt::from_fn(|f| {
            writeln!(f, "{SIGNATURE} {VERSION}")?;
            write::standing(f, &self.standing)?;
            let log = self.log.iter().map(|round| ("log", round));
            for (word, round) in log.chain(self.round().map(|round| ("round", round))) {
                writeln!(f, "{word}")?;
                write::round(f, round)?;
            }
            writeln!(f, "end")
        });
        text.to_string()
    }

    /// Reads what [`Self::save`] wrote, and fails as [`Player::restore`](crate::Player::restore) does.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        Reader::read(text, SIGNATURE, VERSION, |reader| {
            let (mut game, mut log) = (Self::new(), Vec::new());
            game.standing = reader.standing()?;
            while reader.optional("log").is_some() {
                ensure(log.len() < LOG_LENGTH)?;
                log.push(reader.round().filter(|round| round.ending().is_some())?);
            }
            game.log = log.into();
            if reader.optional("round").is_some() {
                game.round = Some(reader.round()?);
            }
            Some(game)
        })
    }
}
