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
use super::marks::Marks;
use super::stats::Tally;
use crate::budget::{Lease, Meter};
use crate::part::Part;
use crate::{Operators, Rules, Targets, Undecided};

/// Past this, an array with a mark for each value no longer fits the processor's cache.
const MOST_MARKS: u64 = 1 << 20;
const MOST_CARDS: usize = 6;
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
    match lists.tally(rules, meter) {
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
    targets: RangeInclusive<usize>,
    /// With one card to go, larger values cannot come back down to a target.
    useful: RangeInclusive<usize>,
    numbering: Numbering,
    lists: Vec<OnceLock<Result<Vec<u32>, Undecided>>>,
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
            && (3..=MOST_CARDS).contains(&hands.size)
            && (largest + 1).checked_pow(hands.size as u32 - 2)? <= u32::MAX.into()
            && useful < MOST_MARKS
            && count <= MOST_LISTS;
        let cells = count as usize * size_of::<OnceLock<Result<Vec<u32>, Undecided>>>();
        (suits && lease.claim(cells).is_ok()).then(|| Self {
            hands,
            targets: low as usize..=high as usize,
            useful: 0..=useful as usize,
            numbering: Numbering::new(hands.values.len(), hands.size - 1),
            lists: (0..count).map(|_| OnceLock::new()).collect(),
            lease,
        })
    }

    fn tally(&self, rules: Rules, meter: &mut Meter) -> Result<Vec<(Rational, Tally)>, Undecided> {
        let new = || {
            (
                Counts::new(),
                Marks::new(&self.targets),
                Marks::new(&self.useful),
            )
        };
        let states = self
            .hands
            .fold(meter, new, |(counts, marks, scratch), hand, meter| {
                for (small, large) in Part::whole(hand).splits() {
                    let smalls = self.list(hand, small, scratch)?;
                    let larges = self.list(hand, large, scratch)?;
                    meter.tick(smalls.len() * larges.len())?;
                    marks.mark_steps(smalls, larges);
                    if rules.allows_any_subset() {
                        marks.mark(smalls);
                        marks.mark(larges);
                    }
                }
                let counts = counts.entry(hand.orders()).or_default();
                marks.drain_into_counts(counts);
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
    fn list(&self, hand: &Picks, part: Part, scratch: &mut Marks) -> Result<&[u32], Undecided> {
        let number = self
            .numbering
            .number(part.places().map(|place| hand[place]));
        let cell = &self.lists[number.expect("a part of a split is smaller than the hand")];
        let list = cell.get_or_init(|| self.build(hand, part, scratch));
        list.as_deref().map_err(|&why| why)
    }

    fn build(&self, hand: &Picks, part: Part, scratch: &mut Marks) -> Result<Vec<u32>, Undecided> {
        let mut values = Vec::new();
        if let Some(place) = part.single() {
            values.push(self.hands.values[hand[place] as usize] as u32);
        }
        let is_last = part.len() == hand.len() - 1;
        for (small, large) in part.splits() {
            let smalls = self.list(hand, small, scratch)?;
            let larges = self.list(hand, large, scratch)?;
            if is_last {
                scratch.mark_steps(smalls, larges);
                continue;
            }
            for (&a, &b) in smalls
                .iter()
                .flat_map(|a| larges.iter().map(move |b| (a, b)))
            {
                let (low, high) = (a.min(b), a.max(b));
                values.extend([high + low, high - low, high * low]);
                values.extend(
                    high.checked_div(low)
                        .filter(|quotient| quotient * low == high),
                );
            }
        }
        if is_last {
            scratch.drain_into_list(&mut values);
        } else {
            values.sort_unstable();
            values.dedup();
        }
        self.lease.claim(values.len() * size_of::<u32>())?;
        values.shrink_to_fit();
        Ok(values)
    }
}
