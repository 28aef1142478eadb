//! What a player's history says about them.

use std::cmp::Reverse;
use std::time::Duration;

use make24_solver::{Puzzle, Solver, Undecided};

use super::{Player, Record};
use crate::dealer::fingerprint;
use crate::{ModeName, Reason, rate};

/// The codes of the rating's reasons that sort hands into kinds.
pub(crate) const KINDS: [&str; 9] = [
    "unsolvable",
    "one_solution",
    "only_adding",
    "factor_pair",
    "cancelling",
    "no_factor_pair",
    "needs_division",
    "needs_fraction",
    "large_number",
];
/// Fewer wins than this say nothing about a kind of hand.
const FEWEST_OF_A_KIND: usize = 3;
const TREND_LENGTH: usize = 60;
/// How many wins each point of the trend is the median of.
const TREND_WINDOW: usize = 9;

/// How fast a player is in one game. Practice and missed hands give no times.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The median time of the wins in the history.
    pub median: Option<Duration>,
    /// The fastest solution ever found without a hint.
    pub best: Option<Duration>,
    /// The most hands ever won in a [sprint](crate::Course::SPRINT).
    pub best_sprint: usize,
    /// The latest 60 wins, oldest first: each one's time, and the median of the nine up to it.
    pub trend: Vec<(Duration, Duration)>,
    /// The kinds of hand that were won at least three times, slowest first.
    pub kinds: Vec<KindStats>,
    /// How many hands wait for a [drill](crate::Course::Drill).
    pub missed: usize,
}

/// How fast a player is at one kind of hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KindStats {
    /// The [code](Reason::code) of a reason, or `one_solution`.
    pub code: &'static str,
    /// The median time of its wins.
    pub median: Duration,
    /// How many wins that is.
    pub wins: usize,
}

impl Player {
    /// The times, the trend and the slow kinds of hand in a game.
    pub fn stats(&self, name: ModeName) -> Stats {
        let wins = || self.records(name).filter(|record| record.is_timed());
        let times: Vec<_> = wins().map(|record| record.time).collect();
        let point = |at: usize| {
            let window = &times[(at + 1).saturating_sub(TREND_WINDOW)..=at];
            Some((times[at], median(window)?))
        };
        let kind = |code| {
            let of_kind = wins().filter(|record| record.kinds.contains(&code));
            let times: Vec<_> = of_kind.map(|record| record.time).collect();
            let (median, wins) = (median(&times)?, times.len());
            (wins >= FEWEST_OF_A_KIND).then_some(KindStats { code, median, wins })
        };
        let mut kinds: Vec<_> = KINDS.into_iter().filter_map(kind).collect();
        kinds.sort_unstable_by_key(|kind| (Reverse(kind.median), kind.code));
        let latest = times.len().saturating_sub(TREND_LENGTH)..times.len();
        Stats {
            median: median(&times),
            best: self.careers[name as usize].best_time,
            best_sprint: self.careers[name as usize].best_sprint,
            trend: latest.filter_map(point).collect(),
            kinds,
            missed: self.missed(name).len(),
        }
    }

    /// The hands that were lost when they were last played, the longest ago first.
    pub(super) fn missed(&self, name: ModeName) -> Vec<&Record> {
        let mut missed: Vec<(_, &Record)> = Vec::new();
        for record in self.records(name) {
            let key = fingerprint(&record.puzzle);
            missed.retain(|(other, _)| *other != key);
            if !record.ending.is_win() {
                missed.push((key, record));
            }
        }
        missed.into_iter().map(|(_, record)| record).collect()
    }

    fn records(&self, name: ModeName) -> impl Iterator<Item = &Record> {
        self.history.iter().filter(move |it| it.mode == name)
    }
}

/// The [`KINDS`] that a hand is of.
pub(super) fn kinds(solver: &Solver, puzzle: &Puzzle) -> Result<Vec<&'static str>, Undecided> {
    let code = |reason: &Reason| match reason {
        Reason::Solutions(1) => "one_solution",
        _ => reason.code(),
    };
    let rating = match rate(solver, puzzle) {
        Err(Undecided::Bounded(_)) => return Ok(Vec::new()),
        rating => rating?,
    };
    let codes = rating.reasons().iter().map(code);
    Ok(codes.filter(|code| KINDS.contains(code)).collect())
}

fn median(times: &[Duration]) -> Option<Duration> {
    let mut times = times.to_vec();
    times.sort_unstable();
    let (low, high) = (
        times.get(times.len().checked_sub(1)? / 2)?,
        times[times.len() / 2],
    );
    Some(*low + (high - *low) / 2)
}
