//! The values that a part makes, or the wants that it leaves, each with its cheapest origin.

use std::cell::OnceCell;
use std::iter;
use std::rc::Rc;

use indexmap::IndexMap;
use indexmap::map::Entry as Slot;
use make24_expr::Exact;
use make24_expr::extended::{Item, bits};
use rustc_hash::FxBuildHasher;

use super::arithmetic::{Arithmetic, awkwardness};
use super::filter::{Filter, Point};
use super::operation::Unary;
use super::pairing::{Link, Pairing};
use super::patience::Stop;
use super::{Cost, EXTRA, HouseSearch};
use crate::Extra;
use crate::budget::Lease;

const RADIX: u32 = Unary::ALL.len() as u32 + 1;

pub(super) struct Set<'a> {
    pub(super) holds_wants: bool,
    /// What every entry costs less than.
    ceiling: Cost,
    pub(super) arithmetic: Rc<Arithmetic>,
    entries: IndexMap<Exact, Entry, FxBuildHasher>,
    numbers: Vec<Item>,
    pub(super) pairings: Vec<Pairing<'a>>,
    /// The steps, by their pairing, after which nearly any value will do.
    pub(super) open_wants: Vec<(usize, Link, Cost)>,
    points: OnceCell<Vec<Point>>,
    filter: OnceCell<Filter>,
    lease: Lease<'a>,
    bytes: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    cost: Cost,
    origin: Origin,
    /// The operations on one value since the origin, as digits in base [`RADIX`], the latest lowest.
    unaries: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Target,
    Number(u32),
    /// The index of a pairing, and one of its steps.
    Step(u32, Link),
}

impl<'a> Set<'a> {
    pub(super) fn new(holds_wants: bool, search: &HouseSearch<'a>) -> Self {
        Self {
            holds_wants,
            ceiling: search.ceiling,
            arithmetic: Rc::clone(&search.arithmetic),
            entries: IndexMap::default(),
            numbers: Vec::new(),
            pairings: Vec::new(),
            open_wants: Vec::new(),
            points: OnceCell::new(),
            filter: OnceCell::new(),
            lease: search.patience.meter.budget.lease(),
            bytes: 0,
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

    pub(super) fn filter(&self) -> &Filter {
        let has_powers = self.arithmetic.allows(Extra::Powers);
        self.filter
            .get_or_init(|| Filter::new(self.points(), has_powers))
    }

    pub(super) fn origin_of_number(&mut self, item: &Item) -> Origin {
        self.numbers.push(item.clone());
        Origin::Number(self.numbers.len() as u32 - 1)
    }

    /// Takes the value if it is new or cheaper, and then what signs, roots and factorials lead to.
    pub(super) fn offer(&mut self, value: &Exact, cost: Cost, origin: Origin) -> Result<(), Stop> {
        self.insert(
            value,
            Entry {
                cost,
                origin,
                unaries: 0,
            },
        )
    }

    fn insert(&mut self, value: &Exact, entry: Entry) -> Result<(), Stop> {
        // The table at its emptiest, just after it has doubled, with the point and the filter.
        const ENTRY_BYTES: usize =
            2 * (size_of::<(u64, Exact, Entry)>() + 12) + size_of::<Point>() + 24;
        match self.entries.entry(value.clone()) {
            Slot::Occupied(known) if known.get().cost <= entry.cost => return Ok(()),
            Slot::Occupied(mut known) => drop(known.insert(entry)),
            Slot::Vacant(slot) => {
                let is_big = value.radicand().to_i64_pair().is_none();
                let heap = is_big.then(|| 128 + bits(value.radicand()) / 4);
                self.bytes += ENTRY_BYTES + heap.unwrap_or(0) as usize;
                self.lease.cover(self.bytes)?;
                slot.insert(entry);
            }
        }
        if entry.cost + EXTRA >= self.ceiling || entry.unaries >= u32::MAX / RADIX {
            return Ok(());
        }
        for unary in Unary::ALL {
            let next = match self.holds_wants {
                true => self.arithmetic.before(unary, value),
                false => self.arithmetic.after(unary, value),
            };
            if let Some(next) = next {
                let mut entry = entry;
                entry.cost += EXTRA + awkwardness(if self.holds_wants { value } else { &next });
                entry.unaries = entry.unaries * RADIX + unary as u32;
                self.insert(&next, entry)?;
            }
        }
        Ok(())
    }

    /// The formula of a value.
    pub(super) fn formula(&self, index: u32) -> Vec<Item> {
        let entry = self.entries[index as usize];
        let mut items = match entry.origin {
            Origin::Number(number) => vec![self.numbers[number as usize].clone()],
            Origin::Step(pairing, link) => self.pairings[pairing as usize].formula(link),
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
            Origin::Step(pairing, link) => self.pairings[pairing as usize].solution(link, items),
            Origin::Target | Origin::Number(_) => items,
        }
    }
}

impl Entry {
    /// The latest first.
    fn unaries(self) -> impl Iterator<Item = Item> {
        let rests = iter::successors(Some(self.unaries), |rest| Some(rest / RADIX));
        rests
            .take_while(|&rest| rest != 0)
            .map(|rest| Unary::ALL[(rest % RADIX) as usize - 1].item())
    }
}
