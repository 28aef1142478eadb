//! The search for a formula. `docs/house-rules.md` walks through an example.
//!
//! Follow a formula down from its top, always into the operand that holds more than half of the
//! cards. That ends at a number, or at an operation whose two operands hold at most half each, with
//! less than half of the cards spent on the way. So only small parts of the hand need a
//! set: of the *values* that a part makes, or of the *wants* that it leaves, which are the
//! values that the other cards would have to make. A solution is then two values and a want that
//! one operation joins.
//!
//! The search goes in rounds, each of which lets a set's entries use more extras than the last.

mod arithmetic;
mod build;
mod filter;
mod join;
mod listing;
mod operation;
mod pairing;
mod part;
mod patience;
mod power;
mod set;
mod way;

use std::rc::Rc;

use make24_expr::Exact;
use make24_expr::extended::Item;
use make24_rational::Rational;
use rustc_hash::FxHashMap;

use super::Bounds;
use crate::budget::Budget;
use crate::number::Width;
use crate::{Extra, Hand, Rules, Undecided};
use arithmetic::Arithmetic;
use part::{Cards, Part, Spent};
use patience::{Patience, Stop};
use set::Set;

/// What a formula or a piece of one costs: [`EXTRA`] for each extra, and a little for each step
/// that is awkward, so that the plainest of those with the fewest extras is the cheapest.
type Cost = u32;
const EXTRA: Cost = 1 << 10;

/// The most extras of each round. Sets grow severalfold with each of the first few, and then slowly.
const ROUNDS: [u32; 7] = [0, 1, 2, 3, 4, 6, u32::MAX / EXTRA / 4];

/// The cheapest solution so far.
type Best = Option<(Cost, Vec<Item>)>;

pub(super) struct HouseSearch<'a> {
    cards: Rc<Cards>,
    arithmetic: Rc<Arithmetic>,
    patience: Patience<'a>,
    target: Exact,
    /// What the entries of this round's sets cost less than.
    ceiling: Cost,
    /// No solution has fewer extras than this.
    fewest: u32,
    /// Whether any solution will do.
    is_hasty: bool,
    best: Best,
    values: FxHashMap<Part, Rc<Set<'a>>>,
    wants: FxHashMap<Spent, Rc<Set<'a>>>,
}

impl<'a> HouseSearch<'a> {
    /// The bounds leave room for a target as large as `largest`. The numbers with a bit in
    /// `digits` may be joined, or follow a point.
    pub(super) fn new(
        budget: &'a Budget<'a>,
        hand: &Hand,
        digits: u32,
        rules: Rules,
        largest: &Rational,
    ) -> Self {
        Self {
            cards: Cards::new(hand, digits, rules.house()).into(),
            arithmetic: Arithmetic::new(rules, Bounds::fitting(hand, largest, rules.house()))
                .into(),
            patience: Patience {
                meter: budget.meter(Width::of(hand.iter())),
                left: u64::MAX,
            },
            target: Rational::ZERO.into(),
            ceiling: 0,
            fewest: 0,
            is_hasty: false,
            best: None,
            values: FxHashMap::default(),
            wants: FxHashMap::default(),
        }
    }

    pub(super) fn bounds(&self) -> Option<Bounds> {
        self.arithmetic.bounds
    }

    /// Whether finding nothing is a proof.
    pub(super) fn none_found(&self) -> Result<(), Undecided> {
        self.bounds().map(Undecided::Bounded).map_or(Ok(()), Err)
    }

    /// The cheapest solution for each target, given that none has under `fewest` extras. They go
    /// through the rounds together, and share the values of each.
    pub(super) fn simplest(
        &mut self,
        targets: &[&Rational],
        mut fewest: u32,
    ) -> Result<Vec<Option<Vec<Item>>>, Undecided> {
        let mut bests: Vec<Best> = vec![None; targets.len()];
        // The targets that may yet be bettered, each with the patience that it has left.
        let mut open = Vec::from_iter((0..targets.len()).map(|at| (at, u64::MAX)));
        let first = fewest;
        'rounds: for most in self.rounds().into_iter().filter(|&most| most >= first) {
            let needed = |at: usize| bests[at].as_ref().map_or(most, |(cost, _)| cost / EXTRA);
            open.retain(|&(at, _)| needed(at) >= fewest);
            let Some(extras) = open.iter().map(|&(at, _)| needed(at).min(most)).max() else {
                break;
            };
            self.start_round(extras);
            self.fewest = fewest;
            for (at, patience) in std::mem::take(&mut open) {
                (self.best, self.patience.left) = (bests[at].take(), patience);
                self.renew_patience();
                let ending = self.seek(targets[at]);
                bests[at] = self.best.take();
                match ending {
                    Ok(()) => open.push((at, self.patience.left)),
                    Err(Stop::Satisfied) => {}
                    Err(Stop::Limit(_)) if bests.iter().all(Option::is_some) => break 'rounds,
                    Err(Stop::Limit(reason)) => return Err(reason),
                }
            }
            fewest = extras + 1;
        }
        Ok(bests.into_iter().map(|best| Some(best?.1)).collect())
    }

    /// Those of `sought` that have a solution, in no order.
    pub(super) fn reachable(
        &mut self,
        mut sought: Vec<Rational>,
    ) -> Result<Vec<Rational>, Undecided> {
        self.is_hasty = true;
        let mut reached = Vec::new();
        for extras in self.rounds() {
            if sought.is_empty() {
                break;
            }
            self.start_round(extras);
            for target in std::mem::take(&mut sought) {
                match self.seek(&target) {
                    Ok(()) => sought.push(target),
                    Err(Stop::Satisfied) => reached.push(target),
                    Err(Stop::Limit(reason)) => return Err(reason),
                }
                self.best = None;
            }
        }
        Ok(reached)
    }

    /// Every whole value that is wanted, in no order and maybe more than once.
    pub(super) fn wholes(
        &mut self,
        is_wanted: &dyn Fn(&Rational) -> bool,
    ) -> Result<Vec<Rational>, Undecided> {
        self.start_round(ROUNDS[ROUNDS.len() - 1]);
        let mut reached = Vec::new();
        for whole in self.playable_parts() {
            // No sign, root or factorial makes a whole number of one that is not.
            let set = self.build_values(whole, true).map_err(Stop::into_limit)?;
            let fractions = set.values().filter_map(Exact::as_rational);
            reached.extend(
                fractions
                    .filter(|it| it.is_integer() && is_wanted(it))
                    .cloned(),
            );
        }
        Ok(reached)
    }

    /// Ends with the first round that leaves nothing out.
    fn rounds(&self) -> Vec<u32> {
        let (house, cards) = (self.arithmetic.rules.house(), self.cards.len() as u32);
        let uses = |extra| match extra {
            Extra::Joining => cards - 1,
            _ => 2 * cards,
        };
        let most = self
            .bounds()
            .map_or(house.extras().map(uses).sum(), |_| u32::MAX);
        let count = ROUNDS.iter().take_while(|&&extras| extras < most).count();
        ROUNDS.into_iter().take(count + 1).collect()
    }

    fn start_round(&mut self, extras: u32) {
        self.ceiling = (extras + 1) * EXTRA;
        self.wants.clear();
        self.values.clear();
    }

    /// One round for one target.
    fn seek(&mut self, target: &Rational) -> Result<(), Stop> {
        self.target = target.clone().into();
        self.wants.clear();
        let mut wholes = self.playable_parts().into_iter();
        wholes.try_for_each(|whole| self.join_all(whole))
    }

    /// The parts that a solution may use, smallest first.
    fn playable_parts(&self) -> Vec<Part> {
        let hand = self.cards.all();
        if !self.arithmetic.rules.allows_any_subset() {
            return vec![hand];
        }
        let mut parts = Vec::from_iter(self.cards.parts_of(hand));
        parts.sort_by_key(|part| part.count_ones());
        parts
    }

    /// What a solution must cost less than to be worth having.
    fn to_beat(&self) -> Cost {
        self.best.as_ref().map_or(Cost::MAX, |(cost, _)| *cost)
    }

    fn found(&mut self, cost: Cost, items: Vec<Item>) -> Result<(), Stop> {
        let has_fewer_extras = cost / EXTRA < self.to_beat() / EXTRA;
        self.best = Some((cost, items));
        if has_fewer_extras {
            self.renew_patience();
        }
        match self.is_hasty {
            true => Err(Stop::Satisfied),
            false => Ok(()),
        }
    }

    /// Sets how much more work goes into bettering the solution at hand.
    fn renew_patience(&mut self) {
        const FOR_A_PLAINER_ONE: u64 = 1 << 20;
        const FOR_FEWER_EXTRAS: u64 = 1 << 27;
        self.patience.left = match self.to_beat() {
            _ if self.is_hasty => u64::MAX,
            Cost::MAX => u64::MAX,
            cost if cost / EXTRA <= self.fewest => FOR_A_PLAINER_ONE,
            // Whether any extra is needed at all is always settled.
            _ if self.fewest == 0 => u64::MAX,
            _ => self.patience.left.min(FOR_FEWER_EXTRAS),
        };
    }
}
