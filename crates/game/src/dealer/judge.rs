//! Whether a drawn puzzle is of the kind wanted, and what is told about it if so.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use make24_expr::Formula;
use make24_rational::Rational;
use make24_solver::{Hand, Puzzle, Rules, Solver, Undecided};

use super::Entry;
use super::difficulty::{Band, Rank};
use super::random::Random;
use super::split::{Sieve, fingerprint};
use crate::rating::showing;
use crate::route::Ways;
use crate::{Card, Dots, Position, Rating, Technique, Trace, Tracer, check};

/// The work of a rating besides its searches, in the units of [`Solver::with_work_counter`].
const RATING_WORK: u64 = 15_000;
/// The same for each byte of a written search.
const TRACE_WORK: u64 = 10;

/// Cards and a target, as they came off the pack.
#[derive(Clone, Debug)]
pub(super) struct Draw {
    cards: Vec<Card>,
    pub(super) puzzle: Puzzle,
    pub(super) fingerprint: u64,
    /// For a written search. It comes from the place of this draw in its sequence, which unlike the
    /// number of its row is known before the draws ahead of it are judged.
    seed: u64,
}

impl Draw {
    pub(super) fn new(cards: Vec<Card>, target: Rational, rules: Rules, random: &Random) -> Self {
        let hand = Hand::new(cards.iter().map(Card::value).cloned()).expect("the size is checked");
        let puzzle = Puzzle::new(hand, target).with_rules(rules);
        Self {
            fingerprint: fingerprint(&puzzle),
            seed: random.clone().word(),
            cards,
            puzzle,
        }
    }

    pub(super) fn into_entry(self, details: Details) -> Entry {
        Entry {
            puzzle: self.puzzle,
            cards: self.cards,
            solution: details.solution,
            technique: details.technique,
            rating: details.rating,
            solution_count: details.solution_count,
            trace: details.trace,
        }
    }
}

/// What came of a draw.
#[derive(Clone, Debug)]
pub(super) struct Judged {
    pub(super) verdict: Verdict,
    pub(super) work: u64,
}

#[derive(Clone, Debug)]
pub(super) enum Verdict {
    Fits(Box<Details>),
    /// It has no solution, and should have one.
    Unsolvable,
    /// It has a solution, and should have none.
    Solvable,
    /// It fails in another way.
    Unfit,
}

#[derive(Clone, Debug)]
pub(super) struct Details {
    solution: Option<Formula>,
    technique: Option<Technique>,
    rating: Option<Rating>,
    solution_count: Option<usize>,
    trace: Option<Trace>,
}

impl Details {
    /// A solution has an extra only if it must. A joined number or a sign may still fit an `Expr`.
    pub(super) fn needs_extra(&self, puzzle: &Puzzle) -> bool {
        let plain = puzzle.clone().with_rules(puzzle.rules().without_house());
        (self.solution.as_ref()).is_some_and(|it| !check(&plain, &it.to_string()).is_correct())
    }
}

/// The kind of puzzle that a source looks for.
#[derive(Clone, Debug, Default)]
pub(super) struct Judge {
    pub(super) solvable: bool,
    pub(super) sieve: Sieve,
    pub(super) dots: Option<Dots>,
    pub(super) band: Option<Band>,
    pub(super) technique: Option<Technique>,
    pub(super) rates: bool,
    pub(super) counts: bool,
    pub(super) tracer: Option<Tracer>,
}

impl Judge {
    pub(super) fn judge(&self, solver: &Solver, draw: &Draw) -> Result<Judged, Undecided> {
        let work = AtomicU64::new(0);
        let verdict = self.verdict(solver, draw, &work)?;
        let work = work.into_inner();
        Ok(Judged { verdict, work })
    }

    /// The same, or `None` if it takes much more work than `most`, or reaches a limit.
    pub(super) fn judge_within(&self, solver: &Solver, draw: &Draw, most: u64) -> Option<Judged> {
        // A search that is stopped may still answer, with a solution that is not the usual one.
        let (work, was_stopped) = (AtomicU64::new(0), AtomicBool::new(false));
        let stop = || {
            was_stopped.fetch_or(work.load(Relaxed) > most || solver.is_cancelled(), Relaxed);
            was_stopped.load(Relaxed)
        };
        let hurried = solver.with_work_counter(&work).with_cancel(&stop);
        let verdict = self.verdict(&hurried, draw, &work).ok()?;
        let work = work.into_inner();
        (!was_stopped.into_inner()).then_some(Judged { verdict, work })
    }

    /// Whether it finds out more about a puzzle than it needs to accept it.
    pub(super) fn adds_details(&self) -> bool {
        let adds_rating = self.rates && self.dots.is_none() && self.band.is_none();
        adds_rating || self.counts || self.tracer.is_some()
    }

    /// Leaves out whatever has no say in which puzzles it accepts.
    pub(super) fn drop_details(&mut self) {
        (self.rates, self.counts, self.tracer) = (false, false, None);
    }

    /// The cheap tests come first.
    fn verdict(
        &self,
        solver: &Solver,
        draw: &Draw,
        work: &AtomicU64,
    ) -> Result<Verdict, Undecided> {
        let (puzzle, counted) = (&draw.puzzle, solver.with_work_counter(work));
        if !self.sieve.passes(puzzle) || needs_no_step(puzzle) {
            return Ok(Verdict::Unfit);
        }
        // The solver leaves out this bound for five and six cards, but high targets mostly fail it.
        let (hand, house) = (puzzle.hand(), puzzle.rules().house());
        let has_bound = matches!(hand.len(), 5 | 6) && house.is_standard();
        if self.solvable && has_bound && hand.falls_short_of(puzzle.target()) {
            return Ok(Verdict::Unsolvable);
        }
        let rates = self.rates || self.dots.is_some() || self.band.is_some();
        let walks = rates || self.technique.is_some();
        let mut solution = None;
        let solvable = match self.solvable && !walks {
            true => (counted.formula(puzzle)).map(|found| {
                solution = found;
                solution.is_some()
            }),
            false => counted.is_solvable(puzzle),
        };
        let solvable = match (solvable, self.solvable) {
            (Err(Undecided::Bounded(_)), _) => return Ok(Verdict::Unfit),
            (Ok(false), true) => return Ok(Verdict::Unsolvable),
            (Ok(true), false) => return Ok(Verdict::Solvable),
            (solvable, _) => solvable?,
        };
        let mut rating = None;
        if walks {
            let start = Position::new(puzzle.clone());
            let ways = Ways::from(&counted, &start)?;
            let rated = Rating::without_reasons(&start, &ways);
            work.fetch_add(RATING_WORK, Relaxed);
            solution = match self.technique {
                Some(technique) => showing(&start, &ways, technique),
                None => rated.formula().cloned(),
            };
            if solution.is_some() != solvable || !self.admits(&rated, draw.fingerprint) {
                return Ok(Verdict::Unfit);
            }
            rating = rates.then_some(rated);
        }
        let count = || match solvable {
            true => solver.count(puzzle),
            false => Ok(0),
        };
        let trace = self
            .tracer
            .map(|it| it.write(solver, puzzle, draw.seed))
            .transpose()?;
        if let Some(trace) = &trace {
            work.fetch_add(TRACE_WORK * trace.text.len() as u64, Relaxed);
        }
        Ok(Verdict::Fits(Box::new(Details {
            solution_count: self.counts.then(count).transpose()?,
            technique: self.technique,
            solution,
            rating,
            trace,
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
