//! The steps between two sets.

use std::rc::Rc;

use make24_expr::Exact;
use make24_expr::extended::Item;

use super::Cost;
use super::arithmetic::Arithmetic;
use super::filter::Point;
use super::operation::{Binary, Kinds};
use super::set::Set;

/// Two sets whose entries meet: values with values, or wants with values.
pub(super) struct Pairing<'a> {
    pub(super) first: Rc<Set<'a>>,
    pub(super) second: Rc<Set<'a>>,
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

impl Pairing<'_> {
    /// Gives `sink` each step on these two entries, what it makes or needs, and the cost of all three.
    pub(super) fn steps(
        &self,
        first: &Point,
        second: &Point,
        kinds: Kinds,
        sink: &mut dyn FnMut(Link, Option<Exact>, Cost),
    ) {
        let (arithmetic, one) = (&self.first.arithmetic, self.first.value(first.index));
        let other = self.second.value(second.index);
        let is_open = |&is_left: &bool| self.sides[usize::from(is_left)];
        for is_second_left in [false, true].into_iter().filter(is_open) {
            let mut linked = |binary, value: Option<Exact>| {
                let made = value.as_ref().filter(|_| !self.first.holds_wants);
                let cost = first.cost + second.cost + Arithmetic::cost(binary, made.unwrap_or(one));
                let link = Link {
                    first: first.index,
                    second: second.index,
                    binary,
                    is_second_left,
                };
                sink(link, value, cost);
            };
            let is_mirror = is_second_left && self.sides[0];
            match (self.first.holds_wants, is_second_left) {
                (true, is_left) => {
                    arithmetic.backward(one, other, is_left, kinds, is_mirror, &mut linked);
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
    pub(super) fn is_met_by(&self, link: Link, value: &Exact) -> bool {
        let (want, known) = (self.first.value(link.first), self.second.value(link.second));
        match link.is_second_left {
            true => self.first.arithmetic.makes(known, link.binary, value, want),
            false => self.first.arithmetic.makes(value, link.binary, known, want),
        }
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
