//! Whether a drawn puzzle is of the kind wanted, and what is told about it if so.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use make24_rational::Rational;
use make24_solver::{Hand, Puzzle, Rules, Solver, Undecided};

use super::difficulty::{Band, Rank};
use super::split::fingerprint;
use super::{Entry, Split};
use crate::deal::rate_briefly;
use crate::route::first_solution;
use crate::{Card, Dots, Rating};

/// The work of drawing a puzzle, in the units of [`Solver::with_work_counter`].
pub(super) const DRAW_WORK: u64 = 1_000;
/// The work of a rating, besides its searches.
const RATING_WORK: u64 = 15_000;

/// Cards and a target, as they came off the pack.
#[derive(Clone, Debug)]
pub(super) struct Draw {
    cards: Vec<Card>,
    puzzle: Puzzle,
    pub(super) fingerprint: u64,
}

impl Draw {
    pub(super) fn new(cards: Vec<Card>, target: Rational, rules: Rules) -> Self {
        let hand = Hand::new(cards.iter().map(Card::value).cloned()).expect("the size is checked");
        let puzzle = Puzzle::new(hand, target).with_rules(rules);
        Self {
            fingerprint: fingerprint(&puzzle),
            cards,
            puzzle,
        }
    }
}

/// What came of a draw.
#[derive(Clone, Debug)]
pub(super) struct Judged {
    pub(super) fingerprint: u64,
    /// `None` for a miss.
    pub(super) entry: Result<Option<Box<Entry>>, Undecided>,
    pub(super) work: u64,
}

/// The kind of puzzle that a source looks for.
#[derive(Clone, Debug, Default)]
pub(super) struct Judge {
    pub(super) solvable: bool,
    /// The side, and the share of test hands.
    pub(super) split: Option<(Split, u8)>,
    pub(super) dots: Option<Dots>,
    pub(super) band: Option<Band>,
    pub(super) rates: bool,
    pub(super) counts: bool,
}

impl Judge {
    pub(super) fn judge(&self, solver: &Solver, draw: Draw) -> Judged {
        let (fingerprint, work) = (draw.fingerprint, AtomicU64::new(0));
        let entry = self.entry(solver, draw, &work);
        Judged {
            fingerprint,
            entry,
            work: work.into_inner(),
        }
    }

    /// The cheap tests come first.
    fn entry(
        &self,
        solver: &Solver,
        draw: Draw,
        work: &AtomicU64,
    ) -> Result<Option<Box<Entry>>, Undecided> {
        let (puzzle, counted) = (&draw.puzzle, solver.with_work_counter(work));
        let is_across = |(side, percent)| Split::of(puzzle.hand(), percent) != side;
        if self.split.is_some_and(is_across) || needs_no_step(puzzle) {
            return Ok(None);
        }
        let rates = self.rates || self.dots.is_some() || self.band.is_some();
        let mut solution = None;
        let solvable = if self.solvable && !rates {
            solution = first_solution(&counted, puzzle)?;
            solution.is_some()
        } else {
            counted.is_solvable(puzzle)?
        };
        if solvable != self.solvable {
            return Ok(None);
        }
        let rating = rates.then(|| rate_briefly(&counted, puzzle)).transpose()?;
        if let Some(rating) = &rating {
            work.fetch_add(RATING_WORK, Relaxed);
            if !self.admits(rating, draw.fingerprint) {
                return Ok(None);
            }
            solution = rating.solution().cloned();
        }
        let count = || match solvable {
            true => solver.count(puzzle),
            false => Ok(0),
        };
        Ok(Some(Box::new(Entry {
            solution_count: self.counts.then(count).transpose()?,
            puzzle: draw.puzzle,
            cards: draw.cards,
            solution,
            rating,
        })))
    }

    fn admits(&self, rating: &Rating, fingerprint: u64) -> bool {
        let rank = Rank::new(rating, fingerprint);
        self.dots.is_none_or(|dots| dots == rating.dots())
            && self.band.as_ref().is_none_or(|band| band.contains(rank))
    }
}

/// Whether one of several cards is a whole answer, which leaves nothing to play.
fn needs_no_step(puzzle: &Puzzle) -> bool {
    let hand = puzzle.hand();
    puzzle.rules().allows_any_subset() && hand.len() > 1 && hand.contains(puzzle.target())
}
