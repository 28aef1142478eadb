//! Every distinct solution, under rules that allow only so many formulas.
//!
//! A part of up to half the hand lists all that it makes. A larger one is asked only for a value
//! that is wanted: it is cut in two, and each value of the smaller side says what the other must
//! make. Either way a part keeps one way for each [form](crate::distinct).

use std::rc::Rc;

use indexmap::IndexMap;
use indexmap::map::Entry;
use make24_expr::extended::{Item, bits};
use make24_expr::{Exact, Op};
use make24_rational::Rational;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::operation::{Binary, Kinds, Unary};
use super::part::Part;
use super::patience::{EXACT, Stop};
use super::way::{Last, Way};
use super::{Cost, HouseSearch};
use crate::Undecided;
use crate::budget::Lease;
use crate::distinct::{Form, Forms};

type Map<K, V> = IndexMap<K, V, FxBuildHasher>;
/// The simplest way met so far to write each form.
type Found = Map<Form, Rc<Way>>;
type ByValue = Map<Exact, Vec<Rc<Way>>>;

struct Listing<'a> {
    search: HouseSearch<'a>,
    forms: Forms,
    numbers: FxHashMap<Part, Rc<ByValue>>,
    values: FxHashMap<Part, Rc<ByValue>>,
    wanted: FxHashMap<(Part, Exact), Vec<Rc<Way>>>,
    lease: Lease<'a>,
    bytes: usize,
}

impl HouseSearch<'_> {
    /// One formula for each distinct solution, simplest first.
    pub(in crate::house) fn distinct(self, target: &Rational) -> Result<Vec<Vec<Item>>, Undecided> {
        let mut listing = Listing {
            lease: self.patience.meter.budget.lease(),
            search: self,
            forms: Forms::new(&[]),
            numbers: FxHashMap::default(),
            values: FxHashMap::default(),
            wanted: FxHashMap::default(),
            bytes: 0,
        };
        listing
            .solutions(&target.clone().into())
            .map_err(Stop::into_limit)
    }
}

impl Listing<'_> {
    fn solutions(&mut self, target: &Exact) -> Result<Vec<Vec<Item>>, Stop> {
        let mut classes = Found::default();
        for whole in self.search.playable_parts() {
            for way in self.making(whole, target)? {
                (self.search.patience).spend(self.search.cards.len() * EXACT)?;
                let class = match self.search.cards.is_in_order() {
                    true => self.renumbered(&way, &mut 0).id(),
                    false => self.forms.reduce(way.form.id()),
                };
                self.keep(&mut classes, Form::new(class, false), way)?;
            }
        }
        self.bytes += classes.len() * 2 * self.search.cards.len() * size_of::<Item>();
        self.lease.cover(self.bytes + self.forms.bytes())?;
        classes.sort_by_cached_key(|_, way| way.cost);
        let written = |way: Rc<Way>| self.search.patience.spend(EXACT).map(|()| way.items());
        classes.into_values().map(written).collect()
    }

    /// The ways in which all of `part` makes `want`.
    fn making(&mut self, part: Part, want: &Exact) -> Result<Vec<Rc<Way>>, Stop> {
        if 2 * part.count_ones() as usize <= self.search.cards.len() {
            return Ok(self.values(part)?.get(want).cloned().unwrap_or_default());
        }
        let key = (part, want.clone());
        if let Some(known) = self.wanted.get(&key) {
            return Ok(known.clone());
        }
        let mut found = Found::default();
        let opposite = self.search.arithmetic.before(Unary::Neg, want);
        for value in opposite.iter().chain([want]) {
            for number in self.numbers(part)?.get(value).into_iter().flatten() {
                self.keep(&mut found, number.form, Rc::clone(number))?;
            }
            for split in self.search.cards.splits(part) {
                self.add_making(&mut found, split, value)?;
            }
        }
        self.add_signs(&mut found)?;
        let ways = Vec::from_iter(found.into_values().filter(|way| way.value == *want));
        self.hold(want)?;
        self.wanted.insert(key, ways.clone());
        Ok(ways)
    }

    /// Adds the steps between two parts that make `want`.
    fn add_making(
        &mut self,
        found: &mut Found,
        (left, right): (Part, Part),
        want: &Exact,
    ) -> Result<(), Stop> {
        let is_left = left.count_ones() <= right.count_ones();
        let (small, large) = if is_left {
            (left, right)
        } else {
            (right, left)
        };
        for (value, knowns) in &*self.values(small)? {
            self.search.patience.spend(4 * EXACT)?;
            let mut needs = Vec::new();
            for is_mirror in self.mirrors() {
                let is_left = is_left != is_mirror;
                let sink = &mut |binary, need| needs.push((binary, is_left, need));
                (self.search.arithmetic).backward(
                    want,
                    value,
                    is_left,
                    Kinds::ALL,
                    is_mirror,
                    sink,
                );
            }
            for (binary, is_left, need) in needs {
                let others = match need {
                    Some(need) => self.making(large, &need)?,
                    None => self.values(large)?.values().flatten().cloned().collect(),
                };
                match (binary, is_left) {
                    (Binary::Op(op), true) => self.add_steps(found, knowns, op, &others)?,
                    (Binary::Op(op), false) => self.add_steps(found, &others, op, knowns)?,
                    (Binary::Power { .. }, _) => unreachable!("powers are endless"),
                }
            }
        }
        Ok(())
    }

    /// Everything that all of `part` makes.
    fn values(&mut self, part: Part) -> Result<Rc<ByValue>, Stop> {
        if let Some(known) = self.values.get(&part) {
            return Ok(Rc::clone(known));
        }
        let each = |values: Rc<ByValue>| Vec::from_iter(values.values().flatten().cloned());
        let mut found = Found::from_iter(
            each(self.numbers(part)?)
                .into_iter()
                .map(|it| (it.form, it)),
        );
        for (left, right) in self.search.cards.splits(part) {
            let sides = [each(self.values(left)?), each(self.values(right)?)];
            for is_mirror in self.mirrors() {
                let [left, right] = [is_mirror, !is_mirror].map(|side| &sides[usize::from(side)]);
                for op in self.search.arithmetic.ops(Kinds::ALL, is_mirror) {
                    self.add_steps(&mut found, left, op, right)?;
                }
            }
        }
        self.add_signs(&mut found)?;
        Ok(Rc::clone(
            self.values.entry(part).or_insert(by_value(found)),
        ))
    }

    /// The numbers that all of `part` spells.
    fn numbers(&mut self, part: Part) -> Result<Rc<ByValue>, Stop> {
        if let Some(known) = self.numbers.get(&part) {
            return Ok(Rc::clone(known));
        }
        let (mut found, cards) = (Found::default(), Rc::clone(&self.search.cards));
        let place = if cards.is_in_order() { part } else { 0 };
        cards.numbers(part, Cost::MAX, &mut |value, item, cost| {
            let form = self.forms.number_at(place, value);
            let way = Way::number(form, item, part.count_ones(), cost);
            self.keep(&mut found, form, way.into())
        })?;
        Ok(Rc::clone(
            self.numbers.entry(part).or_insert(by_value(found)),
        ))
    }

    fn add_steps(
        &mut self,
        found: &mut Found,
        lefts: &[Rc<Way>],
        op: Op,
        rights: &[Rc<Way>],
    ) -> Result<(), Stop> {
        let (rules, is_in_order) = (
            self.search.arithmetic.rules,
            self.search.cards.is_in_order(),
        );
        for (left, right) in lefts
            .iter()
            .flat_map(|it| std::iter::repeat(it).zip(rights))
        {
            self.search.patience.spend(EXACT)?;
            let Ok(value) = rules.step(left.value.radicand(), op, right.value.radicand()) else {
                continue;
            };
            let form = match is_in_order {
                true => self
                    .forms
                    .combine_in_place(left.form, op, right.form, &value),
                false => self.forms.combine(left.form, op, right.form),
            };
            let way = Way::step(form, value, [left, right], op, !is_in_order);
            self.keep(found, form, way.into())?;
        }
        Ok(())
    }

    fn add_signs(&mut self, found: &mut Found) -> Result<(), Stop> {
        for way in Vec::from_iter(found.values().cloned()) {
            if self
                .search
                .arithmetic
                .after(Unary::Neg, &way.value)
                .is_some()
            {
                let signed = Way::sign(way);
                self.keep(found, signed.form, signed.into())?;
            }
        }
        Ok(())
    }

    /// Whether two operands are tried only as they stand, or the other way round too.
    fn mirrors(&self) -> impl Iterator<Item = bool> + use<> {
        [false, true]
            .into_iter()
            .take(if self.search.cards.is_in_order() {
                1
            } else {
                2
            })
    }

    /// The form with its numbers placed by their order alone, since in a game that leaves cards out,
    /// other cards may write the same text.
    fn renumbered(&mut self, way: &Way, count: &mut u32) -> Form {
        match &way.last {
            Last::Number(_) => {
                *count += 1;
                self.forms.number_at(*count, way.value.radicand())
            }
            Last::Sign(operand) => self.renumbered(operand, count).inverted_if(true),
            Last::Step(left, op, right) => {
                let (left, right) = (self.renumbered(left, count), self.renumbered(right, count));
                self.forms
                    .combine_in_place(left, *op, right, way.value.radicand())
            }
        }
    }

    /// Takes `way` if it is the first or the simplest for its key.
    fn keep(&mut self, found: &mut Found, key: Form, way: Rc<Way>) -> Result<(), Stop> {
        match found.entry(key) {
            Entry::Occupied(known) if known.get().cost <= way.cost => {}
            Entry::Occupied(mut known) => drop(known.insert(way)),
            Entry::Vacant(slot) => self.hold(&slot.insert(way).value)?,
        }
        self.search.patience.spend(Forms::WORK_PER_STEP)
    }

    /// Claims the memory of one more way or want, with its room in the tables.
    fn hold(&mut self, value: &Exact) -> Result<(), Undecided> {
        self.bytes += 3 * size_of::<Way>() + bits(value.radicand()) as usize / 2;
        self.lease.cover(self.bytes + self.forms.bytes())
    }
}

fn by_value(found: Found) -> Rc<ByValue> {
    let mut values = ByValue::default();
    for way in found.into_values() {
        values.entry(way.value.clone()).or_default().push(way);
    }
    values.into()
}
