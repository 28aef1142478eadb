//! Round after round, with a score, a streak, a level and an allowance of hints.

use std::sync::Arc;
use std::time::Duration;

use make24_solver::Solver;

use crate::{Deal, DealError, Dealer, Dots, Move, MoveError, Round, Standing};

/// How many finished rounds the log keeps.
pub(crate) const LOG_LENGTH: usize = 500;
/// A hand does not come back within this many rounds, if the deck has enough others.
pub(crate) const RECENT: usize = 100;

/// Hands from one dealer. A move gives a new game and leaves the old one as it was. For modes,
/// races and statistics, see [`Player`](crate::Player).
///
/// ```
/// use std::time::Duration;
///
/// use make24_game::{Dealer, Game, Move};
/// use make24_solver::Solver;
///
/// let solver = Solver::new();
/// let game = Game::new().deal(&solver, &Dealer::default(), 7)?;
/// let answer = game.round().unwrap().deal().solution().unwrap().to_string();
///
/// let game = game.play(&solver, &Move::Hint, Duration::from_secs(20))?;
/// let game = game.play(&solver, &Move::Submit(answer), Duration::from_secs(31))?;
/// assert_eq!((game.score(), game.streak(), game.hints_left()), (80, 1, 4));
/// assert_eq!(Game::restore(&game.save())?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) round: Option<Round>,
    /// Shared, since every move copies the game and few of them change the log.
    pub(crate) log: Arc<[Round]>,
    pub(crate) standing: Standing,
}

impl Game {
    /// The hints that a game starts with, and the most that it can hold.
    pub const MAX_HINTS: u32 = 5;

    /// A game at the first level, before its first deal.
    pub fn new() -> Self {
        Self {
            round: None,
            log: Arc::new([]),
            standing: Standing::default(),
        }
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
        let seed = seed ^ (u64::from(self.standing.played) << 32);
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
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
