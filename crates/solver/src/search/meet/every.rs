//! Every solution, from the last step down.
//!
//! For each split of a part, each value of the small side leaves at most six values for the large
//! side to make. Small parts answer from their sets; large ones split again. Expressions are built
//! only for values that can be made, once for each part and value, and of those that differ only
//! in order and grouping just the simplest goes on.

use std::ops::Range;
use std::slice;

use make24_expr::Op;
use make24_rational::Rational;
use rustc_hash::FxHashMap;

use super::set::{Filter, Set};
use super::steps::{Direction, Step, each_step};
use super::{Sets, absorb};
use crate::budget::{Lease, Meter};
use crate::distinct::{Classes, Forms, Spelling};
use crate::number::{Fraction, Word};
use crate::operators::is_additive;
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;
use crate::{Undecided, workers};

/// Smaller hands are done before another thread could start.
const FEWEST_CARDS_FOR_THREADS: usize = 7;

/// Every distinct solution, in its simplest spelling.
pub(in crate::search) fn classes<'a, W: Word>(
    problem: &Problem<W>,
    cards: &[&Rational],
    meter: &mut Meter<'a>,
) -> Result<Classes<'a>, Undecided> {
    let budget = meter.budget;
    let sets = Sets::new(problem, budget);
    let (mut splits, mut lease) = (Vec::new(), budget.lease());
    for part in problem.playable_parts() {
        if problem.target.obeys(problem.rules) {
            splits.extend(part.splits());
        }
        meter.tick(1 << (part.len() - 1))?;
        lease.cover(splits.capacity() * size_of::<(Part, Part)>())?;
    }
    let new = || Lister {
        sets: &sets,
        classes: Classes::new(cards, budget),
        known: FxHashMap::default(),
        spellings: Vec::new(),
        fresh: Vec::new(),
        heap_bytes: 0,
        lease: budget.lease(),
    };
    let list = |lister: &mut Lister<W>, task: usize, meter: &mut Meter| {
        lister.spell_split(splits[task], &problem.target, meter)?;
        (lister.fresh.drain(..)).try_for_each(|solution| lister.classes.add(&solution, meter))
    };
    let listers = if cards.len() >= FEWEST_CARDS_FOR_THREADS {
        workers::fold(splits.len(), meter, new, list)?
    } else {
        let mut lister = new();
        (0..splits.len()).try_for_each(|task| list(&mut lister, task, meter))?;
        vec![lister]
    };
    // Everything but the classes is freed before they are merged.
    let mut others: Vec<_> = listers.into_iter().map(|lister| lister.classes).collect();
    let mut classes = others.pop().expect("there is at least one thread");
    for other in others {
        classes.merge(other, meter)?;
    }
    for place in problem.playable_parts().map_while(Part::single) {
        if problem.cards[place] == problem.target {
            classes.add_tree(Tree::card(place), meter)?;
        }
    }
    Ok(classes)
}

/// The state of one thread.
struct Lister<'s, 'p, 'a, W> {
    sets: &'s Sets<'p, W>,
    classes: Classes<'a>,
    /// For a part and the key of a value: that value, and its range of `spellings`.
    known: FxHashMap<(Part, u64), (Fraction<W>, Range<usize>)>,
    spellings: Vec<Spelling>,
    /// A stack of the spellings found for the values that are still being worked on.
    fresh: Vec<Spelling>,
    /// What big numbers in `known` hold.
    heap_bytes: usize,
    lease: Lease<'a>,
}

impl<W: Word> Lister<'_, '_, '_, W> {
    /// The ways for `part` to make `value`, which must be the card itself or obey the rules.
    fn spell(
        &mut self,
        part: Part,
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<Range<usize>, Undecided> {
        let mut key = (part, W::key(value));
        while let Some((known, range)) = self.known.get(&key) {
            if known == value {
                return Ok(range.clone());
            }
            key.1 = key.1.wrapping_add(1);
        }
        let start = self.fresh.len();
        match part.single() {
            Some(place) => self.fresh.push(self.classes.forms.card(place)),
            None => (part.splits()).try_for_each(|split| self.spell_split(split, value, meter))?,
        }
        let range = self.keep_simplest(start, meter)?;
        self.known.insert(key, (value.clone(), range.clone()));
        self.heap_bytes += value.heap_bytes();
        self.cover()?;
        Ok(range)
    }

    /// Adds to `fresh` the ways to make `value` with a last step between these two parts.
    fn spell_split(
        &mut self,
        (small, large): (Part, Part),
        value: &Fraction<W>,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let sets = self.sets;
        let (problem, set) = (sets.problem, small_set(sets, large, meter)?);
        let filter = set.map_or(Filter::ALL, Set::filter);
        let values = (sets.values(small, meter)?.values(), slice::from_ref(value));
        let pair = |step: Step<W>, meter: &mut Meter| {
            let is_absorbed = value.is_zero() && !is_additive(step.op);
            let may_make = match set {
                Some(set) => set.contains(&step.found),
                None => step.found.obeys(problem.rules),
            };
            if may_make && !is_absorbed {
                self.pair((small, step.known), step.op, (large, &step.found), meter)?;
            }
            Ok::<_, Undecided>(())
        };
        each_step(
            problem,
            Direction::Backward,
            values,
            meter,
            |found| filter.passes(found),
            pair,
        )?;
        if value.is_zero() {
            self.spell_absorbed((small, large), value, meter)?;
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
        let sets = self.sets;
        let mut sides_with_zero = 0;
        for (part, rest) in [(small, large), (large, small)] {
            if small_set(sets, part, meter)?.is_some_and(|set| !set.contains(zero)) {
                continue;
            }
            sides_with_zero += 1;
            let zeros = self.spell(part, zero, meter)?;
            if !zeros.is_empty()
                && let Some((op, rest)) = absorb(sets.problem, rest, meter)?
            {
                let rest = self.classes.forms.spell(rest);
                for left in zeros {
                    self.push(left, op, &rest, meter)?;
                }
            }
        }
        if sides_with_zero == 2 && sets.problem.allows(Op::Mul) {
            self.pair((small, zero), Op::Mul, (large, zero), meter)?;
        }
        Ok(())
    }

    /// Adds `a op b` for every spelling of `a` and of `b`.
    #[inline(never)]
    fn pair(
        &mut self,
        (small, a): (Part, &Fraction<W>),
        op: Op,
        (large, b): (Part, &Fraction<W>),
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        for right in self.spell(large, b, meter)? {
            let right = self.spellings[right];
            for left in self.spell(small, a, meter)? {
                self.push(left, op, &right, meter)?;
            }
        }
        Ok(())
    }

    fn push(
        &mut self,
        left: usize,
        op: Op,
        right: &Spelling,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        meter.tick(Forms::WORK_PER_STEP)?;
        let spelling = self.classes.forms.join(&self.spellings[left], op, right);
        self.fresh.push(spelling);
        self.cover()
    }

    /// Moves the simplest spelling of each form from `fresh[start..]` to `spellings`.
    fn keep_simplest(
        &mut self,
        start: usize,
        meter: &mut Meter,
    ) -> Result<Range<usize>, Undecided> {
        let kept = self.spellings.len();
        let mut places = FxHashMap::default();
        for spelling in self.fresh.drain(start..) {
            meter.tick(1)?;
            let place = *places.entry(spelling.form).or_insert(self.spellings.len());
            match self.spellings.get_mut(place) {
                Some(twin) => twin.simplify(&spelling),
                None => self.spellings.push(spelling),
            }
        }
        Ok(kept..self.spellings.len())
    }

    fn cover(&mut self) -> Result<(), Undecided> {
        let entry = size_of::<((Part, u64), (Fraction<W>, Range<usize>))>();
        // While a table grows, its old and new storage exist together.
        let known = 4 * self.known.len() * entry;
        let spellings = (self.spellings.len() + self.fresh.capacity()) * size_of::<Spelling>();
        self.lease.cover(known + self.heap_bytes + spellings)?;
        self.classes.cover()
    }
}

/// The values of `part`, if it is small enough that they are worth listing.
#[inline]
fn small_set<'a, W: Word>(
    sets: &'a Sets<W>,
    part: Part,
    meter: &mut Meter,
) -> Result<Option<&'a Set<W>>, Undecided> {
    let is_small = part.len() <= (sets.problem.hand.len() / 2 + 1).min(6);
    is_small.then(|| sets.values(part, meter)).transpose()
}
