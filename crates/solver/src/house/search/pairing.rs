//! The steps between two sets.

use std::rc::Rc;

use make24_expr::extended::Item;

use super::Cost;
use super::arithmetic::Arithmetic;
use super::filter::Point;
use super::operation::{Binary, Kinds};
use super::set::Set;
use make24_expr::Exact;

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
