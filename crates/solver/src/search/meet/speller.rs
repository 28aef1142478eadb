//! All the ways for a part to make a value.
//!
//! A small part has its steps in a ledger. In a large one, each value of the small side of a split
//! leaves at most six values for the large side to make. Expressions are built only for values that
//! can be made, once for each part and value, and of those that differ only in order and grouping
//! just the simplest goes on. Most large hands try only one [order](super::order) of each chain.

use std::ops::Range;

use make24_expr::Op;
use rustc_hash::FxHashMap;

use super::absorb;
use super::ledger::{Entry, Ledgers, Split};
use super::order::{Order, Rank, Way};
use super::steps::{Direction, Step, steps};
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::distinct::{Classes, Forms};
use crate::number::{Fingerprint, Fraction, Word};
use crate::operators::{is_additive, unreverse};
use crate::part::Part;
use crate::plan::Planner;
use crate::problem::{Numbers, Problem, Query};
use crate::search::{Flow, Visit};

/// So few spellings can wait to have their memory claimed.
const FEW_SPELLINGS: usize = 256;

/// The index of a part, and the hash of a value or the next free one.
type Key = (u32, u32);

/// A value, and its range of `spellings`.
type Known<W> = (Fraction<W>, Range<u32>);

/// The state of one thread.
pub(super) struct Speller<'l, 's, 'p, 'a, W> {
    ledgers: &'l Ledgers<'s, 'p, W>,
    problem: &'p Problem<W>,
    /// Whether each chain is spelled in just one [`Order`].
    is_ordered: bool,
    pub(super) classes: Classes<'a>,
    known: FxHashMap<Key, Known<W>>,
    /// It starts with the cards, in their places.
    spellings: Vec<Way>,
    /// A stack of the spellings found for the values that are still being worked on.
    fresh: Vec<Way>,
    /// What big numbers in `known` hold.
    heap_bytes: usize,
    lease: Lease<'a>,
}

impl<'l, 's, 'p, 'a, W: Word> Speller<'l, 's, 'p, 'a, W> {
    pub(super) fn new(ledgers: &'l Ledgers<'s, 'p, W>, query: &Query, budget: &'a Budget) -> Self {
        let (problem, classes) = (ledgers.sets.problem, Classes::new(&query.cards, budget));
        let cards = problem.hand.places().map(|place| classes.forms.card(place));
        Self {
            ledgers,
            problem,
            is_ordered: Planner::lists_in_one_order(query),
            spellings: cards.map(Way::unranked).collect(),
            classes,
            known: FxHashMap::default(),
            fresh: Vec::new(),
            heap_bytes: 0,
            lease: budget.lease(),
        }
    }

    /// Adds to the classes the solutions whose last step joins these parts, and visits those that
    /// are new.
    pub(super) fn solve(&mut self, parts: (Part, Part), meter: &mut Meter, visit: Visit) -> Flow {
        let target = &self.problem.target;
        for known in self.ledgers.sets.values(parts.0, meter)?.values().chunks(1) {
            self.spell_steps(parts, known, target, meter)?;
            self.classify(meter, visit)?;
        }
        if target.is_zero() {
            self.spell_absorbed(parts, target, meter)?;
        }
        self.classify(meter, visit)
    }

    fn classify(&mut self, meter: &mut Meter, visit: Visit) -> Flow {
        for Way { spelling, .. } in self.fresh.drain(..) {
            if self.classes.add(&spelling, meter)? {
                visit(spelling.tree)?;
            }
        }
        Ok(())
    }

    /// The ways for `part` to make `value`, which must be the card itself or obey the rules.
    #[inline(always)]
    fn spell(
        &mut self,
        part: Part,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<Range<u32>, Undecided> {
        if let Some(place) = part.single() {
            let is_card = self.problem.cards[place] == *value;
            return Ok(place as u32..place as u32 + u32::from(is_card));
        }
        let mut key = (part.index() as u32, value.hash());
        while let Some((known, range)) = self.known.get(&key) {
            if known == value {
                return Ok(range.clone());
            }
            key.1 = key.1.wrapping_add(1);
        }
        let range = self.spell_anew(part, value, meter)?;
        self.known.insert(key, (value.clone(), range.clone()));
        self.heap_bytes += value.heap_bytes();
        self.cover()?;
        Ok(range)
    }

    #[inline(never)]
    fn spell_anew(
        &mut self,
        part: Part,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<Range<u32>, Undecided> {
        let (ledger, start) = (self.ledgers.of(part, meter)?, self.fresh.len());
        match ledger.steps_to(value) {
            Some(mut steps) => steps.try_for_each(|step| self.spell_step(step, value, meter))?,
            None => self.spell_splits(&ledger.splits, value, meter)?,
        }
        for split in ledger.splits.iter().take_while(|_| value.is_zero()) {
            self.spell_absorbed((split.small, split.large), value, meter)?;
        }
        Ok(self.keep_simplest(start))
    }

    /// Adds to `fresh` the ways to make `value` whose last step joins one of `splits`.
    fn spell_splits(
        &mut self,
        splits: &[Split<W>],
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let fingerprint = Fingerprint::of(value);
        for split in splits {
            meter.tick(8 + 2 * split.knowns.len())?;
            let mut spell =
                |knowns| self.spell_steps((split.small, split.large), knowns, value, meter);
            match split.filter {
                Some((index, fingerprints)) => (index.partners(fingerprint, fingerprints))
                    .try_for_each(|known| spell(&split.knowns[known..=known]))?,
                None => spell(split.knowns)?,
            }
        }
        Ok(())
    }

    /// Adds the ways to make `value` from one of `knowns` and a value of the large side.
    fn spell_steps(
        &mut self,
        (small, large): (Part, Part),
        knowns: &[Fraction<W>],
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        meter.tick(16 * knowns.len())?;
        let (problem, drawers) = (self.problem, &self.ledgers.of(large, meter)?.drawers);
        let may_make = |other: &Fraction<W>| match drawers {
            Some(drawers) => drawers.may_hold(other),
            None => large.len() == 1 || other.obeys(problem.rules),
        };
        for known in knowns {
            let steps = steps(problem, Direction::Backward, known, value, may_make);
            for Step { op, found, .. } in steps.filter(|step| step.found.is_defined()) {
                self.spell_step(((small, known), op, (large, &found)), value, meter)?;
            }
        }
        Ok(())
    }

    /// Adds the spellings that end in `step`, which gives `value`, unless others stand for them.
    fn spell_step(
        &mut self,
        step: Entry<W>,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let ((_, known), op, _) = step;
        let is_absorbed = value.is_zero() && !is_additive(op);
        // Among natural numbers `x - 0` and `x / 1` stand for `x + 0` and `x * 1`, which are the
        // same solutions. Krypto's and Countdown's ratings rest on these spellings.
        let is_repeat = self.problem.numbers == Numbers::Natural
            && !self.is_ordered
            && matches!(op, Op::Add | Op::Mul)
            && known == value;
        if is_absorbed || is_repeat {
            return Ok(());
        }
        self.pair(step, self.is_ordered, meter)
    }

    /// Adds the products and quotients that are zero. What a zero is multiplied by makes no
    /// difference to a solution, so one spelling of it will do.
    fn spell_absorbed(
        &mut self,
        (small, large): (Part, Part),
        zero: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        for (part, rest) in [(small, large), (large, small)] {
            let zeros = self.spell(part, zero, meter)?;
            if !zeros.is_empty()
                && let Some((op, rest)) = absorb(self.problem, rest, meter)?
            {
                let at = self.spellings.len() as u32;
                let rest = self.classes.forms.spell(rest);
                self.spellings.push(Way::unranked(rest));
                self.join((zeros, op, at..at + 1), None, meter)?;
            }
        }
        if self.problem.allows(Op::Mul) {
            self.pair(((small, zero), Op::Mul, (large, zero)), false, meter)?;
        }
        Ok(())
    }

    /// Adds `a op b` for every spelling of `a` and of `b`, or for those that are in order.
    fn pair(
        &mut self,
        ((small, a), op, (large, b)): Entry<W>,
        is_ordered: bool,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let rights = self.spell(large, b, meter)?;
        if rights.is_empty() {
            return Ok(());
        }
        let lefts = self.spell(small, a, meter)?;
        let (left, forward, right) = unreverse((small, a), op, (large, b));
        let order = is_ordered.then(|| Order::new(left, forward, right));
        self.join(unreverse(lefts, op, rights), order, meter)
    }

    /// The same for two ranges of `spellings`.
    fn join(
        &mut self,
        (lefts, op, rights): (Range<u32>, Op, Range<u32>),
        order: Option<Order>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let rights = rights.start as usize..rights.end as usize;
        for left in lefts {
            meter.tick(rights.len() * Forms::WORK_PER_STEP)?;
            let left = &self.spellings[left as usize];
            for right in &self.spellings[rights.clone()] {
                if let Some(last) = order.map_or(Some(Rank::FIRST), |it| it.last(left, right)) {
                    let spelling = self.classes.forms.join(&left.spelling, op, &right.spelling);
                    self.fresh.push(Way { spelling, last });
                }
            }
            if self.fresh.len() > FEW_SPELLINGS {
                self.cover()?;
            }
        }
        Ok(())
    }

    /// Moves the simplest spelling of each form from `fresh[start..]` to `spellings`.
    fn keep_simplest(&mut self, start: usize) -> Range<u32> {
        let kept = self.spellings.len();
        self.fresh[start..].sort_unstable_by_key(|way| way.spelling.form);
        for way in self.fresh.drain(start..) {
            match self.spellings[kept..].last_mut() {
                Some(twin) if twin.spelling.form == way.spelling.form => {
                    twin.spelling.simplify(&way.spelling);
                    // It stands for both, so whatever may follow either may follow it.
                    twin.last = twin.last.min(way.last);
                }
                _ => self.spellings.push(way),
            }
        }
        kept as u32..self.spellings.len() as u32
    }

    fn cover(&mut self) -> Result<(), Undecided> {
        let entry = size_of::<(Key, Known<W>)>();
        // While a table grows, its old and new storage exist together.
        let known = 4 * self.known.len() * entry;
        let spellings = (self.spellings.len() + self.fresh.capacity()) * size_of::<Way>();
        self.lease.cover(known + self.heap_bytes + spellings)?;
        self.classes.cover()
    }
}
