//! Which hands a player has met, so that none scores twice or sheds its cost.

use std::time::Duration;

use make24_solver::Puzzle;

use crate::{Date, HintLevel, Round, dealer};

/// More than the classic game has hands.
const MOST_SEEN: usize = 3000;

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger(pub(crate) Vec<Seen>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) fingerprint: u32,
    pub(crate) date: Date,
    /// `None` once the hand has ended.
    pub(crate) cost: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cost {
    pub(crate) hints: u32,
    pub(crate) next_hint: HintLevel,
    pub(crate) time: Duration,
}

impl Ledger {
    pub(super) fn note(&mut self, round: &Round, date: Date) {
        let is_open = round.ending().is_none() && !round.is_practice();
        self.forget(round.deal().puzzle());
        self.0.drain(..(self.0.len() + 1).saturating_sub(MOST_SEEN));
        self.0.push(Seen {
            fingerprint: fingerprint(round.deal().puzzle()),
            date,
            cost: is_open.then_some(Cost {
                hints: round.hints_used,
                next_hint: round.next_hint,
                time: round.elapsed,
            }),
        });
    }

    /// Gives a round in play what its hand has cost so far, or makes it practice.
    pub(super) fn charge(&self, round: &mut Round) {
        let seen = self.find(round.deal().puzzle());
        match seen.filter(|_| round.ending().is_none()).map(|it| it.cost) {
            Some(Some(cost)) => {
                round.hints_used = round.hints_used.max(cost.hints);
                round.next_hint = round.next_hint.max(cost.next_hint);
                round.elapsed = round.elapsed.max(cost.time);
            }
            Some(None) => round.is_practice = true,
            None => {}
        }
    }

    pub(super) fn has_seen_since(&self, puzzle: &Puzzle, date: Date) -> bool {
        self.find(puzzle).is_some_and(|seen| seen.date >= date)
    }

    pub(super) fn forget(&mut self, puzzle: &Puzzle) {
        let fingerprint = fingerprint(puzzle);
        self.0.retain(|seen| seen.fingerprint != fingerprint);
    }

    fn find(&self, puzzle: &Puzzle) -> Option<&Seen> {
        let fingerprint = fingerprint(puzzle);
        self.0.iter().find(|seen| seen.fingerprint == fingerprint)
    }
}

/// Short, because it is saved. The rules are no part of it: whoever has seen a hand solved gains
/// nothing by a link that relaxes them.
fn fingerprint(puzzle: &Puzzle) -> u32 {
    dealer::fingerprint(puzzle) as u32
}
