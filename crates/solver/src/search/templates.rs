//! List every expression over slots once, then evaluate the list on any hand.

use make24_expr::{Op, Rational};
use rustc_hash::FxHashMap;

use super::{Flow, Visit};
use crate::budget::{Lease, Meter};
use crate::number::Word;
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;
use crate::{Rules, Undecided};

/// A hand on which two templates agree only if they agree on every hand. The tests prove it, by
/// counting the different values against the known number of different functions.
const GENERIC_HAND: [i64; 5] = [1009, 2741, 5003, 7919, 9973];

/// The templates for each number of slots that a solution may use: trees whose leaves are slots.
pub(crate) struct Templates<'a> {
    by_slots: Vec<Vec<Tree>>,
    _lease: Lease<'a>,
}

impl<'a> Templates<'a> {
    pub(super) fn new(
        cards: usize,
        rules: Rules,
        meter: &mut Meter<'a>,
    ) -> Result<Self, Undecided> {
        let (mut by_slots, lease) = (vec![Vec::new(); cards + 1], meter.budget.lease());
        for slots in (1..=cards).filter(|&slots| slots == cards || rules.allows_any_subset()) {
            let scratch = &mut meter.budget.lease();
            let entries = enumerate(Part::whole(&GENERIC_HAND[..slots]), rules, scratch)?;
            meter.record(64 * entries.len());
            lease.claim(entries.len() * size_of::<Tree>())?;
            by_slots[slots] = entries.iter().map(|entry| entry.template).collect();
        }
        Ok(Self {
            by_slots,
            _lease: lease,
        })
    }

    /// Visits every template that makes the target from the cards of `part`.
    pub(super) fn each<W: Word>(
        &self,
        problem: &Problem<W>,
        part: Part,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        let cards: Vec<_> = part.places().map(|place| &problem.cards[place]).collect();
        for template in &self.by_slots[part.len()] {
            meter.tick(4 * part.len())?;
            let value = template.fold(
                |slot| cards[slot].clone(),
                |a, op, b| problem.step(&a, op, &b),
            );
            if value.is_some_and(|value| value == problem.target) {
                visit(template.within(part))?;
            }
        }
        Ok(())
    }
}

struct Entry {
    template: Tree,
    /// On the generic hand, where templates may be merged.
    value: Option<Rational>,
}

impl Entry {
    fn divisions(&self) -> Option<u8> {
        (self.template).fold(|_| 0, |a, op, b| Some(a + u8::from(op == Op::Div) + b))
    }
}

/// The templates over `slots`, made by pairing those of each split with the six operators. Pairing
/// by splits makes `(a+b)*(c+d)` once, where pairing step by step would make it in two orders.
fn enumerate(slots: Part, rules: Rules, lease: &mut Lease) -> Result<Vec<Entry>, Undecided> {
    if let Some(slot) = slots.single() {
        return Ok(vec![Entry {
            template: Tree::card(slot),
            value: may_merge(rules).then(|| GENERIC_HAND[slot].into()),
        }]);
    }
    let allowed = |&op: &Op| rules.operators().contains(op.unreversed());
    let mut entries: Vec<Entry> = Vec::new();
    let mut by_value = FxHashMap::default();
    for (small, large) in slots.splits() {
        let (lefts, rights) = (
            enumerate(small, rules, lease)?,
            enumerate(large, rules, lease)?,
        );
        let pairs = lefts
            .iter()
            .flat_map(|a| rights.iter().map(move |b| (a, b)));
        for (a, b) in pairs {
            for op in Op::ALL.into_iter().filter(allowed) {
                let values = a.value.as_ref().zip(b.value.as_ref());
                let entry = Entry {
                    template: a.template.join(op, &b.template),
                    value: values.and_then(|(a, b)| op.apply(a, b).ok()),
                };
                let index = match entry.value.clone() {
                    Some(value) => *by_value.entry(value).or_insert(entries.len()),
                    None => entries.len(),
                };
                // `a*c/b` has a value wherever `a/(b/c)` has one, and also where `c` is zero.
                match entries.get_mut(index) {
                    None => entries.push(entry),
                    Some(twin) if entry.divisions() < twin.divisions() => *twin = entry,
                    Some(_) => {}
                }
            }
            // While a table grows, its old and new storage exist together.
            let table = 4 * by_value.len() * size_of::<(Rational, usize)>();
            lease.cover(size_of_val(&entries[..]) + table)?;
        }
    }
    Ok(entries)
}

/// Whether templates that are equal as functions can stand for each other. They cannot if the
/// rules look at the value of each step, nor if `a/(b/c)` and `c/(b/a)`, which fail on different
/// zeros, have no `a*c/b` to cover both.
fn may_merge(rules: Rules) -> bool {
    let operators = rules.operators();
    rules.allows_fractions()
        && rules.allows_negatives()
        && (operators.contains(Op::Mul) || !operators.contains(Op::Div))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use crate::budget::Budget;
    use crate::number::Width;

    fn counts(rules: Rules) -> Vec<usize> {
        let solver = Solver::new();
        let budget = Budget::new(&solver);
        let meter = &mut budget.meter(Width::of([]));
        let templates = Templates::new(5, rules.with_any_subset(true), meter).unwrap();
        templates.by_slots[1..].iter().map(Vec::len).collect()
    }

    #[test]
    fn merging_leaves_one_template_for_each_function() {
        assert_eq!(counts(Rules::default()), [1, 6, 68, 1170, 27_142]);
    }

    #[test]
    fn rules_that_look_at_steps_keep_every_tree() {
        let rules = Rules::default().with_negatives(false);
        assert_eq!(counts(rules), [1, 6, 108, 3240, 136_080]);
    }
}
