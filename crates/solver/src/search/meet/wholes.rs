//! Every whole number that a hand can make.
//!
//! The largest sets are those of all cards but one, and few of their values can still become whole.
//! Only those few are kept.

use std::slice;

use make24_expr::Op;

use super::Sets;
use super::gathering::Gathering;
use super::steps::{BATCH, Batch, Direction::Forward};
use crate::Undecided;
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::part::Part;

/// Visits every whole value of the hand, with repeats.
pub(crate) fn each_whole<W: Word>(
    sets: &Sets<W>,
    meter: &mut Meter,
    mut visit: impl FnMut(W) -> Result<(), Undecided>,
) -> Result<(), Undecided> {
    let problem = sets.problem;
    let mut receive = |found: &[Fraction<W>], _: &mut Meter| {
        found
            .iter()
            .filter_map(W::quotient)
            .try_for_each(&mut visit)
    };
    for part in problem.playable_parts() {
        if let Some(place) = part.single() {
            receive(&problem.cards[place..=place], meter)?;
        }
        let mut batch = Batch::new(problem, Forward, &mut receive);
        for (small, large) in part.splits() {
            let smalls = sets.values(small, meter)?.values();
            let is_largest = large.len() == problem.hand.len() - 1 && large.len() > 3;
            if is_largest && !sets.shares(large) && W::quotient(&smalls[0]).is_some() {
                add_last_card(&mut batch, &smalls[0], large, sets, meter)?;
            } else {
                batch.add(smalls, sets.values(large, meter)?.values(), meter)?;
            }
        }
        batch.flush(meter)?;
    }
    Ok(())
}

/// Adds the steps between a whole `card` and the values of `rest` that may end whole with it.
fn add_last_card<W: Word>(
    batch: &mut Batch<W>,
    card: &Fraction<W>,
    rest: Part,
    sets: &Sets<W>,
    meter: &mut Meter,
) -> Result<(), Undecided> {
    // If `x ± card` or `x ÷ card` is whole, then so is `x × card`.
    let is_whole = |value| W::quotient(&value).is_some();
    let may_end_whole =
        |x: &Fraction<W>| is_whole(card.apply(Op::Mul, x)) | is_whole(card.apply(Op::Div, x));
    let mut kept = Gathering::new(1 << 8, meter)?;
    let mut hopefuls = Vec::with_capacity(BATCH);
    sets.each_result(rest, Forward, meter, &mut |found, meter| {
        hopefuls.clear();
        for value in found {
            hopefuls.push(value.clone());
            hopefuls.truncate(hopefuls.len() - usize::from(!may_end_whole(value)));
        }
        kept.extend(&hopefuls, meter)
    })?;
    let lease = meter.budget.lease();
    batch.add(slice::from_ref(card), &kept.finish(&lease)?, meter)
}
