//! The values that a part makes, or the wants that it leaves, each with its cheapest origin.

use std::cell::OnceCell;
use std::iter;
use std::rc::Rc;

use indexmap::IndexMap;
use indexmap::map::Entry as Slot;
use make24_expr::extended::Item;
use rustc_hash::FxBuildHasher;

use super::arithmetic::{Arithmetic, Binary, Kinds, Unary, awkwardness};
use super::filter::{Filter, Point};
use super::meter::{Lease, Stop};
use super::{Cost, EXTRA};
use crate::Exact;
use crate::exact::bits;

pub(super) struct Set {
    pub(super) holds_wants: bool,
    entries: IndexMap<Exact, Entry, FxBuildHasher>,
    numbers: Vec<Item>,
    pub(super) pairings: Vec<Pairing>,
    /// The steps, by their pairing, after which nearly any value will do.
    pub(super) open_wants: Vec<(usize, Link, Cost)>,
    points: OnceCell<Vec<Point>>,
    filter: OnceCell<Filter>,
    lease: Lease,
}

#[derive(Clone, Copy)]
struct Entry {
    cost: Cost,
    origin: Origin,
    /// The operations on one value since the origin, two bits each, with the latest lowest.
    unaries: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Target,
    Number(u32),
    Step { pairing: u32, link: Link },
}

/// Two sets whose entries meet: values with values, or wants with values.
#[derive(Clone)]
pub(super) struct Pairing {
    pub(super) first: Rc<Set>,
    pub(super) second: Rc<Set>,
    /// Whether the entry of `second` may be the right operand, and whether the left.
    pub(super) sides: [bool; 2],
}

/// One operation on an entry of each set of a [`Pairing`].
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) first: u32,
    pub(super) second: u32,
    pub(super) binary: Binary,
    pub(super) is_second_left: bool,
}

impl Set {
    pub(super) fn new(holds_wants: bool, lease: Lease) -> Self {
        Self {
            holds_wants,
            entries: IndexMap::default(),
            numbers: Vec::new(),
            pairings: Vec::new(),
            open_wants: Vec::new(),
            points: OnceCell::new(),
            filter: OnceCell::new(),
            lease,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Exact> {
        self.entries.keys()
    }

    pub(super) fn value(&self, index: u32) -> &Exact {
        self.entries.get_index(index as usize).expect("an entry").0
    }

    /// The index and the cost of `value`.
    pub(super) fn find(&self, value: &Exact) -> Option<(u32, Cost)> {
        let (index, _, entry) = self.entries.get_full(value)?;
        Some((index as u32, entry.cost))
    }

    /// Every entry, cheapest first.
    pub(super) fn points(&self) -> &[Point] {
        self.points.get_or_init(|| {
            let point = |(index, (value, entry)): (u32, (&Exact, &Entry))| {
                Point::new(value, index, entry.cost)
            };
            let mut points: Vec<_> = (0..).zip(&self.entries).map(point).collect();
            points.sort_unstable_by_key(|point| (point.cost, point.index));
            points
        })
    }

    pub(super) fn filter(&self, has_powers: bool) -> &Filter {
        self.filter
            .get_or_init(|| Filter::new(self.points(), has_powers))
    }

    pub(super) fn origin_of_number(&mut self, item: &Item) -> Origin {
        self.numbers.push(item.clone());
        Origin::Number(self.numbers.len() as u32 - 1)
    }

    /// Takes the value if it is new or cheaper, and then what signs, roots and factorials lead to.
    pub(super) fn offer(
        &mut self,
        value: Exact,
        cost: Cost,
        origin: Origin,
        ceiling: Cost,
        arithmetic: &Arithmetic,
    ) -> Result<(), Stop> {
        self.insert(
            value,
            Entry {
                cost,
                origin,
                unaries: 0,
            },
            ceiling,
            arithmetic,
        )
    }

    fn insert(
        &mut self,
        value: Exact,
        entry: Entry,
        ceiling: Cost,
        arithmetic: &Arithmetic,
    ) -> Result<(), Stop> {
        // The table at its emptiest, just after it has doubled, with the point and the filter.
        const ENTRY_BYTES: usize =
            2 * (size_of::<(u64, Exact, Entry)>() + 12) + size_of::<Point>() + 24;
        match self.entries.entry(value.clone()) {
            Slot::Occupied(known) if known.get().cost <= entry.cost => return Ok(()),
            Slot::Occupied(mut known) => drop(known.insert(entry)),
            Slot::Vacant(slot) => {
                let heap = value
                    .radicand
                    .to_i64_pair()
                    .map_or_else(|| 128 + bits(&value.radicand) / 4, |_| 0);
                self.lease.claim(ENTRY_BYTES + heap as usize)?;
                slot.insert(entry);
            }
        }
        if entry.cost + EXTRA >= ceiling || entry.unaries.leading_zeros() < 2 {
            return Ok(());
        }
        for unary in Unary::ALL {
            let next = if self.holds_wants {
                arithmetic.before(unary, &value)
            } else {
                arithmetic.after(unary, &value)
            };
            if let Some(next) = next {
                let cost =
                    entry.cost + EXTRA + awkwardness(if self.holds_wants { &value } else { &next });
                let unaries = entry.unaries << 2 | unary as u32;
                self.insert(
                    next,
                    Entry {
                        cost,
                        unaries,
                        ..entry
                    },
                    ceiling,
                    arithmetic,
                )?;
            }
        }
        Ok(())
    }

    /// The formula of a value.
    pub(super) fn formula(&self, index: u32) -> Vec<Item> {
        let entry = self.entries[index as usize];
        let mut items = match entry.origin {
            Origin::Number(number) => vec![self.numbers[number as usize].clone()],
            Origin::Step { pairing, link } => self.pairings[pairing as usize].formula(link),
            Origin::Target => unreachable!("the target is a want"),
        };
        let latest_first: Vec<_> = entry.unaries().collect();
        items.extend(latest_first.into_iter().rev());
        items
    }

    /// The solution that comes of meeting a want with the formula `items`.
    pub(super) fn solution(&self, index: u32, mut items: Vec<Item>) -> Vec<Item> {
        let entry = self.entries[index as usize];
        items.extend(entry.unaries());
        match entry.origin {
            Origin::Step { pairing, link } => self.pairings[pairing as usize].solution(link, items),
            Origin::Target | Origin::Number(_) => items,
        }
    }
}

impl Entry {
    /// The latest first.
    fn unaries(self) -> impl Iterator<Item = Item> {
        let rests = iter::successors(Some(self.unaries), |rest| Some(rest >> 2));
        rests
            .take_while(|&rest| rest != 0)
            .map(|rest| Unary::ALL[rest as usize % 4 - 1].item())
    }
}

impl Pairing {
    /// Gives `sink` each step on these two entries, what it makes or needs, and the cost of all three.
    pub(super) fn steps(
        &self,
        [first, second]: [&Point; 2],
        kinds: Kinds,
        arithmetic: &Arithmetic,
        sink: &mut dyn FnMut(Link, Option<Exact>, Cost),
    ) {
        let (one, other) = (
            self.first.value(first.index),
            self.second.value(second.index),
        );
        for is_second_left in [false, true]
            .into_iter()
            .filter(|&is_left| self.sides[usize::from(is_left)])
        {
            let mut linked = |binary, value: Option<Exact>| {
                let result = if self.first.holds_wants {
                    one
                } else {
                    value.as_ref().unwrap_or(one)
                };
                let cost = first.cost + second.cost + Arithmetic::cost(binary, result);
                sink(
                    Link {
                        first: first.index,
                        second: second.index,
                        binary,
                        is_second_left,
                    },
                    value,
                    cost,
                );
            };
            let is_mirror = is_second_left && self.sides[0];
            match (self.first.holds_wants, is_second_left) {
                (true, is_left) => {
                    arithmetic.backward(one, other, is_left, kinds, is_mirror, &mut linked)
                }
                (false, false) => arithmetic.forward(one, other, kinds, is_mirror, &mut linked),
                (false, true) => arithmetic.forward(other, one, kinds, is_mirror, &mut linked),
            }
        }
    }

    /// The entries of the second set that `first`, at this place of its own, has yet to meet.
    pub(super) fn partners(&self, place: usize) -> &[Point] {
        let is_symmetric = Rc::ptr_eq(&self.first, &self.second);
        &self.second.points()[if is_symmetric { place } else { 0 }..]
    }

    /// Whether the step of `link` makes its want when its other operand is `value`.
    pub(super) fn is_met_by(&self, link: Link, value: &Exact, arithmetic: &Arithmetic) -> bool {
        let (want, known) = (self.first.value(link.first), self.second.value(link.second));
        let (left, right) = if link.is_second_left {
            (known, value)
        } else {
            (value, known)
        };
        arithmetic.makes(left, link.binary, right, want)
    }

    /// The formula of a step on two values.
    pub(super) fn formula(&self, link: Link) -> Vec<Item> {
        self.with_second(link, self.first.formula(link.first))
    }

    /// The solution in which `items` is the operand that a step from a want needs.
    pub(super) fn solution(&self, link: Link, items: Vec<Item>) -> Vec<Item> {
        self.first
            .solution(link.first, self.with_second(link, items))
    }

    fn with_second(&self, link: Link, other: Vec<Item>) -> Vec<Item> {
        let second = self.second.formula(link.second);
        match link.is_second_left {
            true => link.binary.join(second, other),
            false => link.binary.join(other, second),
        }
    }
}
