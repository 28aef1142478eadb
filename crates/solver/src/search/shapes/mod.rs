//! Four cards, in the two shapes `(a·b)·(c·d)` and `((a·b)·c)·d`, with vector instructions.
//!
//! Undoing the last step turns both shapes into one equation between five numbers,
//! `single · (a·b) = c·d`, in which the target is either `single` or `c`. There are fifteen ways to
//! seat the numbers, and each gets a lane. The kernel tries the 6 × 6 × 6 operators on all lanes at
//! once, comparing by cross-multiplication, so it neither divides nor branches.
//!
//! It knows nothing of the rules, and a division by zero can match anything. Each match is
//! therefore only a candidate, and is checked. In return `0 × anything` needs no special case.

mod lanes;

use std::array;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use make24_expr::Op;

use super::{Flow, Visit, undone};
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;
use lanes::{LANES, Lanes};

/// The target's seat number; the cards have 0 to 3.
const T: usize = 4;

/// `[single, a, b, c, d]` for each lane. Chains come first, as they need fewer brackets. The
/// sixteenth lane only fills the vector.
#[rustfmt::skip]
const SEATS: [[usize; 5]; LANES] = [
    [2, 0, 1, T, 3], [3, 0, 1, T, 2], [1, 0, 2, T, 3], [3, 0, 2, T, 1],
    [1, 0, 3, T, 2], [2, 0, 3, T, 1], [0, 1, 2, T, 3], [3, 1, 2, T, 0],
    [0, 1, 3, T, 2], [2, 1, 3, T, 0], [0, 2, 3, T, 1], [1, 2, 3, T, 0],
    [T, 0, 1, 2, 3], [T, 0, 2, 1, 3], [T, 0, 3, 1, 2],
    [T, 0, 1, 2, 3],
];

/// For each card, the lanes that only repeat another lane if it equals the card before it: those
/// that use the two out of order.
const OUT_OF_ORDER: [u32; 4] = {
    let mut lanes = [0; 4];
    let mut lane = 0;
    while lane < LANES {
        let [single, a, b, c, d] = SEATS[lane];
        let mut turn = [0; 5];
        (turn[a], turn[b], turn[single], turn[c], turn[d]) = (0, 0, 1, 2, 2);
        let mut card = 1;
        while card < 4 {
            lanes[card] |= ((turn[card] < turn[card - 1]) as u32) << lane;
            card += 1;
        }
        lane += 1;
    }
    lanes
};

/// Visits every way to make the target from all four cards.
#[inline]
pub(super) fn each<W: Word>(problem: &Problem<W>, meter: &mut Meter, visit: Visit) -> Flow {
    let [a, b, c, d, ..] = &problem.cards;
    let numbers = [a, b, c, d, &problem.target];
    let lanes = distinct_lanes(problem.hand);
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
        return in_vectors(&numbers, lanes, meter, check);
    }
    let seat = |seat: usize| {
        let number = |lane: usize| numbers[SEATS[lane][seat]];
        let numers: [W; LANES] = array::from_fn(|lane| number(lane).numer.clone());
        Fraction::new(numers, array::from_fn(|lane| number(lane).denom.clone()))
    };
    candidates(&array::from_fn(seat), lanes, meter, check)
}

/// Runs the kernel on the widest vectors that this processor has.
fn in_vectors(numbers: &[Fraction<f32>; 5], lanes: u32, meter: &mut Meter, check: Check) -> Flow {
    dispatch!(Level::new(), simd => {
        let seats = [
            seat::<_, 0>(simd, numbers),
            seat::<_, 1>(simd, numbers),
            seat::<_, 2>(simd, numbers),
            seat::<_, 3>(simd, numbers),
            seat::<_, 4>(simd, numbers),
        ];
        candidates(&seats, lanes, meter, check)
    })
}

/// The number in one seat of every lane. The seat is a constant, so this becomes a shuffle.
#[inline(always)]
fn seat<S: Simd, const SEAT: usize>(simd: S, numbers: &[Fraction<f32>; 5]) -> Fraction<f32x16<S>> {
    Fraction::new(
        f32x16::from_fn(simd, |lane| numbers[SEATS[lane][SEAT]].numer),
        f32x16::from_fn(simd, |lane| numbers[SEATS[lane][SEAT]].denom),
    )
}

/// The kernel: checks every match in the chosen lanes.
#[inline(always)]
fn candidates<L: Lanes>(
    [single, a, b, c, d]: &[Fraction<L>; 5],
    lanes: u32,
    meter: &mut Meter,
    check: Check,
) -> Flow {
    let rights = c.results(d);
    for inner in Op::ALL {
        for (left, outer) in single.results(&a.apply(inner, b)).iter().zip(Op::ALL) {
            meter.tick(LANES * Op::ALL.len())?;
            let (mut matches, mut any) = ([0; 6], 0);
            for (matches, right) in matches.iter_mut().zip(&rights) {
                *matches = (left.numer.times(&right.denom)).equal(&right.numer.times(&left.denom));
                any |= *matches;
            }
            for lane in ones(any & lanes) {
                for (matches, right) in matches.iter().zip(Op::ALL) {
                    if matches >> lane & 1 == 1 {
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
    }
    Ok(())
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

#[inline(always)]
fn distinct_lanes(hand: Part) -> u32 {
    let repeated = (1..4).filter(|&card| hand.repeats_at(card));
    repeated.fold(0x7fff, |lanes, card| lanes & !OUT_OF_ORDER[card])
}

/// The positions of the set bits.
#[inline(always)]
fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(position)
    })
}
