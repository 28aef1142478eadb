//! Four cards, in the two shapes `(a·b)·(c·d)` and `((a·b)·c)·d`, with vector instructions.
//!
//! Undoing the last step turns both shapes into one equation between five numbers,
//! `single · (a·b) = c·d`, in which the target is either `single` or `c`. There are fifteen ways to
//! seat the numbers, and each gets a lane. The kernel tries the 6 × 6 × 6 operators on all lanes at
//! once, comparing by cross-multiplication, so it neither divides nor branches.
//!
//! It keeps only the low 32 bits of each number and knows little of the rules, and a division by
//! zero can match anything. Each match is therefore only a candidate, and is checked. In return,
//! cards may have any size, and `0 × anything` needs no special case.

mod lanes;
mod seats;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch, i32x4, prelude::*, u8x64, u32x16};
use make24_expr::Op;

use super::{Flow, Visit, undone};
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::operators::unreverse;
use crate::part::ones;
use crate::problem::Problem;
use crate::tree::Tree;
use lanes::{LANES, Lanes, equal, negative};
use seats::{LaneChoices, SEATS, T};

/// Visits every way to make the target from all four cards, or with `skip_regroupings` only those
/// whose chains are in a standard order and that have no simpler twin.
#[inline]
pub(super) fn each<W: Word>(
    problem: &Problem<W>,
    skip_regroupings: bool,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    each_at(Level::new(), problem, skip_regroupings, meter, visit)
}

/// The same with vectors of `level`.
#[inline]
fn each_at<W: Word>(
    level: Level,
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
        drops_negatives: !problem.rules.allows_negatives()
            && !a.is_negative()
            && meter.width.fits(i32::BITS - 1),
    };
    let check = &mut |candidate: Candidate| {
        let step = |a, op, b| match skip_regroupings && has_simpler_twin(&a, op, &b) {
            true => None,
            false => problem.step(&a, op, &b),
        };
        let value = candidate.fold(|i| numbers[i].clone(), step);
        let tree = || candidate.fold(Tree::card, |a, op, b| Some(a.join(op, &b)));
        match value
            .filter(|value| *value == problem.target)
            .and_then(|_| tree())
        {
            Some(tree) => visit(tree),
            None => Ok(()),
        }
    };
    let low_bits = |word: &W| {
        let (odd, twos) = word.odd_part();
        (odd as i32).unbounded_shl(twos.min(32) as u32)
    };
    let numbers = numbers.map(|it| Fraction::new(low_bits(&it.numer), low_bits(&it.denom)));
    in_vectors(level, &numbers, sieve, meter, check)
}

/// Whether a step divides by one or subtracts zero, where `* 1` or `+ 0` is the same solution.
#[inline]
fn has_simpler_twin<W: Word>(a: &Fraction<W>, op: Op, b: &Fraction<W>) -> bool {
    let (_, op, right) = unreverse(a, op, b);
    match op {
        Op::Sub => right.is_zero(),
        Op::Div => right.numer == right.denom,
        _ => false,
    }
}

/// The matches that are worth checking. Dropping the others lane by lane costs next to nothing.
#[derive(Clone, Copy)]
struct Sieve {
    lanes: u32,
    choices: &'static LaneChoices,
    /// Set only if no card is negative and no number wraps around, so that the first negative step
    /// has a negative numerator.
    drops_negatives: bool,
}

/// Runs the kernel on the processor's vectors.
fn in_vectors(
    level: Level,
    numbers: &[Fraction<i32>; 5],
    sieve: Sieve,
    meter: &mut Meter,
    check: Check,
) -> Flow {
    dispatch!(level, simd => {
        let numers = seat(simd, numbers.each_ref().map(|number| number.numer));
        let denoms = seat(simd, numbers.each_ref().map(|number| number.denom));
        let seat = |seat: usize| Fraction::new(numers[seat], denoms[seat]);
        candidates(&[seat(0), seat(1), seat(2), seat(3), seat(4)], sieve, meter, check)
    })
}

/// For each seat, its number in every lane: a shuffle of the four cards, and a blend for the target.
#[inline(always)]
fn seat<S: Simd>(simd: S, [a, b, c, d, target]: [i32; 5]) -> [Lanes<S>; 5] {
    let cards = Lanes::block_splat(i32x4::from_slice(simd, &[a, b, c, d]));
    let mut seats = [Lanes::splat(simd, target); 5];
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
fn candidates<S: Simd>(
    [single, a, b, c, d]: &[Fraction<Lanes<S>>; 5],
    sieve: Sieve,
    meter: &mut Meter,
    check: Check,
) -> Flow {
    let rights = c.results(d);
    let dropped = if sieve.drops_negatives { u32::MAX } else { 0 };
    let pairs = a.results(b);
    for ((pair, &inner), choices) in pairs.iter().zip(&Op::ALL).zip(sieve.choices) {
        let lanes = sieve.lanes & !(dropped & negative(pair));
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
                any |= *mask;
            }
            // Turning a mask into bits costs more than the comparison, and most rounds match nothing.
            if any.to_bitmask() as u32 & lanes == 0 {
                continue;
            }
            let (mut matches, mut any) = ([0; 6], 0);
            for ((matches, mask), &chosen) in matches.iter_mut().zip(&masks).zip(choices) {
                *matches = mask.to_bitmask() as u32 & u32::from(chosen);
                any |= *matches;
            }
            for lane in ones(any & lanes & !(dropped & negative(left))) {
                let rights = (0..6).fold(0, |bits, right| {
                    bits | (matches[right] >> lane & 1) << right
                });
                for right in ones(rights).map(|right| Op::ALL[right]) {
                    meter.tick(32)?;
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
