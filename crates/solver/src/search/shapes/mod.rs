//! Four cards, in the two shapes `(a·b)·(c·d)` and `((a·b)·c)·d`, with vector instructions.
//!
//! Undoing the last step turns both shapes into one equation between five numbers,
//! `single · (a·b) = c·d`, in which the target is either `single` or `c`. There are fifteen ways to
//! seat the numbers, and each gets a lane. The kernel tries the 6 × 6 × 6 operators on all lanes at
//! once, comparing by cross-multiplication, so it neither divides nor branches.
//!
//! It knows little of the rules, and a division by zero can match anything. Each match is
//! therefore only a candidate, and is checked. In return `0 × anything` needs no special case.

mod lanes;
mod seats;

use std::array;

use fearless_simd::{Level, dispatch, f32x4, f32x16, prelude::*, u8x64, u32x16};
use make24_expr::Op;

use super::{Flow, Visit, undone};
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::ones;
use crate::problem::Problem;
use crate::tree::Tree;
use lanes::{LANES, Lanes};
use seats::{LaneChoices, SEATS, T};

/// Visits every way to make the target from all four cards, or with `skip_regroupings` only those
/// whose chains are in a standard order.
#[inline]
pub(super) fn each<W: Word>(
    problem: &Problem<W>,
    skip_regroupings: bool,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let [a, b, c, d, ..] = &problem.cards;
    let numbers = [a, b, c, d, &problem.target];
    let sieve = Sieve {
        lanes: seats::distinct_lanes(problem.hand),
        choices: if skip_regroupings {
            &seats::STANDARD
        } else {
            &seats::ANY
        },
        drops_negatives: !problem.rules.allows_negatives() && !a.is_negative(),
    };
    let check = &mut |candidate: Candidate| {
        let value = candidate.fold(|i| numbers[i].clone(), |a, op, b| problem.step(&a, op, &b));
        let tree = || candidate.fold(Tree::card, |a, op, b| Some(a.join(op, &b)));
        match value
            .filter(|value| *value == problem.target)
            .and_then(|_| tree())
        {
            Some(tree) => visit(tree),
            None => Ok(()),
        }
    };
    if meter.width.fits(f32::MANTISSA_DIGITS) {
        let numbers =
            numbers.map(|number| Fraction::new(number.numer.to_f32(), number.denom.to_f32()));
        return in_vectors(&numbers, sieve, meter, check);
    }
    let seat = |seat: usize| {
        let number = |lane: usize| numbers[SEATS[lane][seat]];
        let numers: [W; LANES] = array::from_fn(|lane| number(lane).numer.clone());
        Fraction::new(numers, array::from_fn(|lane| number(lane).denom.clone()))
    };
    candidates(&array::from_fn(seat), sieve, meter, check)
}

/// The matches that are worth checking. Dropping the others lane by lane costs next to nothing.
#[derive(Clone, Copy)]
struct Sieve {
    lanes: u32,
    choices: &'static LaneChoices,
    /// Set only if no card is negative, so that the first negative step has a negative numerator.
    drops_negatives: bool,
}

/// Runs the kernel on the widest vectors that this processor has.
fn in_vectors(numbers: &[Fraction<f32>; 5], sieve: Sieve, meter: &mut Meter, check: Check) -> Flow {
    dispatch!(Level::new(), simd => {
        let numers = seat(simd, numbers.each_ref().map(|number| number.numer));
        let denoms = seat(simd, numbers.each_ref().map(|number| number.denom));
        let seat = |seat: usize| Fraction::new(numers[seat], denoms[seat]);
        candidates(&[seat(0), seat(1), seat(2), seat(3), seat(4)], sieve, meter, check)
    })
}

/// For each seat, its number in every lane: a shuffle of the four cards, and a blend for the target.
#[inline(always)]
fn seat<S: Simd>(simd: S, [a, b, c, d, target]: [f32; 5]) -> [f32x16<S>; 5] {
    let cards = f32x16::block_splat(f32x4::from_slice(simd, &[a, b, c, d]));
    let mut seats = [f32x16::splat(simd, target); 5];
    for (seat, numbers) in seats.iter_mut().enumerate() {
        let (bytes, is_target) = &seats::SHUFFLES[seat];
        let is_target = u32x16::from_slice(simd, is_target).simd_eq(1);
        let shuffled = cards.swizzle_dyn_within_blocks(u8x64::from_slice(simd, bytes));
        *numbers = is_target.select(*numbers, shuffled);
    }
    seats
}

/// The kernel: checks every match in the chosen lanes.
#[inline(always)]
fn candidates<L: Lanes>(
    [single, a, b, c, d]: &[Fraction<L>; 5],
    sieve: Sieve,
    meter: &mut Meter,
    check: Check,
) -> Flow {
    let rights = c.results(d);
    let dropped = if sieve.drops_negatives { u32::MAX } else { 0 };
    let pairs = a.results(b);
    for ((pair, &inner), choices) in pairs.iter().zip(&Op::ALL).zip(sieve.choices) {
        let lanes = sieve.lanes & !(dropped & pair.numer.negative());
        if lanes == 0 {
            continue;
        }
        let lefts = single.results(pair);
        for ((left, &outer), choices) in lefts.iter().zip(&Op::ALL).zip(choices) {
            meter.tick(LANES * Op::ALL.len())?;
            let mut masks = [equal(left, &rights[0]); 6];
            let mut any = masks[0];
            for (mask, right) in masks[1..].iter_mut().zip(&rights[1..]) {
                *mask = equal(left, right);
                any = any | *mask;
            }
            // Turning a mask into bits costs more than the comparison, and most rounds match nothing.
            if L::bits(any) & lanes == 0 {
                continue;
            }
            let (mut matches, mut any) = ([0; 6], 0);
            for ((matches, mask), &chosen) in matches.iter_mut().zip(&masks).zip(choices) {
                *matches = L::bits(*mask) & u32::from(chosen);
                any |= *matches;
            }
            for lane in ones(any & lanes & !(dropped & left.numer.negative())) {
                let rights = (0..6).fold(0, |bits, right| {
                    bits | (matches[right] >> lane & 1) << right
                });
                for right in ones(rights).map(|right| Op::ALL[right]) {
                    check(Candidate {
                        lane,
                        inner,
                        outer,
                        right,
                    })?;
                }
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn equal<L: Lanes>(left: &Fraction<L>, right: &Fraction<L>) -> L::Mask {
    (left.numer.times(&right.denom)).equal(&right.numer.times(&left.denom))
}

/// In this lane, `single outer (a inner b)` matches `c right d`.
#[derive(Clone, Copy)]
struct Candidate {
    lane: usize,
    inner: Op,
    outer: Op,
    right: Op,
}

type Check<'a> = &'a mut dyn FnMut(Candidate) -> Flow;

impl Candidate {
    /// Works out the expression behind the match, and gives up at a step that gives `None`.
    #[inline(always)]
    fn fold<T>(self, card: impl Fn(usize) -> T, step: impl Fn(T, Op, T) -> Option<T>) -> Option<T> {
        let [single, a, b, c, d] = SEATS[self.lane];
        let pair = step(card(a), self.inner, card(b))?;
        if single == T {
            step(
                pair,
                undone(self.outer),
                step(card(c), self.right, card(d))?,
            )
        } else {
            step(
                card(d),
                undone(self.right),
                step(card(single), self.outer, pair)?,
            )
        }
    }
}
