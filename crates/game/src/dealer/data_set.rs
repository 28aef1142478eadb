//! A stream of puzzles that mixes the sizes and the two kinds of hand.

use make24_expr::{Expr, Formula, Step};
use make24_solver::{Puzzle, Solver};

use super::difficulty::Band;
use super::judge::Judge;
use super::pack::{Pack, Targets};
use super::random::Random;
use super::rota::Rota;
use super::source::Source;
use super::{DealError, Dealer};
use crate::{Card, Deal, Dots, Position, Rating, TableMove, Technique, Trace, Tracer};

/// The puzzles that [`Dealer::deal`] gives, without the cost of rating them unless it is asked for.
///
/// It borrows nothing, since each call is handed its solver. Its memory grows only where repeats
/// are ruled out, by about 20 bytes a puzzle. With the `rayon` feature it works on the solver's
/// threads, and their number changes no entry.
///
/// ```
/// use make24_game::{DataSet, Dealer, Deck, Solver, Split};
///
/// let dealer = Dealer::default()
///     .with_sizes(3..=4)
///     .with_deck(Deck::range(1..=99))
///     .with_targets(10..=100)
///     .with_split(Split::Train)
///     .with_repeats(false);
/// let mut set = DataSet::new(&dealer, 7, 1000);
/// while let Some(entry) = set.next_entry(&Solver::new()) {
///     assert!(entry?.solution().is_some());
/// }
/// # Ok::<(), make24_game::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct DataSet {
    dealer: Dealer,
    count: usize,
    rates: bool,
    counts: bool,
    tracer: Option<Tracer>,
    random: Random,
    /// For each size, unsolvable hands and then solvable ones. `None` before the first entry.
    sources: Option<Vec<Source>>,
}

/// One puzzle of a [`DataSet`].
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub(super) puzzle: Puzzle,
    pub(super) cards: Vec<Card>,
    pub(super) solution: Option<Formula>,
    pub(super) technique: Option<Technique>,
    pub(super) rating: Option<Rating>,
    pub(super) solution_count: Option<usize>,
    pub(super) trace: Option<Trace>,
}

impl DataSet {
    /// `count` puzzles, each from a full deck. Nothing is drawn or checked until the first is taken.
    pub fn new(dealer: &Dealer, seed: u64, count: usize) -> Self {
        Self {
            dealer: dealer.clone(),
            count,
            rates: false,
            counts: false,
            tracer: None,
            random: Random::new(seed),
            sources: None,
        }
    }

    builders! {
        /// Whether to rate every puzzle. A dealer that asks for dots or a difficulty does so anyway.
        with_ratings(rates: bool);
        /// Whether to count every puzzle's distinct solutions.
        with_solution_counts(counts: bool);
        /// Writes a search for every puzzle, each with a seed of its own that follows from the set's.
        with_traces(tracer: Tracer);
    }

    /// The next puzzle, or `None` after the last.
    ///
    /// An error ends the set. A request that can be shown impossible gives its error first.
    pub fn next_entry(&mut self, solver: &Solver) -> Option<Result<Entry, DealError>> {
        let entry = self.advance(solver);
        if entry.is_err() {
            self.sources = Some(Vec::new());
        }
        entry.transpose()
    }

    /// The source of a set of one, which can go on to more puzzles of that kind.
    pub(super) fn into_only_source(mut self, solver: &Solver) -> Result<Source, DealError> {
        Ok(self.start(solver)?.pop().expect("one hand was asked for"))
    }

    fn advance(&mut self, solver: &Solver) -> Result<Option<Entry>, DealError> {
        if self.sources.is_none() {
            self.sources = Some(self.start(solver)?);
        }
        let sources = self.sources.as_deref_mut().unwrap_or_default();
        let mut place = self.random.below(sources.iter().map(|it| it.owed).sum());
        for source in sources {
            if place < source.owed {
                let entry = source.next(solver).map(Some);
                return entry.map_err(|error| blame(&self.dealer, source, error));
            }
            place -= source.owed;
        }
        Ok(None)
    }

    fn start(&mut self, solver: &Solver) -> Result<Vec<Source>, DealError> {
        let mut sources = self.plan()?;
        let dealer = &self.dealer;
        for source in &sources {
            (source.check()).map_err(|error| blame(dealer, source, error))?;
        }
        for source in &mut sources {
            let mut start = || {
                if let Some(difficulty) = dealer.difficulty.filter(|_| source.judge.solvable) {
                    let sample = Source::sample(dealer, solver, source.size())?;
                    source.judge.band = Some(Band::new(difficulty, sample));
                }
                source.start(solver)
            };
            start().map_err(|error| blame(dealer, source, error))?;
        }
        Ok(sources)
    }

    /// Shares the count out among the sizes and kinds.
    fn plan(&mut self) -> Result<Vec<Source>, DealError> {
        let Self { dealer, random, .. } = self;
        let percent = dealer.unsolvable_percent;
        if percent > 100 || dealer.sieve.test_percent > 100 {
            return Err(DealError::BadShare);
        }
        if percent == 100 && dealer.dots.is_some_and(|dots| dots != Dots::Three) {
            return Err(DealError::NoSuchHand);
        }
        if dealer.sizes.is_empty() || dealer.targets.count() == 0 {
            return Err(DealError::EmptyRange);
        }
        let packs = dealer.sizes.clone().map(|size| Pack::new(dealer, size));
        let mut packs: Vec<_> = packs.collect::<Result<_, _>>()?;
        let mut rota = rota(dealer, random)?;
        let hundredths = self.count as u128 * u128::from(percent) + random.below(100) as u128;
        let unsolvable = (hundredths / 100) as usize;
        // What does not divide evenly goes to the first sizes, so chance decides their order.
        let sizes = packs.len();
        random.shuffle(&mut packs, sizes - 1);
        let is_rated = self.rates || dealer.dots.is_some() || dealer.difficulty.is_some();
        let mut sources = Vec::new();
        for (index, pack) in packs.into_iter().enumerate() {
            let share = |total| total / sizes + usize::from(index < total % sizes);
            let kinds = [share(unsolvable), share(self.count) - share(unsolvable)];
            for (owed, solvable) in kinds.into_iter().zip([false, true]) {
                let judge = Judge {
                    solvable,
                    sieve: dealer.sieve.clone(),
                    dots: dealer.dots.filter(|_| solvable),
                    band: None,
                    technique: dealer.technique.filter(|_| solvable),
                    rates: is_rated,
                    counts: self.counts,
                    tracer: self.tracer,
                };
                let seed = random.word();
                if owed > 0 {
                    let mut source = Source::new(dealer, pack.clone(), judge, seed, owed);
                    source.rota = rota.as_mut().map(|rota| rota.share(owed));
                    sources.push(source);
                }
            }
        }
        Ok(sources)
    }
}

impl Entry {
    /// The numbers, the target and the rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cards to show, in the order of the puzzle's hand.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The [formula](Self::formula), if it has the four operators alone.
    pub fn solution(&self) -> Option<&Expr> {
        self.formula()?.as_expr()
    }

    /// A solution, if there is any. For a rated puzzle it is the easiest.
    pub fn formula(&self) -> Option<&Formula> {
        self.solution.as_ref()
    }

    /// The solution a step at a time, each with the numbers that it leaves, as in
    /// `13 - 9 = 4 (left: 4 4 10)`. It is empty if there is no solution.
    pub fn working(&self) -> Vec<String> {
        if !self.puzzle.rules().house().is_standard() {
            return self.house_working().unwrap_or_default();
        }
        let mut left = self.puzzle.hand().to_vec();
        let steps = self.solution().into_iter().filter_map(|it| it.steps().ok());
        let line = |step: Step| {
            for used in [step.left(), step.right()] {
                let at = left.iter().position(|number| number == used);
                left.remove(at.expect("a solution fits its hand"));
            }
            left.push(step.result().clone());
            left.sort_unstable();
            let left: Vec<_> = left.iter().map(ToString::to_string).collect();
            format!("{step} (left: {})", left.join(" "))
        };
        steps.flatten().map(line).collect()
    }

    /// How hard it is, if it was rated.
    pub fn dots(&self) -> Option<Dots> {
        self.rating.as_ref().map(Rating::dots)
    }

    /// Its [difficulty](Rating::difficulty) from 0 to 100, if it was rated.
    pub fn rating(&self) -> Option<f64> {
        self.rating.as_ref().map(Rating::difficulty)
    }

    /// The number of distinct solutions, if they were counted.
    pub fn solution_count(&self) -> Option<usize> {
        self.solution_count
    }

    /// A search for the solution, if one was written.
    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_ref()
    }

    fn house_working(&self) -> Option<Vec<String>> {
        let start = Position::new(self.puzzle.clone());
        let end = start.after(&self.formula()?.to_string()).ok()?;
        let mut table = start.table().clone();
        let line = |step: &TableMove| {
            table = table.after(step);
            let left = Vec::from_iter(table.numbers().iter().map(ToString::to_string));
            format!("{step} (left: {})", left.join(" "))
        };
        Some(end.since(&start).iter().map(line).collect())
    }

    pub(crate) fn into_deal(self) -> Deal {
        Deal {
            dots: self.dots().expect("deals are rated"),
            puzzle: self.puzzle,
            cards: self.cards,
            solution: self.solution,
            technique: self.technique,
        }
    }
}

/// Checks that some target is on the dealer's side of a split, and lists them if they take turns.
fn rota(dealer: &Dealer, random: &mut Random) -> Result<Option<Rota>, DealError> {
    let Dealer { targets, sieve, .. } = dealer;
    let mut first = (0..targets.count().min(Rota::LIMIT)).map(|at| targets.nth(at as usize));
    if !first.any(|target| sieve.passes_target(&target)) {
        return Err(DealError::EmptySide);
    }
    match targets {
        Targets::Drawn(range) if dealer.even_targets => {
            if targets.count() > Rota::LIMIT {
                return Err(DealError::TooManyTargets { most: Rota::LIMIT });
            }
            let on_side = range.clone().filter(|&it| sieve.passes_target(&it.into()));
            Ok(Some(Rota::new(on_side.collect(), random)))
        }
        _ => Ok(None),
    }
}

/// Names the size that an error is about, where there are several.
fn blame(dealer: &Dealer, source: &Source, error: DealError) -> DealError {
    match dealer.sizes.start() == dealer.sizes.end() {
        true => error,
        false => error.at_size(source.size()),
    }
}
