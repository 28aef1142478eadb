//! Statistics for games such as Countdown, in which every number is whole and not negative.
//!
//! The values of each selection of cards are listed once for the whole sweep, as sorted integers.
//! A hand then only marks, in a small array, what its last step can give. Because the lists are
//! sorted, each operator visits just the values that land among the targets.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use make24_rational::Rational;

use super::hands::{Hands, Numbering, Picks};
use super::marks::{List, Marks};
use super::stats::Tally;
use crate::budget::{Lease, Meter};
use crate::part::Part;
use crate::plan::Planner;
use crate::{Operators, Rules, Targets, Undecided};

/// Past this, an array with a mark for each value no longer fits the processor's cache.
const MOST_MARKS: u64 = 1 << 20;
const MOST_LISTS: u64 = 1 << 20;

/// The tallies of the targets that are reached, or `None` if this way does not suit the sweep. A
/// target may come more than once.
pub(super) fn tally(
    hands: &Hands,
    rules: Rules,
    targets: &Targets,
    meter: &mut Meter,
) -> Result<Option<Vec<(Rational, Tally)>>, Undecided> {
    let Some(lists) = Lists::new(hands, rules, targets, meter.budget.lease()) else {
        return Ok(None);
    };
    match lists.tally(meter) {
        // The general way can get by on less, by sharing less between hands.
        Err(Undecided::MemoryLimit) => Ok(None),
        tallies => tallies.map(Some),
    }
}

/// For each number of orders that a hand's cards can have, how many such hands reach each target.
type Counts = BTreeMap<u64, Vec<u32>>;

/// The values of each selection of fewer cards than a hand.
struct Lists<'a> {
    hands: &'a Hands,
    /// If so, the lists of all cards but one hold the values of fewer cards too.
    any_subset: bool,
    targets: RangeInclusive<usize>,
    /// The values that one more card may turn into a target, in ascending order.
    useful: Vec<u32>,
    numbering: Numbering,
    lists: Vec<OnceLock<Result<List, Undecided>>>,
    lease: Lease<'a>,
}

impl<'a> Lists<'a> {
    fn new(hands: &'a Hands, rules: Rules, targets: &Targets, lease: Lease<'a>) -> Option<Self> {
        let (low, high) = targets.as_range()?.into_inner();
        let (low, high) = (u32::try_from(low.max(0)).ok()?, u32::try_from(high).ok()?);
        let largest = u64::from(u32::try_from(*hands.values.last()?).ok()?);
        let useful = (u64::from(high) * largest).max(u64::from(high) + largest);
        let count = Numbering::count_for(hands.values.len(), hands.size - 1);
        let suits = rules == rules.plain().with_operators(Operators::ALL)
            && hands.values[0] >= 0
            // Zero times a value that is too large to list is still zero.
            && (hands.values[0] > 0 || low > 0)
            && Planner::tallies_by_lists(hands.size)
            && (largest + 1).checked_pow(hands.size as u32 - 2)? <= u32::MAX.into()
            && useful < MOST_MARKS
            && count <= MOST_LISTS;
        let cells = count as usize * size_of::<OnceLock<Result<List, Undecided>>>();
        let bytes = || cells + useful as usize * size_of::<u32>();
        (suits && lease.claim(bytes()).is_ok()).then(|| Self {
            hands,
            any_subset: rules.allows_any_subset(),
            targets: low as usize..=high as usize,
            useful: useful_values(&hands.values, low..=high),
            numbering: Numbering::new(hands.values.len(), hands.size - 1),
            lists: (0..count).map(|_| OnceLock::new()).collect(),
            lease,
        })
    }

    fn tally(&self, meter: &mut Meter) -> Result<Vec<(Rational, Tally)>, Undecided> {
        let scratch = 0..=*self.useful.last().unwrap_or(&0) as usize;
        let new = || {
            (
                Counts::new(),
                Marks::new(&self.targets),
                Marks::new(&scratch),
            )
        };
        let hands = self.hands;
        let states = hands.fold(meter, new, |(counts, marks, scratch), hand, meter| {
            for (small, large) in Part::whole(hand).splits() {
                let smalls = self.list(hand, small, scratch)?;
                let larges = self.list(hand, large, scratch)?;
                meter.tick(smalls.values.len() * larges.values.len())?;
                if self.any_subset && small.len() == 1 {
                    marks.mark_sums(larges, 0);
                }
                marks.mark_steps(smalls, larges);
            }
            marks.drain_into_counts(counts.entry(hand.orders()).or_default());
            Ok(())
        })?;
        let mut tallies = Vec::new();
        for (orders, counts) in states.iter().flat_map(|(counts, ..)| counts) {
            for target in self.targets.clone().filter(|&target| counts[target] > 0) {
                let hands = u64::from(counts[target]);
                let ordered = (hands * orders).into();
                tallies.push((target.into(), Tally { hands, ordered }));
            }
        }
        Ok(tallies)
    }

    /// The values of `part` in ascending order.
    fn list(&self, hand: &Picks, part: Part, scratch: &mut Marks) -> Result<&List, Undecided> {
        let number = self.numbering.number(part.places().map(|at| hand[at]));
        let cell = &self.lists[number.expect("a part of a split is smaller than the hand")];
        let list = cell.get_or_init(|| self.build(hand, part, scratch));
        list.as_ref().map_err(|&why| why)
    }

    fn build(&self, hand: &Picks, part: Part, scratch: &mut Marks) -> Result<List, Undecided> {
        let mut sides = Vec::new();
        for (small, large) in part.splits() {
            let small = self.list(hand, small, scratch)?;
            sides.push([small, self.list(hand, large, scratch)?]);
        }
        let cards = part.places().map(|at| self.hands.values[hand[at] as usize]);
        let list = if part.len() == hand.len() - 1 {
            for [small, large] in sides {
                scratch.mark_steps(small, large);
                if self.any_subset {
                    scratch.mark_sums(small, 0);
                    scratch.mark_sums(large, 0);
                }
            }
            // From two up, no step gives more than the product.
            let high = cards.fold(1_usize, |high, card| {
                high.saturating_mul(card.max(2) as usize)
            });
            let values = scratch.drain_into_list(&self.useful, high);
            List::new(part.len(), values, *self.targets.end())
        } else {
            let only_card = cards.filter(|_| sides.is_empty()).map(|card| card as u32);
            self.list_in_full(part.len(), only_card.collect(), &sides)
        };
        self.lease.claim(list.bytes())?;
        Ok(list)
    }

    /// The list of `values` and of every step between each two `sides`, however large.
    fn list_in_full(&self, cards: usize, mut values: Vec<u32>, sides: &[[&List; 2]]) -> List {
        let (mut sums, mut products) = (Vec::new(), Vec::new());
        for [small, large] in sides {
            for (&a, &b) in
                (small.values.iter()).flat_map(|a| large.values.iter().map(move |b| (a, b)))
            {
                let (low, high) = (a.min(b), a.max(b));
                sums.extend([high + low, high - low]);
                products.push(high * low);
                products.extend(high.checked_div(low).filter(|it| it * low == high));
            }
        }
        for results in [&mut sums, &mut products] {
            results.sort_unstable();
            results.dedup();
            values.extend(&*results);
        }
        values.sort();
        values.dedup();
        values.shrink_to_fit();
        let mut list = List::new(cards, values, *self.targets.end());
        let except = |some: &[u32]| {
            let is_other = |value: &u32| some.binary_search(value).is_err();
            list.values.iter().copied().filter(is_other).collect()
        };
        (list.terms, list.factors) = (except(&sums), except(&products));
        list
    }
}

/// Whatever lies within a card of the highest target, and beyond that the targets' multiples by a card.
fn useful_values(cards: &[i64], targets: RangeInclusive<u32>) -> Vec<u32> {
    let largest = cards.last().map_or(0, |&card| card as u32);
    let mut is_useful = vec![true; (targets.end() + largest + 1) as usize];
    let len = is_useful.len().max((targets.end() * largest + 1) as usize);
    is_useful.resize(len, false);
    for &card in cards {
        (targets.clone()).for_each(|target| is_useful[target as usize * card as usize] = true);
    }
    (0..is_useful.len() as u32)
        .filter(|&value| is_useful[value as usize])
        .collect()
}
