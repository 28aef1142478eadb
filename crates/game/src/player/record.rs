//! A finished hand, as the history keeps it.

use std::time::Duration;

use make24_expr::Style;
use make24_solver::{Puzzle, Rational};

use crate::{Card, Date, Ending, Mode, ModeName, Round, Technique};

/// What a player did with one hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// When it ended. A hand taken over from a [`Game`](crate::Game) has no date.
    pub date: Option<Date>,
    /// The game.
    pub mode: ModeName,
    /// The [code](crate::Course::code) of its course.
    pub course: &'static str,
    /// The numbers, the target and the rules.
    pub puzzle: Puzzle,
    /// The cards that were shown.
    pub cards: Vec<Card>,
    /// How it ended.
    pub ending: Ending,
    /// The player's [answer](Round::answer) as it is written at school, and what it makes.
    pub answer: Option<(String, Rational)>,
    /// How long it took.
    pub time: Duration,
    /// How many hints were taken.
    pub hints: u32,
    /// What it scored.
    pub points: u32,
    /// Whether the hand had ended once before.
    pub is_practice: bool,
    /// That of the solution that the hand was dealt with.
    pub(crate) technique: Option<Technique>,
    pub(crate) kinds: Vec<&'static str>,
}

impl Record {
    /// `None` while the round is in play.
    pub(super) fn new(
        round: &Round,
        mode: &Mode,
        kinds: &[&'static str],
        date: Option<Date>,
    ) -> Option<Self> {
        let answer = round.formula();
        Some(Self {
            ending: round.ending()?,
            date,
            mode: mode.name(),
            course: mode.course().code(),
            puzzle: round.deal().puzzle().clone(),
            cards: round.deal().cards().to_vec(),
            answer: answer.and_then(|it| {
                Some((
                    it.display(Style::School).to_string(),
                    it.eval().ok()?.as_rational()?.clone(),
                ))
            }),
            time: round.elapsed(),
            hints: round.hints_used(),
            points: round.points(),
            is_practice: round.is_practice(),
            technique: round.deal().idea().map(|idea| idea.technique()),
            kinds: kinds.to_vec(),
        })
    }

    /// Whether its time says how fast the player is.
    pub(super) fn is_timed(&self) -> bool {
        self.ending.is_win() && !self.is_practice && self.course != "lesson"
    }
}
