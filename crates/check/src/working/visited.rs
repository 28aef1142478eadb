//! The tables that the valid steps of a search have reached, and which of them a step may mean.

use std::collections::{BTreeMap, HashMap};

use make24_expr::Op;
use make24_expr::extended::Item;
use make24_rational::Rational;

use super::step::{Reader, sorted};
use crate::Table;

/// How far back a step without a list of what is left may go. Four cards make fewer tables than this.
const MOST_SCANNED: usize = 1024;
/// The most tables that one step is tried on.
const MOST_TRIED: usize = 48;

/// Each table is known by its numbers, and stands for the latest node that has them.
#[derive(Default)]
pub(super) struct Visited {
    nodes: HashMap<Vec<Rational>, usize>,
    numbers: BTreeMap<usize, Vec<Rational>>,
}

impl Visited {
    pub(super) fn new(start: &Table) -> Self {
        let mut visited = Self::default();
        visited.add(start, 0);
        visited
    }

    pub(super) fn add(&mut self, table: &Table, node: usize) {
        let house = table.puzzle().rules().house();
        // Nothing can be done with one number, unless an extra can.
        if table.piles().len() == 1 && house.extras().next().is_none() {
            return;
        }
        let numbers = if house.is_in_order() {
            table.numbers()
        } else {
            sorted(table)
        };
        if let Some(earlier) = self
            .nodes
            .insert(numbers.clone(), node)
            .filter(|&earlier| earlier > 0)
        {
            self.numbers.remove(&earlier);
        }
        self.numbers.insert(node, numbers);
    }

    /// The nodes whose tables may hold the numbers of a step. The one that its list names comes
    /// first, then the way back from where the search stands, and then the latest.
    pub(super) fn candidates(
        &self,
        reader: &Reader<'_>,
        heads: &[usize],
        way_back: impl Iterator<Item = usize>,
    ) -> Vec<usize> {
        if reader.written.is_total {
            return heads
                .iter()
                .copied()
                .filter(|node| self.numbers.contains_key(node))
                .collect();
        }
        let judge = reader.checker.judge(false);
        let sides = judge
            .equation(reader.written.text.trim_end_matches(['.', '…']))
            .unwrap_or_default();
        let items = sides
            .iter()
            .find(|side| side.items.len() > 1)
            .map_or(&[][..], |side| &side.items);
        if let [Item::Number(left), Item::Number(right), Item::Op(op)] = &with_fractions(items)[..]
            && let Some(node) = self.listed(reader, left, *op, right)
        {
            return vec![node];
        }
        // A fraction on the table is written as a division, and with extras or rounding anything may be meant.
        let mut named = Vec::from_iter(
            sides
                .iter()
                .flat_map(|side| &side.items)
                .filter_map(Item::number)
                .take(64)
                .cloned(),
        );
        named.extend(Vec::from_iter(
            named
                .array_windows()
                .filter_map(|[numer, denom]| numer.checked_div(denom).ok()),
        ));
        let operands = Vec::from_iter(items.iter().filter_map(Item::number));
        let is_vague =
            judge.rules.house().extras().next().is_some() || reader.checker.allows_rounded;
        let holds = |numbers: &Vec<Rational>| match operands[..] {
            [left, right] if !is_vague => {
                (numbers.iter().position(|it| it == left)).is_some_and(|at| {
                    numbers
                        .iter()
                        .enumerate()
                        .any(|(other, it)| other != at && it == right)
                })
            }
            _ => is_vague || numbers.iter().filter(|it| named.contains(it)).count() > 1,
        };
        let latest = self.numbers.keys().rev().copied().take(MOST_SCANNED);
        let mut found = Vec::new();
        for node in way_back
            .take(MOST_TRIED)
            .chain(heads.iter().copied())
            .chain(latest)
        {
            if found.len() < MOST_TRIED
                && self.numbers.get(&node).is_some_and(holds)
                && !found.contains(&node)
            {
                found.push(node);
            }
        }
        found
    }

    /// The table on which `left op right` leaves the numbers of the step's list.
    fn listed(
        &self,
        reader: &Reader<'_>,
        left: &Rational,
        op: Op,
        right: &Rational,
    ) -> Option<usize> {
        let mut numbers: Vec<_> = reader.left(&[])?.into_iter().collect::<Option<_>>()?;
        let result = op.apply(left, right).ok()?;
        numbers.remove(numbers.iter().position(|it| *it == result)?);
        numbers.extend([left.clone(), right.clone()]);
        numbers.sort_unstable();
        self.nodes
            .get(&numbers)
            .copied()
            .filter(|_| !reader.checker.puzzle.rules().house().is_in_order())
    }
}

/// The items of a step in which each `8/3` but the last operation is one number.
fn with_fractions(items: &[Item]) -> Vec<Item> {
    let mut folded = Vec::new();
    for (at, item) in items.iter().enumerate() {
        if let ([.., Item::Number(numer), Item::Number(denom)], Item::Op(Op::Div)) =
            (&folded[..], item)
            && at + 1 < items.len()
            && let Some(fraction) = numer.checked_div(denom).ok().filter(|it| !it.is_integer())
        {
            folded.splice(folded.len() - 2.., [Item::Number(fraction)]);
        } else {
            folded.push(item.clone());
        }
    }
    folded
}
