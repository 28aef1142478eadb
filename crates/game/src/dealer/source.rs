//! Finds puzzles of one kind: by chance while that works, and then by trying every one in turn, or
//! by aiming where there are too many for that.

use std::collections::{HashSet, VecDeque};

use make24_solver::{Rules, Solver, Undecided};

use super::aim::Aim;
use super::census::Census;
use super::difficulty::{Band, Rank};
use super::effort::Effort;
use super::judge::{Details, Draw, Judge, Judged, Verdict};
use super::mix::Mix;
use super::pack::{Hands, Pack, Targets};
use super::queue::Queue;
use super::random::Random;
use super::rota::Rota;
use super::split::fingerprint;
use super::{DealError, Dealer, Entry};

/// After this many misses in a row, chance gives way to a census.
const PATIENCE: usize = 200;
/// Small searches never ask whether to stop, so that is asked once in this many misses.
const POLL_PERIOD: usize = 16;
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
    /// It stands in for `targets`, where those take turns.
    pub(super) rota: Option<Rota>,
    /// Whether blind draws have been given up. From then on it aims, or goes on with its census.
    pub(super) is_rare: bool,
    pack: Pack,
    targets: Targets,
    rules: Rules,
    random: Random,
    /// `None` if they are too many to count.
    hands: Option<Hands>,
    census: Option<Census>,
    aim: Option<Aim>,
    /// `None` unless there are extras for a hand to need.
    mix: Option<Mix>,
    effort: Effort,
    /// The fingerprints of the deals so far, if repeats are ruled out.
    dealt: Option<HashSet<u64>>,
    queue: Queue,
    ready: VecDeque<Entry>,
}

impl Source {
    pub(super) fn new(dealer: &Dealer, pack: Pack, judge: Judge, seed: u64, owed: usize) -> Self {
        let house = dealer.rules.house();
        let may_aim = judge.solvable && house.is_standard();
        // A technique is one of the four operators.
        let mixes = judge.solvable && judge.technique.is_none() && house.extras().next().is_some();
        Self {
            aim: Aim::new(&pack, &dealer.targets, seed).filter(|_| may_aim),
            mix: mixes.then(|| Mix::new(dealer.extra_percent, owed, seed)),
            rota: None,
            is_rare: false,
            effort: Effort::default(),
            judge,
            owed,
            hands: pack.hands(),
            pack,
            targets: dealer.targets.clone(),
            rules: dealer.rules,
            random: Random::new(seed),
            census: None,
            dealt: (!dealer.repeats).then(HashSet::new),
            queue: Queue::default(),
            ready: VecDeque::new(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.pack.size()
    }

    /// Refuses a request that is impossible on the face of it.
    pub(super) fn check(&self) -> Result<(), DealError> {
        let house = self.rules.house();
        if !self.judge.solvable && !house.is_finite() {
            return Err(DealError::NoProof);
        }
        let has_bound = self.judge.solvable && house.extras().next().is_none();
        if has_bound && self.pack.falls_short_of(&self.targets.nearest_zero()) {
            return Err(DealError::NoSuchHand);
        }
        let farthest =
            (self.rota.iter().flat_map(Rota::targets)).max_by_key(|it| it.unsigned_abs());
        if let Some(&target) = farthest.filter(|_| has_bound)
            && self.pack.falls_short_of(&target.into())
        {
            return Err(DealError::TooFewOfTarget { target });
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
        let needed = match &self.rota {
            _ if may_run_out => self.owed,
            Some(rota) if self.size() <= 4 && self.patience().is_some() => {
                rota.targets().len().min(self.owed)
            }
            _ => 1,
        };
        // Details say nothing about that, and would keep the first entry waiting.
        let kept = if self.judge.adds_details() {
            1
        } else {
            needed.min(MOST_READY)
        };
        while self.ready.len() < kept {
            let entry = self.find(solver, self.owed - self.ready.len())?;
            self.ready.push_back(entry);
        }
        if needed > kept {
            let mut rehearsal = self.clone();
            rehearsal.judge.drop_details();
            for wanted in (1..=needed - kept).rev() {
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
            source.take_census();
            count = usize::MAX;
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
        loop {
            if self.effort.is_spent() {
                self.change_course()?;
            }
            if self.effort.tried % POLL_PERIOD == 1 && solver.is_cancelled() {
                return Err(Undecided::Cancelled.into());
            }
            if self.queue.draws.is_empty() {
                self.draw(solver, wanted)?;
            }
            let Some((draw, judged)) = self.queue.draws.pop_front() else {
                continue;
            };
            let judged = repeat(self.dealt.as_ref(), &draw).or(judged);
            let judged = judged.map_or_else(|| self.judge.judge(solver, &draw), Ok)?;
            self.queue.record(judged.work);
            match judged.verdict {
                Verdict::Fits(details) if self.is_in_mix(&details, &draw) => {
                    self.accept(&draw);
                    return Ok(draw.into_entry(*details));
                }
                Verdict::Fits(_) => self.effort = Effort::default(),
                _ if self.is_rare => self.effort.miss(judged.work),
                _ => self.effort.blind_miss(&draw.puzzle, &judged),
            }
            if let (Some(rota), None) = (&mut self.rota, &self.census) {
                rota.waiting.extend(draw.puzzle.target().to_i64());
            }
        }
    }

    /// A census takes what comes, since it has no other hands to turn to.
    fn is_in_mix(&mut self, details: &Details, draw: &Draw) -> bool {
        let mix = self.mix.as_mut().filter(|_| self.census.is_none());
        mix.is_none_or(|mix| mix.admits(details.needs_extra(&draw.puzzle)))
    }

    fn accept(&mut self, draw: &Draw) {
        self.effort = Effort::default();
        match (&mut self.dealt, &mut self.census) {
            (Some(dealt), _) => drop(dealt.insert(draw.fingerprint)),
            (None, Some(census)) => census.put_back(),
            (None, None) => {}
        }
        // Where targets take turns, a census serves only the first that is waiting.
        if let Some(rota) = &mut self.rota
            && self.census.take().is_some()
        {
            rota.waiting.pop_front();
        }
    }

    /// Gives up blind draws for a better way, if there is one.
    fn change_course(&mut self) -> Result<(), DealError> {
        let has_other_way = self.census.is_some() || self.aim.is_some();
        if self.is_rare || self.rota.is_some() || !has_other_way {
            let tried = self.effort.tried;
            return Err(self.blame_target(DealError::NotFound { tried }));
        }
        self.is_rare = true;
        self.effort.renew();
        self.queue.draws.clear();
        Ok(())
    }

    /// Puts the next draws in the queue. An aimed one may come to nothing.
    fn draw(&mut self, solver: &Solver, wanted: usize) -> Result<(), DealError> {
        // A census goes on with the same sequence, so nothing may be drawn past its start.
        let before_census = self
            .patience()
            .map(|it| it.saturating_sub(self.effort.tried));
        if before_census == Some(0) && self.census.is_none() {
            self.take_census();
        }
        let draw = if let Some(census) = &mut self.census {
            let draw = census.draw(&mut self.pack, self.rules, &mut self.random);
            Some(draw.ok_or_else(|| self.shortage())?)
        } else if let Some(aim) = self.aim.as_mut().filter(|_| self.is_rare) {
            let (draw, work) = aim.draw(solver, &self.targets, self.rules)?;
            match draw {
                Some(_) => self.effort.add(work),
                None => self.effort.miss(work),
            }
            draw
        } else {
            self.draw_blindly(solver, wanted.min(before_census.unwrap_or(wanted)));
            None
        };
        self.queue.draws.extend(draw.map(|draw| (draw, None)));
        Ok(())
    }

    fn draw_blindly(&mut self, solver: &Solver, mut most: usize) {
        if let Some(rota) = &mut self.rota {
            rota.refill(&mut self.random);
            most = most.min(rota.waiting.len());
        }
        let draw = || {
            let cards = self.pack.draw(&mut self.random);
            let turn = self.rota.as_mut().and_then(|it| it.waiting.pop_front());
            let target = turn.map_or_else(|| self.targets.draw(&mut self.random), Into::into);
            Draw::new(cards, target, self.rules, &self.random)
        };
        let (judge, dealt) = (&self.judge, self.dealt.as_ref());
        self.queue.fill(solver, most, draw, |draw, work| {
            repeat(dealt, draw).or_else(|| judge.judge_within(solver, draw, work))
        });
    }

    /// The error for a census that has run out.
    fn shortage(&self) -> DealError {
        self.blame_target(match self.dealt.as_ref().map_or(0, HashSet::len) {
            0 => DealError::NoSuchHand,
            most => DealError::TooFewHands { most },
        })
    }

    /// Names the target whose turn it is, where they take turns.
    fn blame_target(&self, error: DealError) -> DealError {
        let drawn = self.queue.draws.front();
        let drawn = drawn.and_then(|(draw, _)| draw.puzzle.target().to_i64());
        let turn = (self.rota.as_ref()).and_then(|it| drawn.or(it.waiting.front().copied()));
        turn.map_or(error, |target| DealError::TooFewOfTarget { target })
    }

    fn puzzle_count(&self) -> Option<u64> {
        let hands = self.hands.as_ref()?;
        Some(hands.count().saturating_mul(self.targets.count()))
    }

    fn allows_census(&self) -> bool {
        self.puzzle_count().is_some_and(|all| all <= Census::LIMIT)
    }

    /// After how many misses in a row chance gives way to a census, if one can be taken.
    fn patience(&self) -> Option<usize> {
        let hands = self.hands.as_ref()?.count();
        match self.rota {
            // A census for one target is used once, so it waits until it costs no more than the misses.
            Some(_) => (hands <= Census::LIMIT).then(|| PATIENCE.max(hands as usize)),
            None => (self.allows_census() && !self.is_rare).then_some(PATIENCE),
        }
    }

    fn take_census(&mut self) {
        let turn = self.rota.as_ref().and_then(|it| it.waiting.front());
        let targets = turn.map_or_else(|| self.targets.clone(), |&it| Targets::Fixed(it.into()));
        self.census = (self.hands.as_ref()).map(|hands| Census::new(hands, targets));
    }
}

/// What comes of a draw that has been dealt already.
fn repeat(dealt: Option<&HashSet<u64>>, draw: &Draw) -> Option<Judged> {
    dealt?.contains(&draw.fingerprint).then_some(Judged {
        verdict: Verdict::Unfit,
        work: 0,
    })
}

/// It skips the seconds of blind draws that come first.
#[test]
fn aimed_draws_find_what_chance_does_not() {
    use make24_solver::Deck;

    let high_targets = Dealer::default().with_size(6).with_deck(Deck::range(1..=9));
    let high_cards = Dealer::default().with_deck(Deck::range(1..=1_000_000_000));
    for (dealer, size, cards, targets) in [
        (high_targets, 6, 1..=9, 100_000..=999_999),
        (high_cards, 3, 1..=1_000_000_000, 24..=25),
    ] {
        let dealer = dealer.with_targets(targets.clone());
        let judge = Judge {
            solvable: true,
            ..Judge::default()
        };
        let mut source = Source::new(&dealer, Pack::new(&dealer, size).unwrap(), judge, 1, 5);
        source.change_course().unwrap();
        for _ in 0..5 {
            let Entry {
                puzzle, solution, ..
            } = source.next(&Solver::new()).unwrap();
            assert!(targets.contains(&puzzle.target().to_i64().unwrap()));
            assert!((puzzle.hand().iter()).all(|card| cards.contains(&card.to_i64().unwrap())));
            assert!(crate::check(&puzzle, &solution.unwrap().to_string()).is_correct());
        }
    }
}
