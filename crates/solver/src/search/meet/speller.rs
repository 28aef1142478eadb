//! All the ways for a part to make a value.
//!
//! For each split of the part, each value of the small side leaves at most six values for the large
//! side to make. Small parts answer from their sets; large ones split again. Expressions are built
//! only for values that can be made, once for each part and value, and of those that differ only
//! in order and grouping just the simplest goes on.

use std::ops::Range;

use make24_expr::Op;
use rustc_hash::FxHashMap;

use super::set::{Index, Set};
use super::steps::{Direction, steps};
use super::{Sets, absorb};
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::distinct::{Classes, Forms, Spelling};
use crate::number::{Fingerprint, Fraction, Word};
use crate::operators::is_additive;
use crate::part::Part;
use crate::problem::Numbers;
use crate::search::{Flow, Visit};

/// The state of one thread.
pub(super) struct Speller<'s, 'p, 'a, W> {
    sets: &'s Sets<'p, W>,
    pub(super) classes: Classes<'a>,
    /// For each part that has been asked about, its range of `splits`.
    splits_of: FxHashMap<Part, Range<usize>>,
    splits: Vec<Split<'s, W>>,
    /// For a part and the key of a value: that value, and its range of `spellings`.
    known: FxHashMap<(usize, u64), (Fraction<W>, Range<usize>)>,
    spellings: Vec<Spelling>,
    /// A stack of the spellings found for the values that are still being worked on.
    fresh: Vec<Spelling>,
    /// What big numbers in `known` hold.
    heap_bytes: usize,
    lease: Lease<'a>,
}

/// A split of a part, with its sets at hand.
struct Split<'s, W> {
    small: Part,
    large: Part,
    /// The values of `small`.
    knowns: &'s [Fraction<W>],
    /// Unless `large` is too large to list: its values, and the fingerprints of `knowns`.
    lookup: Option<(&'s Set<W>, &'s Index, &'s [Fingerprint])>,
}

impl<'s, 'p, 'a, W: Word> Speller<'s, 'p, 'a, W> {
    pub(super) fn new(sets: &'s Sets<'p, W>, classes: Classes<'a>, budget: &'a Budget) -> Self {
        Self {
            sets,
            classes,
            splits_of: FxHashMap::default(),
            splits: Vec::new(),
            known: FxHashMap::default(),
            spellings: Vec::new(),
            fresh: Vec::new(),
            heap_bytes: 0,
            lease: budget.lease(),
        }
    }

    /// Adds to the classes the solutions whose last step joins these parts, and visits those that
    /// are new.
    pub(super) fn solve(&mut self, parts: (Part, Part), meter: &mut Meter, visit: Visit) -> Flow {
        let (split, target) = (self.split(parts, meter)?, &self.sets.problem.target);
        for known in split.knowns {
            self.spell_steps(&split, known, target, meter)?;
            self.classify(meter, visit)?;
        }
        if target.is_zero() {
            self.spell_absorbed(parts, target, meter)?;
        }
        self.classify(meter, visit)
    }

    fn classify(&mut self, meter: &mut Meter, visit: Visit) -> Flow {
        for solution in self.fresh.drain(..) {
            if self.classes.add(&solution, meter)? {
                visit(solution.tree)?;
            }
        }
        Ok(())
    }

    /// The ways for `part` to make `value`, which must be the card itself or obey the rules.
    fn spell(
        &mut self,
        part: Part,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<Range<usize>, Undecided> {
        let mut key = (part.index(), W::key(value));
        while let Some((known, range)) = self.known.get(&key) {
            if known == value {
                return Ok(range.clone());
            }
            key.1 = key.1.wrapping_add(1);
        }
        let start = self.fresh.len();
        if let Some(place) = part.single() {
            self.fresh.push(self.classes.forms.card(place));
        }
        let fingerprint = Fingerprint::of(value);
        for at in self.splits_of(part, meter)? {
            let split = Split { ..self.splits[at] };
            meter.tick(8 + 2 * split.knowns.len())?;
            match split.lookup {
                Some((_, index, fingerprints)) => {
                    for known in index.partners(fingerprint, fingerprints) {
                        self.spell_steps(&split, &split.knowns[known], value, meter)?;
                    }
                }
                None => (split.knowns.iter())
                    .try_for_each(|known| self.spell_steps(&split, known, value, meter))?,
            }
            if value.is_zero() {
                self.spell_absorbed((split.small, split.large), value, meter)?;
            }
        }
        let range = self.keep_simplest(start);
        self.known.insert(key, (value.clone(), range.clone()));
        self.heap_bytes += value.heap_bytes();
        self.cover()?;
        Ok(range)
    }

    /// Adds to `fresh` the ways to make `value` from `known` and a value of the large side.
    fn spell_steps(
        &mut self,
        split: &Split<W>,
        known: &Fraction<W>,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        meter.tick(16)?;
        let problem = self.sets.problem;
        let may_make = |other: &Fraction<W>| match split.lookup {
            Some((set, index, _)) => index.finds(set, other),
            None => other.obeys(problem.rules),
        };
        for step in steps(problem, Direction::Backward, known, value, may_make) {
            let is_absorbed = value.is_zero() && !is_additive(step.op);
            // Among natural numbers `x - 0` and `x / 1` stand for `x + 0` and `x * 1`, which are the
            // same solutions. Krypto's and Countdown's ratings rest on these spellings.
            let is_repeat = problem.numbers == Numbers::Natural
                && matches!(step.op, Op::Add | Op::Mul)
                && known == value;
            if !is_absorbed && !is_repeat {
                self.pair(
                    (split.small, known),
                    step.op,
                    (split.large, &step.found),
                    meter,
                )?;
            }
        }
        Ok(())
    }

    /// Adds the products and quotients that are zero. What a zero is multiplied by makes no
    /// difference to a solution, so one spelling of it will do.
    fn spell_absorbed(
        &mut self,
        (small, large): (Part, Part),
        zero: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let (sets, mut sides_with_zero) = (self.sets, 0);
        for (part, rest) in [(small, large), (large, small)] {
            if self.is_listed(part) && !sets.values(part, meter)?.set.has_zero() {
                continue;
            }
            sides_with_zero += 1;
            let zeros = self.spell(part, zero, meter)?;
            if !zeros.is_empty()
                && let Some((op, rest)) = absorb(sets.problem, rest, meter)?
            {
                let rest = self.classes.forms.spell(rest);
                self.push(zeros, op, &rest, meter)?;
            }
        }
        if sides_with_zero == 2 && sets.problem.allows(Op::Mul) {
            self.pair((small, zero), Op::Mul, (large, zero), meter)?;
        }
        Ok(())
    }

    /// Adds `a op b` for every spelling of `a` and of `b`.
    fn pair(
        &mut self,
        (small, a): (Part, &Fraction<W>),
        op: Op,
        (large, b): (Part, &Fraction<W>),
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let mut rights = self.spell(large, b, meter)?;
        if rights.is_empty() {
            return Ok(());
        }
        let lefts = self.spell(small, a, meter)?;
        rights.try_for_each(|at| self.push(lefts.clone(), op, &{ self.spellings[at] }, meter))
    }

    fn push(
        &mut self,
        lefts: Range<usize>,
        op: Op,
        right: &Spelling,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        for left in &self.spellings[lefts] {
            meter.tick(Forms::WORK_PER_STEP)?;
            self.fresh.push(self.classes.forms.join(left, op, right));
        }
        self.cover()
    }

    /// Moves the simplest spelling of each form from `fresh[start..]` to `spellings`.
    fn keep_simplest(&mut self, start: usize) -> Range<usize> {
        let kept = self.spellings.len();
        self.fresh[start..].sort_unstable_by_key(|spelling| spelling.form);
        for spelling in self.fresh.drain(start..) {
            match self.spellings[kept..].last_mut() {
                Some(twin) if twin.form == spelling.form => twin.simplify(&spelling),
                _ => self.spellings.push(spelling),
            }
        }
        kept..self.spellings.len()
    }

    fn splits_of(&mut self, part: Part, meter: &mut Meter) -> Result<Range<usize>, Undecided> {
        if let Some(range) = self.splits_of.get(&part) {
            return Ok(range.clone());
        }
        let start = self.splits.len();
        for parts in part.splits() {
            self.splits.push(self.split(parts, meter)?);
        }
        self.splits_of.insert(part, start..self.splits.len());
        Ok(start..self.splits.len())
    }

    fn split(
        &self,
        (small, large): (Part, Part),
        meter: &mut Meter,
    ) -> Result<Split<'s, W>, Undecided> {
        let (knowns, mut lookup) = (self.sets.values(small, meter)?, None);
        if self.is_listed(large) {
            let others = self.sets.values(large, meter)?;
            lookup = Some((others.set, others.index(meter)?, knowns.fingerprints()?));
        }
        Ok(Split {
            small,
            large,
            knowns: knowns.values(),
            lookup,
        })
    }

    /// Whether `part` is small enough that its values are worth listing.
    fn is_listed(&self, part: Part) -> bool {
        part.len() <= (self.sets.problem.hand.len() / 2 + 1).min(6)
    }

    fn cover(&mut self) -> Result<(), Undecided> {
        let entry = size_of::<((usize, u64), (Fraction<W>, Range<usize>))>();
        // While a table grows, its old and new storage exist together.
        let known = 4 * self.known.len() * entry + size_of_val(&self.splits[..]);
        let spellings = (self.spellings.len() + self.fresh.capacity()) * size_of::<Spelling>();
        self.lease.cover(known + self.heap_bytes + spellings)?;
        self.classes.cover()
    }
}
