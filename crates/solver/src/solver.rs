//! The way in: one method for each question.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;

use make24_expr::{Expr, Term};
use make24_rational::Rational;

use crate::budget::Budget;
use crate::plan::Planner;
use crate::problem::Query;
use crate::search::Stop;
use crate::tree::Tree;
use crate::{
    Algorithm, Hand, Nearest, Outcome, Puzzle, Rules, Sweep, TargetStats, Targets, Undecided,
    nearest, search, sweep,
};

/// The settings of a search, with one method for each question.
///
/// A solver is only its settings: it is free to make and to copy, and keeps nothing from one call
/// to the next. No answer depends on the order of the cards or on the number of threads.
///
/// ```
/// use std::time::{Duration, Instant};
/// use make24_solver::{Puzzle, Solver};
///
/// let deadline = Instant::now() + Duration::from_secs(30);
/// let out_of_time = || Instant::now() > deadline;
/// let solver = Solver::new().with_cancel(&out_of_time).with_memory_limit(64 << 20);
///
/// let puzzle = Puzzle::new("1 2 3 4 5 6 7 8 9 10 J Q K".parse()?, 2026);
/// assert_eq!(solver.solve(&puzzle).solvable(), Some(true));
/// # Ok::<(), make24_solver::HandError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    planner: Planner,
    pub(crate) threads: usize,
    pub(crate) memory_limit: usize,
    pub(crate) cancel: Option<&'a (dyn Fn() -> bool + Sync)>,
    pub(crate) progress: Option<&'a (dyn Fn(u64, u64) + Sync)>,
    pub(crate) work: Option<&'a AtomicU64>,
}

impl<'a> Solver<'a> {
    /// A solver that picks the fastest algorithm, uses every thread, may hold 1 GiB, and never
    /// runs out of time.
    pub const fn new() -> Self {
        Self {
            planner: Planner {
                algorithm: None,
                is_subsearch: false,
            },
            threads: usize::MAX,
            memory_limit: 1 << 30,
            cancel: None,
            progress: None,
            work: None,
        }
    }

    /// Searches for solutions with this algorithm. [`Solver::targets`] and [`Solver::stats`] list
    /// values rather than search, and do so in the same way whichever is chosen.
    #[must_use]
    pub const fn with_algorithm(mut self, algorithm: Algorithm) -> Self {
        self.planner.algorithm = Some(algorithm);
        self
    }

    /// Uses at most this many threads of rayon's current pool; zero means all of them. Without the
    /// `rayon` feature there is only the calling thread.
    #[must_use]
    pub const fn with_threads(mut self, threads: usize) -> Self {
        self.threads = if threads == 0 { usize::MAX } else { threads };
        self
    }

    /// Gives up with [`Undecided::MemoryLimit`] rather than hold more than this many bytes.
    #[must_use]
    pub const fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// Gives up with [`Undecided::Cancelled`] once `cancel` returns true. Every thread calls it
    /// after each millisecond or so of work, so a small puzzle may be answered without a call.
    #[must_use]
    pub const fn with_cancel(mut self, cancel: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.cancel = Some(cancel);
        self
    }

    /// Reports the progress of long work as `progress(done, total)`, from any thread. A call that
    /// works in stages counts each from the start.
    #[must_use]
    pub const fn with_progress(mut self, progress: &'a (dyn Fn(u64, u64) + Sync)) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Adds the work of every search to `counter`, in units of very roughly a nanosecond.
    ///
    /// Unlike a clock, the count is the same on every machine, so a limit on it fails alike
    /// everywhere. It grows while a search runs, so [`Solver::with_cancel`] can watch it. A
    /// counted search uses one thread, because others would do work that is then not needed.
    /// Another version of this crate may count differently.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    /// use make24_solver::{Puzzle, Solver, Undecided};
    ///
    /// let work = AtomicU64::new(0);
    /// let has_had_enough = || work.load(Relaxed) > 100_000;
    /// let solver = Solver::new().with_work_counter(&work).with_cancel(&has_had_enough);
    ///
    /// let hard = Puzzle::new("1 2 3 4 5 7 11 13".parse()?, 11369);
    /// assert_eq!(solver.is_solvable(&hard), Err(Undecided::Cancelled));
    /// # Ok::<(), make24_solver::HandError>(())
    /// ```
    #[must_use]
    pub const fn with_work_counter(mut self, counter: &'a AtomicU64) -> Self {
        self.work = Some(counter);
        self
    }

    /// The most threads that a search may use, or `usize::MAX` for all: see
    /// [`Solver::with_threads`].
    #[doc(hidden)]
    pub const fn threads(&self) -> usize {
        self.threads
    }

    /// Asks the callback of [`Solver::with_cancel`], for a loop over puzzles too small to ask it.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel())
    }

    /// Finds one solution. For up to eight cards it has whole, non-negative steps if any has.
    ///
    /// Four cards take under a microsecond. A large hand with an easy target is solved at once,
    /// but a proof that there is no solution takes about fifteen times longer with each card.
    ///
    /// Under house rules, a solution that no [`Expr`] can hold is [`Undecided::HouseRules`]: ask for
    /// a [formula](Self::formula) instead.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        if !puzzle.rules().house().is_standard() {
            return self.solve_under_house_rules(puzzle);
        }
        let query = Query::from(puzzle);
        match search::plainest(&query, &Budget::new(self)) {
            Ok(Some(tree)) => Outcome::Solved(tree.to_expr(&query.cards)),
            Ok(None) => Outcome::Unsolvable,
            Err(undecided) => Outcome::Undecided(undecided),
        }
    }

    /// Whether there is a solution: [`Solver::solve`] without the work of choosing one to show.
    ///
    /// # Errors
    ///
    /// If a limit is reached, or the chosen algorithm cannot search the hand. So for every method
    /// below. Those that list, sweep or come near give [`Undecided::HouseRules`] under any; there
    /// [`Solver::formulas`] lists.
    pub fn is_solvable(&self, puzzle: &Puzzle) -> Result<bool, Undecided> {
        if !puzzle.rules().house().is_standard() {
            return self.is_in_reach(puzzle, u32::MAX);
        }
        Ok(search::first(&puzzle.into(), &Budget::new(self))?.is_some())
    }

    /// Each distinct solution once, as [`same_solution`](crate::same_solution) tells them apart.
    ///
    /// The simplest come first: those with fewer cards, then fewer fractions, then fewer negative
    /// steps, then fewer divisions, brackets and subtractions. The whole search always runs, and
    /// with an easy target each card brings about twenty times as many solutions.
    pub fn solutions(&self, puzzle: &Puzzle) -> Result<Vec<Expr>, Undecided> {
        let (query, budget) = (Query::from(puzzle), self.budget(puzzle.rules())?);
        let Some(classes) = search::classes(&query, &budget)? else {
            return Ok(Vec::new());
        };
        let trees = classes.into_sorted();
        let mut meter = budget.meter(query.width());
        let per_solution = size_of::<Expr>() + 2 * query.cards.len() * size_of::<Term>();
        budget.lease().cover(trees.len() * per_solution)?;
        let mut solutions = Vec::with_capacity(trees.len());
        for tree in trees {
            meter.tick(query.cards.len())?;
            solutions.push(tree.to_expr(&query.cards));
        }
        Ok(solutions)
    }

    /// Hands each distinct solution to `visit` as soon as it is found, until that breaks.
    ///
    /// Unlike [`Solver::solutions`], this keeps no expression, and need not finish the search. So
    /// the solutions come in no useful order, and not always in their simplest spelling. It runs on
    /// the calling thread, and remembers enough to skip repeats.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use make24_solver::{Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::new("1 2 3 4 5 6 7 8 9 10".parse()?, 2026);
    /// let mut some = Vec::new();
    /// Solver::new().each_solution(&puzzle, |solution| {
    ///     some.push(solution);
    ///     if some.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert_eq!(some.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Expr) -> ControlFlow<()>,
    ) -> Result<(), Undecided> {
        let query = Query::from(puzzle);
        let mut sink = |tree: Tree| match visit(tree.to_expr(&query.cards)) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stop::Found(tree)),
        };
        search::stream(&query, &self.budget(puzzle.rules())?, &mut sink)
    }

    /// The number of distinct solutions. It takes the search of [`Solver::solutions`], but neither
    /// sorts them nor builds their expressions. Under house rules it counts the [`Solver::formulas`].
    pub fn count(&self, puzzle: &Puzzle) -> Result<usize, Undecided> {
        let Ok(budget) = self.budget(puzzle.rules()) else {
            return Ok(self.formulas(puzzle)?.len());
        };
        Ok(search::classes(&puzzle.into(), &budget)?.map_or(0, |classes| classes.len()))
    }

    /// The value closest to the target, which is the target itself if that is in reach. Of two
    /// equally close values it is the lower. `None` if the rules allow no expression at all.
    ///
    /// If the target is out of reach this costs a proof of that, and then a search that with
    /// fractions takes a fraction of a second for eight cards, and seconds for nine.
    pub fn nearest(&self, puzzle: &Puzzle) -> Result<Option<Nearest>, Undecided> {
        nearest::find(&puzzle.into(), &self.budget(puzzle.rules())?)
    }

    /// Which of `targets` a hand can make, in ascending order.
    ///
    /// Eight cards take a fraction of a second, and nine some seconds. Beyond that a range costs
    /// one search for each target, and [`Targets::FROM_ZERO`] is likely to reach the memory limit.
    /// Where house rules leave some target open, [`Solver::reached`] gives those that were found.
    pub fn targets(
        &self,
        hand: &Hand,
        rules: Rules,
        targets: &Targets,
    ) -> Result<Vec<Rational>, Undecided> {
        let reached = self.reached(hand, rules, targets)?;
        let has_all = (targets.as_range()).is_some_and(|it| it.count() == reached.targets.len());
        match reached.bounds {
            Some(bounds) if !has_all => Err(Undecided::Bounded(bounds)),
            _ => Ok(reached.targets),
        }
    }

    /// The hands of a sweep that cannot make `target`, in numeric order. The hands share their
    /// work, so this is much faster than a call for each.
    pub fn unsolvable(&self, sweep: &Sweep, target: &Rational) -> Result<Vec<Vec<i64>>, Undecided> {
        sweep::unsolvable(sweep, target, &self.budget(sweep.rules())?)
    }

    /// How many hands of a sweep reach each target: those with the most ordered hands first, and
    /// the lower target first among equals. A range lists its unreached targets too.
    pub fn stats(&self, sweep: &Sweep, targets: &Targets) -> Result<Vec<TargetStats>, Undecided> {
        sweep::stats(sweep, targets, &self.budget(sweep.rules())?)
    }

    /// The budget of a question that only the standard game has an answer to.
    fn budget(&self, rules: Rules) -> Result<Budget<'_>, Undecided> {
        (rules.house().is_standard())
            .then(|| Budget::new(self))
            .ok_or(Undecided::HouseRules)
    }

    /// For the searches that are only a part of one call.
    pub(crate) fn for_subsearch(mut self) -> Self {
        self.planner = Planner {
            algorithm: None,
            is_subsearch: true,
        };
        self.progress = None;
        self
    }

    #[inline]
    pub(crate) fn planner(&self) -> Planner {
        self.planner
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("algorithm", &self.planner.algorithm)
            .field("threads", &self.threads)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}
