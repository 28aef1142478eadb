//! Finds hands of one kind: by chance while that works, and then by trying every puzzle in turn.

use std::collections::{HashSet, VecDeque};

use make24_rational::Rational;
use make24_solver::{Hand, Puzzle, Solver, Sweep, Undecided};

use super::pack::Pack;
use super::random::Random;
use super::{DealError, Dealer};
use crate::{Card, Deal};

/// After this many misses in a row, chance gives way to a census.
const PATIENCE: usize = 200;
/// The most puzzles that a census lists.
const CENSUS_LIMIT: u64 = 250_000;
/// The effort after which the search for one hand ends. Effort is estimated, in units of about a
/// microsecond, rather than timed, so that a seed succeeds or fails alike on every machine.
const EFFORT_LIMIT: u64 = 4_000_000;

/// A source of solvable hands, or of unsolvable ones.
#[derive(Debug)]
pub(super) struct Search<'a> {
    dealer: Dealer,
    solver: Solver<'a>,
    solvable: bool,
    pack: Pack,
    random: Random,
    /// How many puzzles there are, unless they are too many to count.
    puzzle_count: Option<u64>,
    census: Option<Census>,
    /// The sorted cards and the target of each deal, when repeats are ruled out.
    dealt: HashSet<Vec<Rational>>,
    effort: u64,
}

/// Every puzzle, as the index of a hand and a target.
#[derive(Debug)]
struct Census {
    hands: Vec<Vec<i64>>,
    /// The puzzles that have not missed, which are all that can still be dealt.
    open: Vec<(usize, Rational)>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        dealer: &Dealer,
        solver: Solver<'a>,
        solvable: bool,
        seed: u64,
    ) -> Result<Self, DealError> {
        let pack = Pack::new(&dealer.deck, dealer.size, dealer.courts_as_ten)?;
        let targets = dealer.targets();
        let count = |sweep: Sweep| sweep.hand_count().saturating_mul(targets.len() as u64);
        Ok(Self {
            dealer: dealer.clone(),
            solver,
            solvable,
            puzzle_count: pack.sweep().map(count),
            pack,
            random: Random::new(seed),
            census: None,
            dealt: HashSet::new(),
            effort: 0,
        })
    }

    /// The first of `count` hands, as many as it takes to learn whether the request can be met.
    pub(super) fn start(&mut self, count: usize) -> Result<VecDeque<Deal>, DealError> {
        let is_beyond = |target| self.pack.falls_short_of(target);
        if count > 0 && self.solvable && self.dealer.targets().iter().all(is_beyond) {
            return Err(DealError::NoSuchHand);
        }
        let may_run_out = !self.dealer.repeats;
        // Small hands are counted quickly, which gives the exact figure for the message.
        let is_slow = self.dealer.size > 4 || !self.allows_census();
        let too_few = self.puzzle_count.filter(|&most| most < count as u64);
        if let Some(most) = too_few.filter(|_| may_run_out && is_slow) {
            let most = most as usize;
            return Err(DealError::TooFewHands { most });
        }
        let ahead = if may_run_out && self.allows_census() {
            count
        } else {
            count.min(1)
        };
        (0..ahead).map(|_| self.next()).collect()
    }

    pub(super) fn next(&mut self) -> Result<Deal, DealError> {
        self.effort = 0;
        let mut tried = 0;
        while self.effort < EFFORT_LIMIT {
            if tried == PATIENCE && self.allows_census() && self.census.is_none() {
                self.census = self.take_census();
            }
            let found = match self.census {
                Some(_) => self.try_from_census()?,
                None => self.try_by_chance()?,
            };
            if let Some(deal) = found {
                return Ok(deal);
            }
            if self.solver.is_cancelled() {
                return Err(Undecided::Cancelled.into());
            }
            tried += 1;
        }
        Err(DealError::NotFound { tried })
    }

    fn allows_census(&self) -> bool {
        self.puzzle_count.is_some_and(|count| count <= CENSUS_LIMIT)
    }

    fn try_by_chance(&mut self) -> Result<Option<Deal>, DealError> {
        let cards = self.pack.draw(&mut self.random);
        let target = match &self.dealer.target {
            Some(target) => target.clone(),
            None => self.random.within(&self.dealer.drawn_targets).into(),
        };
        self.judge(cards, target)
    }

    fn try_from_census(&mut self) -> Result<Option<Deal>, DealError> {
        let census = self.census.as_mut().expect("a census was taken");
        if census.open.is_empty() {
            return Err(match self.dealt.len() {
                0 => DealError::NoSuchHand,
                most => DealError::TooFewHands { most },
            });
        }
        let (hand, target) = census
            .open
            .swap_remove(self.random.below(census.open.len()));
        let cards = self.pack.draw_values(&census.hands[hand], &mut self.random);
        let found = self.judge(cards, target.clone())?;
        if let (Some(census), Some(_), true) = (&mut self.census, &found, self.dealer.repeats) {
            census.open.push((hand, target));
        }
        Ok(found)
    }

    fn take_census(&self) -> Option<Census> {
        let hands: Vec<_> = self.pack.sweep()?.hands().collect();
        let targets = self.dealer.targets();
        let puzzles = |hand| targets.iter().map(move |target| (hand, target.clone()));
        let open = (0..hands.len()).flat_map(puzzles).collect();
        Some(Census { hands, open })
    }

    /// The deal, if it is of the kind wanted. The cheap tests come first.
    fn judge(&mut self, cards: Vec<Card>, target: Rational) -> Result<Option<Deal>, DealError> {
        let hand = Hand::new(cards.iter().map(Card::value).cloned()).expect("the size is checked");
        let puzzle = Puzzle::new(hand, target).with_rules(self.dealer.rules);
        let (key, effort) = (identity(&puzzle), Effort::for_size(cards.len()));
        self.effort += Effort::DRAW;
        if self.dealt.contains(&key) || needs_no_step(&puzzle) {
            return Ok(None);
        }
        let solvable = self.solver.is_solvable(&puzzle)?;
        self.effort += if solvable { effort.solve } else { effort.prove };
        if solvable != self.solvable {
            return Ok(None);
        }
        let deal = Deal::with_cards(&self.solver, puzzle, cards)?;
        self.effort += effort.rate;
        if solvable && self.dealer.dots.is_some_and(|dots| dots != deal.dots()) {
            return Ok(None);
        }
        if !self.dealer.repeats {
            self.dealt.insert(key);
        }
        Ok(Some(deal))
    }
}

/// What makes two deals the same: their values in any order, and the target.
pub(crate) fn identity(puzzle: &Puzzle) -> Vec<Rational> {
    let mut numbers = puzzle.hand().to_vec();
    numbers.sort();
    numbers.push(puzzle.target().clone());
    numbers
}

/// Whether one of several cards is a whole answer, which leaves nothing to play.
fn needs_no_step(puzzle: &Puzzle) -> bool {
    let hand = puzzle.hand();
    puzzle.rules().allows_any_subset() && hand.len() > 1 && hand.contains(puzzle.target())
}

/// Roughly how long it takes to find a solution, to prove that there is none, and to rate a hand.
struct Effort {
    solve: u64,
    prove: u64,
    rate: u64,
}

impl Effort {
    const DRAW: u64 = 2;

    fn for_size(size: usize) -> Self {
        let (solve, prove, rate) = match size {
            ..=4 => (1, 1, 20),
            5 => (3, 8, 200),
            6 => (10, 100, 5_000),
            7 => (20, 2_000, 200),
            8 => (50, 50_000, 300),
            _ => (100, 1_000_000, 500),
        };
        Self { solve, prove, rate }
    }
}
