//! Finds puzzles of one kind: by chance while that works, and then by trying every one in turn.

use std::collections::{HashSet, VecDeque};
use std::iter;

use make24_rational::Rational;
use make24_solver::{Rules, Solver, Undecided};

use super::difficulty::{Band, Rank};
use super::judge::{DRAW_WORK, Draw, Judge, Judged};
use super::pack::{Hands, Pack, Targets};
use super::random::Random;
use super::split::fingerprint;
use super::{DealError, Dealer, Entry};

/// After this many misses in a row, chance gives way to a census.
const PATIENCE: usize = 200;
/// The most puzzles that a census lists.
const CENSUS_LIMIT: u64 = 250_000;
/// The work after which the search for one puzzle ends. Work is counted rather than timed, so that
/// a seed succeeds or fails alike on every machine.
const WORK_LIMIT: u64 = 4_000_000_000;
/// One proof for a large hand can pass the limit alone, so this many draws are tried in any case.
const FEWEST_TRIES: usize = 4;
/// The work that a batch of draws grows to: enough to be worth sharing between threads, and too
/// little to hold up the next puzzle noticeably.
const BATCH_WORK: u64 = 10_000_000;
/// The most entries that are kept from before the first is handed out.
const MOST_READY: usize = 1024;

/// A source of solvable puzzles of one size, or of unsolvable ones.
///
/// Draws come from one sequence and are taken in its order. Only their judging is done ahead and
/// on many threads, so neither the size of a batch nor the number of threads can change a deal.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) judge: Judge,
    /// How many more entries will be asked for.
    pub(super) owed: usize,
    pack: Pack,
    targets: Targets,
    rules: Rules,
    random: Random,
    /// `None` if they are too many to count.
    hands: Option<Hands>,
    census: Option<Census>,
    /// The fingerprints of the deals so far, if repeats are ruled out.
    dealt: Option<HashSet<u64>>,
    batch: VecDeque<Judged>,
    batch_size: usize,
    ready: VecDeque<Entry>,
}

#[derive(Clone, Debug)]
struct Census {
    hands: Vec<Vec<Rational>>,
    /// The indexes of the hand and the target of each puzzle that can still be dealt.
    open: Vec<(usize, usize)>,
}

impl Source {
    pub(super) fn new(dealer: &Dealer, pack: Pack, judge: Judge, seed: u64, owed: usize) -> Self {
        Self {
            judge,
            owed,
            hands: pack.hands(),
            pack,
            targets: dealer.targets.clone(),
            rules: dealer.rules,
            random: Random::new(seed),
            census: None,
            dealt: (!dealer.repeats).then(HashSet::new),
            batch: VecDeque::new(),
            batch_size: 1,
            ready: VecDeque::new(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.pack.size()
    }

    /// Refuses a request that is impossible on the face of it.
    pub(super) fn check(&self) -> Result<(), DealError> {
        if !self.rules.house().is_standard() {
            return Err(Undecided::HouseRules.into());
        }
        if self.judge.solvable && self.pack.falls_short_of(&self.targets.nearest_zero()) {
            return Err(DealError::NoSuchHand);
        }
        // Small hands are counted quickly, which gives the exact figure for the message.
        let is_slow = self.size() > 4 || !self.allows_census();
        match self.puzzle_count() {
            Some(most) if self.dealt.is_some() && is_slow && most < self.owed as u64 => {
                let most = most as usize;
                Err(DealError::TooFewHands { most })
            }
            _ => Ok(()),
        }
    }

    /// Finds as many entries as it takes to learn whether the request can be met.
    pub(super) fn start(&mut self, solver: &Solver) -> Result<(), DealError> {
        let may_run_out = self.dealt.is_some() && self.allows_census();
        let needed = if may_run_out { self.owed } else { 1 };
        while self.ready.len() < needed.min(MOST_READY) {
            let entry = self.find(solver, self.owed - self.ready.len())?;
            self.ready.push_back(entry);
        }
        if needed > MOST_READY {
            let mut rehearsal = self.clone();
            (rehearsal.judge.rates, rehearsal.judge.counts) = (false, false);
            for wanted in (1..=needed - MOST_READY).rev() {
                rehearsal.find(solver, wanted)?;
            }
        }
        Ok(())
    }

    pub(super) fn next(&mut self, solver: &Solver) -> Result<Entry, DealError> {
        let wanted = self.owed.max(1);
        self.owed = wanted - 1;
        let ready = self.ready.pop_front();
        ready.map_or_else(|| self.find(solver, wanted), Ok)
    }

    /// The ranks of some of the game's solvable puzzles, or of all if it has few. Which they are
    /// depends on the game alone.
    pub(super) fn sample(
        dealer: &Dealer,
        solver: &Solver,
        size: usize,
    ) -> Result<Vec<Rank>, DealError> {
        let judge = Judge {
            solvable: true,
            rates: true,
            ..Judge::default()
        };
        let (dealer, mut count) = (dealer.clone().with_repeats(false), Band::sample_size(size));
        let mut source = Self::new(&dealer, Pack::new(&dealer, size)?, judge, 0, 0);
        let all = source.puzzle_count();
        if all.is_some_and(|all| all <= 5 * count as u64) {
            (source.census, count) = (source.take_census(), usize::MAX);
        }
        let mut ranks = Vec::new();
        while ranks.len() < count {
            match source.find(solver, count - ranks.len()) {
                Ok(Entry { puzzle, rating, .. }) => {
                    ranks.extend(rating.map(|rating| Rank::new(&rating, fingerprint(&puzzle))));
                }
                Err(DealError::TooFewHands { .. }) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(ranks)
    }

    /// The first of `wanted` more entries.
    fn find(&mut self, solver: &Solver, wanted: usize) -> Result<Entry, DealError> {
        let (mut work, mut tried) = (0, 0);
        while work < WORK_LIMIT || tried < FEWEST_TRIES {
            if tried == PATIENCE && self.allows_census() && self.census.is_none() {
                self.census = self.take_census();
            }
            let judged = match self.census {
                Some(_) => self.try_from_census(solver)?,
                None => self.try_by_chance(solver, wanted, tried),
            };
            work += DRAW_WORK;
            if !self.has_dealt(judged.fingerprint) {
                work += judged.work;
                if let Some(entry) = judged.entry? {
                    if let Some(dealt) = &mut self.dealt {
                        dealt.insert(judged.fingerprint);
                    }
                    return Ok(*entry);
                }
            }
            tried += 1;
            if self.batch.is_empty() && solver.is_cancelled() {
                return Err(Undecided::Cancelled.into());
            }
        }
        Err(DealError::NotFound { tried })
    }

    fn try_by_chance(&mut self, solver: &Solver, wanted: usize, tried: usize) -> Judged {
        if self.batch.is_empty() {
            // A census goes on with the same sequence, so nothing may be drawn past its start.
            let before_census = self.allows_census().then(|| PATIENCE - tried);
            let count = self.batch_size.min(wanted);
            let count = count.min(before_census.unwrap_or(count));
            let draw = || {
                let cards = self.pack.draw(&mut self.random);
                Draw::new(cards, self.targets.draw(&mut self.random), self.rules)
            };
            let draws = iter::repeat_with(draw).take(count).collect();
            self.batch = spread(solver, draws, |solver, draw| self.assess(solver, draw)).into();
            let work: u64 = self.batch.iter().map(|it| DRAW_WORK + it.work).sum();
            self.batch_size = ((count as u64 * BATCH_WORK / work) as usize).clamp(1, 2 * count);
        }
        self.batch.pop_front().expect("a batch is not empty")
    }

    fn try_from_census(&mut self, solver: &Solver) -> Result<Judged, DealError> {
        let Census { hands, open } = self.census.as_mut().expect("a census was taken");
        if open.is_empty() {
            return Err(match self.dealt.as_ref().map_or(0, HashSet::len) {
                0 => DealError::NoSuchHand,
                most => DealError::TooFewHands { most },
            });
        }
        let (hand, target) = open.swap_remove(self.random.below(open.len()));
        let cards = self.pack.draw_values(&hands[hand], &mut self.random);
        let draw = Draw::new(cards, self.targets.nth(target), self.rules);
        let judged = self.assess(solver, draw);
        if let (Some(census), Ok(Some(_)), None) = (&mut self.census, &judged.entry, &self.dealt) {
            census.open.push((hand, target));
        }
        Ok(judged)
    }

    /// Judges a draw, unless it is a repeat.
    fn assess(&self, solver: &Solver, draw: Draw) -> Judged {
        match self.has_dealt(draw.fingerprint) {
            false => self.judge.judge(solver, draw),
            true => Judged {
                fingerprint: draw.fingerprint,
                entry: Ok(None),
                work: 0,
            },
        }
    }

    fn has_dealt(&self, fingerprint: u64) -> bool {
        (self.dealt.as_ref()).is_some_and(|dealt| dealt.contains(&fingerprint))
    }

    fn puzzle_count(&self) -> Option<u64> {
        let hands = self.hands.as_ref()?;
        Some(hands.count().saturating_mul(self.targets.count()))
    }

    fn allows_census(&self) -> bool {
        self.puzzle_count().is_some_and(|all| all <= CENSUS_LIMIT)
    }

    fn take_census(&self) -> Option<Census> {
        let hands = self.hands.as_ref()?.list();
        let puzzles = |hand| (0..self.targets.count() as usize).map(move |target| (hand, target));
        let open = (0..hands.len()).flat_map(puzzles).collect();
        Some(Census { hands, open })
    }
}

/// Judges draws, on the solver's threads if there are enough of them to share.
fn spread(
    solver: &Solver,
    draws: Vec<Draw>,
    judge: impl Fn(&Solver, Draw) -> Judged + Sync,
) -> Vec<Judged> {
    #[cfg(feature = "rayon")]
    if draws.len() > 1 && solver.threads() > 1 {
        use rayon::prelude::*;

        let share = draws.len().div_ceil(solver.threads());
        let solver = solver.with_threads(1);
        let draws = draws.into_par_iter().with_min_len(share);
        return draws.map(|it| judge(&solver, it)).collect();
    }
    draws.into_iter().map(|it| judge(solver, it)).collect()
}
