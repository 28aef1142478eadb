//! One solution, or the proof that there is none.
//!
//! Each division of the cards in three has a largest part, its *anchor*; the target counts as one
//! more card of the outside. The search indexes one anchor at a time, and tries against it every
//! pair of values from the other two parts of each of its divisions. The index stays in the
//! processor's cache meanwhile, and is then dropped. So are the largest sets, which are never
//! anything but anchors.

use super::absorb;
use super::hit::{Hit, Operand};
use super::set::{Index, Set};
use super::sets::{Held, Sets};
use super::steps::Direction::{self, Backward, Forward};
use super::steps::steps;
use crate::budget::Meter;
use crate::number::{Fraction, Width, Word, weight};
use crate::part::Part;
use crate::problem::Query;
use crate::search::{Flow, Stop};
use crate::workers;

/// Smaller hands are done before another thread could start.
const FEWEST_CARDS_FOR_THREADS: usize = 8;

/// Stops with the first solution found, which has the fewest cards if the rules leave a choice.
pub(in crate::search) fn first<W: Word>(sets: &Sets<W>, meter: &mut Meter) -> Flow<Hit<W>> {
    let problem = sets.problem;
    for used in problem.playable_parts() {
        if let Some(place) = used.single() {
            if problem.cards[place] == problem.target {
                return Err(Stop::Found(Hit::Card(place)));
            }
        } else if used.len() < FEWEST_CARDS_FOR_THREADS || sets.is_in_sweep() {
            anchors(used).try_for_each(|anchor| anchor.search(sets, meter))?;
        } else {
            let anchors: Vec<_> = anchors(used).collect();
            workers::try_each(anchors.len(), meter, |task, meter| {
                anchors[task].search(sets, meter)
            })?;
        }
    }
    Ok(())
}

/// The width that [`first`] needs, which is less than the whole puzzle's: no number draws on both
/// the target and the cards of an anchor of values.
pub(in crate::search) fn width(query: &Query) -> Width {
    let mut cards = query.cards.to_vec();
    cards.sort_by_cached_key(|&card| weight([card]));
    let heaviest = cards.iter().skip(third(cards.len())).copied();
    Width::of(heaviest.chain([query.target])).max(Width::of(cards))
}

/// The size of the smallest part that can be the largest of three, with the target as one more card.
fn third(cards: usize) -> usize {
    (cards + 1).div_ceil(3)
}

/// The anchors of the cards of `used`. The smallest that can be the largest of three come first:
/// they try the most expressions for the least work on sets. Those that are smaller still come
/// last, and only for the sake of [`Anchor::absorb`].
fn anchors(used: Part) -> impl Iterator<Item = Anchor> {
    let (cards, third) = (used.len(), third(used.len()));
    let sizes = (third..=cards.div_ceil(2)).chain(1..third);
    let kinds = sizes.flat_map(|size| [(size, Backward), (size, Forward)]);
    let kinds = kinds.filter(move |&(size, direction)| match direction {
        Backward => 2 * size <= cards,
        Forward => size >= third,
    });
    kinds.flat_map(move |(size, direction)| {
        let parts = used.parts_of(size - usize::from(direction == Backward));
        parts.map(move |part| Anchor {
            used,
            part,
            direction,
        })
    })
}

#[derive(Clone, Copy)]
struct Anchor {
    used: Part,
    part: Part,
    /// `Forward` for the values of an operand, `Backward` for the wants of the outside.
    direction: Direction,
}

/// The cards around a middle step.
#[derive(Clone, Copy)]
struct Division {
    outside: Part,
    small: Part,
    large: Part,
}

impl Anchor {
    /// Looks for a solution in the divisions that have this anchor.
    fn search<W: Word>(self, sets: &Sets<W>, meter: &mut Meter) -> Flow<Hit<W>> {
        // A sweep comes back to a part with another hand, and a subset with more cards.
        let is_needed_again = sets.shares(self.part) || self.used != sets.problem.hand;
        let is_largest = match self.direction {
            Forward => 2 * self.part.len() > self.used.len(),
            Backward => 2 * (self.part.len() + 1) == self.used.len(),
        };
        let lease = &meter.budget.lease();
        let (own_set, own_index);
        let held = if is_largest && !is_needed_again {
            own_set = sets.build(self.part, self.direction, lease, meter)?;
            let set = &own_set;
            Held { set, lease }
        } else {
            sets.get(self.part, self.direction, meter)?
        };
        if held.values().is_empty() {
            return Ok(());
        }
        let mut divisions = self.divisions().peekable();
        if divisions.peek().is_some() {
            let index = if is_needed_again {
                held.index(meter)?
            } else {
                own_index = Index::new(held.set, lease, meter)?;
                &own_index
            };
            divisions.try_for_each(|it| self.meet(it, (held.set, index), sets, meter))?;
        }
        match self.direction == Backward && held.set.has_zero() {
            true => self.absorb(sets, meter),
            false => Ok(()),
        }
    }

    /// The divisions in which this is the largest part, the most even first. Among parts of one
    /// size, the outside counts as the largest.
    fn divisions(self) -> impl Iterator<Item = Division> {
        let (part, rest) = (self.part, self.used.without(self.part));
        let is_outside = self.direction == Backward;
        let sizes = match self.direction {
            Backward => rest.len().saturating_sub(part.len() + 1)..=rest.len() / 2,
            Forward => (rest.len() + 2).saturating_sub(part.len())..=part.len(),
        };
        let smalls = sizes.rev().flat_map(move |size| rest.parts(size..=size));
        smalls.filter_map(move |small| {
            let other = rest.without(small);
            let (outside, large) = if is_outside {
                (part, other)
            } else {
                (other, part)
            };
            small.is_no_larger_than(large).then_some(Division {
                outside,
                small,
                large,
            })
        })
    }

    /// Tries every pair of values from the two parts of `division` that are not the anchor.
    fn meet<W: Word>(
        self,
        division: Division,
        (set, index): (&Set<W>, &Index),
        sets: &Sets<W>,
        meter: &mut Meter,
    ) -> Flow<Hit<W>> {
        let (direction, givens) = match self.direction {
            Backward => (Forward, sets.values(division.large, meter)?),
            Forward => (Backward, sets.wants(division.outside, meter)?),
        };
        let knowns = sets.values(division.small, meter)?;
        // The longer list goes in the inner loop.
        let (mut few, mut many) = (knowns.fingerprints()?, givens.fingerprints()?);
        let is_swapped = few.len() > many.len();
        if is_swapped {
            (few, many) = (many, few);
        }
        meter.tick(16)?;
        for (i, &one) in few.iter().enumerate() {
            meter.tick(2 * many.len())?;
            for j in index.partners(one, many) {
                meter.tick(16)?;
                let (known, given) = if is_swapped { (j, i) } else { (i, j) };
                let (known, given) = (&knowns.values()[known], &givens.values()[given]);
                let is_in_set = |found: &_| index.finds(set, found);
                if let Some(step) = steps(sets.problem, direction, known, given, is_in_set).next() {
                    let (other, want) = match direction {
                        Forward => (given.clone(), step.found),
                        Backward => (step.found, given.clone()),
                    };
                    return Err(Stop::Found(Hit::Step {
                        outside: division.outside,
                        want,
                        left: Operand::Value(division.small, known.clone()),
                        op: step.op,
                        right: Operand::Value(division.large, other),
                    }));
                }
            }
        }
        Ok(())
    }

    /// For an outside that wants zero: a zero absorbs its other operand, which may then be
    /// anything, of any size.
    fn absorb<W: Word>(self, sets: &Sets<W>, meter: &mut Meter) -> Flow<Hit<W>> {
        let middle = self.used.without(self.part);
        let zero = Fraction::new(W::ZERO, W::one());
        for part in middle.parts(1..=self.used.len().div_ceil(2).min(middle.len() - 1)) {
            if sets.values(part, meter)?.set.has_zero()
                && let Some((op, rest)) = absorb(sets.problem, middle.without(part), meter)?
            {
                return Err(Stop::Found(Hit::Step {
                    outside: self.part,
                    want: zero.clone(),
                    left: Operand::Value(part, zero),
                    op,
                    right: Operand::Tree(rest),
                }));
            }
        }
        Ok(())
    }
}
