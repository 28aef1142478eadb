//! Four cards, in the two shapes `(a·b)·(c·d)` and `((a·b)·c)·d`, with vector instructions.
//!
//! Undoing the last step turns both shapes into one equation between five numbers,
//! `single · (a·b) = c·d`, in which the target is either `single` or `c`. There are fifteen ways to
//! seat the numbers, and each gets a lane. The kernel tries the 6 × 6 × 6 operators on all lanes at
//! once, comparing by cross-multiplication, so it neither divides nor branches.
//!
//! It knows nothing of the rules, and a division by zero can match anything. Each match is
//! therefore only a candidate, and is checked. In return `0 × anything` needs no special case.

use make24_expr::Op;
use multiversion::multiversion;

use super::{Flow, Visit, undone};
use crate::budget::Meter;
use crate::number::{Fraction, Ring, Word};
use crate::part::Part;
use crate::problem::Problem;
use crate::tree::Tree;

const LANES: usize = 16;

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
    let check = &mut |tree| match problem.is_solved_by(&tree) {
        true => visit(tree),
        false => Ok(()),
    };
    let float = |word: &W| word.as_float().unwrap_or_default();
    if W::ZERO.as_float().is_none() {
        candidates(&numbers.map(Clone::clone), lanes, meter, check)
    } else if meter.width.fits(f32::MANTISSA_DIGITS) {
        let narrow = numbers.map(|number| number.map(|word| float(word) as f32));
        vectorised(&narrow, lanes, meter, check)
    } else {
        vectorised(
            &numbers.map(|number| number.map(float)),
            lanes,
            meter,
            check,
        )
    }
}

/// [`candidates`], compiled for each kind of processor and chosen at run time.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn vectorised<L: Lane>(
    numbers: &[Fraction<L>; 5],
    lanes: u32,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    candidates(numbers, lanes, meter, visit)
}

/// Visits the tree of every match in the chosen lanes.
#[inline(always)]
fn candidates<L: Lane>(
    numbers: &[Fraction<L>; 5],
    lanes: u32,
    meter: &mut Meter,
    visit: Visit,
) -> Flow {
    let single = seat(numbers, 0);
    let pairs = seat(numbers, 1).results(&seat(numbers, 2));
    let rights = seat(numbers, 3).results(&seat(numbers, 4));
    for (pair, inner) in pairs.iter().zip(Op::ALL) {
        for (left, outer) in single.results(pair).iter().zip(Op::ALL) {
            meter.tick(LANES * 6)?;
            let matches = matches(left, &rights);
            if matches.iter().fold(0, |any, bits| any | bits) == 0 {
                continue;
            }
            let bit = |lane: usize| u32::from(matches[lane] != 0) << lane;
            for lane in ones(lanes & (0..LANES).map(bit).fold(0, |all, bit| all | bit)) {
                for right in ones(matches[lane]) {
                    visit(tree(SEATS[lane], [inner, outer, Op::ALL[right]]))?;
                }
            }
        }
    }
    Ok(())
}

/// For each lane, a bit for each of `rights` that equals `left`.
#[inline(always)]
fn matches<L: Lane>(left: &Fraction<Lanes<L>>, rights: &[Fraction<Lanes<L>>; 6]) -> [u32; LANES] {
    let mut matches = [0; LANES];
    for (bit, right) in rights.iter().enumerate() {
        let Lanes(lefts) = left.numer.times(&right.denom);
        let Lanes(rights) = right.numer.times(&left.denom);
        for lane in 0..LANES {
            matches[lane] |= u32::from(lefts[lane] == rights[lane]) << bit;
        }
    }
    matches
}

/// The expression behind `single outer (a inner b) = c right d`.
fn tree([single, a, b, c, d]: [usize; 5], [inner, outer, right]: [Op; 3]) -> Tree {
    let card = Tree::card;
    let pair = card(a).join(inner, &card(b));
    if single == T {
        pair.join(undone(outer), &card(c).join(right, &card(d)))
    } else {
        card(d).join(undone(right), &card(single).join(outer, &pair))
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

/// The number in one seat of every lane.
#[inline(always)]
fn seat<L: Lane>(numbers: &[Fraction<L>; 5], seat: usize) -> Fraction<Lanes<L>> {
    Fraction::new(
        Lanes::from_fn(|lane| numbers[SEATS[lane][seat]].numer.clone()),
        Lanes::from_fn(|lane| numbers[SEATS[lane][seat]].denom.clone()),
    )
}

/// What a lane can hold: any word, and `f32`, of which twice as many fit in a vector.
trait Lane: Ring + PartialEq + Default {}

impl<L: Ring + PartialEq + Default> Lane for L {}

/// One word for each lane. The compiler turns its loops into vector instructions.
#[derive(Clone)]
struct Lanes<L>([L; LANES]);

impl<L: Lane> Lanes<L> {
    /// Unlike `array::from_fn`, this is always inlined, and so compiled for the caller's processor.
    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> L) -> Self {
        let mut words = <[L; LANES]>::default();
        for (lane, slot) in words.iter_mut().enumerate() {
            *slot = word(lane);
        }
        Self(words)
    }
}

impl<L: Lane> Ring for Lanes<L> {
    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self::from_fn(|lane| self.0[lane].plus(&other.0[lane]))
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        Self::from_fn(|lane| self.0[lane].minus(&other.0[lane]))
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        Self::from_fn(|lane| self.0[lane].times(&other.0[lane]))
    }
}
