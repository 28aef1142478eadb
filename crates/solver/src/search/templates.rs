//! List every expression over slots once, then evaluate the list on any hand.

use make24_expr::{Op, Rational, Template, TemplateTerm};
use rustc_hash::FxHashMap;

use super::{Flow, Visit};
use crate::Rules;
use crate::budget::Meter;
use crate::number::Word;
use crate::operators::ordinary;
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;

/// A hand on which two templates agree only if they agree on every hand. The tests prove it, by
/// counting the different values against the known number of different functions.
const GENERIC_HAND: [i64; 5] = [1009, 2741, 5003, 7919, 9973];

/// The templates for each number of slots that a solution may use.
pub(crate) struct Templates {
    by_slots: Vec<Vec<Template>>,
}

impl Templates {
    pub(super) fn new(cards: usize, rules: Rules) -> Self {
        let is_used = |slots| slots == cards || (slots > 0 && rules.allows_any_subset());
        let list = |slots| match is_used(slots) {
            true => enumerate(Part::whole(&GENERIC_HAND[..slots]), rules),
            false => Vec::new(),
        };
        let templates = |slots| list(slots).into_iter().map(|entry| entry.template);
        let by_slots = (0..=cards).map(|slots| templates(slots).collect());
        Self {
            by_slots: by_slots.collect(),
        }
    }

    /// Visits every template that makes the target from the cards of `part`.
    pub(super) fn each<W: Word>(
        &self,
        problem: &Problem<W>,
        part: Part,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        let places: Vec<_> = part.places().collect();
        let card = |slot: usize| problem.cards[places[slot]].clone();
        let mut stack = Vec::with_capacity(part.len());
        for template in &self.by_slots[part.len()] {
            meter.tick(part.len())?;
            let value = run(template, &mut stack, card, |a, op, b| {
                problem.step(a, op, b)
            });
            if value.is_some_and(|value| value == problem.target) {
                let leaf = |slot: usize| Tree::card(places[slot]);
                let tree = run(template, &mut Vec::new(), leaf, |a, op, b| {
                    Some(a.join(op, b))
                });
                tree.map_or(Ok(()), &mut *visit)?;
            }
        }
        Ok(())
    }
}

/// Evaluates a template, and gives up at the first step that gives `None`.
fn run<T>(
    template: &Template,
    stack: &mut Vec<T>,
    slot: impl Fn(usize) -> T,
    step: impl Fn(&T, Op, &T) -> Option<T>,
) -> Option<T> {
    stack.clear();
    for term in template.terms() {
        let value = match *term {
            TemplateTerm::Slot(index) => slot(index),
            TemplateTerm::Op(op) => {
                let (right, left) = (stack.pop()?, stack.pop()?);
                step(&left, op, &right)?
            }
        };
        stack.push(value);
    }
    stack.pop()
}

struct Entry {
    template: Template,
    /// On the generic hand, where templates may be merged.
    value: Option<Rational>,
    divisions: usize,
}

/// The templates over `slots`, made by pairing those of each split with the six operators. Pairing
/// by splits makes `(a+b)*(c+d)` once, where pairing step by step would make it in two orders.
fn enumerate(slots: Part, rules: Rules) -> Vec<Entry> {
    if let Some(slot) = slots.single() {
        return vec![Entry {
            template: Template::slot(slot),
            value: may_merge(rules).then(|| GENERIC_HAND[slot].into()),
            divisions: 0,
        }];
    }
    let allowed = |&op: &Op| rules.operators().contains(ordinary(op));
    let mut entries: Vec<Entry> = Vec::new();
    let mut by_value = FxHashMap::default();
    for (small, large) in slots.splits() {
        let (lefts, rights) = (enumerate(small, rules), enumerate(large, rules));
        let pairs = lefts
            .iter()
            .flat_map(|a| rights.iter().map(move |b| (a, b)));
        for (a, b) in pairs {
            for op in Op::ALL.into_iter().filter(allowed) {
                let values = a.value.as_ref().zip(b.value.as_ref());
                let value = values.and_then(|(a, b)| op.apply(a, b).ok());
                let divisions = a.divisions + b.divisions + usize::from(ordinary(op) == Op::Div);
                let index = match value.clone() {
                    Some(value) => *by_value.entry(value).or_insert(entries.len()),
                    None => entries.len(),
                };
                let entry = || Entry {
                    template: Template::binary(a.template.clone(), op, b.template.clone()),
                    value,
                    divisions,
                };
                // `a*c/b` has a value wherever `a/(b/c)` has one, and also where `c` is zero.
                match entries.get_mut(index) {
                    None => entries.push(entry()),
                    Some(twin) if divisions < twin.divisions => *twin = entry(),
                    Some(_) => {}
                }
            }
        }
    }
    entries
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

    fn counts(rules: Rules) -> Vec<usize> {
        let templates = Templates::new(5, rules.with_any_subset(true));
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
