//! Taking over a [`Game`], which knows one mode and no dates.

#![allow(deprecated)]

use make24_solver::Solver;

use super::{Day, Player, Record, daily, stats};
use crate::dealer::fingerprint;
use crate::{Course, Date, Game, Mode, ModeName, Round, Run};

/// Rating a whole log of larger hands would keep the player waiting.
const MOST_CARDS_RATED: usize = 4;

impl Player {
    /// Takes over a game: its standing as the classic one, its log as the history, and its round
    /// as the first of `mode`. `last_daily` is the latest day whose hand was played in it.
    pub fn from_game(solver: &Solver, game: &Game, mode: Mode, last_daily: Option<Date>) -> Self {
        let kinds = |round: &Round| {
            let puzzle = round.deal().puzzle();
            let is_small = puzzle.hand().len() <= MOST_CARDS_RATED;
            let kinds = is_small.then(|| stats::kinds(solver, puzzle).ok());
            kinds.flatten().unwrap_or_default()
        };
        let mut player = Self::default();
        player.careers[ModeName::Classic as usize].standing = game.standing;
        for round in game.log() {
            let mode = Mode::around(round.deal().puzzle().clone()).with_course(Course::Endless);
            let record = Record::new(round, &mode, &kinds(round), None);
            player.remember(record.expect("a logged round has ended"));
            player.ledger.note(round, Date::default());
        }
        if let Some(date) = last_daily {
            player.note_day(played_day(solver, game, date));
        }
        if let Some(round) = game.round() {
            let length = mode.course().length();
            let mut run = Run::new(mode, length);
            run.kinds = kinds(round);
            run.adopt(round.clone());
            player.ledger.note(round, Date::default());
            player.runs.push(run);
        }
        player
    }
}

/// A day on which the daily was only the hand of the day. It counts towards the streak.
fn played_day(solver: &Solver, game: &Game, date: Date) -> Day {
    let hand = daily::deal(solver, date, 0).map(|deal| fingerprint(deal.puzzle()));
    let is_hand = |round: &&Round| hand.as_ref() == Ok(&fingerprint(round.deal().puzzle()));
    let mut run = Run::new(Mode::default().with_course(Course::Daily(date)), None);
    if let Some(round) = game.log().iter().rfind(is_hand) {
        run.adopt(round.clone());
    }
    Day {
        date,
        laps: run.laps,
        is_on_time: true,
    }
}
